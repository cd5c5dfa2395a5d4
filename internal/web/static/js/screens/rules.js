import { chosenRules } from "../app.js";
import { describeRules } from "../engine/engine.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { KEYS } from "../table/keys.js";
import { rulesName } from "../table/narration.js";
import { explain } from "./house-rules.js";
import { Sheet } from "./sheet.js";
import { choices, hint, miniCard, section } from "./widgets.js";

/** @import { Child } from "../lib/dom.js" */

/** @type {(kind: string, ...children: (Child | Child[])[]) => HTMLElement} */
const figure = (kind, ...children) => h("div", { class: `figure ${kind}`, "aria-hidden": "true" }, ...children);

/** @param {Rules} rules */
function steps(rules) {
  // One card of each rank, lowest first, in changing suits.
  const ladder = rules.deck.filter((_, i) => i % 4 === (Math.floor(i / 4) % 2) + 2 || i === 52);
  const [low, tie, high] = [ladder[0], Math.floor(ladder.length / 2) * 4, ladder.at(-2) ?? ""];
  /** @param {string} key */
  const rule = (key) => rules.houseRules.find((candidate) => candidate.key === key);
  /** @param {string} key */
  const line = (key) => h("p", {}, explain(/** @type {HouseRule} */ (rule(key))));
  /** @type {(tied: string, decider: string, kind: string) => HTMLElement} */
  const army = (tied, decider, kind) =>
    h(
      "div",
      { class: "army" },
      miniCard(tied),
      Array.from({ length: rules.down }, () => miniCard()),
      miniCard(decider, kind),
    );
  const stack = () =>
    h("div", { class: "stack" }, miniCard(), miniCard(), miniCard(), h("b", {}, String(rules.deck.length / 2)));

  return [
    section(
      t("rules.deal"),
      figure("", stack(), stack()),
      h("p", {}, t("rules.deal.text", { n: rules.deck.length / 2 })),
    ),
    section(
      t("rules.flip"),
      figure("", miniCard(high, "won"), icon("forward"), miniCard(ladder[1], "lost")),
      h("p", {}, t("rules.flip.text")),
    ),
    section(
      t("rules.order"),
      figure(
        "ladder",
        ladder.map((code) => miniCard(code)),
      ),
      line("deck"),
      rule("upset")?.value === "on" && line("upset"),
    ),
    section(
      t("rules.war"),
      figure("battle", army(rules.deck[tie], low, "lost"), army(rules.deck[tie + 1], high, "won")),
      h(
        "p",
        {},
        t("rules.war.text"),
        " ",
        explain(/** @type {HouseRule} */ (rule("down"))),
        " ",
        t("rules.war.stakes", { n: 2 * rules.down + 4 }),
      ),
      line("short"),
    ),
    section(
      t("rules.recycle"),
      figure(
        "",
        h(
          "div",
          { class: "stack" },
          ladder.slice(0, 3).map((code) => miniCard(code)),
        ),
        icon("flip"),
        h("div", { class: "stack" }, miniCard(), miniCard(), miniCard()),
      ),
      line("recycle"),
      rule("recycle")?.value === "keep" && line("pickup"),
    ),
    section(
      t("rules.end"),
      line("limit"),
      h("p", {}, t("rules.end.text")),
      rules.canCycle && h("p", {}, t("rules.cycle")),
    ),
  ];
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

/** @param {import("../match/match.js").Match} match */
export function showRules(match) {
  const candidates = [...new Set([match.rules.text, chosenRules()])];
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
