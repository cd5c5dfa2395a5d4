// The shapes of the data that the page's modules pass around. Players count
// from 1; arrays with a value for each player are indexed by seat, from 0.

/** A game on this device, as it is saved. */
interface SavedGame extends Deal {
  mode: "computer" | "two";
  /** Rounds finished. */
  round: number;
  /** Layings of the next round that have been turned. */
  step: number;
  /** Whether the seed came from the secure generator, not from a link or a keyboard. */
  fresh: boolean;
  /** Games won by each seat before this one. */
  series: number[];
  over: boolean;
  time: number;
}

/** A seat in an online game, as it is saved. */
interface Seat {
  id: string;
  token: string;
  secret: string;
  /** Never sent to the server; the secrets of rematches are derived from it. */
  key: string;
  /** The rules and the three pledges as they stood before the secret was revealed. */
  promised: string;
  /** A running hash of the rounds this device was sent, to be held against the seed. */
  witnessed: { round: number; digest: string };
  round: number;
  step: number;
  rules: string;
  opponent: string;
  over: boolean;
  time: number;
}

/** What the server shows of an online game: see docs/online-api.md. */
interface GameView {
  id: string;
  version: number;
  code: string;
  link: string;
  rules: string;
  seated: boolean[];
  /** One for each seat that is taken. */
  names: string[];
  you: number;
  present: boolean[];
  round: number;
  flipped: boolean[];
  cards: number[];
  captured: number[];
  pledges: string[];
  series: number[];
  last?: Round;
  result?: Result;
  seed?: string;
  rematch?: { id: string; by: number };
}

/** A finished game in the player's record. */
interface PastGame extends Deal {
  time: number;
  mode: "computer" | "two" | "online";
  /** The player who is "you", or 0 when two shared the device. */
  you: number;
  winner: number;
  rounds: number;
  /** Cards on the table in the biggest war. */
  biggestWar: number;
  /** The most ties in one round. */
  mostTies: number;
  /** From here on, about "you", or the winner when two shared the device. */
  fewestCards: number;
  aces: number;
  upsets: number;
}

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
}

/** What the line between the cards says. */
interface Line {
  title: string;
  note?: string;
  war?: boolean;
}
