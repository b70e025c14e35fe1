// A student's code, their lessons, and signing out.

import { find, notify, request } from "./request.js";

/** The lesson that sent the student here to sign in. No other address is followed. */
const next = new URLSearchParams(location.search).get("next")?.match(/^lab\/index\.html(\?.*)?$/)?.[0];

/** The lessons' page notes under this key whose work it keeps in this browser: see extension/class in package lite. */
const memberKey = `samuel-member-1 ${new URL(".", location.href)}`;

/** @param {() => unknown} use A browser that refuses storage holds nobody's work. */
function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const forgetMember = () => withStorage(() => localStorage.removeItem(memberKey));

let listed = "";

/** Lists the open lessons, if they have changed. */
export async function showLessons() {
  const text = await (await request("GET", "api/lessons")).text();
  if (text === listed) return;
  listed = text;
  /** @type {{title: string, address: string}[]} */ const lessons = JSON.parse(text).lessons;
  find("#no-lessons").hidden = lessons.length > 0;
  find("#open-lessons ul").replaceChildren(
    ...lessons.map(({ title, address }) => {
      const item = document.createElement("li");
      item.append(Object.assign(document.createElement("a"), { href: address, textContent: title }));
      return item;
    }),
  );
}

/** Goes on to the lesson that the student came for, or else to the board. */
export function goOn() {
  forgetMember();
  find("#welcome").hidden = true;
  if (next) location.replace(next);
  else find("#board").focus();
}

/** Shows a newcomer their code, until they have noted it. */
export function welcome() {
  forgetMember();
  find("#welcome").hidden = false;
  find("#noted").focus();
}

/** Signs out, and loads the page again so that nothing of the student's stays on it. */
async function signOut() {
  if (withStorage(() => localStorage.getItem(memberKey))) {
    // Only the lessons' page can send the work that waits in this browser, and then remove it.
    sessionStorage.setItem("samuel-sign-out", "asked");
    location.replace("lab/index.html");
    return;
  }
  await request("POST", "work/sign-out");
  location.reload();
}

find("#noted").addEventListener("click", goOn);
find("#sign-out").addEventListener("click", () => {
  if (confirm(`${find("#sign-out").dataset.confirm} ${find(".secret").textContent}`)) signOut().catch(notify);
});
if (next) find("#language").setAttribute("href", `${find("#language").getAttribute("href")}&next=${encodeURIComponent(next)}`);
