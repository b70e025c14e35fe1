// What the student reads about their work.

import * as inClass from "../class/words.js";

const en = {
  ...inClass.en,
  copy: "copy",
  ok: "OK",
  cancel: "Cancel",
  later: "Not now",
  bar: "Your work",
  saved: "✓ Saved in this browser",
  savedHint: "Some school computers forget everything when you sign out. Download your work before you leave.",
  saving: "Saving…",
  notSaved: "⚠ Not saved! Download your work",
  handIn: "Hand in",
  download: "Download my work",
  restore: "Restore my work",
  afresh: "Start afresh",

  yourName: "Your name and surname, so that your teacher knows whose it is:",
  openLesson: "Open the lesson that you want to hand in, and press “Hand in” again.",
  handedIn: "“{1}” is in your downloads. Send that file to your teacher.",
  downloaded: "“{1}” is in your downloads. Keep it somewhere safe, such as your drive or a USB stick. “Restore my work” brings it back on any computer.",
  partlyDownloaded: "This browser would not let us read your saved work, so the file has only what you have open.",
  nothingYet: "You have no work to download yet. Change or run something in a lesson first.",

  restored: "Your work is back.",
  nothingNew: "Everything in “{1}” was here already.",
  restoredCopies: "You had different work here, so you have both. What you brought is in: {1}.",
  restoredAgents: "Your agents are back too. If one seems to have forgotten, run a cell with %% on one line and lab.Restore() on the next.",
  missing: "Some files had been taken out of that zip, so they could not come back. If you still have the zip that you first downloaded, restore that one.",
  damaged: "“{1}” is damaged, so nothing was changed. Try another copy of it.",
  foreign: "“{1}” is not SAMUEL work, so nothing was changed. Choose the .zip from “Download my work”, or a notebook (.ipynb).",
  newer: "“{1}” comes from a newer SAMUEL than this one, so nothing was changed. Ask your teacher to update the course.",
  tooBig: "“{1}” is over 500 MB, which is too big. Nothing was changed.",

  openOriginal: "Open one of the course's own lessons or scripts, and press “Start afresh” again.",
  askAfresh: "“{1}” will be as your teacher wrote it. What you have done in it will be kept in a copy.",
  keptIn: "You have a fresh start. What you had done is in “{1}”.",
  correctedTitle: "Your teacher has made a correction",
  corrected: "There is a new version of “{1}”. If you take it, your work is kept in a copy, and you can copy your answers from there. You can also take it later, with “Start afresh”.",
  takeNew: "Take the new one",
  keepMine: "Keep mine",

  twoTabsTitle: "You have this open twice",
  twoTabs: "“{1}” was also changed in another tab. Nothing is lost: what you did here is in “{2}”. It is easier with just one tab open.",
  troubleTitle: "Your work is not being saved",
  full: "This browser has run out of room. Download your work now, so that you do not lose it, and tell your teacher.",
  refused: "This browser will not let the course save. Download your work before you close this tab, and tell your teacher.",
  failed: "That did not work. Check your connection and try again. ({1})",
};

/** @type {typeof en} */
const es = {
  ...inClass.es,
  copy: "copia",
  ok: "Vale",
  cancel: "Cancelar",
  later: "Ahora no",
  bar: "Tu trabajo",
  saved: "✓ Guardado en este navegador",
  savedHint: "Algunos ordenadores del centro lo olvidan todo al cerrar la sesión. Descarga tu trabajo antes de irte.",
  saving: "Guardando…",
  notSaved: "⚠ ¡Sin guardar! Descarga tu trabajo",
  handIn: "Entregar",
  download: "Descargar mi trabajo",
  restore: "Recuperar mi trabajo",
  afresh: "Empezar de cero",

  yourName: "Tu nombre y tus apellidos, para que tu profe sepa de quién es:",
  openLesson: "Abre la lección que quieres entregar y vuelve a pulsar «Entregar».",
  handedIn: "Tienes «{1}» en tus descargas. Envía ese archivo a tu profe.",
  downloaded: "Tienes «{1}» en tus descargas. Guárdalo en un sitio seguro, como tu nube o un pendrive. Con «Recuperar mi trabajo» vuelve en cualquier ordenador.",
  partlyDownloaded: "Este navegador no ha dejado leer tu trabajo guardado, así que el archivo solo lleva lo que tienes abierto.",
  nothingYet: "Aún no tienes trabajo que descargar. Cambia o ejecuta antes algo en una lección.",

  restored: "Tu trabajo ha vuelto.",
  nothingNew: "Todo lo que hay en «{1}» ya estaba aquí.",
  restoredCopies: "Aquí tenías un trabajo distinto, así que te quedas con los dos. Lo que has traído está en: {1}.",
  restoredAgents: "Tus agentes también han vuelto. Si alguno parece haberlo olvidado todo, ejecuta una celda con %% en una línea y lab.Restore() en la siguiente.",
  missing: "A ese zip le faltan algunos archivos, que no han podido volver. Si aún tienes el zip que descargaste, recupera ese.",
  damaged: "«{1}» está dañado, así que no se ha cambiado nada. Prueba con otra copia.",
  foreign: "«{1}» no es un trabajo de SAMUEL, así que no se ha cambiado nada. Elige el .zip de «Descargar mi trabajo» o un cuaderno (.ipynb).",
  newer: "«{1}» viene de un SAMUEL más nuevo que este, así que no se ha cambiado nada. Pide a tu profe que actualice el curso.",
  tooBig: "«{1}» pasa de 500 MB, que es demasiado. No se ha cambiado nada.",

  openOriginal: "Abre una de las lecciones o de los scripts del curso y vuelve a pulsar «Empezar de cero».",
  askAfresh: "«{1}» quedará como lo escribió tu profe. Lo que has hecho se guardará en una copia.",
  keptIn: "Ya puedes empezar de cero. Lo que habías hecho está en «{1}».",
  correctedTitle: "Tu profe ha hecho una corrección",
  corrected: "Hay una versión nueva de «{1}». Si la eliges, tu trabajo se guarda en una copia, y de ahí puedes copiar tus respuestas. También puedes pasarte a ella más tarde, con «Empezar de cero».",
  takeNew: "Usar la nueva",
  keepMine: "Seguir con la mía",

  twoTabsTitle: "Lo tienes abierto dos veces",
  twoTabs: "«{1}» también ha cambiado en otra pestaña. No se ha perdido nada: lo que has hecho aquí está en «{2}». Es más fácil con una sola pestaña abierta.",
  troubleTitle: "Tu trabajo no se está guardando",
  full: "Este navegador se ha quedado sin espacio. Descarga tu trabajo ahora para no perderlo y avisa a tu profe.",
  refused: "Este navegador no deja guardar al curso. Descarga tu trabajo antes de cerrar esta pestaña y avisa a tu profe.",
  failed: "No ha funcionado. Comprueba tu conexión y vuelve a intentarlo. ({1})",
};

export const catalogue = { en, es };

/** @typedef {keyof typeof en} Key */
/** @typedef {(key: Key, ...values: string[]) => string} Say */

/**
 * @param {() => string} language
 * @returns {Say}
 */
export function speaker(language) {
  return (key, ...values) => (language().startsWith("es") ? es : en)[key].replace(/\{(\d)\}/g, (_, n) => values[n - 1]);
}
