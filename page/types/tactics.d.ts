/** A game of Tactics between two moves, as this device may see it. Seats count from 0. */
interface TacticsMoment {
  /** How many cards have been chosen. */
  moves: number;
  /** How many rounds are finished. */
  round: number;
  last?: Round;
  result?: Result;
  /** The seat to choose; -1 before the deal and after the end. */
  turn: number;
  /** The card to answer; "" on the leader's turn. */
  led: string;
  /** The ties of the round in progress, and each seat's cards in it, with "" for one face down. */
  wars: number;
  table: string[][];
  captured: number[];
  piles: number[];
  held: number[];
  /** Weakest first; empty where this device may not look. */
  hands: string[][];
}

/** A card on the Tactics table. */
interface TacticsCard {
  key: string;
  /** "" while it is face down. */
  code: string;
  seat: number;
  place: "hand" | "fighter" | "stake" | "won";
  /** Its place among that many. */
  index: number;
  count: number;
  /** Classes: how it has fared, or would. */
  marks: string[];
}
