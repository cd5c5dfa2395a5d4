// The deck's public face. Every function returns a self-contained SVG string.
import { ace } from "./aces.js";
import { BACK_DESIGNS } from "./backs.js";
import { court } from "./courts.js";
import { indices, jokerIndices } from "./indices.js";
import { joker } from "./jokers.js";
import { TONES, tonesOf } from "./palette.js";
import { pips } from "./pips.js";
import { card } from "./svg.js";

/** The backs that everyone has. */
export const BACKS = Object.keys(BACK_DESIGNS);
/** The backs to be earned. Each needs `loadBack` before it can be drawn. */
export const EARNED_BACKS = ["ocean", "rocket", "firebird", "dragon"];

/** The backs that can be drawn just now. */
const backDesigns = { ...BACK_DESIGNS };

/** The back that is drawn for a name just now: the first stands in for one that has not loaded. @param {string} name */
export const backAtHand = (name) => (Object.hasOwn(backDesigns, name) ? name : BACKS[0]);

/** @param {string} name */
export async function loadBack(name) {
  if (backAtHand(name) === name || !EARNED_BACKS.includes(name)) return;
  const { EARNED_DESIGNS } = await import("./earned-backs.js");
  Object.assign(backDesigns, EARNED_DESIGNS);
}

/**
 * @param {string} code A rank and a suit, such as "10H" or "QS", or a joker: "JR" or "JB".
 * @param {{ lang?: string, fourColour?: boolean }} [options] `lang` is "en" or "ru".
 * @returns {string}
 */
export function faceSVG(code, { lang = "en", fourColour = false } = {}) {
  if (code === "JR" || code === "JB") {
    const tones = code === "JR" ? TONES.red : TONES.black;
    return card(joker(code === "JR", tones) + jokerIndices(tones.sign));
  }
  if (!/^([2-9JQKA]|10)[CDHS]$/.test(code)) throw new RangeError(`unknown card: ${code}`);
  const rank = code.slice(0, -1);
  const suit = /** @type {import("./palette.js").Suit} */ (code.slice(-1));
  const tones = tonesOf(suit, fourColour);
  const corners = indices(rank, suit, lang, tones.sign);
  if (rank === "A") return card(ace(suit, tones.sign) + corners);
  if ("JQK".includes(rank)) return card(court(rank, suit, tones) + corners);
  return card(pips(rank, suit, tones.sign) + corners);
}

/**
 * @param {string} name One of BACKS, or a loaded one of EARNED_BACKS. Anything else, such as a stale saved setting, gets the first.
 * @returns {string}
 */
export function backSVG(name) {
  return card(backDesigns[backAtHand(name)]());
}
