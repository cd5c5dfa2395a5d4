/** @import { Match } from "./match.js" */

/**
 * Takes a match one laying at a time, for tables that ask about the cards before the verdict.
 * The match moves on only when a laying is settled, so a reload comes back to the same cards.
 */
export class Turns {
  /** Called when cards have been turned. */
  onTurned = () => {};
  /** Called when anything else changes by itself: another tab or the other player has moved. */
  onChange = () => {};
  #isOpen = false;
  #isWanted = false;

  /** @param {Match} match */
  constructor(match) {
    this.match = match;
    this.#isWanted = this.isWaiting;
    match.onChange = () => {
      this.#isWanted ||= this.isWaiting;
      if (this.#isWanted && match.next) this.#turn();
      else this.onChange();
    };
    match.onJump = () => {
      this.#isOpen = false;
      this.#isWanted = this.isWaiting;
      this.onChange();
    };
  }

  /** @returns {"start" | "open" | "war" | "verdict" | "over"} */
  get phase() {
    const { position, next, step } = this.match;
    if (position.result) return "over";
    if (next && this.#isOpen) return "open";
    if (next && step > 0) return "war";
    return position.last ? "verdict" : "start";
  }

  /** Whether the player has flipped, and a friend has not. */
  get isWaiting() {
    const { flipped, you, next, position } = this.match;
    return Boolean(flipped[you - 1]) && !next && !position.result;
  }

  /** The round on the table and which of its layings shows. */
  get shown() {
    const { phase, match } = this;
    const isUnderWay = phase === "open" || phase === "war";
    const round = isUnderWay ? match.next?.last : match.position.last;
    if (!round) return undefined;
    const index = isUnderWay ? match.step - Number(phase === "war") : round.layings.length - 1;
    return { round, index, laying: round.layings[index], turn: `${round.round}.${index}` };
  }

  flip() {
    if (this.phase === "open" || this.phase === "over") return;
    if (this.match.next) return this.#turn();
    this.#isWanted = true;
    this.match.flip();
  }

  #turn() {
    this.#isWanted = false;
    this.#isOpen = true;
    this.onTurned();
  }

  /** Lets the open laying take effect. */
  settle() {
    const shown = this.phase === "open" && this.shown;
    if (!shown) return;
    this.#isOpen = false;
    if (shown.index < shown.round.layings.length - 1) this.match.advanceStep();
    else this.match.advanceRound();
  }
}
