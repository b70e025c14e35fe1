// What the buttons do.

import { pack, unpack } from "./bundle.js";
import { isNotebook, isTraining, signedName } from "./rules.js";
import { Refusal, maxBytes } from "./zip.js";

/** @typedef {import("./document.js").OpenDocument} OpenDocument */

/** @param {string} path */
export const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * @param {string} name
 * @param {Blob} blob
 */
function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 600_000); // the browser may be asking where to put it
}

/**
 * @typedef {object} Tab
 * @property {Set<OpenDocument>} documents
 * @property {() => OpenDocument | undefined} current
 * @property {() => Promise<unknown>} sync saves every document, or shows its newer version
 * @property {() => void} announce tells the list of files and the other tabs that files have changed
 * @property {(path: string) => Promise<unknown>} open
 */

export class Actions {
  /**
   * @param {import("./desk.js").Desk} desk
   * @param {Tab} tab
   * @param {import("./dialogs.js").Dialogs} dialogs
   */
  constructor(desk, tab, dialogs) {
    this.desk = desk;
    this.tab = tab;
    this.dialogs = dialogs;
    this.say = dialogs.say;
  }

  /** Hands in what is on the screen, whether or not it could be stored. */
  async handIn() {
    const open = this.tab.current();
    if (!open || !isNotebook(open.path)) return this.dialogs.tell("handIn", this.say("openLesson"));
    const student = await this.dialogs.name("handIn");
    if (student === undefined) return;
    await open.sync();
    const name = signedName(student, baseName(open.path).slice(0, -".ipynb".length), ".ipynb");
    download(name, new Blob([open.bytes()], { type: "application/x-ipynb+json" }));
    await this.dialogs.tell("handIn", this.say("handedIn", name));
  }

  async download() {
    await this.tab.sync();
    const stored = await this.desk.store.all().catch(() => undefined);
    const work = stored ?? new Map();
    for (const open of this.tab.documents) {
      if (open.unsaved || open.failing) work.set(open.path, { bytes: open.bytes(), origin: work.get(open.path)?.origin });
    }
    if (work.size === 0) return this.dialogs.tell("download", this.say("nothingYet"));
    const student = await this.dialogs.name("download");
    if (student === undefined) return;
    const name = signedName(student, new Date().toLocaleDateString("sv"), ".zip"); // Sweden writes 2031-05-24
    download(name, await pack(work));
    await this.dialogs.tell("download", this.say("downloaded", name), !stored && this.say("partlyDownloaded"));
  }

  /** @param {File} file */
  async restore(file) {
    const lessons = Object.entries(this.desk.site.files);
    let brought;
    try {
      if (file.size > maxBytes) throw new Refusal("tooBig");
      brought = await unpack(file.name, new Uint8Array(await file.arrayBuffer()),
        (lesson, language) => lessons.find(([, about]) => lesson && about?.lesson === lesson && about.lang === language)?.[0]);
    } catch (error) {
      return this.dialogs.tell("restore", this.say(error instanceof Refusal ? error.reason : "damaged", file.name));
    }
    await this.tab.sync();
    const { restored, copies } = await this.desk.restore(brought.work);
    await this.#refresh();
    await this.dialogs.tell("restore",
      restored.length + copies.length > 0 ? this.say("restored") : this.say("nothingNew", file.name),
      copies.length > 0 && this.say("restoredCopies", copies.join(", ")),
      restored.some(isTraining) && this.say("restoredAgents"),
      brought.missing > 0 && this.say("missing"));
    for (const open of this.tab.documents) await this.offerCorrection(open);
    await this.tab.sync();
    const notebooks = [...restored, ...copies].filter(isNotebook);
    if (notebooks.length === 1) await this.tab.open(notebooks[0]);
  }

  async startAfresh() {
    const open = this.tab.current();
    if (!open || !this.desk.site.files[open.path]) return this.dialogs.tell("afresh", this.say("openOriginal"));
    if (await this.dialogs.ask("afresh", this.say("askAfresh", baseName(open.path)), "afresh", "cancel")) await this.#replace(open);
  }

  /** @param {OpenDocument} open */
  async offerCorrection(open) {
    const { path } = open;
    if (!(await this.desk.review(path).catch(() => false))) return; // with no network, it waits for another day
    if (await this.dialogs.ask("correctedTitle", this.say("corrected", baseName(path)), "takeNew", "keepMine")) await this.#replace(open);
    else await this.desk.decline(path);
  }

  /** @param {OpenDocument} open */
  async #replace(open) {
    const { path, context } = open;
    // A running cell would go on writing, and so make the old version a copy a second time.
    if (context.sessionContext.session?.kernel?.status === "busy") await context.sessionContext.session.kernel.interrupt();
    await open.save();
    const copy = await this.desk.startAfresh(path);
    await this.#refresh();
    // The kernel would remember the old answers. It may still be loading, so nobody waits for it.
    if (context.sessionContext.session?.kernel) context.sessionContext.restartKernel().catch(console.warn);
    if (copy) await this.dialogs.tell("afresh", this.say("keptIn", baseName(copy)));
  }

  async #refresh() {
    await this.tab.sync();
    this.tab.announce();
  }
}
