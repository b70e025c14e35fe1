import { Refusal, find } from "./request.js";

/** @type {HTMLFormElement} */ const form = find("#editor");
/** @type {HTMLTextAreaElement} */ const source = find("#editor textarea");
/** @type {HTMLSelectElement} */ const kind = find("#editor select");

/** The game that agents learn, which is the first on the menu. */
export const homeGame = find("select[name=game] option").getAttribute("value") ?? "";

let game = homeGame;

/** Returns the code that a student begins with, for the chosen kind of script and the game on the board. */
function starter() {
  if (kind.value === "reward" || game === homeGame) return form.dataset[kind.value] ?? "";
  return form.dataset[game] ?? form.dataset.evaluator ?? "";
}

/**
 * Gives the editor the starter of another game, unless the student has written something.
 * @param {string} name
 */
export function editFor(name) {
  if (name === game) return;
  const untouched = source.value === starter();
  game = name;
  if (untouched) {
    source.value = starter();
    report({});
  }
}

/**
 * Numbers the lines, and marks one if it is at fault.
 * @param {number} [faulty]
 */
function number(faulty = 0) {
  const numbers = source.value.split("\n").map((_, i) => {
    const line = document.createElement(i + 1 === faulty ? "mark" : "span");
    line.textContent = String(i + 1);
    return line;
  });
  find("#gutter").replaceChildren(...numbers);
  if (faulty > 0) source.scrollTop = numbers[Math.max(0, faulty - 4)]?.offsetTop ?? 0;
  find("#gutter").scrollTop = source.scrollTop;
}

/**
 * @param {{fault?: string, tried?: string, printed?: string, line?: number}} result
 */
function report({ fault = "", tried = "", printed = "", line = 0 }) {
  find("#fault").textContent = fault;
  find("#tried").innerHTML = tried;
  find("#printed").textContent = printed;
  number(line);
  if (fault || tried) find(fault ? "#fault" : "#tried").scrollIntoView({ block: "nearest" });
}

/**
 * Types text in place of a key. Only execCommand does so and keeps the box's undo.
 * @param {Event} event
 * @param {string} text
 */
function type(event, text) {
  if (document.execCommand("insertText", false, text)) event.preventDefault();
}

/**
 * Wires the editor up. Drafts stay in this browser, so that a reload loses none.
 * @param {(name: string, work: () => Promise<void>) => void} run Does a job, unless one of that name is under way.
 * @param {(body: object) => Promise<object>} send Sends a script to the server.
 * @returns {(drafts: string, kept: Record<string, string>) => void} Opens a student's scripts, given the name that their drafts are under.
 */
export function setUpEditor(run, send) {
  let owner = "";
  /** @type {Record<string, string>} */
  let scripts = {};
  const key = () => `samuel/${owner}/${kind.value}`;
  const show = () => {
    source.value = localStorage.getItem(key()) || scripts[kind.value] || starter();
    find("#functions").hidden = kind.value !== "player";
    report({});
  };
  const submit = (/** @type {string} */ text) =>
    run(`${kind.value} ${text}`, async () => {
      try {
        report(await send({ kind: kind.value, source: text }));
      } catch (error) {
        if (!(error instanceof Refusal) || error.status !== 422) throw error;
        report({ fault: error.message, line: error.line });
      }
    });

  // Tab indents, but after Escape it leaves the box, so that the keyboard is never trapped.
  let leaving = true;
  source.addEventListener("focus", () => (leaving = true));
  source.addEventListener("pointerup", () => (leaving = false));
  source.addEventListener("keydown", (event) => {
    if (event.key === "Tab" && !event.shiftKey && !leaving) {
      type(event, "\t");
    }
    leaving = event.key === "Escape";
  });
  source.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak") return;
    const line = source.value.slice(0, source.selectionStart).split("\n").at(-1) ?? "";
    const indent = `${line.match(/^\s*/)?.[0]}${line.endsWith("{") ? "\t" : ""}`;
    if (indent) type(event, `\n${indent}`);
  });
  source.addEventListener("input", () => {
    localStorage.setItem(key(), source.value);
    number();
  });
  source.addEventListener("scroll", () => (find("#gutter").scrollTop = source.scrollTop));
  kind.addEventListener("change", show);
  find("#editor [name=drop]").addEventListener("click", () => submit(""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(source.value);
  });
  return (drafts, kept) => {
    const another = drafts !== owner;
    [owner, scripts] = [drafts, kept];
    if (another) show();
  };
}
