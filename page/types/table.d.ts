// The table at one moment, as plain data. Arrays are indexed by seat, from 0.

/** Where one card lies. */
interface Placed {
  /** The same from frame to frame, so that a card moves rather than reappears. */
  key: string;
  seat: number;
  /** Absent for the face-down card that stands in until a round is known. */
  code?: string;
  up: boolean;
  /** Its place among the cards at stake; absent for the card that fights. */
  stake?: number;
  mark?: "won" | "lost";
  /** Whether its owner only watches the war on the table. */
  idle?: boolean;
}

interface Piles {
  draw: number;
  captured: number;
  /** Won and still on the table. */
  gain: number;
  total: number;
}

/** The whole table at one moment. */
interface Frame {
  cards: Placed[];
  /** How many cards each seat will have at stake once this laying is down. */
  stakes: number[];
  /** The cards of one war, which make a row. */
  row: number;
  piles: Piles[];
  /** The seat to which each seat's cards go when the table is cleared. */
  heirs: number[];
  /** The seats at war; empty outside a war. */
  fighters: number[];
}

/** What the line between the cards says. */
interface Line {
  title: string;
  note?: string;
  war?: boolean;
}
