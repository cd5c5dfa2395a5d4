// The end of a run: how far it went, what it opened, and the way to another.
import { drawn } from "../../art/element.js";
import { earningsOf } from "../../games/rewards.js";
import { library } from "../../games/this-device.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon, roundButton } from "../../lib/icons.js";
import { challengeRows, challengeVerdict } from "../../screens/challenge.js";
import { badges, presentPrizes } from "../../screens/earnings.js";
import { avatar } from "../../screens/faces.js";
import { spoken } from "../../table/narration.js";
import { faceOf } from "../../table/portrait.js";
import { hoardSVG } from "./art/signs.js";
import { outcomeTag, sceneTitle } from "./parts.js";
import { furthestStep, levelWon, openedBetween, placeOf } from "./run.js";
import { showStart, startRun } from "./start.js";
import { nextUnlocks, unlockLines } from "./unlocks.js";

/** @import { Match } from "../../games/match.js" */

const PRIZE_REST_MS = 900;

/** A face for each step: beaten, lost to, or not reached. @param {Run} run */
function journey({ map, trail, fought }) {
  const faces = map.map((row, step) => {
    const isWon = fought.some((fight) => fight.step === step && fight.won);
    const isKnown = step < trail.length || row.length === 1;
    const state = isWon ? "won" : step < trail.length ? "lost" : "unmet";
    const face = isKnown && avatar(row[trail[step] ?? 0].character, isWon ? "gracious" : "smug");
    return h("span", { class: state }, face, state !== "unmet" && outcomeTag(isWon));
  });
  return h("div", { class: "journey", "aria-hidden": "true" }, faces);
}

/** @type {(match: Match, run: Run) => string} */
function summaryOf({ position }, run) {
  const coins = t("campaign.end.coins", { n: position.result?.coins?.[0] ?? 0 });
  if (run.phase === "won") return `${t("campaign.end.hearts", { n: run.hearts })} ${coins}`;
  return `${t("campaign.end.reached", { step: run.trail.length, steps: run.map.length })} ${coins}`;
}

/** What the run changed for its player, from the record before it. @type {(run: Run) => import("../../lib/dom.js").Child[]} */
function gainsOf(run) {
  const [row] = library.record.rowsOf(library.gameID).filter(({ uncounted }) => !uncounted);
  if (!row) return [h("p", {}, t("campaign.end.chosen-map"))];
  const games = library.record.of(row.person);
  const earlier = games.slice(0, games.indexOf(row));
  const before = levelWon(earlier);
  const medals = badges(earningsOf(library.record.all, row.game));
  if (run.phase === "won") {
    const lines = unlockLines(openedBetween(before, run.level));
    return [lines.length > 0 && h("h3", {}, t("campaign.opened")), ...lines, ...medals];
  }
  const best = furthestStep(earlier, run.level);
  const isBest = best > 0 && run.trail.length > best;
  return [isBest && h("p", { class: "taunt" }, t("campaign.end.furthest")), nextUnlocks(before), ...medals];
}

/** @type {(table: import("./table.js").CampaignTable, run: Run) => CampaignScene} */
export function endScene({ match }, run) {
  const isWon = run.phase === "won";
  const summary = summaryOf(match, run);
  const hero = isWon ? avatar(faceOf(match.seats, 0), "happy") : avatar(placeOf(run).character, "gracious");
  const title = t(`campaign.end.${run.phase}`, { level: run.level });
  // After a win there is something new to choose, and after a friend's map the player's own level may differ.
  const again = () => (isWon || !match.counts ? showStart() : startRun(run.level, run.startingArmy));
  const replay = () => library.replay(/** @type {Deal} */ (match.deal), match.seats);
  const buttons = [
    roundButton("replay", t("campaign.replay"), replay),
    h("button", { class: "flip", onclick: again }, icon("flip"), t("campaign.again")),
  ];
  return {
    element: h(
      "div",
      { class: `scene show-scene end-scene ${run.phase}` },
      h("div", { class: "hero" }, hero, isWon && drawn(hoardSVG())),
      h(
        "div",
        { class: "show-words rows", tabindex: 0, role: "group", "aria-label": title },
        sceneTitle(title),
        journey(run),
        h("p", {}, summary),
        match.isReplay ? [] : [challengeVerdict(match), ...gainsOf(run), ...challengeRows(match)],
      ),
      !match.isReplay && h("div", { class: "scene-buttons inline" }, buttons),
    ),
    speech: spoken([summary]),
    enter: () => match.isReplay || presentPrizes(earningsOf(library.record.all, library.gameID), PRIZE_REST_MS),
  };
}
