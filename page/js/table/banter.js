// What the characters say. They speak seldom, and seldom say the same thing twice.
import { hasMessage, t } from "../lib/i18n.js";

/**
 * `luck`, `won` and `lost` own up to chance; a game of skill ends with `prevailed` or `outplayed`.
 * @typedef {"hello" | "luck" | "war" | "gain" | "loss" | "ace" | "ahead" | "behind" | Ending} Occasion
 * @typedef {"won" | "lost" | "prevailed" | "outplayed" | "draw"} Ending
 */

const ALWAYS = ["hello", "won", "lost", "prevailed", "outplayed", "draw"];
const QUIET_ROUNDS = 7;
const ROUNDS_BEFORE_REPEATING = 70;

/** The talk of one game. */
export class Banter {
  #quietUntil = 0;
  /** The rounds in which each character has spoken on each occasion. @type {Map<string, number[]>} */
  #said = new Map();

  /**
   * @param {string} character
   * @param {Occasion} occasion
   * @param {number} round
   * @returns {string} Empty if it is better to keep quiet.
   */
  line(character, occasion, round) {
    const key = `say.${character}.${occasion}`;
    if (!hasMessage(key)) return "";
    if (ALWAYS.includes(occasion)) return t(key);
    const earlier = this.#said.get(key) ?? [];
    const wordings = hasMessage(`${key}.2`) ? [key, `${key}.2`] : [key];
    const isStale = round - (earlier.at(-wordings.length) ?? Number.NEGATIVE_INFINITY) < ROUNDS_BEFORE_REPEATING;
    if (round < this.#quietUntil || isStale) return "";
    this.#quietUntil = round + QUIET_ROUNDS;
    this.#said.set(key, [...earlier, round]);
    return t(wordings[earlier.length % wordings.length]);
  }
}
