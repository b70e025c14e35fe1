// The page's language: our own words, and JupyterLab's.
import { language, root } from "./site.js";

const ours = {
  en: {
    course: "All lessons",
    run: "Run",
    runCell: "Run this cell",
    stop: "Stop",
    missing: "This file is not here",
    missingWhy: "The course has no file called “%1”. Choose one in All lessons.",
  },
  es: {
    course: "Todas las lecciones",
    run: "Ejecutar",
    runCell: "Ejecutar esta celda",
    stop: "Parar",
    missing: "Este archivo no está",
    missingWhy: "El curso no tiene ningún archivo llamado «%1». Elige uno en Todas las lecciones.",
  },
};

export const words = language.then((name) => ours[name]);

/**
 * Returns JupyterLab's words with the course's on top. A site may have been exported without the Spanish pack.
 * @param {"en" | "es"} name
 */
async function translation(name) {
  // JupyterLab looks up nothing for plain "en".
  const [locale, packName] = name === "es" ? ["es-ES", "es_ES"] : ["en-GB", "en"];
  const [pack, added] = await Promise.all([`api/translations/${packName}.json`, `samuel/menus/${name}.json`]
    .map((path) => fetch(root + path).then((response) => response.json()).catch(() => ({}))));
  /** @type {Record<string, unknown>} */
  const all = { ...pack.data?.jupyterlab, "": { domain: "jupyterlab", language: locale, plural_forms: "nplurals=2; plural=(n != 1);" } };
  for (const [english, text] of Object.entries(added)) all[english] = [text].flat();
  return { jupyterlab: all, jupyterlite: all };
}

/** @type {import("./index.js").Part} */
export async function languagePlugin(shared) {
  const { ITranslatorConnector } = await shared("@jupyterlab/translation");
  return {
    id: "samuel:language",
    autoStart: true,
    provides: ITranslatorConnector,
    // JupyterLab asks for the "default" language, and takes the one that it is given.
    activate: () => ({ fetch: async () => ({ data: await translation(await language), message: "" }) }),
  };
}
