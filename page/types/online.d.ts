// Online games, as this device stores them and as the server shows them.

/** The course of a game as far as this device was sent it, to be held against the seed at the end. */
interface Witnessed {
  round: number;
  /** A running hash of the rounds up to that one. */
  digest: string;
  moves?: string[];
}

/** This device's place in an online game. */
interface Seat extends Progress {
  id: string;
  token: string;
  secret: string;
  /** Never sent to the server; other secrets are derived from it. */
  key: string;
  /** The rules and the pledges as they stood when the secret was sent. */
  promised: string;
  witnessed: Witnessed;
  /** What was witnessed before the server went back to an earlier state, or by another copy of this seat. */
  earlier: Witnessed[];
  /** How often the server went back. */
  rewinds: number;
  person: number;
  /** More people who play from this device. */
  beside?: number[];
  /** The marks under which those people sit in this series, the first person's first. */
  tags?: string[];
  options: GameOptions;
  /** From here on, what the server said last, for lists of games. */
  rules: string;
  others: string[];
  face?: string;
  status: "invited" | "playing" | "your-turn" | "left" | "over" | "rematch-offered" | "cancelled" | "freed" | "expired";
  /** The rematch's id, if there is one. */
  next: string;
  /** Whether the game has ended, and the record has had whatever belongs there. */
  settled: boolean;
  time: number;
}

/** What the server shows of an online game: see docs/online-api.md. */
interface GameView {
  id: string;
  version: number;
  state: "invited" | "cancelled" | "playing" | "over";
  code: string;
  link: string;
  link_guessed?: boolean;
  rules: string;
  options: GameOptions;
  you: number;
  host: number;
  seated: boolean[];
  reserved: boolean[];
  computers: boolean[];
  players: string[];
  faces: string[];
  persons: string[];
  present: boolean[];
  waiting: boolean[];
  droppable: boolean[];
  on_drop?: "no-game" | "continues" | "plays-out" | "forfeits";
  left: boolean[];
  dropped: boolean[];
  dealt: boolean;
  round: number;
  flipped: boolean[];
  cards: number[];
  captured: number[];
  /** The server's, then one for each seat that is taken. */
  pledges: string[];
  series: number[];
  left_out?: string[];
  last?: Round;
  /** In a game with choices, once it is dealt: what the engine shows this seat. */
  view?: SeatView;
  moves?: string[];
  result?: Result;
  places?: number[];
  seed?: string;
  secrets?: string[];
  previous?: string;
  rematch?: { id: string; by: number; state: "offered" | "accepted" };
  withdrawn?: number;
  /** The room that the game belongs to, and there the seats whose cards play by themselves. */
  room?: string;
  absent?: boolean[];
  /** Only in answer to a long poll. */
  reactions?: { seat: number; reaction: string }[];
}

interface GameListener {
  view(view: GameView): unknown;
  reaction(seat: number, reaction: string): unknown;
  lost(error: unknown): unknown;
}

type Server = import("../js/games/server.js").HTTPServer;
