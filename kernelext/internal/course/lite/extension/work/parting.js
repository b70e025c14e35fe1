// A tab that is closing gets no time to finish a write to IndexedDB. It leaves its last changes
// in localStorage, which is written at once, and the next tab to open stores them properly.

import { decode, decodeJSON, encode } from "./rules.js";

export class PartingNotes {
  #tab = Math.random().toString(36).slice(2);

  /** @param {string} site the site's address, and in a class the student */
  constructor(site) {
    this.prefix = `samuel-unsaved-1 ${site} `;
  }

  /**
   * Replaces this tab's note, and says whether it could.
   * @param {import("./document.js").OpenDocument[]} unsaved
   */
  leave(unsaved) {
    try {
      localStorage.removeItem(this.prefix + this.#tab);
      const note = unsaved.map((open) => ({ path: open.path, base: open.base, text: decode(open.bytes()) }));
      if (note.length > 0) localStorage.setItem(this.prefix + this.#tab, JSON.stringify(note));
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Stores what earlier tabs left.
   * @param {import("./desk.js").Desk} desk
   * @param {(from: string, to: string) => void} moved told of changes that had to go to a copy
   */
  async collect(desk, moved) {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(this.prefix))) {
      for (const { path, base, text } of decodeJSON(encode(localStorage.getItem(key) ?? "")) ?? []) {
        const saved = await desk.save(path, encode(text), base);
        if (saved.path !== path) moved(path, saved.path);
      }
      localStorage.removeItem(key);
    }
  }
}
