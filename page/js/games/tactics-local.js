// Tactics with the seed on this device: against a character, between two people, or as a replay.
import { CAST } from "../art/cast.js";
import { mediumMoves } from "../engine/engine.js";
import { botCard, hint } from "../engine/tactics.js";
import { momentIn, SEATS, TacticsPlay } from "./tactics.js";

/** @import { DealtMatch } from "./dealt.js" */
/** @import { Library } from "./library.js" */
/** @import { Match } from "./match.js" */

/** Takes a friend's seat in a second try. */
const STAND_IN = "robot";

/** Each move is saved before it is shown, a character's too. */
export class LocalPlay extends TacticsPlay {
  #match;

  /** @param {DealtMatch} match */
  constructor(match) {
    super(match);
    this.#match = match;
    match.place(Number.POSITIVE_INFINITY, 0);
    match.onJump = () => {
      this.onJump();
      this.start();
    };
  }

  get moves() {
    return this.#match.moves;
  }

  /** @param {number} moves */
  at(moves) {
    const seen = SEATS.filter((seat) => this.isChosenHere(seat));
    return momentIn(this.#match.deal, moves, seen);
  }

  /** Has a character move, if it is their turn. */
  async start() {
    const { turn, moves } = this.now;
    if (turn < 0 || this.isChosenHere(turn) || this.isClosed) return;
    const { bot } = CAST.find(({ id }) => id === this.match.seats[turn].face) ?? CAST[0];
    await this.#move(await botCard(bot, this.#match.deal), moves);
  }

  /** @type {TacticsPlay["choose"]} */
  choose(card, after) {
    const { turn, hands } = this.now;
    if (hands[turn]?.includes(card)) return this.#move(card, after);
  }

  /** @type {(card: string, after: number) => Promise<void> | undefined} */
  #move(card, after) {
    const match = this.#match;
    // Another tab may have made this move, and its card stands.
    if (!this.isClosed) match.followSave();
    if (this.isClosed || match.moves.length !== after) return;
    const { round } = match.position;
    match.moves = [...match.moves, card];
    match.place(Number.POSITIVE_INFINITY, 0);
    match.turned += match.position.round - round;
    match.save();
    this.onChange();
    return this.start();
  }

  advise() {
    return hint(this.#match.deal);
  }
}

/** A game to step through with both hands open. Where its moves run out, Medium plays on for both. */
export class ReplayPlay extends TacticsPlay {
  #match;
  #shown = 0;
  /** How many of the moves came with the deal. */
  #recorded;

  /** @param {DealtMatch} match */
  constructor(match) {
    super(match);
    this.#match = match;
    this.#recorded = match.moves.length;
    match.moves = mediumMoves(match.deal);
    match.place(Number.POSITIVE_INFINITY, 0);
    this.length = match.moves.length;
  }

  get moves() {
    return this.#match.moves.slice(0, this.#shown);
  }

  /** @param {number} moves */
  at(moves) {
    return momentIn(this.#match.deal, moves, SEATS);
  }

  isChosenHere() {
    return false;
  }

  /** @param {number} move */
  isMadeUp(move) {
    return move > this.#recorded;
  }

  /** @param {number} move */
  goTo(move) {
    const from = this.#shown;
    this.#shown = Math.max(0, Math.min(move, this.length));
    if (this.#shown === from + 1) this.onChange();
    else if (this.#shown !== from) this.onJump();
  }
}

/**
 * Starts a finished game again from one of a seat's moves. It counts for nothing.
 * @param {Library} library
 * @param {Match} match
 * @param {{ seat: number, move: number }} from
 */
export function tryAgain(library, { deal, seats, mode }, { seat, move }) {
  if (!deal) return;
  const players = seats.map(({ kind, person, face }, i) => {
    if (i === seat) return person ?? library.person.id;
    if (mode === "two" && person !== undefined) return person;
    // Online, any computer is Medium, whichever face it wears.
    return kind === "computer" && mode !== "online" ? face : STAND_IN;
  });
  const { round } = momentIn(deal, move, []);
  library.start({ ...deal, moves: deal.moves?.slice(0, move) ?? [], round, players, origin: "retry" });
}
