// Tactics by link. The server deals and judges; this device sees one hand at most.
import { hintFromView } from "../engine/tactics.js";
import { ApiError } from "./api-error.js";
import { beforeLead, momentOf, SEATS, TacticsPlay, withCardLaid } from "./tactics.js";

/** @import { OnlineMatch } from "./online.js" */

const RETRY_MS = 1500;

export class OnlinePlay extends TacticsPlay {
  #match;
  /** By the number of moves. @type {Map<number, TacticsMoment>} */
  #known = new Map();
  /** @type {string[]} */
  #moves = [];
  /** The version of the view in which the deal was last asked for. */
  #askedAt = -1;

  /** @param {OnlineMatch} match */
  constructor(match) {
    super(match);
    this.#match = match;
    this.#takeView();
    match.onChange = () => this.#follow(this.onChange);
    match.onJump = () => this.#follow(this.onJump);
  }

  get moves() {
    return this.#moves;
  }

  /**
   * One view can bring several moves. A lead draws no card, so the moments on both sides of it can be worked out.
   * @type {TacticsPlay["at"]}
   */
  at(moves) {
    const before = this.#known.get(moves - 1);
    const card = this.#moves[moves - 1];
    return this.#known.get(moves) ?? (before && !before.led && card ? withCardLaid(before, card) : undefined);
  }

  /** @param {() => void} tell */
  #follow(tell) {
    if (this.isClosed) return;
    this.#takeView();
    tell();
    this.start();
  }

  #takeView() {
    const match = this.#match;
    const { turn = 0, moves = [], hand = [], tactics } = match.view;
    match.aided ||= match.game.seat.aided;
    while (match.next) match.advanceRound();
    const hands = SEATS.map((seat) => (seat === match.you - 1 ? hand : []));
    const now = momentOf({ ...match.position, tactics: tactics && { ...tactics, turn } }, moves.length, hands);
    if (moves.length > this.#moves.length || now.result) this.unsent = "";
    this.#moves = moves;
    this.#known.set(moves.length, now);
    const isOthersLead = now.led && !now.result && !this.isChosenHere(1 - now.turn);
    if (isOthersLead) this.#known.set(moves.length - 1, beforeLead(now));
  }

  /** The first flip only gives this seat's secret for the deal, so nobody has to press anything for it. */
  start() {
    const { view, standing } = this.#match;
    if (standing !== "playing" || view.tactics || this.#askedAt === view.version) return;
    this.#askedAt = view.version;
    return this.#match.flip();
  }

  /** @type {TacticsPlay["choose"]} */
  choose(card, after) {
    const { turn, hands, moves } = this.now;
    if (this.unsent || moves !== after || !hands[turn]?.includes(card)) return;
    if (this.#match.standing !== "playing") return void this.#match.onBlocked();
    this.unsent = card;
    this.onChange();
    return this.#send(card, moves + 1);
  }

  /**
   * Sends a move until the server has stored it. Repeating one changes nothing.
   * @param {string} card
   * @param {number} move
   */
  async #send(card, move) {
    if (this.isClosed || this.unsent !== card) return;
    try {
      await this.#match.post("play", { move, card });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.isPassing) return void setTimeout(() => this.#send(card, move), RETRY_MS);
      // Any other refusal means that the game has moved on, which the next view shows.
      if (error.code === "not-found") this.#match.game.expire();
      if (this.unsent === card) this.unsent = "";
      this.onChange();
    }
  }

  advise() {
    const { view, you } = this.#match;
    const rounds = this.#match.shownRounds();
    return hintFromView({ rules: view.rules, seat: you, hand: view.hand ?? [], moves: this.#moves, rounds });
  }
}
