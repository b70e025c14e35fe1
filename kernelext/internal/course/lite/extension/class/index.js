// A student's work in a class. From the bottom up: server.js speaks to the server, mirror.js keeps the files
// alike on both sides, link.js says when, and member.js says whose they are. This file faces the student.

import { root, signIn } from "../shell/site.js";
import { baseName } from "../work/actions.js";
import { encodeJSON, fingerprint, isNotebook, isTraining } from "../work/rules.js";
import { ledgerBeside } from "./ledger.js";
import { Link } from "./link.js";
import { gist, marksView } from "./marks.js";
import { remember, signedIn } from "./member.js";
import { Mirror } from "./mirror.js";
import { entryFor, nameOf, playersIn } from "./players.js";
import { Server, Trouble } from "./server.js";

/** @typedef {import("../work/words.js").Key} Key */
/** @typedef {import("./server.js").Remote} Remote */

/** How often a tab in view asks for marks, and how long the trial of a player may take, in milliseconds. */
const delay = { marks: 30_000, trial: 120_000 };

/** @param {import("./member.js").Member} member */
export const databasesOf = ({ place }) => ({ contents: `SAMUEL work - ${place}`, workspaces: `SAMUEL tabs - ${place}` });

export class Classwork {
  #newMarks = false;
  /** The last trouble that the student was told of. */
  #told = "";
  /** Whether the page is being left on purpose, with the work as safe as it can be. */
  leaving = false;

  /**
   * @param {import("./member.js").Member} member
   * @param {import("../work/actions.js").Actions} actions
   * @param {{app: any, drive: any, changed(): void}} page changed redraws the bar
   */
  constructor(member, actions, page) {
    this.member = member;
    this.actions = actions;
    this.page = page;
    this.tab = actions.tab;
    this.dialogs = actions.dialogs;
    this.say = actions.say;
    this.server = new Server(root, member.id, () => this.say("locale").slice(0, 2));
    this.ledger = ledgerBeside(page.drive.storage);
    this.mirror = new Mirror(actions.desk, this.ledger, this.server, (path, copy) => this.#parted(path, copy));
    this.link = new Link(this.mirror, member.place, {
      tried: () => void this.#tried().catch(console.warn),
      fetched: () => this.tab.sync().then(this.tab.announce),
    });
    this.marksKey = `samuel-marks-1 ${member.place}`;
    this.otherTabs = new BroadcastChannel(`samuel-class ${member.place}`);
    this.otherTabs.onmessage = () => void this.#close().then(() => location.replace(root));

    const { contents } = page.app.serviceManager;
    for (const method of ["delete", "rename"]) {
      const original = contents[method].bind(contents);
      contents[method] = async (/** @type {string} */ path, /** @type {string} */ to) => {
        await this.mirror.removing(decodeURIComponent(path.replace(/^\//, "")));
        return original(path, to);
      };
    }
    contents.fileChanged.connect(() => this.changed());
    const look = () => document.hidden || void this.#marks().catch(() => {}); // the bar tells of a network that is down
    setInterval(look, delay.marks);
    page.app.restored.then(look).then(() => this.#signOutIfAsked()).catch(console.warn);
  }

  /** The class page's own button comes here. */
  async #signOutIfAsked() {
    if (!sessionStorage.getItem("samuel-sign-out")) return;
    sessionStorage.removeItem("samuel-sign-out");
    await this.page.app.commands.execute("samuel:sign-out");
  }

  /** Notes that a file has changed in the browser. */
  changed() {
    this.link.changed();
    this.page.changed();
  }

  /** @returns {"sent" | "sending" | "onlyHere" | "unreachable" | "ended"} */
  get state() {
    const { ended, trouble, behind } = this.link;
    if (ended) return "ended";
    if (trouble) return behind ? "onlyHere" : "unreachable";
    return behind ? "sending" : "sent";
  }

  /** @returns {import("../work/bar.js").Command[]} */
  get commands() {
    const enterable = () => {
      const open = this.tab.current();
      /** @type {any[]} */
      const cells = open?.context.model.sharedModel.cells ?? [];
      return Boolean(open?.path.endsWith(".go")) || cells.some((cell) => /^\s*%%writefile.*\.go/.test(cell.source));
    };
    /** @type {import("../work/bar.js").Command[]} */
    const commands = [
      { id: "samuel:versions", label: "versions", run: () => this.#versions() },
      { id: "samuel:league", label: "league", run: () => this.#league(), shown: enterable },
      { id: "samuel:marks", label: "marks", run: () => this.#showMarks(), news: () => this.#newMarks },
      { id: "samuel:hand-in", label: "handIn", run: () => this.#handIn() },
      { id: "samuel:sign-in", label: "signIn", run: () => this.#leave(signIn), shown: () => this.link.ended },
      { id: "samuel:sign-out", label: "signOut", run: () => this.#signOut(), shown: () => !this.link.ended },
    ];
    return commands.map((command) => ({ ...command, run: () => this.#explaining(command) }));
  }

  /** @param {import("../work/bar.js").Command} command */
  async #explaining({ label, run }) {
    try {
      await run();
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      await this.dialogs.tell(label, this.#why(error));
    }
  }

  /** @param {unknown} trouble */
  #why(trouble) {
    if (!(trouble instanceof Trouble)) return this.say("noServer");
    return trouble.status === 401 ? this.say("endedWhy") : trouble.message || this.say(trouble.status === 413 ? "tooBigToSend" : "noServer");
  }

  /** Stores what is open, and tries at once to send everything. */
  async send() {
    await this.tab.sync();
    this.mirror.refused.clear();
    await this.link.catchUp();
  }

  /**
   * Sends everything, and returns the server's version of a document, if the student has one. It throws unless that is what they see.
   * @param {import("../work/document.js").OpenDocument} open
   */
  async #sent(open) {
    await this.send();
    if (open.failing) throw new Trouble(0, this.say("refused"));
    const { trouble } = this.link;
    const others = [...this.mirror.refused].some(([, refusal]) => refusal.trouble === trouble) && !this.mirror.refused.has(open.path);
    if (trouble && !others) throw this.mirror.refused.get(open.path)?.trouble ?? trouble;
    return (await this.ledger.read(open.path))?.version;
  }

  async #tried() {
    this.page.changed();
    const { trouble, ended } = this.link;
    // A network that is down is for the bar alone. What needs the student to act is said once.
    const news = trouble instanceof Trouble && [401, 413, 422, 507].includes(trouble.status) ? this.#why(trouble) : "";
    if (ended && await signedIn().then((now) => now && now.id !== this.member.id, () => false)) return this.#leave(() => location.reload());
    if (!trouble) this.#told = "";
    if (!news || news === this.#told || this.leaving) return;
    this.#told = news;
    await this.page.app.restored;
    if (!ended) return this.dialogs.tell("notSent", news, this.say("safeHere"));
    remember(undefined);
    if (await this.dialogs.ask("signIn", news, "signIn", "later")) await this.#leave(signIn);
  }

  /**
   * Leaves the page with the work stored in the browser, where it waits for its owner.
   * @param {() => void} go
   */
  async #leave(go) {
    await this.tab.sync();
    this.leaving = true;
    go();
  }

  /**
   * @param {string} path
   * @param {string} copy
   */
  #parted(path, copy) {
    for (const open of this.tab.documents) if (open.path === path) open.moveTo(copy);
    void this.page.app.restored.then(() => this.dialogs.tell("twoMachinesTitle", this.say("twoMachines", baseName(path), baseName(copy))));
  }

  async #handIn() {
    const open = this.tab.current();
    const lesson = open && isNotebook(open.path) && (this.actions.desk.site.files[open.path]?.lesson ?? open.context.model.getMetadata("samuel")?.lesson);
    if (!open || !lesson) return this.dialogs.tell("handIn", this.say("openLesson"));
    try {
      const version = await this.#sent(open);
      if (!version) return await this.dialogs.tell("handIn", this.say("nothingDone"));
      const { time } = await this.server.ask("POST", "hand-in", { path: open.path, lesson, version });
      await this.dialogs.tell("handIn", this.say("received", baseName(open.path), this.#when(time)));
    } catch (error) {
      if (await this.dialogs.ask("notHandedIn", `${this.#why(error)}\n\n${this.say("orDownload")}`, "downloadLesson", "later")) await this.actions.handIn();
    }
  }

  /** @param {string} time */
  #when(time) {
    return new Date(time).toLocaleString(this.say("locale"), { dateStyle: "medium", timeStyle: "medium" });
  }

  async #versions() {
    const open = this.tab.current();
    const present = open && await this.#sent(open);
    /** @type {(path: string) => Promise<Remote[]>} */
    const versionsOf = async (path) => (await this.server.ask("GET", "versions", { path })).versions;
    const earlier = open && present ? (await versionsOf(open.path)).filter(({ version }) => version !== present) : [];
    const deleted = (await this.server.list()).filter((file) => file.deleted && !isTraining(file.path));
    const choices = [...earlier, ...deleted];
    if (choices.length === 0) return this.dialogs.tell("versions", this.say("noVersions"));
    const labels = choices.map((file) => (file.deleted ? this.say("deleted", file.path) : `${baseName(file.path)} · ${this.#when(file.time)}`));
    const chosen = choices[await this.dialogs.choose("versions", this.say("whichVersion"), labels, "bringBack")];
    if (!chosen) return;
    const { path, version } = chosen.deleted ? (await versionsOf(chosen.path))[0] : chosen;
    if (open?.path === path) {
      const { kernel } = open.context.sessionContext.session ?? {};
      if (kernel?.status === "busy") await kernel.interrupt(); // it would go on writing in the version that is leaving
      await this.#sent(open);
    }
    await this.server.ask("POST", "restore", { path, version });
    await this.link.catchUp();
    await this.tab.open(path);
  }

  async #league() {
    const open = this.tab.current();
    const players = open ? playersIn(open.path, open.bytes()) : new Map();
    if (players.size === 0) return this.dialogs.tell("league", this.say("noPlayer"));
    const { game, entered } = await this.server.ask("GET", "league");
    const paths = [...players.keys()];
    const chosen = paths[await this.dialogs.choose("league", this.say(entered ? "replacePlayer" : "whichPlayer", game), paths.map(nameOf), "league")];
    if (!chosen) return;
    await this.tab.sync();
    const entry = await entryFor(chosen, players, this.actions.desk).catch(() => Promise.reject(new Trouble(0)));
    await this.dialogs.tell("league", (await this.server.ask("POST", "league", {}, encodeJSON(entry), delay.trial)).message);
  }

  /** @param {boolean} [seen] whether the student is about to see them */
  async #marks(seen = false) {
    /** @type {{lessons: import("./marks.js").Marked[]}} */
    const { lessons } = await this.server.ask("GET", "marks");
    const print = fingerprint("", encodeJSON(gist(lessons)));
    try {
      if (seen) localStorage.setItem(this.marksKey, print);
      this.#newMarks = lessons.length > 0 && localStorage.getItem(this.marksKey) !== print;
    } catch (error) {
      console.warn(error); // with no storage, nothing is pointed out as new
    }
    this.page.changed();
    return lessons;
  }

  async #showMarks() {
    await this.dialogs.show("marks", marksView(await this.#marks(true), this.say));
  }

  /** Ends all that could write to the browser's storage. */
  async #close() {
    this.leaving = true;
    document.body.style.visibility = "hidden";
    await Promise.all([...this.tab.documents].filter((open) => open.unsaved).map((open) => open.sync()));
    for (const { context } of [...this.tab.documents]) context.dispose();
    await this.page.app.serviceManager.sessions.shutdownAll().catch(console.warn);
    await this.link.stop();
  }

  async #signOut() {
    for (const { context } of this.tab.documents) {
      const { kernel } = context.sessionContext.session ?? {};
      if (kernel?.status === "busy") await kernel.interrupt();
    }
    const unsent = async () => [...this.tab.documents].some((open) => open.failing || open.unsaved) || (await this.mirror.waiting()).length > 0;
    await this.send();
    for (let tries = 0; tries < 3 && !this.link.trouble && await unsent(); tries++) await this.send(); // a cell was still writing
    const { trouble } = this.link;
    if (trouble instanceof Trouble && (trouble.status === 0 || (trouble.status > 500 && trouble.status !== 507))) {
      return this.dialogs.tell("signOut", this.say("cannotSignOut"), await unsent() && this.say("stillHere"));
    }
    if (await unsent() && !(await this.dialogs.ask("signOut", `${this.#why(trouble)}\n\n${this.say("stillHere")}`, "signOutAnyway", "cancel"))) return;
    await this.server.ask("POST", "sign-out").catch((error) => {
      if (error.status !== 401) throw error;
    });
    remember(undefined);
    this.otherTabs.postMessage("signed out");
    try {
      await this.#close();
      if ((await this.mirror.waiting()).length > 0) return; // it waits, out of anyone else's sight, for its owner
      await this.ledger.clear();
      await this.page.drive.clearStorage();
      for (const key of Object.keys(localStorage)) if (key.includes(this.member.place)) localStorage.removeItem(key);
      for (const name of Object.values(databasesOf(this.member))) indexedDB.deleteDatabase(name);
    } finally {
      location.replace(root);
    }
  }
}
