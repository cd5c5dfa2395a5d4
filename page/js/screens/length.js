// How long games take, as the worker finds by playing some.
import { describeRules } from "../engine/engine.js";
import { lengths } from "../engine/odds.js";
import { minutesFor } from "../games/shelf.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { settings } from "../storage/settings.js";

/** @type {(rules: string, say: (sample: number[]) => string) => HTMLElement} */
function lengthLine(rules, say) {
  const text = h("span", {}, t("length.working"));
  lengths(rules).then((sample) => {
    text.textContent = sample.length > 0 ? say(sample) : t("length.unknown");
  });
  return h("p", { class: "length", "aria-live": "polite" }, icon("clock"), text);
}

/** @param {string} rules */
export const usualLength = (rules) =>
  lengthLine(rules, (sample) => {
    // A sample is good for two digits; a round limit is exact.
    const [usual, long] = [0.5, 0.9]
      .map((share) => sample[Math.floor(sample.length * share)])
      .map((rounds) => (rounds === sample.at(-1) ? rounds : Number(rounds.toPrecision(2))));
    const minutes = t("count.minutes", { n: minutesFor(describeRules(rules), usual, settings.speed) });
    const line = t("length.usual", { n: usual, minutes });
    return long > usual * 1.5 ? `${line} ${t("length.tenth", { n: long })}` : line;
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
