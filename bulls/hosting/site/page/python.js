// The page's line to the worker in which Python runs. It lasts from one lesson to the next.
const PATIENCE = 4000;
const PATIENCE_WITH_READERS_CODE = 1000;

export class Python {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  lessons = new Map(); // By number. One that has been left may still have work to store.
  waiting = new Map(); // What to do when each message has been dealt with.
  sent = 0;
  loading = "Fetching Python…"; // Empty once it has started.
  isResting = false;
  isRunning = false; // The reader's own code.

  // `on` has `change`, `silence` and `death`.
  constructor(on) {
    this.on = on;
    this.worker.onerror = ({ message }) => this.die(message ?? "Its script could not be fetched.");
    this.worker.onmessage = ({ data }) => {
      const [text, buffers = []] = Array.isArray(data) ? data : [data];
      this.hear({ ...JSON.parse(text), buffers });
    };
  }

  open(lesson, details) {
    const page = this.sent;
    this.lessons.set(page, lesson);
    const forgetEarlier = () => {
      for (const [other, left] of this.lessons) {
        if (other >= page) continue;
        left.leave();
        this.lessons.delete(other);
      }
    };
    this.send({ kind: "open", page, ...details }, { then: forgetEarlier });
  }

  // Work that cannot pause has no way to read a message. It can see that an address has gone.
  ringBell() {
    URL.revokeObjectURL(this.bell);
    return (this.bell = URL.createObjectURL(new Blob(["quiet"])));
  }

  send(message, { buffers = [], then, isUrgent = true } = {}) {
    const number = String(this.sent++);
    const bytes = buffers.map((part) => (ArrayBuffer.isView(part) ? part : new Uint8Array(part)));
    this.waiting.set(number, then);
    this.worker.postMessage([JSON.stringify({ ...message, number, bell: isUrgent ? this.ringBell() : undefined }), bytes]);
    if (this.isResting) this.watch();
    this.isResting = false;
    return number;
  }

  hear(message) {
    const { kind } = message;
    if (kind === "died") return this.die(message.why);
    if (kind === "loading") this.loading = message.text;
    if (kind === "running") this.isRunning = true;
    if (kind === "outputs" || kind === "resting") {
      this.loading = "";
      this.isRunning = false;
    }
    this.isResting = kind === "resting" && !this.waiting.size;
    if (kind === "done") {
      this.waiting.get(message.to)?.();
      this.waiting.delete(message.to);
    }
    this.lessons.get(message.page)?.[kind]?.(message);
    this.watch();
    if (!kind.startsWith("comm_")) this.on.change();
  }

  watch() {
    clearTimeout(this.alarm);
    const wait = this.isRunning ? PATIENCE_WITH_READERS_CODE : PATIENCE;
    this.alarm = setTimeout(() => this.isResting || (this.loading && !this.isRunning) || this.on.silence(), wait);
  }

  stop() {
    clearTimeout(this.alarm);
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
  }

  die(why) {
    this.stop();
    this.on.death(why);
  }
}
