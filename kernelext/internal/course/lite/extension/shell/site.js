// What the exported site says of itself.

/**
 * @typedef {"es" | "en"} Language
 * @typedef {{class?: boolean, kernel: string, version: string, assets: string[], files: Record<string, {lang?: Language}>}} Site
 */

/** The site's address, with its last slash. */
export const root = new URL("../../../..", import.meta.url).href;

/**
 * Goes to a class's page, which comes back to this lesson once the student has signed in.
 * @returns {Promise<never>}
 */
export function signIn() {
  location.replace(`${root}?${new URLSearchParams({ next: `lab/index.html${location.search}` })}`);
  return new Promise(() => {});
}

/** @type {Promise<Site>} */
export const site = fetch(`${root}samuel/site.json`, { cache: "no-cache" }).then((response) => {
  if (response.status === 401) return signIn();
  if (!response.ok) throw new Error(`site.json: ${response.status}`); // a class must not be taken for a site with no students
  return response.json();
});

/** The file that the page was opened for, if any. */
export const firstPath = new URLSearchParams(location.search).get("path");

/**
 * Returns a lesson's language, which the student's own files in its folder share.
 * @param {string} path
 * @returns {Promise<Language | undefined>}
 */
export async function languageOf(path) {
  const folder = path.split("/")[0];
  return (await site).files[path]?.lang ?? (folder === "es" || folder === "en" ? folder : undefined);
}

/** The language of the menus. It lasts as long as the page. */
export const language = languageOf(firstPath ?? "").then((found) => found ?? (navigator.language.startsWith("es") ? "es" : "en"));
