// What is worth marking in a game, and how each player takes it.
import { rankOf } from "./ranks.js";

/** @import { Mood } from "../art/cast.js" */
/** @typedef {{ kind: "out" | "last-card" | "ace" | "lead" | "run", seat: number, n?: number }} Moment */

/** A lead counts, and its loss is news, once it has been this share of the cards. */
const CLEAR_LEAD = 0.11;
/** Shares of an even hand, above which a player is well ahead and below which well behind. */
const [AHEAD, BEHIND] = [1.45, 0.55];

/** @type {(cards: number[]) => number} */
const total = (cards) => cards.reduce((sum, n) => sum + n, 0);

/** @type {(cards: number[], seat: number) => "ahead" | "behind" | undefined} */
export function standing(cards, seat) {
  const share = (cards[seat] * cards.length) / total(cards);
  return share >= AHEAD ? "ahead" : share <= BEHIND ? "behind" : undefined;
}

/** Follows a game round by round from some position. */
export class Moments {
  #hasHighAces;
  #runner = -1;
  #run = 0;
  #leader = -1;
  #cards;

  /**
   * @param {Rules} rules
   * @param {number[]} cards
   */
  constructor({ deck }, cards) {
    this.#hasHighAces = rankOf(deck[0]) !== "A";
    this.#cards = cards;
    this.#followLead(cards);
  }

  /** The seats that lost an ace in a round. @param {Round} round */
  robbed({ table, winner }) {
    const hasAce = (/** @type {number} */ seat) => table[seat].some((code) => rankOf(code) === "A");
    return this.#hasHighAces && winner ? [...table.keys()].filter((seat) => seat !== winner - 1 && hasAce(seat)) : [];
  }

  /**
   * @param {number[]} cards
   * @returns {boolean} Whether the player who had a clear lead has just been passed.
   */
  #followLead(cards) {
    const [most, next] = [...cards].sort((a, b) => b - a);
    const ahead = cards.indexOf(most);
    const isPassed = most > next && this.#leader >= 0 && ahead !== this.#leader;
    if (isPassed) this.#leader = -1;
    if (most - next >= total(cards) * CLEAR_LEAD) this.#leader = ahead;
    return isPassed;
  }

  /**
   * Takes in the next round.
   * @param {Round} round
   * @returns {Moment[]} The weightiest first, and at most one for a seat.
   */
  after(round) {
    const { cards } = round;
    const [winner, before] = [round.winner - 1, this.#cards];
    this.#cards = cards;
    this.#run = winner === this.#runner ? this.#run + 1 : 1;
    this.#runner = winner;
    const isNewLead = this.#followLead(cards);
    if (winner < 0) return [];

    /** @type {Moment[]} */
    const moments = [];
    for (const [seat, count] of cards.entries()) {
      if (count === 0 && before[seat] > 0 && cards.length > 2) moments.push({ kind: "out", seat });
      if (count === 1 && before[seat] > 1) moments.push({ kind: "last-card", seat });
    }
    const aces = this.robbed(round).flatMap((seat) => round.table[seat].filter((code) => rankOf(code) === "A"));
    if (aces.length > 0) moments.push({ kind: "ace", seat: winner, n: aces.length });
    else if (isNewLead) moments.push({ kind: "lead", seat: cards.indexOf(Math.max(...cards)) });
    else if (this.#run >= (cards.length > 2 ? 3 : 5)) moments.push({ kind: "run", seat: winner, n: this.#run });
    return moments;
  }

  /** @type {(round: Round, seat: number) => Mood} */
  moodAfter(round, seat) {
    const place = standing(round.cards, seat);
    if (seat === round.winner - 1) return place === "ahead" || this.#run >= 3 ? "smug" : "happy";
    if (round.cards[seat] === 0) return "gracious";
    if (this.robbed(round).includes(seat)) return "shocked";
    return place === "behind" || round.table[seat].length > 1 ? "worried" : "calm";
  }
}
