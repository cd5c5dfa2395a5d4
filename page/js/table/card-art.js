import { backSVG, faceSVG } from "../art/deck.js";
import { lang } from "../lib/i18n.js";
import { settings } from "../storage/settings.js";

/** @type {Map<string, Element>} */
const parsed = new Map();

/**
 * @param {string} key
 * @param {() => string} draw
 */
function picture(key, draw) {
  const original = parsed.get(key) ?? new DOMParser().parseFromString(draw(), "image/svg+xml").documentElement;
  original.setAttribute("aria-hidden", "true");
  parsed.set(key, original);
  return document.importNode(original, true);
}

/** @param {string} code */
export const faceMarkup = (code) => faceSVG(code, { lang, fourColour: settings.fourColour });

/** @param {string} code */
export const face = (code) => picture(`${code} ${lang} ${settings.fourColour}`, () => faceMarkup(code));

export const backMarkup = () => backSVG(settings.back);

export const back = (name = settings.back) => picture(name, () => backSVG(name));

export { rankOf } from "./ranks.js";
