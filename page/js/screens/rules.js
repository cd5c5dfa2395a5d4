import { rulesName } from "../games/rules-name.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { KEYS, PEOPLES_KEYS } from "../table/keys.js";
import { TACTICS_KEYS } from "../table/tactics/keys.js";
import { stepsOf } from "./rules-steps.js";
import { Sheet } from "./sheet.js";
import { hint, section } from "./widgets.js";

/** @import { Match } from "../games/match.js" */

/** @param {Match} match */
function keyList({ mode, seats, rules }) {
  const people = mode === "two" ? seats.filter(({ kind }) => kind === "here").length : 0;
  const keys = rules.hand > 0 ? TACTICS_KEYS : [...KEYS, ...PEOPLES_KEYS.slice(0, people)];
  const rows = keys.flatMap(({ label, help }) => [h("dt", {}, h("kbd", {}, label)), h("dd", {}, t(`keys.${help}`))]);
  return section(t("keys.title"), h("dl", { class: "keys" }, rows));
}

/** @param {Match} match */
export function showRules(match) {
  const { rules } = match;
  new Sheet("rules", () => ({
    title: t("rules.title"),
    body: [
      rules.text !== "classic" && hint(t("rules.this-game", { rules: rulesName(rules.text) })),
      ...stepsOf(rules),
      rules.score === "rank" && keyList(match),
    ],
  }));
}
