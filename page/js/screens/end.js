import { startGame } from "../app.js";
import { recapOf } from "../engine/engine.js";
import { lengths } from "../engine/odds.js";
import { OnlineMatch } from "../games/online.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { download, share } from "../lib/share.js";
import { earnedBy } from "../storage/achievements.js";
import { addToRecord, record } from "../storage/record.js";
import { settings } from "../storage/settings.js";
import { nameOf, outcomeOf, reasonOf } from "../table/narration.js";
import { play } from "../table/sound.js";
import { chart } from "./chart.js";
import { auditBanner, replayButtons, showFairness } from "./fairness.js";
import { rematchOnline } from "./friend-link.js";
import { resultPicture } from "./picture.js";
import { badge } from "./record.js";
import { closeSheets, Sheet } from "./sheet.js";
import { button, copyable, row, tiles } from "./widgets.js";

/** @import { Match } from "../games/match.js" */

/** This screen lies where Flip did, so it sleeps through the taps that were meant for Flip. */
const REMATCH_DELAY_MS = 900;
const KIDS_DECK = 20;

/** @type {(match: Match, result: Result, recap: Recap, deal: Deal) => PastGame} */
function pastGame(match, { winner, rounds }, recap, deal) {
  const seat = Math.max((match.you || winner) - 1, 0);
  return {
    ...deal,
    time: Date.now(),
    mode: /** @type {PastGame["mode"]} */ (match.mode),
    you: match.you,
    winner,
    rounds,
    biggestWar: recap.biggestWar.cards,
    mostTies: recap.wars.reduce((most, { ties }) => Math.max(most, ties), 0),
    fewestCards: recap.counts.reduce(
      (fewest, cards) => Math.min(fewest, seat ? recap.total - cards : cards),
      recap.total,
    ),
    aces: recap.aces[seat],
    upsets: recap.upsets[seat],
  };
}

/**
 * How unusual a game's length was, filled in when the worker has played some.
 * @type {(rules: string, rounds: number) => HTMLElement}
 */
function rarity(rules, rounds) {
  const text = h("span", {}, t("length.working"));
  lengths(rules).then((sample) => {
    /** @param {(length: number) => boolean} test */
    const percent = (test) => Math.min(99, Math.floor((100 * sample.filter(test).length) / sample.length));
    const [longer, shorter] = [percent((length) => length < rounds), percent((length) => length > rounds)];
    const kind = longer >= shorter ? "longer" : "shorter";
    text.textContent = t(Math.max(longer, shorter) < 55 ? "end.usual" : `end.${kind}`, {
      percent: Math.max(longer, shorter),
    });
  });
  return h("p", { class: "length" }, icon("clock"), text);
}

/** @type {(match: Match, recap: Recap, names: string[]) => HTMLElement} */
function highlights(match, { biggestWar, comeback, aces }, names) {
  const seats = [match.near, 1 - match.near];
  /** @param {number[]} values */
  const versus = (values) => seats.map((seat) => values[seat]).join(" : ");
  const who = seats.map((seat) => names[seat]).join(" : ");
  /** @type {Parameters<typeof tiles>[0]} */
  const facts = [
    biggestWar.cards
      ? [t("end.biggest-war"), t("count.cards", { n: biggestWar.cards }), t("bar.round", { round: biggestWar.round })]
      : [t("end.biggest-war"), "–"],
    comeback.player
      ? [t("end.comeback"), t("end.comeback.range", comeback), names[comeback.player - 1]]
      : [t("end.comeback"), "–"],
  ];
  if (aces[0] + aces[1] > 0) facts.push([t("end.aces"), versus(aces), who]);
  if (match.mode !== "replay") facts.push([t("end.series"), versus(match.series), who]);
  return tiles(facts);
}

/** @param {Result} result */
const summaryOf = ({ rounds, wars }) => `${t("count.rounds", { n: rounds })} · ${t("count.wars", { n: wars })}`;

/**
 * Others will see the picture, so it speaks in the first person.
 * @type {(match: Match, result: Result, recap: Recap) => Promise<void>}
 */
async function sharePicture(match, result, recap) {
  const showing = match.position.last?.layings.at(-1)?.showing ?? [];
  const file = await resultPicture({
    title: result.winner !== 0 && result.winner === match.you ? t("picture.won") : outcomeOf(match, result),
    summary: summaryOf(result),
    cards: result.winner === 1 ? showing.toReversed() : showing,
    names: [0, 1].map((seat) => (seat === match.you - 1 ? match.names[seat] || t("picture.me") : nameOf(match, seat))),
    near: match.near,
    recap,
  });
  await share({ files: [file] }, () => download(file));
}

/** @param {Match} match */
function rematch(match) {
  if (match instanceof OnlineMatch) return rematchOnline(match);
  closeSheets();
  startGame({ mode: match.mode === "two" ? "two" : "computer", rules: match.rules.text, series: match.series });
}

/** @param {Match} match */
function rematchLabel(match) {
  if (!(match instanceof OnlineMatch)) return t(match.mode === "replay" ? "menu.new-game" : "end.rematch");
  if (match.you === 0) return match.view.rematch && t("end.watch-rematch");
  return t(match.view.rematch && match.view.rematch.by !== match.you ? "end.accept-rematch" : "end.rematch");
}

/** @param {Match} match */
export function showEnd(match) {
  const { result, last } = match.position;
  if (!result) return;
  const { deal } = match;
  const recap = deal && recapOf(deal, result.rounds);
  if (deal && recap && match.counts) addToRecord(pastGame(match, result, recap, deal));

  const isLoss = match.you !== 0 && result.winner !== 0 && result.winner !== match.you;
  const isForChildren = match.rules.deck.length === KIDS_DECK || settings.askBigger;
  const isGentle = isLoss && isForChildren && result.reason !== "resigned";
  const isTriumph = result.winner !== 0 && !isLoss;
  play(isTriumph ? "fanfare" : "gentle");
  let isAwake = false;

  const sheet = new Sheet("end", () => {
    const names = [0, 1].map((seat) => nameOf(match, seat));
    const title = isGentle ? t("end.gentle") : outcomeOf(match, result);
    const label = rematchLabel(match);
    const again =
      label &&
      Object.assign(
        button("flip", label, () => rematch(match), "primary rematch"),
        { disabled: !isAwake },
      );
    return {
      title,
      emblem: h(
        "div",
        { class: `emblem ${isTriumph || isGentle ? "bright" : ""}` },
        icon(isTriumph ? "trophy" : isGentle ? "star" : isLoss ? "cards" : "equal"),
      ),
      body: [
        auditBanner(match),
        h(
          "div",
          { class: "summary" },
          h("p", {}, h("b", {}, summaryOf(result))),
          h("p", {}, isGentle ? t("end.gentle.text", { name: names[result.winner - 1] }) : reasonOf(match, result)),
        ),
        ...(deal && match.counts ? earnedBy(record.read(), deal.seed) : []).map((earned) =>
          badge(earned, t("end.achievement")),
        ),
        recap && chart(recap, names, match.near),
        result.reason !== "resigned" && rarity(match.rules.text, result.rounds),
        recap && highlights(match, recap, names),
        deal &&
          h(
            "div",
            { class: "modes" },
            recap && last && button("share", t("end.share"), () => sharePicture(match, result, recap)),
            replayButtons(deal),
          ),
        deal &&
          h(
            "div",
            {},
            copyable(t("fair.seed"), deal.seed),
            row("shield", t("fair.title"), "", () => showFairness(match)),
          ),
      ],
      footer: [again],
    };
  });
  if (match instanceof OnlineMatch) match.onRematch = () => sheet.redraw();
  setTimeout(() => {
    isAwake = true;
    sheet.dialog.querySelector(".rematch")?.removeAttribute("disabled");
  }, REMATCH_DELAY_MS);
}
