// A student's files over the teacher's: it carries out the rules on a store, and shows nothing.

import { copyName, fingerprint, isTraining, joinTraining, onPublish, onRestore, onSave } from "./rules.js";

/** @typedef {import("./bundle.js").Entry} Entry */
/** @typedef {import("./zip.js").Bytes} Bytes */

/**
 * Where a student's files are kept.
 * @typedef {object} Store
 * @property {(path: string) => Promise<Entry | undefined>} read
 * @property {() => Promise<Map<string, Entry>>} all
 * @property {() => Promise<Map<string, string>>} times says when each file was stored
 * @property {(path: string, change: (stored: Entry | undefined) => Entry | undefined | null) => Promise<string | undefined>} update
 *   stores what change returns, if anything, and returns when; null removes the file. Nobody else writes it in between.
 */

/**
 * The teacher's files.
 * @typedef {object} Site
 * @property {Record<string, {hash: string, lesson?: string, lang?: string} | undefined>} files by path
 * @property {(path: string) => Promise<Bytes>} fetch
 */

export class Desk {
  /**
   * The teacher's version of each file that this tab has taken from the site.
   * @type {Map<string, string>}
   */
  #published = new Map();

  /**
   * @param {Store} store
   * @param {Site} site
   * @param {() => string} copyWord what a copy is called in the student's language
   */
  constructor(store, site, copyWord) {
    this.store = store;
    this.site = site;
    this.copyWord = copyWord;
  }

  /**
   * Stores a tab's version of a file, unless that would overwrite what the tab has not seen.
   * @param {string} path
   * @param {Bytes} bytes
   * @param {string[]} base the fingerprints of what the tab last loaded or saved
   * @param {boolean} [changed] false if the tab only looks for a newer version
   * @returns {Promise<{path: string, newer?: Entry}>} where the tab's version is, or else the newer one that it should show
   */
  async save(path, bytes, base, changed = true) {
    const [mine, published] = [fingerprint(path, bytes), this.#published.get(path)];
    const { verdict, stored } = await this.#decide(path,
      (stored) => onSave({ mine, stored, published, base }),
      (stored) => (stored && !changed ? undefined : { origin: published, ...stored, bytes }));
    if (verdict === "copy") return { path: await this.keepCopy(path, bytes) };
    return { path, newer: verdict === "reload" ? stored : undefined };
  }

  /**
   * Asks a rule about the stored file and, if it says "write", writes in the same step.
   * @template {string} Verdict
   * @param {string} path
   * @param {(stored: string | undefined, origin: string | undefined) => Verdict} rule
   * @param {(stored: Entry | undefined) => Entry | undefined} next
   */
  async #decide(path, rule, next) {
    /** @type {{verdict?: Verdict, stored?: Entry}} */
    const outcome = {};
    await this.store.update(path, (stored) => {
      outcome.stored = stored;
      outcome.verdict = rule(stored && fingerprint(path, stored.bytes), stored?.origin);
      return outcome.verdict === "write" ? next(stored) : undefined;
    });
    return outcome;
  }

  /**
   * Keeps a version beside its file, unless it is there already, and returns where.
   * @param {string} path
   * @param {Bytes} bytes
   */
  async keepCopy(path, bytes) {
    const brought = fingerprint(path, bytes);
    for (let n = 1; ; n++) {
      const name = copyName(path, this.copyWord(), n);
      if (name === path || this.site.files[name]) continue;
      const { verdict } = await this.#decide(name, (stored) => onRestore({ brought, stored, origin: undefined }), () => ({ bytes }));
      if (verdict !== "copy") return name;
    }
  }

  /**
   * Returns the teacher's version of a file, as a student would start it.
   * @param {string} path
   */
  async #original(path) {
    const bytes = await this.site.fetch(path);
    return { bytes, origin: fingerprint(path, bytes), seen: this.site.files[path]?.hash };
  }

  /**
   * Brings in the teacher's correction of a file that the student has not touched.
   * @param {string} path
   * @returns {Promise<boolean>} whether there is one to offer instead
   */
  async review(path) {
    if (!this.site.files[path]) return false;
    const before = await this.store.read(path);
    if (before?.seen === this.site.files[path].hash) return false;
    const original = await this.#original(path);
    if (!before) {
      this.#published.set(path, original.origin);
      return false;
    }
    let offer = false;
    await this.store.update(path, (stored) => {
      if (!stored || stored.origin === original.origin) return undefined; // a cache may have answered, so this is not yet seen
      const verdict = onPublish({ stored: fingerprint(path, stored.bytes), origin: stored.origin, published: original.origin });
      offer = verdict === "offer";
      return { offer: undefined, replace: original, keep: { ...original, bytes: stored.bytes } }[verdict];
    });
    return offer;
  }

  /**
   * Notes that the student keeps their own version, so that this correction is not offered again.
   * @param {string} path
   */
  async decline(path) {
    const original = await this.#original(path);
    await this.store.update(path, (stored) => stored && { ...original, bytes: stored.bytes });
  }

  /**
   * Puts the teacher's version in place of the student's, once that is safe in a copy.
   * @param {string} path
   * @returns {Promise<string | undefined>} the copy, if there was work to keep
   */
  async startAfresh(path) {
    const original = await this.#original(path);
    let copy, kept = original.origin;
    for (;;) { // until no other tab has saved in the meantime
      const { verdict, stored } = await this.#decide(path, (stored) => (!stored || stored === kept ? "write" : "copy"), () => original);
      if (verdict === "write" || !stored) return copy;
      copy = await this.keepCopy(path, stored.bytes);
      kept = fingerprint(path, stored.bytes);
    }
  }

  /**
   * Adds files to the student's, and destroys none. Doing it twice is the same as doing it once.
   * @param {Map<string, Entry>} work
   * @returns {Promise<{restored: string[], copies: string[]}>} the files that came back under their own names, and under others
   */
  async restore(work) {
    const restored = [];
    const copies = [];
    // An agent's record comes after the data that it lists.
    for (const [path, entry] of [...work].sort(([a], [b]) => Number(a.endsWith(".json")) - Number(b.endsWith(".json")))) {
      const brought = fingerprint(path, entry.bytes);
      const { verdict } = await this.#decide(path, (stored, origin) => onRestore({ brought, stored, origin }), () => entry);
      if (verdict === "write") restored.push(path);
      if (verdict !== "copy") continue;
      let joined = false;
      if (isTraining(path)) {
        await this.store.update(path, (stored) => {
          const bytes = stored && joinTraining(stored.bytes, entry.bytes);
          joined = bytes !== undefined;
          if (!bytes || bytes === stored.bytes) return undefined;
          restored.push(path);
          return { bytes: new Uint8Array(bytes) };
        });
      }
      if (!joined) copies.push(await this.keepCopy(path, entry.bytes));
    }
    return { restored, copies };
  }
}
