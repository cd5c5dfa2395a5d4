// The rules of a game that is being set up: the presets first, and single rules folded away.
import { describeRules, withRule } from "../engine/engine.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { usualLength } from "./length.js";
import { listedRule, numberRule, presetChoices } from "./rule-controls.js";
import { Sheet } from "./sheet.js";
import { button, folded, hint } from "./widgets.js";

/** @import { Setup } from "../games/setup.js" */

/**
 * The rules that this screen asks about, without the values that would make it another kind of game.
 * @param {Setup} setup
 */
function offeredRules(setup) {
  return describeRules(setup.rules)
    .houseRules.filter(({ key, offered }) => offered && !["players", "until", "lead", "stakes"].includes(key))
    .flatMap((rule) => {
      const allowed = rule.allowed.filter((value) => setup.allows(withRule(setup.rules, rule.key, value)));
      return allowed.length === 1 ? [] : [{ ...rule, allowed }];
    });
}

/** @type {(setup: Setup, tile: Tile) => void} */
export function showHouseRules(setup, tile) {
  new Sheet("house-rules", (sheet) => {
    /** @param {string} rules */
    const choosePreset = (rules) => {
      setup.choose(rules);
      sheet.redraw();
    };
    const presetsPart = h("div", {}, presetChoices(setup, choosePreset));
    const lengthPart = h("div", {}, usualLength(setup.rules));
    const controls = offeredRules(setup).map((rule) => {
      /** @param {string} value */
      const choose = (value) => {
        setup.change(rule.key, value);
        if (rule.values.length > 0) return sheet.redraw();
        // A whole redraw would take the keyboard away from someone who is typing.
        fill(presetsPart, presetChoices(setup, choosePreset));
        fill(lengthPart, usualLength(setup.rules));
      };
      return rule.values.length > 0 ? listedRule(rule, choose) : numberRule(rule, choose, describeRules(setup.rules));
    });
    const single = [...controls, describeRules(setup.rules).canCycle && hint(t("rules.cycle"))];
    return {
      title: t("house.title"),
      body: [presetsPart, ...(tile.games.length > 1 ? [folded(t("house.more"), single)] : single)],
      footer: [lengthPart, button("check", t("house.done"), () => sheet.close(), "primary")],
    };
  });
}
