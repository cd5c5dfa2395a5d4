// How long games take.
import { describeRules } from "../engine/engine.js";
import { lengths } from "../engine/odds.js";
import { KINDS } from "../kinds/kinds.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { settings } from "../storage/settings.js";
import { note } from "./widgets.js";

/**
 * The time that a range of rounds takes: "3 min" or "1–10 min".
 * @type {(tile: Tile, rounds: number[]) => string}
 */
export function minutesOf(tile, rounds) {
  const minutes = rounds.map((n) => Math.max(1, Math.round((n * tile.secondsPerRound(settings.speed)) / 60)));
  return t("shelf.minutes", { minutes: [...new Set(minutes)].join("–") });
}

/** A line that is filled in once the worker has played some games. @type {(rules: string, say: (sample: number[]) => string) => HTMLElement} */
function lengthLine(rules, say) {
  const text = h("span", { "aria-live": "polite" }, t("length.working"));
  lengths(rules).then((sample) => {
    text.textContent = sample.length > 0 ? say(sample) : t("length.unknown");
  });
  return note("clock", text, "length");
}

/** Nothing for a game with choices, whose length is up to its players. @param {string} rules */
export const usualLength = (rules) =>
  !describeRules(rules).hasChoices &&
  lengthLine(rules, (sample) => {
    const { tile } = KINDS.find(({ id }) => id === describeRules(rules).kind) ?? KINDS[0];
    const [short, usual, long] = [0.1, 0.5, 0.9].map((share) => sample[Math.floor(sample.length * share)]);
    // A sample is good for two digits; a round limit is exact.
    const n = usual === sample.at(-1) ? usual : Number(usual.toPrecision(2));
    return t("length.usual", { n, minutes: minutesOf(tile, [short, long]) });
  });

/** How unusual a game's length was. @type {(rules: string, rounds: number) => HTMLElement} */
export const rarity = (rules, rounds) =>
  lengthLine(rules, (sample) => {
    /** @param {(length: number) => boolean} test */
    const share = (test) => Math.min(99, Math.floor((100 * sample.filter(test).length) / sample.length));
    const [longer, shorter] = [share((length) => length < rounds), share((length) => length > rounds)];
    const percent = Math.max(longer, shorter);
    return t(percent < 55 ? "end.usual" : longer >= shorter ? "end.longer" : "end.shorter", { percent });
  });
