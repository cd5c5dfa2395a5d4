import { CAST } from "../art/cast.js";
import { botMove, hint } from "../engine/bots.js";
import { isAhead, isCounted } from "../storage/saves.js";
import { SeededTransport } from "./seeded.js";

/** @import { Match } from "./match.js" */

/**
 * Each seat's wins in a series, its finished game included.
 * @param {Pick<SavedGame, "wins" | "winner">} game
 */
export const seriesOf = ({ wins, winner }) => wins.map((count, seat) => count + Number(winner === seat + 1));

/** A game among characters and people on this device. Every step and move is saved before it is shown. */
export class LocalTransport extends SeededTransport {
  /** @type {Match | undefined} */
  #match;
  /** In a game with choices, the position after the last move, which the table may not have reached. */
  #furthest;
  #library;

  /**
   * @param {SavedGame} saved
   * @param {import("./library.js").Library} library
   */
  constructor(saved, library) {
    super(saved);
    this.#library = library;
    this.progress = saved;
    this.options = saved.options;
    this.counts = isCounted(saved);
    if (this.rules.hasChoices) this.#furthest = this.at(this.latest);
  }

  /** @param {Match} match */
  connect(match) {
    this.#match = match;
  }

  close() {
    this.isClosed = true;
  }

  get latest() {
    return this.moves.length;
  }

  get seats() {
    return this.progress.players.map((player) => this.#library.people.sitter(player));
  }

  /** @param {number} seat */
  maySee(seat) {
    return typeof this.progress.players[seat] === "number";
  }

  get #position() {
    return this.#furthest ?? this.#match?.position;
  }

  get series() {
    return seriesOf({ wins: this.progress.wins, winner: this.#position?.result?.winner });
  }

  /** @returns {SavedGame} */
  get saved() {
    const { turned, aided, notes, step } = this.#match ?? this.progress;
    const { round = 0, result } = this.#position ?? {};
    // A round with choices cannot be skipped, so each counts as played as soon as its last move is made.
    const progress = { round, step, aided, notes, turned: this.rules.hasChoices ? round : turned };
    return { ...this.progress, ...progress, rules: this.rules.text, moves: this.moves, over: Boolean(result) };
  }

  save() {
    const isKept = this.#library.saves.keep(this.saved, this.#position?.result);
    if (!isKept) queueMicrotask(() => this.#library.followOtherTab());
  }

  followSave() {
    const match = this.#match;
    const stored = this.#library.saves.find(this.progress.id);
    if (!match || stored?.seed !== this.progress.seed) return;
    match.aided ||= stored.aided;
    match.notes = stored.notes;
    if (!isAhead(stored, this.saved)) return;
    this.moves = stored.moves;
    match.turned = stored.turned;
    const position = match.place(this.rules.hasChoices ? this.latest : stored.round, stored.step);
    if (this.rules.hasChoices) this.#furthest = position;
    match.onJump();
    this.start();
  }

  /** Has a character move, if it is their turn. */
  async start() {
    const { latest } = this;
    const awaited = this.progress.players[(this.#furthest?.views?.[0].turn ?? 0) - 1];
    if (typeof awaited !== "string" || this.isClosed) return;
    const { bot } = CAST.find(({ id }) => id === awaited) ?? CAST[0];
    await this.play(await botMove(bot, this.deal), latest);
  }

  /**
   * @param {string} move
   * @param {number} after How many moves there were when it was chosen.
   * @returns {Promise<void>}
   */
  async play(move, after = this.latest) {
    const match = this.#match;
    if (!match || this.isClosed) return;
    // Another tab may have made this move, and its choice stands.
    this.followSave();
    if (this.latest !== after) return;
    this.moves = [...this.moves, move];
    this.#furthest = this.at(this.latest);
    match.next ??= this.#furthest;
    match.save();
    match.onChange();
    await this.start();
  }

  advise() {
    return hint(this.deal);
  }
}
