// The games on this device, the latest first. Each entry is a series with its current game.
import { isCount, isListOf, isObject, isText, isTime } from "./checks.js";
import { FIRST_OPPONENT } from "./people.js";
import { impliedID } from "./record.js";

/** @param {SavedGame} game */
const isWhole = (game) =>
  [game.id, game.game, game.rules, game.seed, game.origin].every(isText) &&
  isListOf(game.moves, isText) &&
  isListOf(game.players, (player) => isText(player) || isCount(player)) &&
  isListOf(game.wins, isCount) &&
  game.wins.length === game.players.length &&
  [game.earlier, game.round, game.step, game.turned].every(isCount) &&
  [game.over, game.aided].every((flag) => typeof flag === "boolean") &&
  [game.options, game.notes].every(isObject) &&
  isTime(game.time);

/**
 * A character who wins the toss leads before anyone has touched the game, so against one it takes two moves.
 * @type {(game: SavedGame) => boolean}
 */
export const isBegun = (game) => game.round + game.step > 0 || game.moves.length > (peopleIn(game).length > 1 ? 0 : 1);

/** Only a fresh seed and a day's first try count in the record. @type {(game: SavedGame) => boolean} */
export const isCounted = ({ origin }) => origin === "fresh" || origin === "daily";

/** An unfinished game, or a series of more than one. @type {(game: SavedGame) => boolean} */
export const isWorthKeeping = (game) => game.earlier > 0 || (isBegun(game) && !game.over);

/** @type {(game: Pick<SavedGame, "players">) => number[]} */
export const peopleIn = ({ players }) => players.filter((player) => typeof player === "number");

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

/** @param {Json} game */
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

/**
 * Gives a save the id that its row in the record has, or will have.
 * @param {SavedGame} save
 * @returns {SavedGame}
 */
function fromVersion2(save) {
  const hasImpliedID = save.origin === "fresh" || (save.origin === "daily" && save.over);
  return { ...save, game: hasImpliedID ? impliedID(save.seed, save.moves.join(" ")) : save.id };
}

/**
 * Keeps the further save of each series. Where two devices went on with one series and dealt different games, the
 * game that is behind stays too, as a series of its own.
 * @param {SavedGame[]} ours
 * @param {SavedGame[]} theirs
 * @param {(game: string) => boolean} [isFinished] Whether the record has that game.
 */
export function mergeSaves(ours, theirs, isFinished = () => false) {
  const byID = new Map(ours.map((save) => [save.id, save]));
  for (const save of theirs) {
    const known = [...byID.values()].find(({ game }) => game === save.game) ?? byID.get(save.id);
    if (!known) {
      if (save.over || !isFinished(save.game)) byID.set(save.id, save);
      continue;
    }
    const [ahead, behind] = isAhead(save, known) ? [save, known] : [known, save];
    byID.set(known.id, { ...ahead, id: known.id });
    const hasForked = behind.game !== ahead.game && behind.earlier > 0;
    if (hasForked && isBegun(behind) && !behind.over && !isFinished(behind.game))
      byID.set(behind.game, { ...behind, id: behind.game });
  }
  return [...byID.values()].sort((a, b) => b.time - a.time);
}

/** @type {import("./documents.js").Format<SavedGame[]>} */
export const SAVES = {
  key: "war.games",
  upgrades: [fromVersion1, fromVersion2].map((upgrade) => (document) => ({ games: document.games.map(upgrade) })),
  empty: [],
  read: ({ games }) => games.every(isWhole) && games,
  write: (games) => ({ games }),
  merge: mergeSaves,
};
