// What the engine tells the page. Players count from 1; arrays with a value for
// each player are indexed by seat, from 0.

/** Everything that makes a game. */
interface Deal {
  rules: string;
  seed: string;
  /** The moves chosen by all players, in order. */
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

/** See war.Round. */
interface Round {
  round: number;
  table: string[][];
  winner: number;
  cards: number[];
  captured: number[];
  /** Ties. If there are as many as layings, the last could not be fought. */
  wars: number;
  layings: Laying[];
  /** The cards that the winner took, forfeited ones included. */
  taken: number;
  /** The cards that each seat gave up unplayed, for want of enough for a war. */
  forfeited?: number[];
  facts?: Record<string, number[]>;
}

/** See war.Result. An online game can also end as "resigned". */
interface Result {
  winner: number;
  reason: string;
  rounds: number;
  wars: number;
  cards: number[];
  /** In Treasure. */
  coins?: number[];
  cycle?: number;
  /** With three or four players. 1 is the best, and equals share a place. */
  places?: number[];
}

/** A message's key and values: see bot.Sentence. */
interface Sentence {
  key: string;
  values: Record<string, number>;
}

interface Advice {
  card: string;
  why: Sentence;
}

interface HeldCard {
  card: string;
  /** "" unless its holder is to answer. */
  outcome: "win" | "war" | "lose" | "";
}

/** A game with choices, as one seat sees it: see war.View. Empty parts are left out. */
interface SeatView {
  /** 0 for a watcher. */
  player: number;
  /** The player who is to choose. */
  turn: number;
  legal?: string[];
  /** The viewer's, weakest first. */
  hand?: string[];
  /** The cards of the other hand that a charm shows. */
  seen?: string[];
  captured?: number[];
  held?: number[];
  piles?: number[];
  leader: number;
  /** The card to answer; "" on the leader's turn. */
  led: string;
  /** The round in progress, with "" for each card face down. */
  open?: Round;
  /** A kind's own numbers, by name. */
  facts?: Record<string, number[]>;
}

/** A game between rounds, or in a game with choices between moves. */
interface Position {
  /** How many rounds have been played, or in a game with choices how many moves. */
  index: number;
  round: number;
  cards: number[];
  captured: number[];
  leftOut?: string[];
  last?: Round;
  result?: Result;
  /** In a game with choices, once it is dealt: each seat's view if this device may see it, or else a watcher's. */
  views?: SeatView[];
}

interface HouseRule {
  key: string;
  value: string;
  /** Empty if the value is a number from 0 to max. */
  values: string[];
  max: number;
  /** Whether it makes a difference here, and the values that go with the other rules. */
  offered: boolean;
  allowed: string[];
}

interface Rules {
  /** The nearest preset and the changes to it: "quick down=1". */
  text: string;
  preset: string;
  changes: { key: string; value: string }[];
  /** The engine's name for the kind of game. */
  kind: string;
  hasChoices: boolean;
  /** Every rule, with every value. */
  houseRules: HouseRule[];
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
