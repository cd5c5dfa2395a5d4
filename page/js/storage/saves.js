// The games on this device, the latest first. Each entry is a series with its current game.
import { isCount, isListOf, isObject, isText, isTime } from "./checks.js";
import { FIRST_OPPONENT } from "./people.js";

/** @param {SavedGame} game */
const isWhole = (game) =>
  [game.id, game.rules, game.seed, game.origin].every(isText) &&
  isListOf(game.moves, isText) &&
  isListOf(game.players, (player) => isText(player) || isCount(player)) &&
  isListOf(game.wins, isCount) &&
  game.wins.length === game.players.length &&
  [game.earlier, game.round, game.step, game.turned].every(isCount) &&
  [game.over, game.aided].every((flag) => typeof flag === "boolean") &&
  [game.options, game.notes].every(isObject) &&
  isTime(game.time);

/** @type {(game: SavedGame) => number[]} */
const progressOf = (game) => [game.earlier, Number(game.over), game.moves.length, game.round, game.step];

/**
 * Whether one save of a series is further on than another. Play only goes
 * forwards, so the further one is always the one to keep.
 * @type {(game: SavedGame, other: SavedGame) => boolean}
 */
export function isAhead(game, other) {
  const theirs = progressOf(other);
  const leads = progressOf(game).map((value, i) => value - theirs[i]);
  return (leads.find((lead) => lead !== 0) ?? 0) > 0;
}

/**
 * @param {Json} game
 * @returns {SavedGame}
 */
function fromVersion1({ mode, rules, seed, round, step, fresh, series, over, time }) {
  if (!["computer", "two"].includes(mode) || typeof fresh !== "boolean") throw new TypeError("damaged");
  return {
    ...{ id: [mode, rules, seed].join(" "), rules, seed, moves: [], round, step, over, time },
    players: [1, mode === "two" ? 2 : FIRST_OPPONENT],
    origin: fresh ? "fresh" : "code",
    wins: series,
    earlier: series[0] + series[1],
    ...{ turned: round, aided: false, options: {}, notes: {} },
  };
}

/** @type {import("./documents.js").Format<SavedGame[]>} */
export const SAVES = {
  key: "war.games",
  upgrades: [({ games }) => ({ games: games.map(fromVersion1) })],
  empty: [],
  read: ({ games }) => games.every(isWhole) && games,
  write: (games) => ({ games }),
  merge(ours, theirs) {
    const byID = new Map(ours.map((game) => [game.id, game]));
    for (const game of theirs) {
      const known = byID.get(game.id);
      if (!known || isAhead(game, known)) byID.set(game.id, game);
    }
    return [...byID.values()].sort((a, b) => b.time - a.time);
  },
};
