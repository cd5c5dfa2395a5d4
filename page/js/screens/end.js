// The result of any game: who won, what it earned, and the way on. The kind of game adds its own part.
import { isOnline } from "../games/online.js";
import { earningsOf } from "../games/rewards.js";
import { library } from "../games/this-device.js";
import { KINDS, kindOf } from "../kinds/kinds.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { about, nameOf, outcomeOf, reasonOf } from "../table/narration.js";
import { challengeRows, challengeVerdict } from "./challenge.js";
import { dailyPart } from "./daily.js";
import { badges, presentPrizes, prizeRows } from "./earnings.js";
import { onlineResult, showOnlineGame } from "./online-game.js";
import { podium, seriesScore } from "./podium.js";
import { attempt } from "./requests.js";
import { Sheet } from "./sheet.js";
import { showShelf } from "./shelf.js";
import { showStory, summaryOf } from "./story.js";
import { actions, button, hint, row } from "./widgets.js";

/** @import { Match } from "../games/match.js" */

/** The sheet opens where Flip was, so it ignores a finger that is still tapping there until that has paused this long. */
const REST_MS = 900;
/** The endings at which the cards are counted. */
const COUNTED = ["out-of-cards", "round-limit", "first-out"];

/** Why the winner won: if the cards were counted, by how many. @type {(match: Match, result: Result) => string} */
function explanationOf(match, result) {
  const { reason, winner, cards } = result;
  if (reason === "resigned" && match.online?.view.dropped.includes(true)) return t("end.unfinished");
  if (result.coins || !COUNTED.includes(reason)) return reasonOf(match, result);
  if (winner === 0) return t("end.level");
  const n = cards[winner - 1] - Math.max(...cards.filter((_, seat) => seat !== winner - 1));
  // Someone who left a game of three or four may hold the most.
  return n > 0 ? about(match, winner - 1, "end.margin", { n }) : reasonOf(match, result);
}

/** @param {Match} match */
const againButton = ({ isReplay }) =>
  isReplay
    ? button("exit", t("end.leave-replay"), () => attempt("open", () => library.leaveReplay()), "primary")
    : button("flip", t("end.again"), () => library.rematch(), "primary");

/** A part that cannot be downloaded must not keep the result from being shown. @param {GameKind} kind */
const loadPart = (kind) => kind.loadResult?.().catch(() => undefined);

// The default game's part loads now, since its server may be out of reach by the time a long game ends.
loadPart(KINDS[0]);

/** @param {Match} match */
export async function showEnd(match) {
  const kindsPart = await loadPart(kindOf(match));
  const { result } = match.position;
  if (!result || library.match !== match) return;
  if (isOnline(match) && match.online.status !== "over") return showOnlineGame(match);
  const earnings = () => earningsOf(library.record.all, library.gameID);
  const isLoss = match.you !== 0 && result.winner !== 0 && result.winner !== match.you;
  const isUncountedWin = match.saved !== undefined && !match.counts && match.seats[result.winner - 1]?.kind === "here";

  /** @param {Sheet} sheet */
  const draw = (sheet) => {
    const { deal } = match;
    const earned = earnings();
    const { top = [], more = [], again, isGentle } = kindsPart?.resultPart(match, earned) ?? {};
    const day = dailyPart(match);
    const verdict = challengeVerdict(match);
    const online = isOnline(match) ? onlineResult(match, sheet) : undefined;
    const onwards = online?.footer ?? [day?.again ?? again ?? againButton(match)];
    const footer = [...onwards.slice(0, -1), actions(button("cards", t("end.all-games"), showShelf), onwards.at(-1))];
    if (match.online && !match.online.view.dealt) return { title: t("end.undealt"), body: online?.notes ?? [], footer };

    const isConsoled = isGentle && isLoss && result.reason !== "resigned";
    const explanation = isConsoled
      ? t("end.gentle.text", { name: nameOf(match, result.winner - 1) })
      : explanationOf(match, result);
    return {
      title: isConsoled ? t("end.gentle") : outcomeOf(match, result),
      body: [
        ...top,
        verdict,
        podium(match, result),
        h("p", { class: "end-summary" }, h("b", {}, explanation), " ", summaryOf(result)),
        seriesScore(match),
        ...(online?.notes ?? []),
        ...badges(earned),
        isUncountedWin && !verdict && hint(t("earned.chosen-deal")),
        ...(day?.body ?? []),
        ...more,
        ...prizeRows(earned),
        ...challengeRows(match),
        deal && result.rounds > 0 && row("climb", t("end.story"), "", () => showStory(match, result, deal)),
      ],
      footer,
    };
  };
  new Sheet("end", draw, REST_MS).follow(
    () => isOnline(match) && [match.online.ways, match.online.view.rematch, match.online.view.withdrawn],
  );
  presentPrizes(earnings(), REST_MS);
}
