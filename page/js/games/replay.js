import { mediumMoves } from "../engine/engine.js";
import { SeededTransport } from "./seeded.js";

/** A deal to look through, with every hand open. It stores nothing. */
export class ReplayTransport extends SeededTransport {
  latest = 0;
  options = {};
  progress = { round: 0, step: 0, turned: 0, aided: false, notes: {} };

  /**
   * @param {Deal} deal
   * @param {Sitter[]} [seats]
   */
  constructor(deal, seats) {
    super(deal);
    /** @type {Sitter[]} */
    this.seats = seats ?? Array.from({ length: this.rules.players }, () => ({ kind: "friend", name: "", face: "" }));
    // Where the recorded moves run out, Medium plays on for everyone.
    this.recorded = this.deal;
    if (this.rules.hasChoices) this.moves = mediumMoves(this.deal);
  }

  connect() {}
}
