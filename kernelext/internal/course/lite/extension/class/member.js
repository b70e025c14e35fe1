// Who is at this browser, where the site is a class's. It is known before any storage is opened.

import { language, root, signIn, site } from "../shell/site.js";
import { Server, Trouble } from "./server.js";

/**
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {string} place names all that the browser stores for this student of this class
 */

/** Who was signed in when the server last answered, for a page that opens with no network. The class page removes it too. */
const lastKey = `samuel-member-1 ${root}`;

/** @param {Member} [member] */
export function remember(member) {
  try {
    if (member) localStorage.setItem(lastKey, JSON.stringify(member));
    else localStorage.removeItem(lastKey);
  } catch (error) {
    console.warn(error); // a browser that stores nothing has no work to open without a network either
  }
}

/**
 * Asks the server who is signed in.
 * @returns {Promise<Member | undefined>} undefined for nobody
 */
export async function signedIn() {
  const lang = await language;
  try {
    const { id, nickname: name } = await new Server(root, "", () => lang).ask("GET", "me");
    if (!id) throw new Trouble(0);
    return { id, name, place: `${root} ${id}` };
  } catch (error) {
    if (error instanceof Trouble && error.status === 401) return undefined;
    throw error;
  }
}

async function find() {
  if (!(await site).class) return undefined;
  // The Back button must not bring up the page of a student who has left since.
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  /** @type {Member | undefined} */
  const found = await signedIn().catch((error) => {
    const last = localStorage.getItem(lastKey);
    if (!last) throw error;
    return JSON.parse(last);
  });
  remember(found);
  return found ?? signIn();
}

/** The student, or undefined on a site that is no class's. */
export const member = find();
