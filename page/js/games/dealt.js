import { nextWar, positionAt, sha256 } from "../engine/engine.js";
import { Match } from "./match.js";

/** A game whose seed is on this device. By itself it is a replay. */
export class DealtMatch extends Match {
  /** @type {Round[]} */
  #rounds = [];
  #deal;

  /**
   * @param {Deal} deal
   * @param {Match["mode"]} mode
   */
  constructor({ rules, seed }, mode = "replay") {
    super(mode, rules, positionAt({ rules, seed }, 0));
    this.#deal = { rules: this.rules.text, seed };
    this.fingerprint = sha256(seed);
  }

  get deal() {
    return this.#deal;
  }

  /** @param {number} number */
  roundAt(number) {
    this.#rounds[number] ??= /** @type {Round} */ (positionAt(this.deal, number).last);
    return this.#rounds[number];
  }

  flip() {
    this.next = positionAt(this.deal, this.position.round + 1);
    this.onChange();
  }

  /**
   * Moves without saving or telling the table.
   * @param {number} round
   * @param {number} step
   */
  place(round, step) {
    this.position = positionAt(this.deal, round);
    const next = step > 0 && !this.position.result ? positionAt(this.deal, round + 1) : undefined;
    this.step = Math.min(step, (next?.last?.layings.length ?? 1) - 1);
    this.next = this.step > 0 ? next : undefined;
  }

  /** @param {number} round */
  jumpTo(round) {
    this.place(Math.max(round, 0), 0);
    this.save();
    this.onJump();
  }

  /** How many rounds the game lasts. */
  get length() {
    return positionAt(this.deal, Number.POSITIVE_INFINITY).round;
  }

  finish() {
    this.jumpTo(Number.POSITIVE_INFINITY);
  }

  /** Skips to the next war, or to the last round if there is none, and flips. */
  skipToWar() {
    if (this.position.result) return;
    const war = nextWar(this.deal, this.position.round + Math.min(this.step, 1));
    this.jumpTo(war - 1);
    this.flip();
  }
}
