/** A request that the server refused, or that never reached it (status 0). */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{detail: string, line?: number}} body
   */
  constructor(status, body) {
    super(body.detail);
    this.status = status;
    this.line = body.line ?? 0;
  }
}

/**
 * Returns an element that the page is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @returns {T}
 */
export function find(selector) {
  return /** @type {T} */ (document.querySelector(selector));
}

/**
 * Asks the server, in the page's language.
 * @param {string} method
 * @param {string} path
 * @param {object} [body] A file is sent as it is, and anything else as JSON.
 * @returns {Promise<Response>}
 */
export async function request(method, path, body) {
  const url = new URL(path, location.href);
  url.searchParams.set("lang", document.documentElement.lang);
  const offline = { detail: find("#notice").dataset.offline ?? "" };
  const response = await fetch(url, { method, body: body instanceof File ? body : body && JSON.stringify(body) }).catch(() => {
    throw new Refusal(0, offline);
  });
  if (!response.ok) throw new Refusal(response.status, await response.json().catch(() => offline));
  if (find("#notice").textContent === offline.detail) notify("");
  return response;
}

/**
 * Shows what went wrong at the top of the screen, or with "" takes it away.
 * @param {unknown} problem
 */
export function notify(problem) {
  find("#notice").textContent = problem instanceof Error ? problem.message : String(problem);
}

/**
 * Asks the question that an element carries.
 * @param {HTMLElement} element
 * @returns {boolean}
 */
export function confirmed(element) {
  return confirm(element.dataset.confirm);
}
