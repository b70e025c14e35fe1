/** @typedef {{request(method: string, path: string, body?: object): Promise<Response>, notify(problem: unknown): void}} Requests */
const { request, notify } = /** @type {Requests} */ (await import(new URL("request.js", import.meta.url).href));

const boxes = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll('[name="open"]'))];
const picker = /** @type {HTMLInputElement} */ (document.querySelector("#master"));

/** Changes go one at a time, so that the last click is the one that holds. */
let sent = Promise.resolve();

/**
 * Opens or closes lessons. If the server does not take the change, the boxes go back.
 * @param {HTMLInputElement[]} chosen
 * @param {boolean} open
 */
function setOpen(chosen, open) {
  for (const box of chosen) box.checked = open;
  sent = sent.then(async () => {
    try {
      await request("POST", "lessons/open", Object.fromEntries(chosen.map((box) => [box.value, open])));
      for (const box of chosen) box.defaultChecked = open;
    } catch (problem) {
      for (const box of chosen) box.checked = box.defaultChecked;
      notify(problem);
    }
  });
}

/**
 * Asks for a change, and then shows the page as it has become.
 * @param {string} path
 * @param {File} [file]
 */
function change(path, file) {
  sent = sent.then(() => request("POST", path, file)).then(() => location.reload(), notify);
}

async function awaitCheck() {
  const status = await request("GET", "lessons/upload").then((reply) => reply.json(), notify);
  if (status?.checking === false) location.reload();
  else setTimeout(awaitCheck, 500);
}

for (const box of boxes) {
  box.checked = box.defaultChecked; // Firefox brings back what a box was before a reload
  box.addEventListener("change", () => setOpen([box], box.checked));
}
for (const button of document.querySelectorAll("button")) {
  const { all, action, confirm: question } = button.dataset;
  button.addEventListener("click", () => {
    if (all) setOpen(boxes, all === "open");
    else if (action && (!question || confirm(question))) change(`lessons/${action}?lesson=${encodeURIComponent(button.value)}`);
  });
}
picker.addEventListener("change", () => {
  const file = picker.files?.[0];
  if (file) change(`lessons/upload?name=${encodeURIComponent(file.name)}`, file);
  picker.value = ""; // the same file may be chosen again, mended
});
if (document.querySelector("#checking")) awaitCheck();
document.body.dataset.ready = "";
