// What can be set before an experiment: its rules, its hand, its bedtime and the player's guesses.
import { describeRules, withRule } from "../../engine/engine.js";
import { rulesName } from "../../games/rules-name.js";
import { h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { rankName } from "../../table/ranks.js";
import { listedRule, presetChoices } from "../rule-controls.js";
import { Sheet } from "../sheet.js";
import { actions, button, choices, folded, hint, miniCard, row } from "../widgets.js";
import { amountText, counted } from "./format.js";
import { handOf, ranksOf, splitDeck } from "./hands.js";
import { BEDTIMES, canAsk, dealtIn, SECONDS_A_ROUND } from "./questions.js";

/** @typedef {(changes: Partial<Experiment>) => void} Change */

/** The values offered for the rules that are numbers. @type {Record<string, number[]>} */
const NUMBERS = { down: [0, 1, 2, 3, 4], limit: [0, 25, 50, 100, 200, 500] };
const GUESSES = {
  percent: Array.from({ length: 101 }, (_, percent) => percent),
  rounds: [10, 15, 20, 30, 40, 50, 60, 80, 100, 125, 150, 175, 200, 250, 300, 350, 400, 500, 750, 1000, 2000],
};

/** @type {(question: QuestionID, start: string, choose: (rules: string) => void) => void} */
function showRules(question, start, choose) {
  let rules = start;
  new Sheet("lab-rules", (sheet) => {
    /** @param {string} text */
    const take = (text) => {
      rules = text;
      choose(text);
      sheet.redraw();
    };
    const single = describeRules(rules).houseRules.flatMap((rule) => {
      const values = rule.values.length > 0 ? rule.allowed : [...(NUMBERS[rule.key] ?? []).map(String), rule.value];
      if (!rule.offered) return [];
      const allowed = [...new Set(values)].filter((value) => canAsk(question, withRule(rules, rule.key, value)));
      return allowed.length > 1
        ? listedRule({ ...rule, allowed }, (value) => take(withRule(rules, rule.key, value)))
        : [];
    });
    const named = presetChoices({ allows: (name) => canAsk(question, name), isChosen: (name) => name === rules }, take);
    return {
      title: t("house.title"),
      body: [named, folded(t("house.more"), single)],
      footer: [hint(rulesName(rules)), button("check", t("house.done"), () => sheet.close(), "primary")],
    };
  });
}

/** @type {(experiment: Experiment, change: Change, field?: "rules" | "otherRules", label?: string) => HTMLElement} */
const rulesRow = (experiment, change, field = "rules", label = t("lab.rules")) =>
  row("settings", rulesName(experiment[field]), label, () =>
    showRules(experiment.question, experiment[field], (rules) => change({ [field]: rules })),
  );

/**
 * A card for each rank, with how many of it the hand has.
 * @param {string} rules
 * @param {string} hand
 * @param {Change} [change] With it, a tap adds a card, and takes them all back after the last.
 */
function rankCards(rules, hand, change) {
  const cards = ranksOf(rules).map((rank, i) => {
    const count = Number(hand[i]);
    const next = `${hand.slice(0, i)}${(count + 1) % (rank.length + 1)}${hand.slice(i + 1)}`;
    const looks = { class: count > 0 && "held", "aria-label": `${rankName(rank[0])}: ${count}` };
    const content = [miniCard(rank[rank.length - 1]), count > 0 && h("b", { class: "tag" }, `×${count}`)];
    if (!change) return h("span", { ...looks, role: "img" }, content);
    return h("button", { ...looks, onclick: () => change({ hand: next }) }, content);
  });
  return h("div", { class: "lab-hand auto-grid" }, cards.reverse());
}

/** @type {(experiment: Experiment, change: Change) => HTMLElement[]} */
function handPicker({ rules, hand }, change) {
  const [own, rest] = splitDeck(rules, hand);
  const sizes = t("lab.hand.sizes", { own: own.length, rest: rest.length });
  const fill = (/** @type {number} */ part) =>
    change({
      hand: ranksOf(rules)
        .map((rank) => rank.length * part)
        .join(""),
    });
  return [
    hint(t("lab.hand.how")),
    rankCards(rules, hand, change),
    h("p", { role: "status" }, own.length > 0 && rest.length > 0 ? sizes : t("lab.hand.empty")),
    actions(
      button("erase", t("lab.hand.clear"), () => fill(0)),
      button("equal", t("lab.hand.half"), () => fill(1 / 2)),
    ),
  ];
}

/** @type {Record<QuestionID, (experiment: Experiment, change: Change) => HTMLElement[]>} */
export const SETTINGS = {
  aces: (experiment, change) => [rulesRow(experiment, change)],
  length: (experiment, change) => [rulesRow(experiment, change)],
  bedtime: (experiment, change) => [
    rulesRow(experiment, change, "rules", t("lab.bedtime.first")),
    rulesRow(experiment, change, "otherRules", t("lab.bedtime.second")),
    choices({
      legend: t("lab.bedtime.minutes"),
      values: BEDTIMES,
      chosen: experiment.minutes,
      label: String,
      choose: (minutes) => change({ minutes }),
      explanation: t("lab.bedtime.pace", { n: SECONDS_A_ROUND }),
    }),
  ],
  hand: (experiment, change) => [...handPicker(experiment, change), rulesRow(experiment, change)],
  luck(experiment, change) {
    const { rules, seat } = experiment;
    const dealt = dealtIn(experiment);
    return [
      choices({
        legend: t("lab.luck.whose"),
        values: [...dealt.keys()],
        chosen: seat,
        label: (other) => t("lab.luck.player", { player: other + 1 }),
        choose: (other) => change({ seat: other }),
      }),
      rankCards(rules, handOf(rules, dealt[seat])),
      hint(`${rulesName(rules)}. ${t("lab.luck.how")}`),
    ];
  },
};

/** @type {(prompt: string, unit: BarChart["unit"], guess: number, choose: (guess: number) => void) => HTMLElement} */
export function guessSlider(prompt, unit, guess, choose) {
  const values = GUESSES[unit];
  const slider = h("input", {
    type: "range",
    class: "scrubber",
    max: values.length - 1,
    value: values.indexOf(guess),
    "aria-label": prompt,
  });
  const shown = h("strong", { "aria-hidden": "true" });
  const show = () => {
    const value = values[slider.valueAsNumber];
    setText(shown, unit === "percent" ? amountText(value, unit) : counted("lab.rounds", value));
    slider.setAttribute("aria-valuetext", shown.textContent ?? "");
    return value;
  };
  show();
  slider.addEventListener("input", () => choose(show()));
  return h("label", { class: "lab-slider" }, prompt, h("span", { class: "inline" }, slider, shown));
}
