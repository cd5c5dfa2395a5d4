/** Where a Match's game really stands: on this device, in a replay or on a server. */
interface Transport {
  rules: Rules;
  options: GameOptions;
  seats: Sitter[];
  deal: Deal | undefined;
  moves: string[];
  fingerprint: string;
  /** Where a table left off. */
  progress: Progress;
  /** The positions up to this index are shown without being asked for. */
  latest: number;
  at(index: number): Position;
  /** The next position that this device can know. */
  after(position: Position): Position | undefined;
  roundAt(number: number): Round;
  connect(match: import("../js/games/match.js").Match): void;

  /** The rest is explained by the members of Match that have the same names. */
  online?: import("../js/games/online-game.js").OnlineGame;
  saved?: SavedGame;
  series?: number[];
  counts?: boolean;
  flipped?: boolean[];
  /** In a replay, the deal without the moves that the computer has added. */
  recorded?: Deal;
  start?(): Promise<void>;
  play?(move: string): Promise<void>;
  advise?(): Promise<Advice>;
  save?(): void;
  close?(): void;
  /** Takes in what another tab has saved of this game. */
  followSave?(): void;
}
