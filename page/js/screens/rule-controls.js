// The controls that choose rules: a preset, and for one house rule a number to type or a list to choose from.

import { presets } from "../engine/engine.js";
import { explain, rulesName, valueName } from "../games/rules-name.js";
import { h } from "../lib/dom.js";
import { hasMessage, t } from "../lib/i18n.js";
import { readWholeNumber } from "../lib/numbers.js";
import { choices, field, labelled, textInput } from "./widgets.js";

/**
 * Nothing if there is only one to choose.
 * @param {{ allows(rules: string): boolean, isChosen(rules: string): boolean, ownRules?: string }} game
 * @param {(rules: string) => void} choose
 */
export function presetChoices(game, choose) {
  const own = game.ownRules;
  const named = presets().filter((name) => hasMessage(`preset.${name}.hint`) && game.allows(name));
  const values = own ? [...named, own] : named;
  return (
    values.length > 1 &&
    choices({
      legend: t("house.presets"),
      kind: "presets",
      values,
      chosen: values.find((rules) => game.isChosen(rules)),
      label: (rules) =>
        rules === own
          ? labelled(t("preset.custom"), rulesName(own))
          : labelled(t(`preset.${rules}`), t(`preset.${rules}.hint`)),
      choose,
    })
  );
}

/**
 * While the text is no number, the rule is as it was before the typing began.
 * @param {HouseRule} rule
 * @param {(value: string) => void} choose
 * @param {Rules} rules Those that it belongs to.
 */
export function numberRule(rule, choose, rules) {
  const input = textInput({ inputmode: "numeric", value: rule.value });
  const explanation = h("p", { class: "hint", "aria-live": "polite" }, explain(rule, rules));
  input.addEventListener("input", () => {
    const number = readWholeNumber(input.value.trim() || "0");
    const isLegal = number !== undefined && number <= rule.max;
    const value = isLegal ? String(number) : rule.value;
    input.setAttribute("aria-invalid", String(!isLegal));
    explanation.textContent = isLegal ? explain({ ...rule, value }, rules) : t("rule.bad-number", { max: rule.max });
    choose(value);
  });
  return h("div", {}, field(t(`rule.${rule.key}`), input), explanation);
}

/** @type {(rule: HouseRule, choose: (value: string) => void) => HTMLElement} */
export const listedRule = (rule, choose) =>
  choices({
    legend: t(`rule.${rule.key}`),
    values: rule.allowed,
    chosen: rule.value,
    label: (value) => valueName(rule.key, value),
    choose,
    explanation: explain(rule),
  });
