// The finished games, oldest first: one row for each person here who played in one.
import { isCount, isListOf, isObject, isText, isTime } from "./checks.js";

const MOST_PLAYERS = 4;

const isShortText = (/** @type {unknown} */ text) => isText(text) && text.length > 0 && text.length <= 256;
const isPlayer = (/** @type {unknown} */ player) => isCount(player) && Number(player) <= MOST_PLAYERS;

/**
 * A game is stored as a row of these, which takes half the room of named fields.
 * @type {[keyof PastGame, (value: unknown) => boolean][]}
 */
const COLUMNS = [
  ["time", isTime],
  ["mode", (mode) => mode === "computer" || mode === "two" || mode === "online"],
  ["rules", isShortText],
  ["seed", isShortText],
  ["you", isPlayer],
  ["winner", isPlayer],
  ["rounds", isCount],
  ["biggestWar", isCount],
  ["mostTies", isCount],
  ["fewestCards", isCount],
  ["aces", isCount],
  ["upsets", isCount],
];

/** @param {Json} player */
const isKnownAs = (player) =>
  isCount(player) || isText(player) || (isObject(player) && [player.tag, player.name, player.face].every(isText));

/**
 * These follow the columns in one object, and only where a game has them.
 * @type {[keyof PastGame, (value: unknown) => boolean][]}
 */
const EXTRAS = [
  ["person", isCount],
  ["players", (players) => isListOf(players, isKnownAs)],
  ["places", (places) => isListOf(places, isPlayer)],
  ["cards", (cards) => isListOf(cards, isCount)],
  ["moves", isText],
  ["unplayed", (flag) => flag === true],
  ["aided", (flag) => flag === true],
  ["uncounted", (flag) => flag === true],
  ["play", isShortText],
  ["notes", isObject],
];

/**
 * @param {unknown} row
 * @returns {PastGame | undefined} Nothing if the row is damaged.
 */
export function gameOfRow(row) {
  if (!Array.isArray(row) || !COLUMNS.every(([, isValid], i) => isValid(row[i]))) return;
  /** @type {Json} */
  const game = { person: 1 };
  for (const [i, [name]] of COLUMNS.entries()) game[name] = row[i];
  for (const [name, isValid] of EXTRAS) {
    const value = row[COLUMNS.length]?.[name];
    if (value === undefined) continue;
    if (!isValid(value)) return;
    game[name] = value;
  }
  return game;
}

/** @param {PastGame} game */
function rowOf(game) {
  const extras = EXTRAS.map(([name]) => [name, game[name]]).filter(
    ([name, value]) => value !== undefined && (name !== "person" || value !== 1),
  );
  const row = COLUMNS.map(([name]) => game[name]);
  return extras.length > 0 ? [...row, Object.fromEntries(extras)] : row;
}

/** What makes a row unique. @type {(game: PastGame) => string} */
export const keyOf = ({ person, seed, play = "" }) => `${person} ${play} ${seed}`;

/** @type {(ours: PastGame[], theirs: PastGame[]) => PastGame[]} */
export const mergeGames = (ours, theirs) =>
  [...new Map([...theirs, ...ours].map((game) => [keyOf(game), game])).values()].sort((a, b) => a.time - b.time);

/** @type {import("./documents.js").Format<PastGame[]>} */
export const RECORD = {
  key: "war.record",
  // A row of version 1 is a row without extras, so a record that fills the quota still fits.
  upgrades: [(document) => document],
  empty: [],
  read(document) {
    const games = document.games.map(gameOfRow);
    return games.every(Boolean) && games;
  },
  write: (games) => ({ columns: COLUMNS.map(([name]) => name), games: games.map(rowOf) }),
  merge: mergeGames,
};
