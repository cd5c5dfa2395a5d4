// One game's rules, told step by step.
import { describeRules } from "../engine/engine.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { upsetRanks } from "../table/ranks.js";
import { explain } from "./house-rules.js";
import { picturesOf } from "./rules-pictures.js";
import { section } from "./widgets.js";

/** @param {...(string | false)} sentences */
const p = (...sentences) => h("p", {}, sentences.filter(Boolean).join(" "));

/** Tells each rule once, and remembers which it has not told. */
class Teller {
  #untold;

  /** @param {Rules} rules */
  constructor(rules) {
    this.rules = rules;
    this.pictures = picturesOf(rules);
    this.isDuel = rules.players === 2;
    this.isOnePass = this.#value("recycle") === "never";
    this.#untold = new Map(rules.houseRules.map((rule) => [rule.key, rule]));
  }

  /** @param {string} key */
  #value(key) {
    return this.rules.houseRules.find((rule) => rule.key === key)?.value;
  }

  /** @param {string} key */
  #say(key) {
    const rule = /** @type {HouseRule} */ (this.#untold.get(key));
    this.#untold.delete(key);
    return explain(rule);
  }

  deal() {
    const { deck, players, limit } = this.rules;
    const leftOver = deck.length % players;
    const isToTheLast = !this.isOnePass && limit === 0 && (this.isDuel || this.#value("until") === "last");
    this.#untold.delete("players");
    const text = p(
      t("rules.deal.each", { n: Math.floor(deck.length / players) }),
      leftOver > 0 && t("rules.deal.left-over", { n: leftOver }),
      this.#value("deal") === "even" && this.#say("deal"),
      t(isToTheLast ? "rules.aim.all" : "rules.aim.most"),
    );
    return section(t("rules.deal"), this.pictures.deal, text);
  }

  round() {
    const { hand, score } = this.rules;
    if (hand > 0) {
      const text = [p(this.#say("hand"), t("rules.hand.text")), p(t("rules.hand.advice"))];
      return section(t("rules.hand"), this.pictures.hand, text);
    }
    if (score !== "rank") return section(t("rules.score"), this.pictures.sums, p(this.#say("score")));
    if (this.isDuel) return section(t("rules.flip"), this.pictures.flip, p(t("rules.flip.text")));
    return section(t("rules.flip.many"), this.pictures.flip, p(t("rules.flip.many.text")));
  }

  order() {
    const hasUpset = this.#value("upset") === "on";
    const upset = hasUpset && t(this.isDuel ? "rules.upset" : "rules.upset.many", upsetRanks(this.rules));
    this.#untold.delete("upset");
    return section(t("rules.order"), this.pictures.order, p(this.#say("deck"), upset));
  }

  war() {
    const { down, hand, score } = this.rules;
    if (score !== "rank" || hand > 0) {
      for (const key of ["down", "short"]) this.#untold.delete(key);
      if (hand === 0) return section(t("rules.war"), p(t("rules.war.score")));
      const laid = down > 0 && t("rules.war.hand.down", { n: down });
      return section(t("rules.war"), this.pictures.war, p(t("rules.war.hand"), laid, t("rules.war.hand.again")));
    }
    const text = this.isDuel
      ? p(t("rules.war.text"), this.#say("down"), t("rules.war.stakes", { n: 2 * down + 4 }))
      : p(t("rules.war.many"), this.#say("fight"), this.#say("down"), t("rules.war.many.stakes"));
    const short = this.#say("short");
    return section(t("rules.war"), this.pictures.war, text, p(this.isOnePass ? t("rule.short.shrink.hint") : short));
  }

  recycling() {
    return !this.isOnePass && section(t("rules.recycle"), this.pictures.recycle, p(this.#say("recycle")));
  }

  end() {
    const { limit, canCycle } = this.rules;
    const text = p(
      this.isOnePass && this.#say("recycle"),
      !this.isDuel && (!this.isOnePass || this.#value("until") !== "last") && this.#say("until"),
      (limit > 0 || (this.isDuel && !this.isOnePass)) && this.#say("limit"),
      t(this.isOnePass ? "rules.end.one-pass" : this.isDuel ? "rules.end.text" : "rules.end.many"),
    );
    return section(t("rules.end"), text, canCycle && p(t("rules.cycle")));
  }

  /** A rule with no place of its own is told when it differs from the classic game and makes a difference. */
  others() {
    const classic = describeRules("classic").houseRules;
    return [...this.#untold.values()]
      .filter(({ key, value }) => classic.some((rule) => rule.key === key && rule.value !== value))
      .filter(({ key }) => this.rules.choices.some((rule) => rule.key === key))
      .map((rule) => section(t(`rule.${rule.key}`), p(explain(rule))));
  }

  readings() {
    const points = [1, 2, 3].map((n) => h("li", {}, t(`rules.reading.${n}`)));
    return !this.isOnePass && section(t("rules.readings"), h("ul", {}, points));
  }
}

/** @param {Rules} rules */
export function stepsOf(rules) {
  const tell = new Teller(rules);
  const steps = [tell.deal(), tell.round(), tell.order(), tell.war(), tell.recycling(), tell.end()];
  return [...steps, ...tell.others(), tell.readings()];
}
