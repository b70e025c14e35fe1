// The strip that says whether the work is saved, with a button for each command.

/** @typedef {import("./words.js").Key} Key */

export class Bar {
  node = document.createElement("div");
  #state = document.createElement("span");
  /** @type {Map<Key, HTMLButtonElement>} */
  #buttons = new Map();

  /**
   * @param {import("./words.js").Say} say
   * @param {{id: string, label: Key}[]} commands
   * @param {(id: string) => void} execute
   */
  constructor(say, commands, execute) {
    this.say = say;
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("work.css", import.meta.url) }));
    this.node.className = "samuel-work";
    this.node.setAttribute("role", "group");
    this.#state.className = "samuel-work-state";
    this.node.append(this.#state);
    for (const { id, label } of commands) {
      const button = document.createElement("button");
      button.dataset.command = id;
      button.onclick = () => execute(id);
      this.#buttons.set(label, button);
      this.node.append(button);
    }
  }

  /** @param {"saved" | "saving" | "notSaved"} state */
  show(state) {
    this.node.dataset.state = state;
    this.node.setAttribute("aria-label", this.say("bar"));
    this.#state.title = this.say("savedHint");
    // A button whose text is replaced while it is pressed gets no click in Safari.
    for (const [key, node] of /** @type {[Key, HTMLElement][]} */ ([[state, this.#state], ...this.#buttons])) {
      if (node.textContent !== this.say(key)) node.textContent = this.say(key);
    }
  }
}
