import { chosenRules, startGame } from "../app.js";
import { describeRules, presets } from "../engine/engine.js";
import { lengths } from "../engine/odds.js";
import { h } from "../lib/dom.js";
import { hasMessage, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { changeSettings, settings } from "../storage/settings.js";
import { rulesName } from "../table/narration.js";
import { nameFields } from "./settings.js";
import { closeSheets, Sheet } from "./sheet.js";
import { actions, button, choices, field, hint, labelled, row, settingSwitch } from "./widgets.js";

/** The table's own pace at 1× on autoplay, wars and reshuffles included. */
const SECONDS_A_ROUND = 1;

/**
 * One plain line on what a rule means with its present value.
 * @param {HouseRule} rule
 */
export function explain({ key, value }) {
  const exact = `rule.${key}.${value}.hint`;
  return t(hasMessage(exact) ? exact : `rule.${key}.hint`, { n: value });
}

/**
 * A line on how long such games take, filled in when the worker has played some.
 * @param {string} rules
 */
export function usualLength(rules) {
  const text = h("span", {}, t("length.working"));
  lengths(rules).then((sample) => {
    // A sample is good for two digits; a round limit is exact.
    const [usual, long] = [0.5, 0.9]
      .map((share) => sample[Math.floor(sample.length * share)])
      .map((rounds) => (rounds === sample.at(-1) ? rounds : Number(rounds.toPrecision(2))));
    const minutes = Math.max(1, Math.round((usual * SECONDS_A_ROUND) / settings.speed / 60));
    const line = t("length.usual", {
      n: usual,
      minutes: t("count.minutes", { n: minutes }),
    });
    text.textContent = long > usual ? `${line} ${t("length.long", { n: long })}` : line;
  });
  return h("p", { class: "length", "aria-live": "polite" }, icon("clock"), text);
}

/**
 * @param {HouseRule} rule
 * @param {(value: string) => void} choose
 */
function numberRule(rule, choose) {
  const input = h("input", { type: "text", inputmode: "numeric", value: rule.value, autocomplete: "off" });
  const explanation = h("p", { class: "hint", "aria-live": "polite" }, explain(rule));
  input.addEventListener("input", () => {
    const digits = input.value.replace(/\s/g, "") || "0";
    const isLegal = /^\d+$/.test(digits) && Number(digits) <= rule.max;
    const value = String(Number(digits));
    input.ariaInvalid = String(!isLegal);
    explanation.textContent = isLegal ? explain({ ...rule, value }) : t("rule.bad-number", { max: rule.max });
    if (isLegal) choose(value);
  });
  return h("div", {}, field(t(`rule.${rule.key}`), input), explanation);
}

/**
 * @param {HouseRule} rule
 * @param {(value: string) => void} choose
 */
function listedRule(rule, choose) {
  /** @param {string} value */
  const label = (value) => (hasMessage(`rule.${rule.key}.${value}`) ? t(`rule.${rule.key}.${value}`) : value);
  return choices({
    legend: t(`rule.${rule.key}`),
    values: rule.values,
    chosen: rule.value,
    label,
    choose,
    explanation: explain(rule),
  });
}

/** @param {SavedGame["mode"]} mode */
export function startChosenGame(mode) {
  closeSheets();
  startGame({ mode });
}

/** @param {boolean} startsGame Whether it offers to start a game here, or only chooses the rules. */
function showHouseRules(startsGame) {
  return new Sheet("house-rules", (sheet) => {
    const rules = describeRules(chosenRules());
    let length = usualLength(rules.text);
    /** @param {string} text */
    const remember = (text) => changeSettings({ rules: describeRules(text).text });
    /** @param {string} text */
    const choose = (text) => {
      remember(text);
      sheet.redraw();
    };
    // A redraw would take the keyboard away from someone who is typing.
    /** @param {string} text */
    const type = (text) => {
      remember(text);
      for (const preset of presetChoices.querySelectorAll("input")) preset.checked = preset.value === settings.rules;
      const stale = length;
      length = usualLength(settings.rules);
      stale.replaceWith(length);
    };
    const presetChoices = choices({
      legend: t("house.presets"),
      kind: "presets",
      values: presets().filter((name) => hasMessage(`preset.${name}.hint`)),
      chosen: rules.text,
      label: (name) => labelled(t(`preset.${name}`), t(`preset.${name}.hint`)),
      choose,
    });
    return {
      title: t("house.title"),
      body: [
        presetChoices,
        settingSwitch("askBigger"),
        ...rules.houseRules.map((rule) =>
          rule.values.length > 0
            ? listedRule(rule, (value) => choose(`${chosenRules()} ${rule.key}=${value}`))
            : numberRule(rule, (value) => type(`${chosenRules()} ${rule.key}=${value}`)),
        ),
        rules.canCycle && hint(t("rules.cycle")),
        nameFields(),
      ],
      footer: [
        length,
        !startsGame && button("check", t("house.done"), () => sheet.close(), "primary"),
        startsGame &&
          actions(
            button("computer", t("mode.computer.short"), () => startChosenGame("computer"), "primary"),
            button("people", t("mode.two.short"), () => startChosenGame("two"), "primary"),
          ),
      ],
    };
  });
}

/**
 * The way to this screen from another.
 * @type {(parent: Sheet, startsGame: boolean) => HTMLElement}
 */
export const houseRulesRow = (parent, startsGame) =>
  row("cards", t("house.chosen", { rules: rulesName(chosenRules()) }), t("house.chosen.hint"), () => {
    showHouseRules(startsGame).onClose = () => parent.redraw();
  });
