// The result, what it earned, and the way to the next game.
import { earnedBy } from "../games/achievements.js";
import { dayOfGame } from "../games/daily.js";
import { LocalMatch } from "../games/local.js";
import { OnlineMatch } from "../games/online.js";
import { rewardsFrom } from "../games/rewards.js";
import { library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { settings } from "../storage/settings.js";
import { nameOf, outcomeOf, reasonOf } from "../table/narration.js";
import { dailyResult, showCalendar } from "./daily.js";
import { avatar } from "./faces.js";
import { auditBanner } from "./fairness.js";
import { showLadder } from "./ladder.js";
import { rewardBadge } from "./looks.js";
import { showOnlineGame, wayButtons } from "./online-game.js";
import { badge } from "./record.js";
import { attempt } from "./requests.js";
import { Sheet } from "./sheet.js";
import { showShelf } from "./shelf.js";
import { seatsFromNear, showStory, summaryOf } from "./story.js";
import { button, row } from "./widgets.js";

/** @import { Match } from "../games/match.js" */

/** This screen lies where Flip did, so it sleeps through the taps that were meant for Flip. */
const REST_MS = 900;
const KIDS_DECK = 20;

/**
 * Everyone's face with their cards; three or four in the order of their places.
 * @type {(match: Match, result: Result) => HTMLElement}
 */
function podium(match, { winner, reason, cards, places = [] }) {
  const { seats } = match;
  const isMany = seats.length > 2;
  // Counts would not say who won a game that was given up.
  const hasCounts = reason !== "resigned";
  const order = seatsFromNear(match).sort((a, b) => (isMany ? places[a] - places[b] : 0));
  const standings = order.map((seat) => {
    const isWinner = winner === seat + 1;
    return h(
      "li",
      { class: isWinner ? "winner" : "" },
      isWinner && icon("crown"),
      avatar(seats[seat].face, isWinner ? "happy" : winner ? "gracious" : "calm"),
      h("bdi", {}, nameOf(match, seat)),
      " ",
      isMany && h("b", { class: "place-number", "aria-hidden": "true" }, String(places[seat])),
      isMany && h("span", { class: "hidden-visually" }, t(`end.place.${places[seat]}`)),
      " ",
      hasCounts && (!isMany || cards[seat] > 0) && h(isMany ? "small" : "b", {}, t("count.cards", { n: cards[seat] })),
    );
  });
  return h("ul", { class: `podium of-${seats.length}` }, standings);
}

/** @param {Match} match */
function seriesLine(match) {
  const { series } = match;
  const score = seatsFromNear(match).map((seat) => series[seat]);
  if (score.reduce((sum, wins) => sum + wins) < 2) return false;
  const named = seatsFromNear(match).map((seat) => `${nameOf(match, seat)}\u00a0${series[seat]}`);
  return h("p", {}, t("games.series", { score: score.length > 2 ? named.join(", ") : score.join(" : ") }));
}

/** @type {(match: Match, deal: Deal) => HTMLElement[]} */
function earnings({ seats }, { seed }) {
  const people = seats.filter(({ person }) => person !== undefined);
  const achievements = people.flatMap(({ person = 0, name }) =>
    earnedBy(library.record.of(person), seed).map((earned) =>
      badge(earned, t("end.achievement"), true, people.length > 1 ? name : ""),
    ),
  );
  return [...achievements, ...rewardsFrom(library.record.all, seed).map(rewardBadge)];
}

/** @param {OnlineMatch} match */
function rematchNews(match) {
  const { rematch, withdrawn = 0 } = match.view;
  if (rematch?.state === "accepted") return t("rematch.accepted");
  if (rematch)
    return rematch.by === match.you
      ? t("rematch.yours")
      : t("rematch.offered", { name: nameOf(match, rematch.by - 1) });
  return withdrawn !== 0 && withdrawn !== match.you && t("rematch.withdrawn", { name: nameOf(match, withdrawn - 1) });
}

/**
 * Offers or accepts the next game of the series on the table, here or online.
 * @param {Match} match
 */
export function rematch(match) {
  if (match instanceof OnlineMatch) return attempt("rematch", (friends) => friends.follow(match, match.ways[0]));
  library.rematch();
}

/** @type {(match: Match, deal: Deal) => Promise<void>} */
const openReview = async (match, deal) => (await import("./review.js")).showReview(match, deal);

/** @type {(match: Match, sheet: Sheet) => HTMLElement} */
function wayOn(match, sheet) {
  if (match instanceof OnlineMatch) return wayButtons(match, sheet)[0];
  if (match.mode === "replay")
    return button("exit", t("end.leave-replay"), () => attempt("open", () => library.leaveReplay()), "primary");
  if (match.deal && dayOfGame(match.deal)) return button("clock", t("daily.calendar"), showCalendar, "primary");
  return button("flip", t("end.rematch"), () => rematch(match), "primary");
}

/**
 * @param {Match} match
 * @param {(match: Match) => import("../lib/dom.js").Child[]} [resultCards] Of a game in which questions were answered.
 */
export function showEnd(match, resultCards) {
  const { result } = match.position;
  if (!result) return;
  if (match instanceof OnlineMatch && match.standing !== "over") return showOnlineGame(match);

  const isLoss = match.you !== 0 && result.winner !== 0 && result.winner !== match.you;
  const isForChildren = match.rules.deck.length === KIDS_DECK || settings.askBigger;
  const isGentle = isLoss && isForChildren && result.reason !== "resigned";
  const isUndealt = result.rounds === 0;
  const isLadder = match.mode === "computer" && match.rules.text === "tactics";
  const isFirstTry = match instanceof LocalMatch && match.saved.origin === "daily";

  /** @param {Sheet} sheet */
  const draw = (sheet) => {
    const { deal } = match;
    const news = match instanceof OnlineMatch && rematchNews(match);
    const reason = isGentle
      ? t("end.gentle.text", { name: nameOf(match, result.winner - 1) })
      : reasonOf(match, result);
    const next = wayOn(match, sheet);
    next.classList.add("large");
    return {
      title: isUndealt ? t("end.undealt") : isGentle ? t("end.gentle") : outcomeOf(match, result),
      body: [
        ...(resultCards?.(match) ?? []),
        !isUndealt && podium(match, result),
        h(
          "div",
          { class: "summary" },
          !isUndealt && h("b", {}, summaryOf(result)),
          h("p", {}, reason),
          seriesLine(match),
        ),
        !(isUndealt && deal) && auditBanner(match),
        ...(deal && match.counts ? earnings(match, deal) : []),
        deal && isFirstTry && dailyResult(String(dayOfGame(deal))),
        h(
          "div",
          { class: "rows" },
          !isUndealt &&
            deal?.moves &&
            row("sparkle", t("review.open"), t("review.open.hint"), () => openReview(match, deal)),
          !isUndealt && deal && row("climb", t("end.story"), "", () => showStory(match, result, deal)),
          isLadder && !isFirstTry && row("trophy", t("ladder.open"), "", showLadder),
          row("cards", t("end.other-games"), "", showShelf),
        ),
      ],
      footer: [news && h("p", { class: "rematch-news", role: "status" }, news), next],
    };
  };
  new Sheet("end", draw, REST_MS).follow(
    () => match instanceof OnlineMatch && [match.ways, match.view.rematch, match.view.withdrawn],
  );
}
