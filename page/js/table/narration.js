// Puts rounds into words, for the line between the cards and for screen readers.
import { capitalised, hasMessage, t } from "../lib/i18n.js";
import { atStake, fightersIn } from "./frames.js";
import { beatenName, rankName, rankOf, upsetRanks } from "./ranks.js";
import { roundFrom } from "./seating.js";

/** @import { Match } from "../games/match.js" */

export { rankName };

/** @type {(match: Match, seat: number) => string} */
export function nameOf(match, seat) {
  if (match.names[seat]) return match.names[seat];
  if (match.you === seat + 1) return t("player.you");
  return t("player.numbered", { n: seat + 1 });
}

/**
 * A message about a player, in its second-person form for "you".
 * @type {(match: Match, seat: number, key: string, values?: Record<string, string | number>) => string}
 */
export const about = (match, seat, key, values) =>
  t(match.you === seat + 1 ? `${key}.you` : `${key}.named`, { ...values, name: nameOf(match, seat) });

/** @param {Match} match */
const isDuel = (match) => match.position.cards.length === 2;

/** The seats, the near one first. @param {Match} match */
const inOrder = (match) => roundFrom(match.position.cards.length, match.near);

/** Intl.ListFormat would stall a frame while it loads its data. @param {string[]} words */
const listed = (words) =>
  words.length < 2 ? words.join() : t("list.last", { others: words.slice(0, -1).join(", "), last: words.at(-1) ?? "" });

/** @param {string[]} sentences */
const spoken = (sentences) =>
  sentences
    .filter(Boolean)
    .map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(" ");

/** @type {(match: Match, cards: number[]) => string} */
export function score(match, cards) {
  const [mine, theirs] = inOrder(match);
  if (match.mode === "computer" && isDuel(match)) {
    const name = t(`cast.${match.seats[theirs].face}.gen`);
    return t("score.against", { mine: cards[mine], name, theirs: cards[theirs] });
  }
  return inOrder(match)
    .map((seat) => `${nameOf(match, seat)}: ${cards[seat]}`)
    .join(", ");
}

/** The cards that tied in a laying: "Two eights". @type {(round: Round, laying: number) => string} */
function tieIn(round, laying) {
  const { best, showing } = round.layings[laying];
  const rank = rankOf(showing[best[0] - 1]);
  return capitalised(
    best.length === 2 ? t(`rank.${rank}.pair`) : t(`tie.of-${best.length}`, { ranks: t(`rank.${rank}.several`) }),
  );
}

/** @type {(match: Match, round: Round, laying: number) => string} */
function shortage(match, round, laying) {
  /** @param {number} seat */
  const laid = (seat) => round.layings[laying].cards[seat].length;
  const fighters = fightersIn(round, laying).sort((a, b) => laid(a) - laid(b));
  const n = laid(fighters[0]);
  if (fighters.every((seat) => laid(seat) === n)) return t("war.short", { n });
  return about(match, fighters[0], n === 0 ? "war.last-card" : "war.few", { n });
}

/** @type {(match: Match, round: Round, laying: number) => string} */
function fightersLine(match, round, laying) {
  const fighters = inOrder(match).filter((seat) => fightersIn(round, laying).includes(seat));
  if (fighters.length === round.cards.length) return t("war.everyone");
  return t("war.fighters", { names: fighters.map((seat) => nameOf(match, seat)).join(", ") });
}

/** @type {(match: Match, round: Round, laying: number) => string} */
function warNote(match, round, laying) {
  const pair = tieIn(round, laying - 1);
  if (round.layings[laying].short) return `${pair}. ${shortage(match, round, laying)}`;
  if (!isDuel(match)) return `${pair}. ${fightersLine(match, round, laying)}`;
  return t(laying === 1 ? "war.tie" : "war.tie-again", { pair });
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
  const { title, note = "" } = warLine(match, round, laying);
  const hasNoNames = round.layings[laying].short && !isDuel(match);
  return spoken([note, hasNoNames ? fightersLine(match, round, laying) : "", title]);
}

/** @param {Round} round */
export const endsInTie = (round) => round.wars === round.layings.length;

/** @type {(match: Match, round: Round) => string} */
function blow(match, round) {
  const last = round.layings.length - 1;
  if (endsInTie(round)) return tieIn(round, last);
  const { showing, upset } = round.layings[last];
  if (upset && !isDuel(match)) return capitalised(t("round.knocks-out", upsetRanks(match.rules)));
  const beaten = fightersIn(round, last).filter((seat) => seat !== round.winner - 1);
  const loser = listed([...new Set(beaten.map((seat) => beatenName(showing[seat])))]);
  return capitalised(t("round.beats", { winner: rankName(showing[round.winner - 1]), loser }));
}

/** @type {(match: Match, round: Round) => string} */
function verdictNote(match, round) {
  const { result } = match.position;
  if (endsInTie(round)) return result ? reasonOf(match, result).replace(/\.$/, "") : t("war.unopposed");
  if (!isDuel(match)) return "";
  if (round.layings.at(-1)?.upset) return t("round.upset");
  return round.wars ? about(match, round.winner - 1, "war.won", { n: round.table.flat().length }) : "";
}

/** With three or four, who won matters more than how. @type {(match: Match, round: Round) => string} */
const taking = (match, round) =>
  isDuel(match) || !round.winner ? "" : about(match, round.winner - 1, "round.takes", { n: round.table.flat().length });

/** @type {(match: Match, round: Round) => Line} */
export function verdictLine(match, round) {
  const [how, note, who] = [blow(match, round), verdictNote(match, round), taking(match, round)];
  const war = round.wars > 0;
  if (who) return { title: who, note: note ? `${how}. ${note}` : how, war };
  const gain = endsInTie(round) ? "" : `, +${round.table.flat().length}`;
  const wasRecycled = round.layings[0].recycled.includes(0);
  return { title: how + gain, note: note || (wasRecycled ? t("round.recycled") : ""), war };
}

/** @type {(match: Match, round: Round, moment?: string) => string} */
export const verdictSpeech = (match, round, moment = "") =>
  spoken([blow(match, round), verdictNote(match, round), taking(match, round), moment, score(match, round.cards)]);

/** @type {(ranks: string[]) => { title: string, spoken: string }} */
export function biggerQuestion(ranks) {
  if (ranks.length > 2) return { title: t("biggest.question"), spoken: t("biggest.spoken", { ranks: listed(ranks) }) };
  return { title: t("bigger.question"), spoken: t("bigger.spoken", { first: ranks[0], second: ranks[1] }) };
}

/** @type {(match: Match, result: Result) => string} */
export const outcomeOf = (match, { winner }) => (winner ? about(match, winner - 1, "end.won") : t("end.draw"));

/** @type {(match: Match, result: Result) => string} */
export function reasonOf(match, { reason, winner, cycle = 0, cards }) {
  const hasLoser = winner > 0 && isDuel(match);
  if (winner && reason === "all-cards") return t("end.all-cards", { n: cards[winner - 1] });
  if (hasLoser && reason === "short-war") return about(match, 2 - winner, "end.short-war");
  if (hasLoser && reason === "resigned") return about(match, 2 - winner, "end.resigned");
  return t(`reason.${reason}`, { n: cycle });
}
