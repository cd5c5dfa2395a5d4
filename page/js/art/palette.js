/** @typedef {"C" | "D" | "H" | "S"} Suit */
/**
 * `sign` prints indices and pips, at 4.5:1 or better on PAPER. The rest dress the figures.
 * @typedef {{ sign: string, cloth: string, deep: string, light: string }} Tones
 */

export const PAPER = "#fffdf7";
export const EDGE = "#b9b2a0";
export const INK = "#1d2033";
export const GOLD = "#f4c152";
export const BRONZE = "#c58a22";
export const RED = "#c8232c";
export const ROSE = "#f0867c";
export const TEAL = "#23907f";

/** @type {Record<"red" | "black" | "blue" | "green", Tones>} */
export const TONES = {
  red: { sign: RED, cloth: "#d8343a", deep: "#931a2c", light: "#f7a79b" },
  black: { sign: INK, cloth: "#414a6e", deep: "#292e49", light: "#aab6d8" },
  blue: { sign: "#1559c4", cloth: "#2b72d9", deep: "#17408f", light: "#a3c8f7" },
  green: { sign: "#14753a", cloth: "#24914d", deep: "#125a31", light: "#a5dba6" },
};

/**
 * @param {Suit} suit
 * @param {boolean} fourColour
 * @returns {Tones}
 */
export function tonesOf(suit, fourColour) {
  if (fourColour && suit === "D") return TONES.blue;
  if (fourColour && suit === "C") return TONES.green;
  return suit === "D" || suit === "H" ? TONES.red : TONES.black;
}
