// Finds the scripts that a student could enter in the league.

import { decode, decodeJSON, isNotebook } from "../work/rules.js";

/**
 * Returns a script itself, or those that a notebook's cells write with %%writefile.
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {{file: string, source: string}[]}
 */
export function playersIn(path, bytes) {
  /** @type {Map<string, string>} */
  const written = new Map(path.endsWith(".go") ? [[path, decode(bytes)]] : []);
  for (const cell of (isNotebook(path) && decodeJSON(bytes)?.cells) || []) {
    const [, append, file, source] = /^\s*%%writefile[ \t]+(-a[ \t]+)?"?(.+?\.go)"?[ \t]*\r?\n([^]*)$/.exec([cell.source].flat().join("")) ?? [];
    if (cell.cell_type === "code" && file) written.set(file, (append && written.has(file) ? `${written.get(file)}\n` : "") + source);
  }
  return [...written].map(([file, source]) => ({ file: file.slice(file.lastIndexOf("/") + 1), source }));
}
