// Keeps the browser's copies of the site in step with the one that is published.
import { language, root, site } from "./site.js";

/** JupyterLite's files and the kernel have their content's hash in their names. */
const hashed = /^build\/.*\.[0-9a-f]{7,}\.js$|\.wasm\.gz$/;

/**
 * Makes the browser's HTTP cache ask again for the site's files, once for each newly published
 * site. A static host lets them be cached for minutes or days, and an old script must not meet a new kernel.
 */
export async function revalidate() {
  const { version, assets } = await site;
  const key = `samuel version ${root}`;
  try {
    const seen = localStorage.getItem(key);
    if (seen && seen !== version) {
      const changeable = assets.filter((path) => !hashed.test(path) && (!path.startsWith("build/") || /\.(json|css)$/.test(path)));
      await Promise.all(changeable.map(async (path) => (await fetch(root + path, { cache: "no-cache" })).blob()));
    }
    localStorage.setItem(key, version);
    if (seen && seen !== version) {
      location.reload(); // this script may be an old one too
      await new Promise(() => {});
    }
  } catch (error) {
    console.warn(error); // storage is refused, or the network is down: the copies at hand will do
  }
}

/**
 * Stores what a visit with no network needs, where the browser allows a service worker.
 * That is the lessons in the page's language, and what the page has fetched: most of JupyterLite is never used.
 */
export async function keepForOffline() {
  if (!navigator.serviceWorker) return;
  const [{ version, assets, files }, lang] = await Promise.all([site, language]);
  await navigator.serviceWorker.register(`${root}offline.js`);
  const family = `samuel ${root} `;
  const cache = await caches.open(family + version);
  const asked = new Set((await cache.keys()).map(({ url }) => url));

  /** @param {string} address */
  async function keep(address) {
    const bare = address.replace(/[?#].*/, "");
    if (!bare.startsWith(root) || bare.startsWith(`${root}work/`) || asked.has(bare)) return;
    asked.add(bare);
    const response = await fetch(address);
    // A browser refuses a redirected answer for a page, and some hosts redirect index.html.
    if (response.ok) await cache.put(bare, new Response(response.body, response));
  }

  new PerformanceObserver((list) => {
    for (const { name } of list.getEntries()) keep(name).catch(console.warn);
  }).observe({ type: "resource" });
  const wanted = assets.filter((path) => !/^(build|api\/translations)\//.test(path) && (files[path.replace("files/", "")]?.lang ?? lang) === lang);
  const ours = [...wanted, "samuel/site.json"].map((path) => new URL(path, root).href);
  await Promise.all([...performance.getEntriesByType("resource").map(({ name }) => name), ...ours].map(keep));
  // The service worker prefers the oldest copy, which therefore serves until this one is whole.
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== family + version) await caches.delete(name);
  }
  document.documentElement.toggleAttribute("data-samuel-offline", true);
}
