// What the engine tells the page. Players count from 1; arrays with a value for
// each player are indexed by seat, from 0.

/** Everything that makes a game. */
interface Deal {
  rules: string;
  seed: string;
  /** In Tactics, the cards chosen by both players, in order. */
  moves?: string[];
}

/** One step of a round: see war.Laying. */
interface Laying {
  cards: string[][];
  /** "" for a seat that does not fight. */
  showing: string[];
  recycled: number[];
  short: boolean;
  upset: boolean;
  /** The players whose cards were compared. */
  fighters: number[];
  /** The player who won, or those who tied. Absent while a card is still to be chosen. */
  best: number[];
  /** How many of each seat's cards lie face up. They are the last. */
  faceUp: number[];
  /** In Maths War: what each card counts for, and each seat's score, not reduced. */
  values?: number[][];
  scores?: { num: number; den: number }[];
}

/** See war.Round. A server's round has all these fields once it has been through `explain`. */
interface Round {
  round: number;
  table: string[][];
  winner: number;
  cards: number[];
  captured: number[];
  /** Ties. If there are as many as layings, the last could not be fought. */
  wars: number;
  layings: Laying[];
  /** Who played first in Tactics; otherwise 0. */
  leader: number;
  /** The players who ran short of cards for a war. */
  short: number[];
  /** The players whom it left with no card to play. */
  out: number[];
}

/** See war.Result. An online game can also end as "resigned". */
interface Result {
  winner: number;
  reason: string;
  rounds: number;
  wars: number;
  cards: number[];
  cycle?: number;
  /** With three or four players. */
  places?: number[];
}

interface HeldCard {
  card: string;
  /** "" unless its holder is to answer. */
  outcome: "win" | "war" | "lose" | "";
}

/** A game of Tactics under way, as one seat sees it: see war.View. */
interface TacticsView {
  turn: number;
  leader: number;
  /** The card to answer; "" on the leader's turn. */
  led: string;
  atWar: boolean;
  /** The round in progress, with "" for each card face down. */
  open: Round;
  held: number[];
  piles: number[];
  /** How many have been made. */
  moves: number;
  /** The viewer's, weakest first. */
  hand: HeldCard[];
}

/** A game between rounds, or in Tactics between moves. */
interface Position {
  round: number;
  cards: number[];
  captured: number[];
  /** 1 is the best, and equals share a place. The engine always gives this and leftOut. */
  places?: number[];
  leftOut?: string[];
  last?: Round;
  result?: Result;
  /** Until the game is over. */
  tactics?: TacticsView;
}

interface HouseRule {
  key: string;
  value: string;
  /** Empty if the value is a number from 0 to max. */
  values: string[];
  max: number;
}

interface Rules {
  /** The nearest preset and the changes to it: "quick down=1". */
  text: string;
  preset: string;
  changes: { key: string; value: string }[];
  /** 1 if the first release can play it, otherwise 2. */
  version: number;
  /** Every rule, with every value. */
  houseRules: HouseRule[];
  /** The rules that make a difference here, with the values that go with the others. */
  choices: HouseRule[];
  /** From the lowest card to the highest. */
  deck: string[];
  /** What each card counts for: { AS: 1, … } in the deck of 40. */
  values: Record<string, number>;
  down: number;
  limit: number;
  players: number;
  hand: number;
  score: "rank" | "sum" | "difference" | "product" | "fraction";
  canCycle: boolean;
}

/** A round with ties in it. */
interface War {
  round: number;
  ties: number;
  cards: number;
  winner: number;
}

/** See recap.Recap. */
interface Recap {
  /** Each seat's cards at the deal and after each round. */
  lines: number[][];
  total: number;
  aces: number[];
  upsets: number[];
  dealt: string[][];
  wars: War[];
  /** The number of wars, as a result counts them. */
  ties: number;
  biggestWar: War;
  /** The player is 0 if nobody came back from far behind. */
  comeback: { player: number; from: number; to: number };
}
