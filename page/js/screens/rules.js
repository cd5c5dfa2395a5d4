import { rulesName } from "../games/rules-name.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { KEYS, PEOPLES_KEYS } from "../table/keys.js";
import { stepsOf } from "./rules-steps.js";
import { Sheet } from "./sheet.js";
import { hint, section } from "./widgets.js";

/** @import { Match } from "../games/match.js" */

/** @param {Match} match */
function keyList({ mode, seats }) {
  const people = mode === "two" ? seats.filter(({ kind }) => kind === "here").length : 0;
  const rows = [...KEYS, ...PEOPLES_KEYS.slice(0, people)].flatMap(({ label, help }) => [
    h("dt", {}, h("kbd", {}, label)),
    h("dd", {}, t(`keys.${help}`)),
  ]);
  return section(t("keys.title"), h("dl", { class: "keys" }, rows));
}

/** @param {Match} match */
export function showRules(match) {
  const { rules } = match;
  const isFlipped = rules.hand === 0 && rules.score === "rank";
  new Sheet("rules", () => ({
    title: t("rules.title"),
    body: [
      rules.text !== "classic" && hint(t("rules.this-game", { rules: rulesName(rules.text) })),
      ...stepsOf(rules),
      isFlipped && keyList(match),
    ],
  }));
}
