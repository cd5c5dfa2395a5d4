// The finished games, oldest first. Every total and achievement is derived from them.
import { isCount, isTime, Stored } from "./storage.js";

export const RECORD_VERSION = 1;

const isText = (/** @type {unknown} */ text) => typeof text === "string" && text.length > 0 && text.length <= 256;
const isPlayer = (/** @type {unknown} */ player) => player === 0 || player === 1 || player === 2;

/**
 * A game is stored as a row of these, which takes half the room of named fields.
 * @type {[keyof PastGame, (value: unknown) => boolean][]}
 */
const COLUMNS = [
  ["time", isTime],
  ["mode", (mode) => mode === "computer" || mode === "two" || mode === "online"],
  ["rules", isText],
  ["seed", isText],
  ["you", isPlayer],
  ["winner", isPlayer],
  ["rounds", isCount],
  ["biggestWar", isCount],
  ["mostTies", isCount],
  ["fewestCards", isCount],
  ["aces", isCount],
  ["upsets", isCount],
];

/**
 * @param {unknown} row
 * @returns {PastGame | undefined} Nothing if the row is damaged.
 */
export function gameOfRow(row) {
  if (!Array.isArray(row) || !COLUMNS.every(([, isValid], i) => isValid(row[i]))) return;
  /** @type {Record<string, unknown>} */
  const game = {};
  for (const [i, [name]] of COLUMNS.entries()) game[name] = row[i];
  return /** @type {PastGame} */ (/** @type {unknown} */ (game));
}

/** @param {PastGame[]} games */
export const tableOf = (games) => ({
  columns: COLUMNS.map(([name]) => name),
  games: games.map((game) => COLUMNS.map(([name]) => game[name])),
});

/** @type {Stored<PastGame[]>} */
export const record = new Stored("war.record", {
  version: RECORD_VERSION,
  empty: [],
  read(document) {
    const games = document.games.map(gameOfRow);
    return games.every(Boolean) && games;
  },
  write: tableOf,
});

/**
 * Adds a game unless its deal is already there.
 * @param {PastGame} game
 */
export function addToRecord(game) {
  const games = record.read();
  if (!games.some(({ seed }) => seed === game.seed)) record.write([...games, game]);
}

/** @param {PastGame} game */
export const isWin = (game) => game.you !== 0 && game.winner === game.you;

/** @param {PastGame[]} games */
export function totalsOf(games) {
  const totals = { games: games.length, wins: 0, streak: 0, bestStreak: 0, longest: 0, biggestWar: 0 };
  for (const game of games) {
    if (isWin(game)) totals.wins++;
    if (game.you !== 0) totals.streak = isWin(game) ? totals.streak + 1 : 0;
    totals.bestStreak = Math.max(totals.bestStreak, totals.streak);
    totals.longest = Math.max(totals.longest, game.rounds);
    totals.biggestWar = Math.max(totals.biggestWar, game.biggestWar);
  }
  return totals;
}
