// Two people's games of one deal, side by side.
import "../../css/challenge.css";
import { compareScores, leadOf, pointsText, roundsOf, scoreOf } from "../games/scores.js";
import { library } from "../games/this-device.js";
import { cardName } from "../kinds/treasure/words.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { avatar, crowned } from "./faces.js";
import { Sheet } from "./sheet.js";
import { button, folded, hint, miniCard } from "./widgets.js";

/** @import { Challenge } from "../games/challenge-code.js" */
/** @import { RoundSummary } from "../games/scores.js" */

/** @type {(own: Challenge, theirs: Challenge) => number} */
const compare = (own, theirs) => Math.sign(compareScores(scoreOf(own.deal, own.you), scoreOf(theirs.deal, theirs.you)));

/** @type {(own: Challenge, theirs: Challenge) => string} */
export const verdictOf = (own, theirs) => t(`challenge.${["worse", "level", "better"][compare(own, theirs) + 1]}`);

/** @type {(game: Challenge, name: string, isBetter?: boolean) => HTMLElement} */
export function scoreCard({ deal, you, face, aided, isRetry }, name, isBetter = false) {
  const { outcome, points } = scoreOf(deal, you);
  const lead = leadOf(points);
  const remarks = [
    [t(`daily.${outcome}`), lead !== 0 && `(${lead > 0 ? "+" : "−"}${Math.abs(lead)})`].filter(Boolean).join(" "),
    aided && t("daily.aided"),
    isRetry && t("challenge.retry"),
  ];
  return h(
    "div",
    { class: "score-card centred on-felt" },
    crowned(avatar(face, outcome === "won" ? "happy" : "calm"), isBetter),
    h("bdi", {}, name),
    " ",
    h("b", {}, pointsText(points)),
    " ",
    h("small", {}, remarks.filter(Boolean).join(", ")),
  );
}

/** @param {RoundSummary} [round] Absent after the shorter game's end. */
function roundCell(round) {
  if (!round) return h("td");
  const { cards, outcome, isWar, points } = round;
  return h(
    "td",
    { class: outcome },
    h(
      "div",
      { class: "inline inset" },
      cards.map((card) => h("span", { role: "img", "aria-label": cardName(card) }, miniCard(card))),
      h("span", { class: "hidden-visually" }, t(`daily.${outcome}`)),
      h("b", {}, pointsText(points), isWar && h("small", {}, t("challenge.war"))),
    ),
  );
}

/** @type {(games: Challenge[], names: string[]) => import("../lib/dom.js").Child[]} */
function roundByRound(games, names) {
  const rounds = games.map(({ deal, you }) => roundsOf(deal, you));
  const pairs = Array.from({ length: Math.max(...rounds.map(({ length }) => length)) }, (_, i) =>
    rounds.map((game) => game[i]),
  );
  const parting = pairs.findIndex(([own, theirs]) => JSON.stringify(own) !== JSON.stringify(theirs));
  const rows = pairs.map((pair, i) => h("tr", {}, h("th", { scope: "row" }, `${i + 1}`), pair.map(roundCell)));
  /** @param {HTMLElement[]} shown */
  const table = (shown) => {
    const heading = [t("replay.round"), ...names].map((name) => h("th", { scope: "col" }, name));
    const head = h("thead", { class: "hidden-visually" }, h("tr", {}, heading));
    return h("table", { class: "two-games" }, head, h("tbody", {}, shown));
  };
  return [
    hint(`${parting < 0 ? t("challenge.same") : t("challenge.parted", { round: parting + 1 })} ${t("challenge.key")}`),
    parting > 0 && folded(t("challenge.before"), table(rows.slice(0, parting))),
    table(rows.slice(Math.max(parting, 0))),
  ];
}

/** @type {(game: Challenge, name: string) => HTMLElement} */
function replayButton({ deal, character, you, face }, name) {
  /** @type {Sitter[]} */
  const seats = [{ kind: "friend", name, face }, library.people.sitter(character)];
  const watch = button("play", t("replay.title"), () => library.replay(deal, you === 1 ? seats : seats.reverse()));
  watch.append(h("span", { class: "hidden-visually" }, `: ${name}`));
  return watch;
}

/** @type {(own: Challenge, theirs: Challenge) => void} */
export function showComparison(own, theirs) {
  new Sheet("comparison", () => {
    const games = [own, theirs];
    const names = [own.name || t("picture.me"), theirs.name || t("player.friend")];
    const better = [1, -1].indexOf(compare(own, theirs));
    return {
      title: verdictOf(own, theirs),
      body: [
        h(
          "div",
          { class: "side-by-side" },
          games.map((game, i) => scoreCard(game, names[i], i === better)),
          games.map((game, i) => replayButton(game, names[i])),
        ),
        ...roundByRound(games, names),
      ],
    };
  });
}
