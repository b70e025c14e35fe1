// The questions and notices about a student's work. Every name in them is shown as text.

/** @typedef {import("./words.js").Key} Key */

export class Dialogs {
  #name = "";

  /**
   * @param {any} apputils JupyterLab's module
   * @param {any} Widget Lumino's class
   * @param {import("./words.js").Say} say
   */
  constructor(apputils, Widget, say) {
    this.Widget = Widget;
    this.apputils = apputils;
    this.say = say;
  }

  /**
   * @param {Key} title
   * @param {string | HTMLElement} content
   * @param {Key} yes
   * @param {Key} [no]
   * @returns {Promise<boolean>}
   */
  async ask(title, content, yes, no) {
    const body = typeof content === "string" ? content : new this.Widget({ node: content });
    const { Dialog } = this.apputils;
    const buttons = [...(no ? [Dialog.cancelButton({ label: this.say(no) })] : []), Dialog.okButton({ label: this.say(yes) })];
    const dialog = new Dialog({ title: this.say(title), body, buttons, hasClose: !no });
    dialog.addClass("samuel-work-dialog");
    return (await dialog.launch()).button.accept;
  }

  /**
   * @param {Key} title
   * @param {...(string | false)} paragraphs
   */
  async tell(title, ...paragraphs) {
    await this.ask(title, paragraphs.filter(Boolean).join("\n\n"), "ok");
  }

  /**
   * @param {Key} title
   * @param {HTMLElement} view
   */
  async show(title, view) {
    await this.ask(title, view, "ok");
  }

  /**
   * @param {Key} title
   * @param {string} question
   * @param {string[]} choices
   * @param {Key} yes
   * @returns {Promise<number>} the index of the choice, or -1 if they cancel
   */
  async choose(title, question, choices, yes) {
    const [label, select] = [document.createElement("label"), document.createElement("select")];
    select.append(...choices.map((choice) => new Option(choice)));
    label.append(question, select);
    return (await this.ask(title, label, yes, "cancel")) ? select.selectedIndex : -1;
  }

  /**
   * Asks who the student is. The answer is not stored, since the next student may share this browser.
   * @param {Key} action
   * @returns {Promise<string | undefined>} undefined if they cancel
   */
  async name(action) {
    const { value } = await this.apputils.InputDialog.getText({
      title: this.say(action), label: this.say("yourName"), text: this.#name, required: true, pattern: ".*[\\p{L}\\p{N}].*",
      okLabel: this.say(action), cancelLabel: this.say("cancel"),
    });
    if (value === null) return undefined;
    return (this.#name = value);
  }
}
