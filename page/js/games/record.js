import { recapOf } from "../engine/engine.js";
import { versionOf } from "../storage/documents.js";
import { keyOf, RECORD } from "../storage/record.js";

/** A game counts as played, and can earn things, once this many of its rounds were turned on the table. */
const PLAYED_ROUNDS = 10;

/**
 * @typedef {object} Ending
 * @property {Deal} deal
 * @property {Result} result
 * @property {Player[]} players
 * @property {"online"} [mode] Otherwise it follows from the players.
 * @property {number[]} [left]
 * @property {boolean} counts
 * @property {Pick<Progress, "turned" | "aided" | "notes"> & { game?: string }} play
 */

/**
 * @param {Ending} ending
 * @returns {PastGame[]} A row for each person here.
 */
function rowsOf({ deal, result, players, mode, left, play, counts }) {
  const recap = recapOf(deal, result.rounds);
  const wasPlayedOut = result.reason !== "resigned" && play.turned >= result.rounds;
  const isShared = players.filter((player) => typeof player === "number").length > 1;
  const game = {
    ...{ game: play.game ?? deal.seed, time: Date.now(), rules: deal.rules, seed: deal.seed, players },
    mode: mode ?? /** @type {PastGame["mode"]} */ (isShared ? "shared-device" : "computer"),
    version: versionOf(RECORD),
    left: left?.length ? left : undefined,
    ...{ winner: result.winner, rounds: result.rounds, places: result.places },
    biggestWar: recap.biggestWar.cards,
    mostTies: recap.wars.reduce((most, { ties }) => Math.max(most, ties), 0),
    moves: deal.moves?.join(" ") || undefined,
    cards: deal.moves?.length ? result.cards : undefined,
    unplayed: (!wasPlayedOut && play.turned < PLAYED_ROUNDS) || undefined,
    aided: play.aided || undefined,
    uncounted: !counts || undefined,
    notes: Object.keys(play.notes).length > 0 ? play.notes : undefined,
  };
  return players.flatMap((person, seat) => {
    if (typeof person !== "number") return [];
    const fewestCards = recap.lines[seat].reduce((fewest, cards) => Math.min(fewest, cards));
    return { ...game, person, you: seat + 1, fewestCards, aces: recap.aces[seat], upsets: recap.upsets[seat] };
  });
}

/** @type {(game: PastGame) => Deal} */
export const dealOf = ({ rules, seed, moves }) => ({ rules, seed, moves: moves?.split(" ") });

/** Everyone's finished games. Every total, score and achievement is derived from them. */
export class GameRecord {
  #stored;
  #changed;

  /**
   * @param {import("../storage/documents.js").Stored<PastGame[]>} stored
   * @param {() => void} changed
   */
  constructor(stored, changed) {
    this.#stored = stored;
    this.#changed = changed;
  }

  /** Oldest first. */
  get all() {
    return this.#stored.read();
  }

  /**
   * One game's rows: one for each person here who played in it.
   * @param {string | undefined} id
   */
  rowsOf(id) {
    return this.all.filter(({ game }) => game === id);
  }

  /**
   * A person's games that count.
   * @param {number} person
   */
  of(person) {
    return this.all.filter((game) => game.person === person && !game.uncounted);
  }

  /**
   * A person's games in which a table kept notes, those from a chosen deal too.
   * @param {number} person
   */
  withNotes(person) {
    return this.all.filter((game) => game.person === person && game.notes);
  }

  /**
   * Enters a game once, however often it is told of it; only its notes can change later.
   * @param {Ending} ending
   * @returns {boolean} Whether the game is safely stored.
   */
  enter(ending) {
    const rows = new Map(rowsOf(ending).map((row) => [keyOf(row), row]));
    const games = this.all.map((game) => {
      const again = rows.get(keyOf(game));
      if (!again) return game;
      rows.delete(keyOf(game));
      return { ...game, notes: again.notes ?? game.notes };
    });
    const isStored = this.#stored.write([...games, ...rows.values()]);
    this.#changed();
    return isStored;
  }
}
