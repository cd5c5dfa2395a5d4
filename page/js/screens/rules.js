import { describeRules } from "../engine/engine.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { rankOf } from "../table/card-art.js";
import { KEYS } from "../table/keys.js";
import { rulesName } from "../table/narration.js";
import { explain } from "./house-rules.js";
import { Sheet } from "./sheet.js";
import { choices, hint, miniCard, section } from "./widgets.js";

/** @import { Child } from "../lib/dom.js" */

/** @type {(kind: string, ...children: (Child | Child[])[]) => HTMLElement} */
const figure = (kind, ...children) => h("div", { class: `figure ${kind}`, "aria-hidden": "true" }, ...children);

/** @type {(codes: (string | undefined)[], label?: string) => HTMLElement} */
const stack = (codes, label) =>
  h(
    "div",
    { class: "stack" },
    codes.map((code) => miniCard(code)),
    label && h("b", {}, label),
  );

/**
 * The illustrations, drawn with cards of the deck in play.
 * @param {Rules} rules
 */
function pictures({ deck, down }) {
  // One card of each rank, lowest first, hearts and spades in turn; then a joker if there is one.
  const ladder = deck.filter((_, i) => i % 8 === 2 || i % 8 === 7 || i === 52);
  const [low, high] = [ladder[1], ladder[ladder.length - 2]];
  const tie = Math.floor(ladder.length / 2) * 4;
  const faceDown = (/** @type {number} */ length) => Array.from({ length }, () => undefined);
  /** @type {(tied: string, decider: string, kind: string) => HTMLElement} */
  const army = (tied, decider, kind) =>
    h(
      "div",
      { class: "army" },
      miniCard(tied),
      faceDown(down).map(() => miniCard()),
      miniCard(decider, kind),
    );
  const hand = () => stack(faceDown(3), String(deck.length / 2));
  return {
    deal: figure("", hand(), hand()),
    flip: figure("", miniCard(high, "won"), icon("forward"), miniCard(low, "lost")),
    order: figure("ladder", ...ladder.map((code) => miniCard(code))),
    war: figure("battle", army(deck[tie], low, "lost"), army(deck[tie + 1], high, "won")),
    recycle: figure("", stack(ladder.slice(0, 3)), icon("flip"), stack(faceDown(3))),
  };
}

/** @param {Rules} rules */
function steps(rules) {
  const unsaid = new Map(rules.houseRules.map((rule) => [rule.key, rule]));
  /** @param {string} key */
  const say = (key) => {
    const rule = /** @type {HouseRule} */ (unsaid.get(key));
    unsaid.delete(key);
    return explain(rule);
  };
  /** @param {...string} sentences */
  const p = (...sentences) => h("p", {}, sentences.join(" "));
  const upset = () => {
    const [low, high] = [rules.deck[0], rules.deck[rules.deck.length - 1]].map(rankOf);
    if (unsaid.get("upset")?.value !== "on") return say("upset");
    unsaid.delete("upset");
    return t("rules.upset", { low: t(`rank.${low}`), high: t(`rank.${high}.beaten`) });
  };
  const picture = pictures(rules);
  const stakes = t("rules.war.stakes", { n: 2 * rules.down + 4 });
  const explained = [
    section(t("rules.deal"), picture.deal, p(t("rules.deal.text", { n: rules.deck.length / 2 }))),
    section(t("rules.flip"), picture.flip, p(t("rules.flip.text"))),
    section(t("rules.order"), picture.order, p(say("deck"), upset())),
    section(t("rules.war"), picture.war, p(t("rules.war.text"), say("down"), stakes), p(say("short"))),
    section(t("rules.recycle"), picture.recycle, p(say("recycle"))),
    section(t("rules.end"), p(say("limit"), t("rules.end.text")), rules.canCycle && p(t("rules.cycle"))),
  ];
  // A rule with no place of its own above is told when it differs from the classic game.
  const classic = describeRules("classic").houseRules;
  const others = [...unsaid.values()].filter(({ key, value }) =>
    classic.some((rule) => rule.key === key && rule.value !== value),
  );
  return [...explained, ...others.map((rule) => section(t(`rule.${rule.key}`), p(explain(rule))))];
}

const keyList = () =>
  section(
    t("keys.title"),
    h(
      "dl",
      { class: "keys" },
      KEYS.flatMap(({ label, help }) => [h("dt", {}, h("kbd", {}, label)), h("dd", {}, t(`keys.${help}`))]),
    ),
  );

/** @param {import("../games/match.js").Match} match */
export function showRules(match) {
  const candidates = [...new Set([match.rules.text, "classic"])];
  let shown = candidates[0];
  new Sheet("rules", (sheet) => ({
    title: t("rules.title"),
    body: [
      candidates.length > 1
        ? choices({
            legend: t("rules.which"),
            values: candidates,
            chosen: shown,
            label: (text) =>
              t(text === candidates[0] ? "rules.this-game" : "rules.next-game", { rules: rulesName(text) }),
            choose(text) {
              shown = text;
              sheet.redraw();
            },
          })
        : shown !== "classic" && hint(t("rules.this-game", { rules: rulesName(shown) })),
      ...steps(describeRules(shown)),
      section(
        t("rules.readings"),
        h(
          "ul",
          {},
          [1, 2, 3].map((n) => h("li", {}, t(`rules.reading.${n}`))),
        ),
      ),
      keyList(),
    ],
  }));
}
