// Puts rounds into words, for the line between the cards and for screen readers.
import { capitalised, hasMessage, t } from "../lib/i18n.js";
import { rankOf } from "./card-art.js";
import { atStake } from "./frames.js";

/** @import { Match } from "../games/match.js" */

/** @type {(match: Match, seat: number) => string} */
export function nameOf(match, seat) {
  if (match.names[seat]) return match.names[seat];
  if (match.you === seat + 1) return t("player.you");
  return match.mode === "computer" ? t("player.computer") : t("player.numbered", { n: seat + 1 });
}

/**
 * A message about a player, in its second-person form for "you".
 * @type {(match: Match, seat: number, key: string, values?: Record<string, string | number>) => string}
 */
const about = (match, seat, key, values) =>
  t(match.you === seat + 1 ? `${key}.you` : `${key}.named`, { ...values, name: nameOf(match, seat) });

/** @param {string} code */
export const rankName = (code) => t(`rank.${rankOf(code)}`);

/** @type {(match: Match, cards: number[]) => string} */
export function score(match, cards) {
  if (match.mode === "computer") return t("score.computer", { mine: cards[0], theirs: cards[1] });
  return [match.near, 1 - match.near].map((seat) => `${nameOf(match, seat)}: ${cards[seat]}`).join(", ");
}

/** @type {(round: Round, laying: number) => string} */
const pairIn = (round, laying) => capitalised(t(`rank.${rankOf(round.layings[laying].showing[0])}.pair`));

/** @type {(match: Match, round: Round, laying: number) => string} */
function warNote(match, round, laying) {
  const { cards, short } = round.layings[laying];
  const pair = pairIn(round, laying - 1);
  return short ? `${pair}. ${shortage(match, cards)}` : t(laying === 1 ? "war.tie" : "war.tie-again", { pair });
}

/** @type {(match: Match, cards: string[][]) => string} */
function shortage(match, cards) {
  const poorer = cards[0].length < cards[1].length ? 0 : 1;
  if (cards[0].length === cards[1].length) return t("war.short", { n: cards[0].length });
  return about(match, poorer, cards[poorer].length === 0 ? "war.last-card" : "war.few", { n: cards[poorer].length });
}

/**
 * The banner over a war; laying 1 is the first war.
 * @type {(match: Match, round: Round, laying: number) => Line}
 */
export function warLine(match, round, laying) {
  const name = hasMessage(`war.name.${laying}`) ? t(`war.name.${laying}`) : t("war.name.many", { n: laying });
  return {
    war: true,
    title: `${name} ${t("war.stake", { n: atStake(round, laying) })}`,
    note: warNote(match, round, laying),
  };
}

/** @type {(match: Match, round: Round, laying: number) => string} */
export function warSpeech(match, round, laying) {
  const { title, note } = warLine(match, round, laying);
  return `${note}. ${title}.`;
}

/** @param {Round} round */
const endsInTie = (round) => round.wars === round.layings.length;

/** @param {Round} round */
function blow(round) {
  const last = round.layings.length - 1;
  if (endsInTie(round)) return pairIn(round, last);
  const [winner, loser] = [round.winner - 1, 2 - round.winner].map((seat) => round.layings[last].showing[seat]);
  return capitalised(t("round.beats", { winner: rankName(winner), loser: t(`rank.${rankOf(loser)}.beaten`) }));
}

/** @type {(match: Match, round: Round, result: Result | undefined) => string} */
function verdictNote(match, round, result) {
  if (endsInTie(round)) return result ? reasonOf(match, result).replace(/\.$/, "") : "";
  if (round.layings.at(-1)?.upset) return t("round.upset");
  return round.wars ? about(match, round.winner - 1, "war.won", { n: round.table.flat().length }) : "";
}

/** @type {(match: Match, round: Round) => Line} */
export function verdictLine(match, round) {
  const gain = endsInTie(round) ? "" : `, +${round.table.flat().length}`;
  const wasRecycled = round.layings[0].recycled.includes(0);
  const note = verdictNote(match, round, match.position.result) || (wasRecycled ? t("round.recycled") : "");
  return { title: blow(round) + gain, note, war: round.wars > 0 };
}

/** @type {(match: Match, round: Round) => string} */
export function verdictSpeech(match, round) {
  const sentences = [blow(round), verdictNote(match, round, match.position.result), score(match, round.cards)];
  return `${sentences.filter(Boolean).join(". ")}.`;
}

/** @type {(match: Match, result: Result) => string} */
export const outcomeOf = (match, { winner }) => (winner ? about(match, winner - 1, "end.won") : t("end.draw"));

/** @type {(match: Match, result: Result) => string} */
export function reasonOf(match, { reason, winner, cycle = 0, cards }) {
  const loser = 2 - winner;
  if (winner && reason === "all-cards") return t("end.all-cards", { n: cards[winner - 1] });
  if (winner && reason === "short-war") return about(match, loser, "end.short-war");
  if (winner && reason === "resigned") return about(match, loser, "end.resigned");
  return t(`reason.${reason}`, { n: cycle });
}

/**
 * The name of some rules: a preset's, or "house rules".
 * @param {string} text
 */
export const rulesName = (text) => t(hasMessage(`preset.${text}`) ? `preset.${text}` : "preset.custom");
