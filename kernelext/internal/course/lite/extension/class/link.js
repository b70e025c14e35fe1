// Decides when the mirror catches up, and knows how far the server is behind.

import { Trouble } from "./server.js";

/** How long after a change it is sent, and after a failure tried again, and how often a tab in view looks for news, in milliseconds. */
const delay = { send: 2000, retry: 5000, look: 20_000 };

export class Link {
  #changes = 1; // an earlier page may have left some
  #sentChanges = 0;
  #timer = 0;
  #queue = Promise.resolve();
  #stopped = false;
  /**
   * Why the last try failed, if it did.
   * @type {unknown}
   */
  trouble;

  /**
   * @param {import("./mirror.js").Mirror} mirror
   * @param {string} place names the lock that keeps two tabs from sending at once, where the browser has locks
   * @param {{tried(): void, fetched(): Promise<unknown>}} listener
   */
  constructor(mirror, place, listener) {
    this.mirror = mirror;
    this.place = place;
    this.listener = listener;
    const look = () => void this.catchUp();
    window.addEventListener("online", look);
    document.addEventListener("visibilitychange", look);
    setInterval(() => document.hidden || look(), delay.look);
  }

  /** Whether this browser has work that the server may lack. */
  get behind() {
    return this.#changes !== this.#sentChanges;
  }

  get ended() {
    return this.trouble instanceof Trouble && this.trouble.status === 401;
  }

  /** Notes that a file has changed in the browser. */
  changed() {
    this.#changes++;
    this.#tryIn(this.trouble ? delay.retry : delay.send);
  }

  /** @param {number} milliseconds */
  #tryIn(milliseconds) {
    this.#timer ||= window.setTimeout(() => void this.catchUp(), milliseconds);
  }

  /** Resolves after a whole try that began after the call. It never rejects: see trouble. */
  catchUp() {
    clearTimeout(this.#timer);
    this.#timer = -1; // changes wait for this try, so that tries do not pile up behind a slow one
    const run = () => this.#try();
    return (this.#queue = this.#queue.then(async () => {
      await (navigator.locks?.request(this.place, run).catch(run) ?? run()); // a browser that refuses storage refuses locks too
    }));
  }

  stop() {
    this.#stopped = true;
    return this.#queue;
  }

  async #try() {
    if (this.#stopped) return;
    const changes = this.#changes;
    let fetched = false;
    try {
      await this.mirror.catchUp(() => (fetched = true));
      this.trouble = [...this.mirror.refused.values()][0]?.trouble;
    } catch (error) {
      this.trouble = error;
    }
    const waiting = await this.mirror.waiting().then(({ length }) => length > 0, () => true);
    if (!waiting) this.#sentChanges = changes;
    else if (!this.behind) this.#changes++; // another tab's
    if (fetched) await this.listener.fetched();
    if (this.#timer < 0) this.#timer = 0;
    if (this.behind || this.trouble) this.#tryIn(this.trouble ? delay.retry : delay.send);
    this.listener.tried();
  }
}
