// Keeps a student's files in the browser and on the server alike. It shows nothing.
//
// A ledger says, for each file, what the two last agreed on. That tells which side has changed since,
// so the browser's clock plays no part. Any step may be cut short and done again.

import { fingerprint, isTraining } from "../work/rules.js";
import { Trouble } from "./server.js";

/** @typedef {import("./server.js").Remote} Remote */

/**
 * @typedef {object} Agreed
 * @property {string} [version] the server's
 * @property {string} [time] when the server stored it
 * @property {string} [print] its fingerprint
 * @property {string} [modified] when the browser stored it
 * @property {string[]} [sent] the fingerprints of later saves that got no answer, and so may have arrived
 * @property {boolean} [removed] the student has deleted it. A file that is merely missing is fetched again.
 */

/**
 * @typedef {object} Ledger
 * @property {() => Promise<Map<string, Agreed>>} all
 * @property {(path: string) => Promise<Agreed | undefined>} read
 * @property {(path: string, agreed: Agreed | undefined) => Promise<unknown>} write
 */

/**
 * Says what a file needs next.
 * @param {string | undefined} modified when the browser stored it, if it has it
 * @param {Agreed | undefined} agreed
 * @param {Remote | undefined} remote
 * @returns {"nothing" | "send" | "fetch" | "deleteThere" | "deleteHere" | "forget"}
 */
export function nextStep(modified, agreed, remote) {
  const untouched = modified === agreed?.modified;
  if (!remote || remote.deleted) {
    if (!modified) return agreed ? "forget" : "nothing";
    return remote && untouched && !wentBack(agreed, remote) ? "deleteHere" : "send";
  }
  if (remote.version !== agreed?.version) return "fetch";
  if (!modified) return agreed.removed ? "deleteThere" : "fetch";
  return untouched ? "nothing" : "send";
}

/**
 * Says whether the server has something older than it once had, as after restoring a backup.
 * @param {Agreed | undefined} agreed
 * @param {Remote} remote
 */
const wentBack = (agreed, remote) => Date.parse(remote.time) < Date.parse(agreed?.time ?? "");

/**
 * Says which version stands, when the server's is new to this browser.
 * @param {{print: string, origin?: string} | undefined} mine
 * @param {{print: string, origin?: string}} theirs
 * @param {Agreed | undefined} agreed
 * @param {Remote} remote
 * @returns {"theirs" | "mine" | "both"}
 */
export function onFetch(mine, theirs, agreed, remote) {
  if (!mine) return "theirs";
  if (mine.print === theirs.print || theirs.print === agreed?.print || agreed?.sent?.includes(theirs.print)) return "mine";
  if ((mine.print === agreed?.print && !wentBack(agreed, remote)) || mine.print === mine.origin) return "theirs";
  return theirs.print === theirs.origin ? "mine" : "both";
}

export class Mirror {
  /**
   * @param {import("../work/desk.js").Desk} desk
   * @param {Ledger} ledger
   * @param {Pick<import("./server.js").Server, "list" | "read" | "write" | "remove">} server
   * @param {(path: string, copy: string) => void} parted told that this browser's version of a file has become a copy
   */
  constructor(desk, ledger, server, parted) {
    this.desk = desk;
    this.store = desk.store;
    this.ledger = ledger;
    this.server = server;
    this.parted = parted;
  }

  /**
   * The files that the server would not take, with why. Each is left alone until it changes, or this is emptied.
   * @type {Map<string, {modified?: string, trouble: Trouble}>}
   */
  refused = new Map();

  /** Lists the files with changes that the server is not known to have. */
  async waiting() {
    const [times, agreed] = await Promise.all([this.store.times(), this.ledger.all()]);
    return [...new Set([...times.keys(), ...agreed.keys()])]
      .filter((path) => (times.has(path) ? times.get(path) !== agreed.get(path)?.modified : agreed.get(path)?.removed));
  }

  /**
   * Notes that the student is about to delete or rename a file or a folder.
   * @param {string} name
   */
  async removing(name) {
    for (const [path, agreed] of await this.ledger.all()) {
      if (path === name || path.startsWith(`${name}/`)) await this.ledger.write(path, { ...agreed, removed: true });
    }
  }

  /**
   * Sends and fetches what has changed. It rejects if the server cannot be reached.
   * @param {(path: string) => void} fetched told of each file that changes in the browser
   */
  async catchUp(fetched) {
    // A conflict leaves a copy to send. A machine that keeps saving the same file must not hold this one here.
    for (let pass = 0, again = true; again && pass < 4; pass++) {
      again = false;
      const agreed = await this.ledger.all(); // before the list, which must not be older than it
      const [remotes, times] = [new Map((await this.server.list()).map((file) => [file.path, file])), await this.store.times()];
      const steps = [...new Set([...remotes.keys(), ...times.keys(), ...agreed.keys()])]
        .map((path) => ({ path, step: nextStep(times.get(path), agreed.get(path), remotes.get(path)) }));
      for (const path of this.refused.keys()) if (!steps.some((step) => step.path === path)) this.refused.delete(path);
      // An agent's record comes after the data that it lists, and a renamed file arrives before its old name goes.
      const turn = (/** @type {typeof steps[0]} */ { path, step }) => (step.startsWith("delete") ? 3 : path.endsWith(".json") ? 2 : Number(times.has(path)));
      for (const { path, step } of steps.sort((a, b) => turn(a) - turn(b))) {
        const modified = times.get(path);
        if (step === "send" && this.refused.get(path)?.modified === modified) continue;
        this.refused.delete(path);
        try {
          if (await this.#take(step, path, agreed.get(path), /** @type {Remote} */ (remotes.get(path)))) again = true;
          if (step === "fetch" || step === "deleteHere") fetched(path);
        } catch (trouble) {
          if (!(trouble instanceof Trouble && trouble.particular)) throw trouble;
          this.refused.set(path, { modified: trouble.status === 413 || trouble.status === 422 ? modified : undefined, trouble });
        }
      }
    }
  }

  /**
   * @param {ReturnType<typeof nextStep>} step
   * @param {string} path
   * @param {Agreed | undefined} agreed
   * @param {Remote} remote which only "send" and "forget" may lack
   * @returns {Promise<boolean>} whether there is more to do
   */
  async #take(step, path, agreed, remote) {
    switch (step) {
      case "send":
        return this.#send(path, agreed, remote?.version ?? "");
      case "fetch":
        return this.#fetch(path, agreed, remote);
      case "deleteThere": {
        const { file } = await this.server.remove(path, remote.version);
        await this.ledger.write(path, undefined);
        return !file.deleted;
      }
      case "deleteHere":
        await this.store.update(path, (stored) => (stored?.modified === agreed?.modified ? null : undefined));
        return true;
      case "forget":
        await this.ledger.write(path, undefined);
    }
    return false;
  }

  /**
   * @param {string} path
   * @param {Agreed | undefined} agreed
   * @param {string} base
   */
  async #send(path, agreed, base) {
    const mine = await this.store.read(path);
    if (!mine) return true;
    const print = fingerprint(path, mine.bytes);
    await this.ledger.write(path, { ...agreed, sent: [...(agreed?.sent ?? []).slice(-50), print] });
    const { file, conflict } = await this.server.write(path, base, mine.origin ?? "", mine.bytes);
    await this.#agree(path, conflict ? agreed : { version: file.version, time: file.time, print, modified: mine.modified });
    return Boolean(conflict);
  }

  /**
   * Writes the ledger, and keeps the note of a file that was deleted while it was on its way.
   * @param {string} path
   * @param {Agreed | undefined} agreed
   */
  async #agree(path, agreed) {
    const removed = (await this.ledger.read(path))?.removed && !(await this.store.read(path));
    await this.ledger.write(path, agreed && { ...agreed, removed });
  }

  /**
   * @param {string} path
   * @param {Agreed | undefined} agreed
   * @param {Remote} remote
   */
  async #fetch(path, agreed, remote) {
    const entry = { bytes: await this.server.read(remote), origin: remote.note || undefined };
    const theirs = { print: fingerprint(path, entry.bytes), origin: entry.origin };
    const known = { version: remote.version, time: remote.time, print: theirs.print };
    const stored = await this.store.read(path);
    const verdict = onFetch(stored && { print: fingerprint(path, stored.bytes), origin: stored.origin }, theirs, agreed, remote);
    if (verdict === "mine" || (verdict === "both" && isTraining(path))) {
      if (verdict === "both") await this.desk.restore(new Map([[path, entry]])); // which joins the two trainings
      // Sending the same work back would start two machines answering each other for ever.
      await this.#agree(path, { ...known, modified: stored && fingerprint(path, stored.bytes) === theirs.print ? stored.modified : undefined });
      return true;
    }
    if (verdict === "both" && stored) this.parted(path, await this.desk.keepCopy(path, stored.bytes));
    const modified = await this.store.update(path, (now) => (now?.modified === stored?.modified ? entry : undefined));
    if (modified) await this.#agree(path, { ...known, modified });
    return !modified || verdict === "both";
  }
}
