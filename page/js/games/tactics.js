// A game of Tactics, move by move: what a table may see of it, and how a card is played.
import { positionAt } from "../engine/engine.js";

/** @import { Match } from "./match.js" */

export const SEATS = [0, 1];

/**
 * @template T
 * @param {T[]} values
 * @param {number} seat
 * @param {(value: T) => T} change
 */
const changed = (values, seat, change) => values.map((value, i) => (i === seat ? change(value) : value));

/**
 * @param {Omit<Position, "tactics"> & { tactics?: Omit<TacticsView, "hand" | "moves"> }} position
 * @param {number} moves
 * @param {string[][]} hands
 * @returns {TacticsMoment}
 */
export function momentOf({ round, last, result, cards, captured, tactics }, moves, hands) {
  const unplayed = SEATS.map((seat) => cards[seat] - captured[seat]);
  const { turn = 0, led = "", open, held = [0, 0], piles = unplayed } = tactics ?? {};
  const table = SEATS.map((seat) => open?.table[seat] ?? []);
  return {
    moves,
    round,
    last,
    result,
    turn: turn - 1,
    led,
    wars: open?.wars ?? 0,
    table,
    captured,
    piles,
    held,
    hands,
  };
}

/**
 * A deal after some of its moves.
 * @param {Deal} deal
 * @param {number} moves
 * @param {number[]} seen The seats whose hands may be seen.
 */
export function momentIn(deal, moves, seen) {
  const soFar = { ...deal, moves: deal.moves?.slice(0, moves) };
  const views = SEATS.map((seat) => positionAt(soFar, Number.POSITIVE_INFINITY, seen.includes(seat) ? seat + 1 : 0));
  const hands = views.map(({ tactics }) => tactics?.hand.map(({ card }) => card) ?? []);
  return momentOf(views[0], moves, hands);
}

/**
 * The moment when a card has left the hand, and nothing has come of it yet.
 * @type {(moment: TacticsMoment, card: string) => TacticsMoment}
 */
export const withCardLaid = (moment, card) => ({
  ...moment,
  moves: moment.moves + 1,
  turn: 1 - moment.turn,
  led: card,
  table: changed(moment.table, moment.turn, (laid) => [...laid, card]),
  held: changed(moment.held, moment.turn, (n) => n - 1),
  hands: changed(moment.hands, moment.turn, (hand) => hand.filter((other) => other !== card)),
});

/**
 * The moment before the lead, for someone who does not see the leader's hand.
 * @type {(moment: TacticsMoment) => TacticsMoment}
 */
export const beforeLead = (moment) => ({
  ...moment,
  moves: moment.moves - 1,
  turn: 1 - moment.turn,
  led: "",
  table: changed(moment.table, 1 - moment.turn, (laid) => laid.slice(0, -1)),
  held: changed(moment.held, 1 - moment.turn, (n) => n + 1),
});

/** The cards that each has won, and at the end all that count. @param {TacticsMoment} moment */
export const scoreOf = ({ result, captured }) => (result && result.reason !== "resigned" ? result.cards : captured);

/**
 * What a table needs of a game of Tactics. The game may be some moves ahead of the table.
 * @abstract
 */
export class TacticsPlay {
  /** Called when a move has been made, or anything else has changed. */
  onChange = () => {};
  /** Called when the game stands elsewhere, and the moves between are not to be shown. */
  onJump = () => {};
  /** A card that was chosen here, until it is safely stored. */
  unsent = "";
  isClosed = false;

  /** @param {Match} match */
  constructor(match) {
    this.match = match;
  }

  /** The cards chosen so far. @returns {string[]} */
  get moves() {
    throw new TypeError("abstract");
  }

  get now() {
    return /** @type {TacticsMoment} */ (this.at(this.moves.length));
  }

  /**
   * @param {number} _moves
   * @returns {TacticsMoment | undefined} Nothing if this device never learnt how the game stood then.
   */
  at(_moves) {
    throw new TypeError("abstract");
  }

  /** Whether a seat's cards are chosen on this device. @param {number} seat */
  isChosenHere(seat) {
    return this.match.seats[seat]?.kind === "here";
  }

  /** Whether nobody chose that move, counted from 1. @param {number} _move */
  isMadeUp(_move) {
    return false;
  }

  /** Begins whatever goes on by itself. */
  start() {}

  /**
   * Plays a card for the person whose turn it is. It does nothing if the game has moved on.
   * @param {string} _card
   * @param {number} _after How many moves the person had seen.
   * @returns {Promise<void> | undefined}
   */
  choose(_card, _after) {
    return undefined;
  }

  /** The card to advise. Asking marks the game, whether or not the answer is waited for. */
  hint() {
    this.match.aided = true;
    this.match.save();
    return this.advise();
  }

  /**
   * @protected
   * @returns {Promise<string>}
   */
  advise() {
    throw new TypeError("abstract");
  }

  close() {
    Object.assign(this, { isClosed: true, onChange: () => {}, onJump: () => {} });
  }
}
