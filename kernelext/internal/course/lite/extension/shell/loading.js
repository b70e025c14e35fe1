// The progress bar of lab/index.html. It covers the page until the lesson can be read,
// and then stays as a strip at the foot until cells can be run.

const screen = /** @type {HTMLElement} */ (document.getElementById("samuel-loading"));
const bar = /** @type {HTMLProgressElement} */ (screen.querySelector("progress"));

/** How far along each half is, from 0 to 1. */
const done = { kernel: 0, app: 0 };
const awaited = new Set(["kernel", "app"]);

/** @param {string} name */
function notify(name) {
  for (const notice of screen.querySelectorAll("[data-notice]")) notice.toggleAttribute("hidden", notice.getAttribute("data-notice") !== name);
}

/**
 * @param {keyof done} half
 * @param {number} share
 */
export function advance(half, share) {
  done[half] = Math.max(done[half], Math.min(share, 1));
  bar.value = (done.kernel + done.app) / 2;
}

/** @param {keyof done} half */
function finish(half) {
  advance(half, 1);
  awaited.delete(half);
  screen.classList.toggle("strip", !awaited.has("app"));
  if (awaited.size === 0) screen.remove();
}

/** @param {string} language */
export function start(language) {
  document.documentElement.lang = screen.dataset.lang = language;
  notify("loading");
  // JupyterLite does not say how much it will fetch, so each file closes a part of the gap.
  const files = new PerformanceObserver((list) => {
    advance("app", 1 - (1 - done.app) * 0.985 ** list.getEntries().length);
    if (!awaited.has("app")) files.disconnect();
  });
  files.observe({ type: "resource" });
  window.addEventListener("error", ({ target }) => {
    if (target instanceof HTMLScriptElement && awaited.has("app")) fail(new Error(`could not load ${target.src}`));
  }, true);
}

export const kernelReady = () => finish("kernel");
export const appReady = () => finish("app");

/** @param {unknown} error */
export function fail(error) {
  console.error(error);
  notify("failed");
  awaited.add("a reload");
  document.body.append(screen);
}
