// The class server's routes under work/, which packages locker, marking and tournament describe.

import { decodeJSON } from "../work/rules.js";

/**
 * One version of a file on the server.
 * @typedef {{path: string, version: string, time: string, size: number, note?: string, deleted?: boolean}} Remote
 */

/** How long a request may take, in milliseconds, and how much longer for each byte on a poor network. */
const patience = { request: 20_000, byte: 0.02 };

/** A request that failed. Its status is 0 if no answer came, and its message is the server's sentence, if there is one. */
export class Trouble extends Error {
  /**
   * @param {number} status
   * @param {string} [detail]
   */
  constructor(status, detail = "") {
    super(detail);
    this.status = status;
  }

  /** Whether it is about one file, so that the others can still be sent. */
  get particular() {
    return [404, 413, 422, 500].includes(this.status);
  }
}

export class Server {
  /**
   * @param {string} root the class's address
   * @param {string} student whose work this tab holds. The server refuses it if the browser has since signed in as another.
   * @param {() => string} language
   */
  constructor(root, student, language) {
    this.root = root;
    this.student = student;
    this.language = language;
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {Record<string, string>} query
   * @param {import("../work/zip.js").Bytes | undefined} body
   * @param {number} wait in milliseconds
   */
  async #request(method, route, query, body, wait) {
    let response, bytes;
    try {
      response = await fetch(`${this.root}work/${route}?${new URLSearchParams({ ...query, lang: this.language() })}`, {
        method, body, cache: "no-store", headers: { "Samuel-Student": this.student }, signal: AbortSignal.timeout(Math.ceil(wait)),
      });
      bytes = new Uint8Array(await response.arrayBuffer());
    } catch {
      throw new Trouble(0);
    }
    if (response.ok) return { bytes, headers: response.headers };
    const detail = decodeJSON(bytes)?.detail;
    throw new Trouble(response.status, typeof detail === "string" ? detail : "");
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {Record<string, string>} [query]
   * @param {import("../work/zip.js").Bytes} [body]
   * @returns {Promise<any>}
   */
  async ask(method, route, query = {}, body = undefined, wait = patience.request + patience.byte * (body?.length ?? 0)) {
    const answer = decodeJSON((await this.#request(method, route, query, body, wait)).bytes);
    if (!answer) throw new Trouble(0); // a school's network has answered with a page of its own
    return answer;
  }

  /** @returns {Promise<Remote[]>} */
  async list() {
    return (await this.ask("GET", "files")).files;
  }

  /** @param {Remote} file */
  async read({ path, version, size }) {
    const { bytes, headers } = await this.#request("GET", "file", { path, version }, undefined, patience.request + patience.byte * size);
    if (headers.get("Samuel-Version") !== version) throw new Trouble(0);
    return bytes;
  }

  /**
   * @param {string} path
   * @param {string} base
   * @param {string} note
   * @param {import("../work/zip.js").Bytes} bytes
   * @returns {Promise<{file: Remote, conflict?: Remote}>}
   */
  write(path, base, note, bytes) {
    return this.ask("PUT", "file", { path, base, note }, bytes);
  }

  /**
   * @param {string} path
   * @param {string} base
   * @returns {Promise<{file: Remote}>}
   */
  remove(path, base) {
    return this.ask("DELETE", "file", { path, base });
  }
}
