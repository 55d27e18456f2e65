// The text is here. Each code cell's outputs follow in the same response, as the kernel makes them.
const main = document.querySelector("main");
const waiting = () => [...main.querySelectorAll(".course-starting")];
// One of our panels, any other widget, or Jupyter's word that it could not show one.
const STARTED = ".bulls-panel[role=group], .jp-OutputArea-output > :not(.bulls-panel), .jp-OutputArea-output.jupyter-widgets";

window.fillCell = (number) => {
  const place = main.querySelector(`[cell-index="${number}"] > .course-output`);
  const outputs = document.currentScript.previousElementSibling.content;
  if (!place) return;
  // A panel takes its place in one step, once the reader's work is back in it.
  const starting = outputs.querySelector("script") && place.querySelector(".course-starting");
  place.replaceChildren(...(starting ? [starting] : []), outputs);
  place.dataset.filled = "";
  if (!starting) return;
  const reveal = () => {
    if (!place.querySelector(STARTED)) return;
    starting.remove();
    observer.disconnect();
  };
  // A box gets its classes just after it is put in the page. Until then a panel looks like any other widget.
  const observer = new MutationObserver(() => setTimeout(reveal));
  observer.observe(place, { subtree: true, childList: true, attributeFilter: ["role"] });
};
window.voila_heartbeat = () => {}; // Voila calls it during a slow cell.
window.finishCells = () => {
  course.isWhole = true;
  for (const note of waiting()) if (!note.closest("[data-filled]")) note.textContent = "This panel cannot start: a cell above it failed.";
};

// Cells tagged "spoiler" stay folded until the prediction above them is made.
for (const [index, fold] of main.querySelectorAll(".course-spoiler").entries()) {
  fold.dataset.spoiler = `spoiler ${index + 1}`;
  // The summary goes once it is used, so what it revealed takes the focus.
  fold.firstChild.onclick = () => setTimeout(() => Object.assign(fold.children[1], { tabIndex: -1 }).focus());
  const prediction = [...main.querySelectorAll("[data-panel-kind=prediction]")]
    .findLast((cell) => cell.compareDocumentPosition(fold) === Node.DOCUMENT_POSITION_FOLLOWING);
  if (!prediction) continue;
  new MutationObserver(() => (fold.open ||= !!prediction.querySelector(".bulls-chosen")))
    .observe(prediction, { subtree: true, attributeFilter: ["class"] });
}
for (const fold of main.querySelectorAll(".course-prose details")) fold.dataset.spoiler = fold.firstChild.textContent;

const lab = document.getElementById("open-in-lab");
if (lab) lab.href = location.pathname.replace("/voila/render/", "/lab/tree/");

// anywidget gives up on the panels' script after two seconds, which a slow phone can take.
const timeout = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (wait) => timeout(wait === 2000 ? 120_000 : wait);

// Jupyter waits two seconds for a panel's model. If the browser is busy then, it gives up for good,
// without a last look. This takes that look, once Voila has made its application.
Object.defineProperty(window, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(window, "jupyterapp", { value: app });
    const manager = app.widgetManager;
    const find = manager?.get_model.bind(manager);
    if (find) manager.get_model = (id) => find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  },
});
