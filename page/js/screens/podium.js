// The players of a finished game, and the score of its series.
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { nameOf } from "../table/narration.js";
import { roundFrom } from "../table/seating.js";
import { avatar, crowned } from "./faces.js";

/** @import { Match } from "../games/match.js" */

/** The seats from the player's own, round the table. @type {(match: Match) => number[]} */
export const seatsFromNear = ({ seats, near }) => roundFrom(seats.length, near);

/**
 * Everyone's face with their cards or coins: two side by side, and three or four in a list by place.
 * @type {(match: Match, result: Result) => HTMLElement}
 */
export function podium(match, { winner, reason, cards, coins, places = [] }) {
  const isList = match.seats.length > 2;
  const order = seatsFromNear(match).sort((a, b) => (isList ? places[a] - places[b] : 0));
  const players = order.map((seat) => {
    const { face, hasLeft } = match.seats[seat];
    const isWinner = winner === seat + 1;
    const count = coins ? t("count.coins", { n: coins[seat] }) : t("count.cards", { n: cards[seat] });
    // Counts would not say who won a game that was given up.
    const score = hasLeft && !isWinner ? t("end.left") : reason !== "resigned" && count;
    return h(
      "li",
      { class: `${isList ? "inline" : "centred"} ${isWinner ? "winner" : ""}` },
      isList &&
        h("b", { class: "place", role: "img", "aria-label": t(`end.place.${places[seat]}`) }, `${places[seat]}`),
      crowned(avatar(face, isWinner ? "happy" : winner ? "gracious" : "calm"), isWinner),
      h("bdi", {}, nameOf(match, seat)),
      " ",
      score && h("b", {}, score),
    );
  });
  return h("ul", { class: `podium on-felt ${isList ? "list" : "pair"}` }, players);
}

/** Each player's wins, from the second game of a series on. @type {(match: Match) => HTMLElement | false} */
export function seriesScore(match) {
  const { series, seats } = match;
  if (series.reduce((sum, wins) => sum + wins) < 2) return false;
  const scores = seatsFromNear(match).map((seat) =>
    h(
      "span",
      { class: "inline", role: "img", "aria-label": `${nameOf(match, seat)}: ${t("count.wins", { n: series[seat] })}` },
      avatar(seats[seat].face),
      h("b", {}, `${series[seat]}`),
    ),
  );
  return h("p", { class: "series inline" }, h("small", {}, t("end.series")), scores);
}
