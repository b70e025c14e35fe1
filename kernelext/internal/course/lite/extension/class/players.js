// Finds the scripts that a student could enter in the league.

import { decode, decodeJSON, isNotebook } from "../work/rules.js";

/** How many of a folder's other files go to the server with a player, and how many characters in all. */
const most = { files: 99, characters: 1 << 20 };

/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {string} path */
export const nameOf = (path) => path.slice(folderOf(path).length);

/**
 * Returns the path of a file that a notebook names.
 * @param {string} notebook
 * @param {string} file
 */
function resolve(notebook, file) {
  const steps = [];
  for (const step of (file.startsWith("/") ? file : folderOf(notebook) + file).split("/")) {
    if (step === "..") steps.pop();
    else if (step && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/**
 * Returns a script itself, or those that a notebook's cells write with %%writefile.
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {Map<string, string>} their texts, by path
 */
export function playersIn(path, bytes) {
  /** @type {Map<string, string>} */
  const written = new Map(path.endsWith(".go") ? [[path, decode(bytes)]] : []);
  for (const cell of (isNotebook(path) && decodeJSON(bytes)?.cells) || []) {
    const [, append, file, source] = /^\s*%%writefile[ \t]+(-a[ \t]+)?"?(.+?\.go)"?[ \t]*\r?\n([^]*)$/.exec([cell.source].flat().join("")) ?? [];
    if (cell.cell_type !== "code" || !file) continue;
    const to = resolve(path, file);
    written.set(to, (append && written.has(to) ? `${written.get(to)}\n` : "") + source);
  }
  return written;
}

/**
 * Returns what enters a script: its text, and the Go files beside it, among which the server finds its helpers.
 * A cell's text stands for the file that it writes, and a student's file for the teacher's.
 * @param {string} chosen
 * @param {Map<string, string>} players as playersIn gives them
 * @param {Pick<import("../work/desk.js").Desk, "store" | "site">} desk
 */
export async function entryFor(chosen, players, { store, site }) {
  const paths = new Set([...players.keys(), ...(await store.times()).keys(), ...Object.keys(site.files)]);
  const others = await Promise.all([...paths]
    .filter((path) => path !== chosen && folderOf(path) === folderOf(chosen) && /\.go$/i.test(path))
    .map(async (path) => ({ name: nameOf(path), text: players.get(path) ?? decode((await store.read(path))?.bytes ?? (await site.fetch(path))) })));
  let room = most.characters;
  const beside = others.sort((a, b) => a.text.length - b.text.length).slice(0, most.files).filter(({ text }) => (room -= text.length) >= 0);
  return { file: nameOf(chosen), source: players.get(chosen), beside };
}
