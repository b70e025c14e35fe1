// The service worker. It asks the network first, so that a newly published site arrives,
// and otherwise answers from the copy that extension/shell/copy.js keeps.

/**
 * @typedef {Event & {request: Request, respondWith(answer: Promise<Response>): void}} FetchEvent
 * @typedef {{skipWaiting(): void, clients: {claim(): void}}} WorkerScope
 */

const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));
const root = new URL(".", location.href).href;

/** A network that is silent for this many milliseconds counts as down, and is then left alone for a while. */
const patience = 5000;
const rest = 30000;
let downUntil = 0;

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(address);
  if (!kept) return fetch(request);
  if (request.mode !== "navigate" && Date.now() < downUntil) return kept;
  /** @type {Response | undefined} */
  const fresh = await Promise.race([fetch(request).catch(() => undefined), new Promise((resolve) => setTimeout(resolve, patience))]);
  const up = fresh && fresh.status < 500;
  downUntil = up ? 0 : Date.now() + rest;
  return up ? fresh : kept;
}

self.addEventListener("install", () => worker.skipWaiting());
self.addEventListener("activate", () => worker.clients.claim());
self.addEventListener("fetch", (event) => {
  const asked = /** @type {FetchEvent} */ (event);
  const { method, url } = asked.request;
  // In a class, work/ is one student's, and only the server knows whose.
  if (method === "GET" && url.startsWith(root) && !url.startsWith(`${root}work/`)) asked.respondWith(answer(asked.request));
});
