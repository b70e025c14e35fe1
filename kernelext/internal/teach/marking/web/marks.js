/** @typedef {{request(method: string, path: string, body?: object): Promise<Response>, notify(problem: unknown): void, confirmed(element: HTMLElement): boolean, find(selector: string): HTMLElement}} Requests */
const { confirmed, find, notify, request } = /** @type {Requests} */ (await import(new URL("request.js", import.meta.url).href));

const page = find("#marks");
/** The answers whose points or comment the server does not have yet. @type {Set<HTMLFormElement>} */
const unsaved = new Set();
/** Decisions are sent one after another, so that the last one typed is the one kept. */
let saving = Promise.resolve();

/** @param {HTMLFormElement} form */
function fieldsOf(form) {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/** @param {HTMLFormElement} form */
async function save(form) {
  const output = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
  const sent = fieldsOf(form);
  try {
    const { state, verdict } = await (await request("POST", page.dataset.decision ?? "", sent)).json();
    if (JSON.stringify(sent) === JSON.stringify(fieldsOf(form))) unsaved.delete(form);
    form.dataset.state = state;
    form.querySelector("h3 .verdict")?.replaceChildren(verdict);
    form.querySelector(".changed")?.remove();
    output.className = "";
    output.value = page.dataset.saved ?? "";
    const badge = document.querySelector(".exercises [aria-current] b");
    badge?.replaceChildren(String(document.querySelectorAll('.answer:is([data-state="look"], :has(.changed))').length));
  } catch (problem) {
    output.className = "warning";
    output.value = /** @type {Error} */ (problem).message;
  }
}

const answers = [.../** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll("form.answer"))];
for (const [i, form] of answers.entries()) {
  const queue = () => { saving = saving.then(() => save(form)); };
  form.addEventListener("input", () => {
    unsaved.add(form);
    form.querySelector("output")?.replaceChildren();
  });
  form.addEventListener("change", queue);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    queue();
    if (document.activeElement instanceof HTMLInputElement) /** @type {HTMLElement | undefined} */ (answers[i + 1]?.elements.namedItem("points"))?.focus();
  });
}

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

// A link that is followed straight after typing waits for that to be saved.
document.addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || unsaved.size === 0 || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  void saving.then(() => location.assign(link.href));
});

/**
 * Sends a file, with its name for the server's messages.
 * @param {string} method
 * @param {string} address With a query.
 * @param {File} file
 */
function sendFile(method, address, file) {
  return request(method, `${address}&name=${encodeURIComponent(file.name)}`, file);
}

for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-send]"))) {
  control.addEventListener(control.type === "file" ? "change" : "click", async () => {
    const { send = "", to = "", then, confirm } = control.dataset;
    const file = control.files?.[0];
    if ((confirm && !confirmed(control)) || (control.type === "file" && !file)) return;
    try {
      await saving;
      await (file ? sendFile(send, to, file) : request(send, to));
      if (then) location.assign(then);
      else location.reload();
    } catch (problem) {
      notify(problem);
      if (file) control.value = "";
    }
  });
}

/** @param {HTMLFormElement} form */
async function upload(form) {
  const fields = new FormData(form);
  const only = new URLSearchParams(fields.getAll("only").map((lesson) => ["only", String(lesson)]));
  const { upload: id } = await (await sendFile("POST", `marks/uploads?${only}`, /** @type {File} */ (fields.get("zip")))).json();
  const worksheet = /** @type {File} */ (fields.get("worksheet"));
  try {
    if (worksheet.name) await sendFile("PUT", `marks/worksheet.csv?upload=${id}`, worksheet);
  } catch (problem) {
    await request("DELETE", `marks/uploads?upload=${id}`);
    throw problem;
  }
  location.assign(`marks?upload=${id}&lang=${document.documentElement.lang}`);
}

document.querySelector("#upload")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = /** @type {HTMLButtonElement} */ (find("#upload button"));
  button.disabled = true;
  void upload(/** @type {HTMLFormElement} */ (event.target)).catch(notify).finally(() => { button.disabled = false; });
});

/**
 * Follows the grading, and shows its end unless the teacher is in the middle of an exercise.
 * @param {HTMLElement} line
 */
async function follow(line) {
  const bar = /** @type {HTMLProgressElement} */ (line.querySelector("progress"));
  for (let waiting = bar.max; waiting > 0; bar.value = bar.max - waiting) {
    await new Promise((resolve) => { setTimeout(resolve, 1000); });
    try {
      ({ waiting } = await (await request("GET", line.dataset.at ?? "")).json());
    } catch (problem) {
      notify(problem);
    }
  }
  if (unsaved.size === 0 && !document.activeElement?.closest(".answer")) location.reload();
  else line.textContent = line.dataset.done ?? "";
}

if (document.querySelector("#waiting")) void follow(find("#waiting"));

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
}
