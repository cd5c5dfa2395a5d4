import { faultOf, positionAt } from "../engine/engine.js";
import { isAhead, isCounted, isWorthKeeping, peopleIn } from "../storage/saves.js";

/** Only games that hold nothing of the player's are ever dropped unasked: this many of them stay. */
const MOST_DISPOSABLE = 12;

/** The games that are played on this device, the latest first. */
export class SavedGames {
  #stored;
  #record;

  /**
   * @param {import("../storage/documents.js").Stored<SavedGame[]>} stored
   * @param {import("./record.js").GameRecord} record
   */
  constructor(stored, record) {
    this.#stored = stored;
    this.#record = record;
  }

  get all() {
    return this.#stored.read();
  }

  /** @param {string | undefined} id */
  find(id) {
    return this.all.find((game) => game.id === id);
  }

  /** @param {number} person */
  latestOf(person) {
    return this.all.find(({ players }) => players.includes(person));
  }

  /**
   * The unfinished games of the same people that were started in the same way.
   * @param {Pick<SavedGame, "rules" | "origin" | "players" | "options">} like
   */
  underWay(like) {
    /** @param {typeof like} game */
    const keyOf = (game) => JSON.stringify([game.rules, game.origin, game.options, peopleIn(game)]);
    return this.all.filter((game) => !game.over && keyOf(game) === keyOf(like));
  }

  /**
   * Saves a game, or returns false if another tab has taken it further. A game enters the record in the step that
   * ends it, before anything is shown.
   * @param {SavedGame} game
   * @param {Result} [result]
   */
  keep(game, result) {
    const stored = this.find(game.id);
    if (stored && isAhead(stored, game)) return false;
    if (result) this.#enter(game, result);
    const games = [
      { ...game, winner: result?.winner, time: Date.now() },
      ...this.all.filter(({ id }) => id !== game.id),
    ];
    const dropped = games.filter((other) => !isWorthKeeping(other)).slice(MOST_DISPOSABLE);
    this.#stored.write(games.filter((other) => !dropped.includes(other)));
    return true;
  }

  /** @type {(game: SavedGame, result: Result) => void} */
  #enter(game, result) {
    const { rules, seed, moves, players } = game;
    const counts = isCounted(game);
    // A child's answers are their own work, whoever chose the deal.
    if (!counts && Object.keys(game.notes).length === 0) return;
    this.#record.enter({ deal: { rules, seed, moves }, result, players, play: game, counts });
  }

  /** Enters the finished games that an older page, or a full storage, left out of the record. */
  completeRecord() {
    const finished = this.all.filter((game) => game.over && !faultOf(game));
    const known = new Set(finished.length > 0 ? this.#record.all.map(({ game }) => game) : []);
    for (const game of finished.filter(({ game }) => !known.has(game))) {
      const { result } = positionAt(game, Number.POSITIVE_INFINITY);
      if (result) this.#enter(game, result);
    }
  }

  /** @param {string} id */
  forget(id) {
    this.#stored.write(this.all.filter((game) => game.id !== id));
  }
}
