// A finished game, judged move by move.
import "../../../css/review.css";
import { library } from "../../games/this-device.js";
import { fill, h, setText } from "../../lib/dom.js";
import { capitalised, t } from "../../lib/i18n.js";
import { roundButton } from "../../lib/icons.js";
import { Sheet } from "../../screens/sheet.js";
import { button, choices, hint, miniCard, section } from "../../screens/widgets.js";
import { inOrder, nameOf } from "../../table/narration.js";
import { review } from "./judge.js";
import { SEATS, stakeOf } from "./moment.js";
import { coinCount, purse } from "./purses.js";
import { tryAgain } from "./retry.js";
import { chanceChart, percent } from "./review-chart.js";
import { cardName, pursesSpeech } from "./words.js";

/** @import { Match } from "../../games/match.js" */
/** @typedef {{ match: Match, deal: Deal, seat: number }} Subject */

/** A smaller change of chance between two moves is the ordinary swing of a game. */
const NOTABLE_LUCK = 0.1;

/** @type {(card: string, label?: string, kind?: string) => HTMLElement} */
const labelledCard = (card, label = "", kind = "") =>
  h("span", { class: `judged-card ${kind}` }, miniCard(card), h("small", {}, label));

/** The score and the purses when a move was made. @type {(match: Match, view: SeatView) => HTMLElement} */
function situation(match, { facts, captured = [] }) {
  const scores = inOrder(match).map((seat) =>
    h(
      "span",
      {},
      h("bdi", {}, nameOf(match, seat)),
      " ",
      facts ? coinCount(facts.coins[seat]) : h("b", {}, `${captured[seat]}`),
    ),
  );
  const stake = facts && stakeOf({ pot: facts.pot, purses: facts.purses });
  const purses =
    facts &&
    h(
      "div",
      { class: "purse-row", role: "img", "aria-label": pursesSpeech({ pot: facts.pot, purses: facts.purses }) },
      [stake ?? 0, ...facts.purses.slice(1)].map(purse),
    );
  return h("div", { class: "situation inline" }, h("div", {}, scores), purses);
}

/**
 * One move: the hand as it was, what was played, what was better and why, and what luck made of it.
 * @type {(subject: Subject, step: ReviewStep) => HTMLElement}
 */
function judgedMove({ match, seat }, { move, round, played, best, before, after, why, view, luck = 0 }) {
  const { hand: held = [], led, open } = view;
  const fortune = { from: percent(after), to: percent(after + luck) };
  const what = t(led ? "review.answer" : "review.lead", { round });
  const chances = { played: cardName(played), best: cardName(best), before: percent(before), after: percent(after) };
  const hand = held.map((card) => {
    const kind = card === played ? "played" : card === best ? "better" : "";
    return labelledCard(card, kind && t(`review.${kind}`), kind);
  });
  const spoken = [
    led && t("review.led.spoken", { card: cardName(led) }),
    t("review.hand.spoken", { cards: held.map(cardName).join(", ") }),
  ];
  return h(
    "div",
    { class: `judged rows ${best === played ? "" : "costly"}` },
    h("b", {}, open?.wars ? t("review.in-war", { move: what }) : what),
    situation(match, view),
    h(
      "div",
      { class: "judged-cards", role: "img", "aria-label": spoken.join(" ").trim() },
      led && labelledCard(led, t("review.led"), "led"),
      hand,
    ),
    h("p", {}, capitalised(t(best === played ? "review.fine" : "review.cost", chances))),
    h("p", { class: "why" }, h("b", {}, `${capitalised(cardName(best))}. `), t(why.key, why.values)),
    Math.abs(luck) >= NOTABLE_LUCK && hint(t(luck > 0 ? "review.luck.good" : "review.luck.bad", fortune)),
    button(
      "replay",
      t("review.retry"),
      () => tryAgain(library, match, { seat, move }),
      best === played ? "" : "primary",
    ),
  );
}

/**
 * A slider through all the moves.
 * @type {(subject: Subject, steps: ReviewStep[], point: (index: number) => void) => HTMLElement}
 */
function everyMove(subject, steps, point) {
  const shown = h("div", { "aria-live": "polite" }, judgedMove(subject, steps[0]));
  const slider = h("input", { type: "range", class: "scrubber", min: 1, max: steps.length, value: 1 });
  slider.setAttribute("aria-label", t("replay.move"));
  const go = (by = 0) => {
    slider.valueAsNumber += by;
    fill(shown, judgedMove(subject, steps[slider.valueAsNumber - 1]));
    point(slider.valueAsNumber - 1);
  };
  slider.addEventListener("input", () => go());
  const [back, forward] = /** @type {const} */ (["back", "forward"]).map((name, i) =>
    roundButton(name, t(`replay.${name}.move`), () => go(i === 0 ? -1 : 1)),
  );
  return section(t("review.every-move"), h("div", { class: "inline" }, back, slider, forward), shown);
}

/**
 * Fills itself as the moves are judged.
 * @type {(subject: Subject, signal: AbortSignal) => HTMLElement}
 */
function report(subject, signal) {
  const chart = h("div", {}, chanceChart([], 1, []));
  const progress = hint("");
  const findings = h("div", { class: "findings rows" });
  /** @type {ReviewStep[]} */
  const judged = [];
  /** @type {(step: ReviewStep, done: number, total: number) => void} */
  const onStep = (step, done, total) => {
    judged.push(step);
    fill(chart, chanceChart(judged, total, []));
    setText(progress, t("review.working", { done, total }));
  };
  /** @param {Review} found */
  const conclude = ({ steps, summary, mistakes }) => {
    if (steps.length === 0) return setText(progress, t("review.no-moves"));
    /** @param {number} [index] */
    const point = (index) => fill(chart, chanceChart(steps, steps.length, mistakes, index));
    point();
    setText(progress, t("review.method"));
    const worst = mistakes.map((step) => judgedMove(subject, step));
    fill(
      findings,
      h("b", { class: "review-summary" }, t(summary.key, summary.values)),
      worst.length > 0 && section(t("review.mistakes", { n: worst.length }), worst),
      everyMove(subject, steps, point),
      hint(t("review.retry.hint")),
    );
  };
  review(subject.deal, subject.seat + 1, { onStep, signal }).then(conclude, (error) => {
    if (!signal.aborted) throw error;
  });
  return h("div", { class: "findings rows" }, section(t("review.chart"), chart, progress), findings);
}

/** @type {(match: Match, deal: Deal) => void} */
export function showReview(match, deal) {
  let seat = match.near;
  let stop = new AbortController();
  const sheet = new Sheet("review", (self) => {
    stop.abort();
    stop = new AbortController();
    const whose = choices({
      legend: t("review.whose"),
      values: SEATS,
      chosen: seat,
      label: (other) => h("bdi", {}, nameOf(match, other)),
      choose: (other) => {
        seat = other;
        self.redraw();
      },
    });
    return { title: t("review.title"), body: [match.you === 0 && whose, report({ match, deal, seat }, stop.signal)] };
  });
  sheet.onClose = () => stop.abort();
}
