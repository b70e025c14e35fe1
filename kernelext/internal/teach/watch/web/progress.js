/** @typedef {{request(method: string, path: string): Promise<Response>, notify(problem: unknown): void}} Requests */
const { request, notify } = /** @type {Requests} */ (await import(new URL("request.js", import.meta.url).href));

const pause = 700;

/**
 * Makes a node like another, changing as little as it can, so that the focus, a selection and an open mistake stay.
 * @param {Node} shown
 * @param {Node} wanted
 */
function patch(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (!(shown instanceof Element && wanted instanceof Element) || shown.tagName !== wanted.tagName) {
    shown.parentNode?.replaceChild(wanted, shown);
    return;
  }
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes) shown.setAttribute(name, value);
  const children = [...wanted.childNodes];
  while (shown.childNodes.length > children.length) shown.lastChild?.remove();
  children.forEach((child, i) => (shown.childNodes[i] ? patch(shown.childNodes[i], child) : shown.append(child)));
}

/**
 * Keeps the grid up to date for as long as the page is open.
 * @param {HTMLElement} grid
 */
async function follow(grid) {
  try {
    if (!document.hidden) {
      const reply = await request("GET", `progress/grid?lesson=${encodeURIComponent(grid.dataset.lesson ?? "")}`);
      const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
      for (const { id } of grid.querySelectorAll("details[open]")) fresh.getElementById(id)?.setAttribute("open", "");
      patch(grid, fresh.getElementById("progress") ?? grid);
    }
  } catch (problem) {
    notify(problem);
  }
  setTimeout(follow, pause, grid);
}

const grid = document.getElementById("progress");
const chooser = document.querySelector("select");
const project = /** @type {HTMLInputElement | null} */ (document.getElementById("project"));
if (grid && chooser && project) {
  // Names stay hidden when the teacher changes lesson in front of the class.
  project.checked = sessionStorage.getItem("samuel-project") === "true";
  project.addEventListener("change", () => sessionStorage.setItem("samuel-project", String(project.checked)));
  chooser.addEventListener("change", () => chooser.form?.submit());
  follow(grid);
}
