// Fits JupyterLab to the course. The page starts in check.js and boot.js, before any plugin.
import { addressPlugin } from "./address.js";
import { buttonsPlugin } from "./buttons.js";
import { kernelPlugin } from "./kernel.js";
import { plainPlugin } from "./plain.js";
import { languagePlugin } from "./words.js";

/**
 * JupyterLab's own objects have no types here, since nothing of it is installed.
 * @typedef {(name: string) => Promise<any>} Shared
 * @typedef {{id: string, autoStart: true, requires?: unknown[], provides?: unknown, activate(...services: any[]): unknown}} Plugin
 * @typedef {(shared: Shared) => Promise<Plugin>} Part
 */

/** @param {Shared} shared */
export default function plugins(shared) {
  return Promise.all([kernelPlugin, languagePlugin, addressPlugin, plainPlugin, buttonsPlugin].map((part) => part(shared)));
}
