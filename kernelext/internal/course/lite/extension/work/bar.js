// The strip that says whether the work is saved, with a button for each command.

/** @typedef {import("./words.js").Key} Key */

/**
 * @typedef {object} Command
 * @property {string} id
 * @property {Key} label
 * @property {() => Promise<unknown> | void} run
 * @property {() => boolean} [shown]
 * @property {() => boolean} [news] whether it has something that the student has not seen
 */

/** @type {Partial<Record<Key, Key>>} */
const hints = { sent: "sentHint", sending: "waitingHint", onlyHere: "waitingHint", unreachable: "waitingHint", ended: "endedWhy" };

/**
 * A button whose text is replaced while it is pressed gets no click in Safari.
 * @param {HTMLElement} node
 * @param {string} text
 */
function label(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export class Bar {
  node = document.createElement("div");
  #state = document.createElement("span");
  /** @type {Map<Command, HTMLButtonElement>} */
  #buttons = new Map();

  /**
   * @param {import("./words.js").Say} say
   * @param {Command[]} commands
   * @param {(id: string) => void} execute
   * @param {string} [student] who is signed in
   */
  constructor(say, commands, execute, student) {
    this.say = say;
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("work.css", import.meta.url) }));
    this.node.className = "samuel-work";
    this.node.setAttribute("role", "group");
    this.#state.className = "samuel-work-state";
    if (student) this.node.append(Object.assign(document.createElement("bdi"), { className: "samuel-work-student", textContent: student }));
    this.node.append(this.#state);
    for (const command of commands) {
      const button = document.createElement("button");
      button.dataset.command = command.id;
      button.onclick = () => execute(command.id);
      this.#buttons.set(command, button);
      this.node.append(button);
    }
  }

  /** @param {Key} state */
  show(state) {
    this.node.dataset.state = state;
    this.node.setAttribute("aria-label", this.say("bar"));
    this.#state.title = this.say(hints[state] ?? "savedHint");
    label(this.#state, this.say(state));
    for (const [command, button] of this.#buttons) {
      const news = button.toggleAttribute("data-news", command.news?.() ?? false);
      button.hidden = command.shown?.() === false;
      label(button, this.say(command.label) + (news ? ` (${this.say("news")})` : ""));
    }
  }
}
