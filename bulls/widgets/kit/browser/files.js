// Files out and in.

function download(name, href) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

function saveFile({ target }) {
  const button = target.closest("[data-save]");
  if (!button) return;
  let name = button.dataset.save;
  // A bare extension takes its name from the box beside it, which the kernel may not have seen yet.
  if (name.startsWith(".")) {
    const box = button.closest(".bulls-row").querySelector("input");
    write(box, box.value.trim());
    box.required = true;
    if (!box.reportValidity()) return;
    name = box.value + name;
  }
  const image = button.closest("figure")?.querySelector("img");
  if (!name.endsWith(".png")) return download(name, button.dataset.file ?? image.src);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [3 * image.naturalWidth, 3 * image.naturalHeight];
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  download(name, canvas.toDataURL());
}

async function readFiles(chooser) {
  const most = Number(chooser.dataset.most);
  let room = 6e6; // What one message to the kernel can carry.
  const [files, buffers] = [[], []];
  for (const file of chooser.files) {
    let why = "";
    if (file.size > most) why = `The file is larger than the limit of ${(most / 1000).toLocaleString("en")} kB.`;
    else if (file.size > room) why = "Too much came at once. Send this file again by itself.";
    else {
      await file.arrayBuffer().then((bytes) => buffers.push(bytes), () => (why = "The file cannot be read."));
      room -= file.size;
    }
    files.push({ name: file.name, why });
  }
  chooser.value = ""; // So that choosing the same file again is a change too.
  return { files, buffers };
}
