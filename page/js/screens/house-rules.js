// The rules of a table that is being laid: ready-made games first, the rest folded away.
import { describeRules, presets } from "../engine/engine.js";
import { valueName } from "../games/rules-name.js";
import { seatsThatMany } from "../games/setup.js";
import { h } from "../lib/dom.js";
import { hasMessage, t } from "../lib/i18n.js";
import { readWholeNumber } from "../lib/numbers.js";
import { changeSettings } from "../storage/settings.js";
import { usualLength } from "./length.js";
import { Sheet } from "./sheet.js";
import { button, choices, field, folded, hint, labelled } from "./widgets.js";

/**
 * One plain line on what a rule means with its present value.
 * @param {HouseRule} rule
 */
export function explain({ key, value }) {
  const exact = `rule.${key}.${value}.hint`;
  return t(hasMessage(exact) ? exact : `rule.${key}.hint`, { n: value });
}

/**
 * While the text is no number, the rule is as it was before the typing began.
 * @param {HouseRule} rule
 * @param {(value: string) => void} choose
 */
function numberRule(rule, choose) {
  const input = h("input", { type: "text", inputmode: "numeric", value: rule.value, autocomplete: "off" });
  const explanation = h("p", { class: "hint", "aria-live": "polite" }, explain(rule));
  input.addEventListener("input", () => {
    const number = readWholeNumber(input.value.trim() || "0");
    const isLegal = number !== undefined && number <= rule.max;
    const value = isLegal ? String(number) : rule.value;
    input.setAttribute("aria-invalid", String(!isLegal));
    explanation.textContent = isLegal ? explain({ ...rule, value }) : t("rule.bad-number", { max: rule.max });
    choose(value);
  });
  return h("div", {}, field(t(`rule.${rule.key}`), input), explanation);
}

/** @type {(rule: HouseRule, choose: (value: string) => void) => HTMLElement} */
export const listedRule = (rule, choose) =>
  choices({
    legend: t(`rule.${rule.key}`),
    values: rule.values,
    chosen: rule.value,
    label: (value) => valueName(rule.key, value),
    choose,
    explanation: explain(rule),
  });

/** The rules that the screen of seats asks about itself. */
const OF_THE_SEATS = ["players", "until"];

/** @param {import("../games/setup.js").Setup} setup */
export function showHouseRules(setup) {
  return new Sheet("house-rules", (sheet) => {
    const rules = describeRules(setup.rules);
    const remember = () => changeSettings({ rules: setup.rules });
    const chosenPreset = () => {
      const { preset, changes } = describeRules(setup.rules);
      return changes.every(({ key }) => OF_THE_SEATS.includes(key)) ? preset : "";
    };
    const presetChoices = choices({
      legend: t("house.presets"),
      kind: "presets",
      values: presets().filter((name) => hasMessage(`preset.${name}.hint`) && seatsThatMany(name, rules.players)),
      chosen: chosenPreset(),
      label: (name) => labelled(t(`preset.${name}`), t(`preset.${name}.hint`)),
      choose(name) {
        setup.choose(name);
        remember();
        sheet.redraw();
      },
    });
    let length = usualLength(rules.text);
    // A redraw would take the keyboard away from someone who is typing.
    const showTyped = () => {
      for (const preset of presetChoices.querySelectorAll("input")) preset.checked = preset.value === chosenPreset();
      const stale = length;
      length = usualLength(setup.rules);
      stale.replaceWith(length);
    };
    const controls = rules.choices
      .filter(({ key }) => !OF_THE_SEATS.includes(key))
      .map((rule) =>
        (rule.values.length > 0 ? listedRule : numberRule)(rule, (value) => {
          setup.change(rule.key, value);
          remember();
          if (rule.values.length > 0) sheet.redraw();
          else showTyped();
        }),
      );
    return {
      title: t("house.title"),
      body: [presetChoices, folded(t("house.more"), controls, rules.canCycle && hint(t("rules.cycle")))],
      footer: [length, button("check", t("house.done"), () => sheet.close(), "primary")],
    };
  });
}
