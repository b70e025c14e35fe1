// Keeps an open document saved. It takes the place of JupyterLab's own saving, whose check for
// changes by another tab is not atomic, and ends in a dialog where either answer loses work.

import { decode, decodeJSON, encode, encodeJSON, fingerprint } from "./rules.js";

/** How long after a change it is saved, and how long after a failure it is tried again, in milliseconds. */
const delay = { save: 1000, retry: 5000 };

/**
 * @typedef {object} Listener
 * @property {() => void} changed the document became saved or unsaved
 * @property {(path: string) => void} stored
 * @property {(from: string, to: string) => void} moved it became a copy, since another tab had changed the file
 * @property {(error: unknown) => void} failed
 */

export class OpenDocument {
  #changes = 0;
  #savedChanges = 0;
  #timer = 0;
  #queue = Promise.resolve();
  /**
   * The fingerprints of what was last loaded or saved.
   * @type {string[]}
   */
  base = [];
  failing = false;

  /**
   * @param {any} context JupyterLab's, once it is ready
   * @param {import("./desk.js").Desk} desk
   * @param {Listener} listener
   */
  constructor(context, desk, listener) {
    this.context = context;
    this.desk = desk;
    this.listener = listener;
    this.#loaded();
    const revert = context.revert.bind(context);
    context.revert = () => revert().then(() => this.#loaded());
    context.save = () => this.save();
    context.model.contentChanged.connect(() => this.#changed());
    context.model.stateChanged.connect((/** @type {any} */ _, /** @type {any} */ { name, newValue }) => {
      if (name === "dirty" && newValue) this.#changed();
    });
  }

  /** @returns {string} */
  get path() {
    return this.context.path;
  }

  get unsaved() {
    return this.#changes !== this.#savedChanges;
  }

  get #isJSON() {
    return "cells" in this.context.model;
  }

  bytes() {
    const { model } = this.context;
    return this.#isJSON ? encodeJSON(model.toJSON()) : encode(model.toString());
  }

  /** JupyterLab tidies a file as it loads it, so the stored version may differ from the one shown. */
  #loaded() {
    const loaded = this.context.contentsModel.last_modified;
    const base = (this.base = [fingerprint(this.path, this.bytes())]);
    this.#queue = this.#queue.then(async () => {
      const stored = await this.desk.store.read(this.path);
      if (stored && stored.modified === loaded) base.push(fingerprint(this.path, stored.bytes));
    }).catch(this.listener.failed);
  }

  #changed() {
    const wasSaved = !this.unsaved;
    this.#changes++;
    this.#saveIn(delay.save);
    if (wasSaved) this.listener.changed();
  }

  /** @param {number} milliseconds */
  #saveIn(milliseconds) {
    if (this.#timer) return;
    this.#timer = window.setTimeout(() => {
      this.#timer = 0;
      void this.sync();
    }, milliseconds);
  }

  /** Saves this tab's changes, or else shows those of another tab. It rejects if the document could not be stored. */
  save() {
    const saving = this.#queue.then(() => this.#save());
    this.#queue = saving.catch(() => {});
    return saving;
  }

  /** Like save, for a caller who leaves a failure to the listener. */
  sync() {
    return this.save().catch(() => {});
  }

  async #save() {
    if (this.context.isDisposed) return;
    const [changes, path, bytes] = [this.#changes, this.path, this.bytes()];
    const changed = this.unsaved || !this.base.includes(fingerprint(path, bytes));
    try {
      const { path: place, newer } = await this.desk.save(path, bytes, this.base, changed);
      this.failing = false;
      if (this.context.isDisposed) return;
      if (newer) {
        // Only work done in the meantime holds it back, and not what a kernel writes into the notebook as it starts.
        if (this.base.includes(fingerprint(path, this.bytes()))) this.#show(newer.bytes);
        return;
      }
      if (changed) this.base = [fingerprint(path, bytes)];
      if (place !== path) {
        this.moveTo(place);
        this.listener.moved(path, place);
      }
      if (changed) this.listener.stored(place);
      this.#savedChanges = changes;
      this.context.model.dirty = this.unsaved;
    } catch (error) {
      this.failing = true;
      this.#saveIn(delay.retry);
      this.listener.failed(error);
      throw error;
    } finally {
      this.listener.changed();
    }
  }

  /**
   * Goes on under another name, as after a rename, but leaves the file where it is.
   * @param {string} path
   */
  moveTo(path) {
    this.context._updatePath(path);
  }

  /** @param {Uint8Array} bytes */
  #show(bytes) {
    const { model } = this.context;
    if (this.#isJSON) model.fromJSON(decodeJSON(bytes));
    else model.fromString(decode(bytes).replace(/\r\n?/g, "\n"));
    model.triggerContentChange(); // the first signal came before the new cells were drawn
    model.sharedModel.clearUndoHistory();
    model.dirty = false;
    this.base = [fingerprint(this.path, bytes), fingerprint(this.path, this.bytes())];
    this.#savedChanges = this.#changes;
  }
}
