// The games on this device, the latest first. Starting one never erases another.
import { isCount, isTime, Stored } from "./storage.js";

const MOST_GAMES = 100;

/** @param {SavedGame} game */
const isWhole = (game) =>
  ["computer", "two"].includes(game.mode) &&
  [game.rules, game.seed].every((text) => typeof text === "string") &&
  [game.round, game.step, game.series[0], game.series[1]].every(isCount) &&
  [game.fresh, game.over].every((flag) => typeof flag === "boolean") &&
  isTime(game.time);

/** @type {Stored<SavedGame[]>} */
export const saves = new Stored("war.games", {
  version: 1,
  empty: [],
  read: ({ games }) => games.every(isWhole) && games,
  write: (games) => ({ games }),
});

/** @typedef {Pick<SavedGame, "mode" | "rules" | "seed">} GameKey */

/** @type {(a: GameKey, b: GameKey) => boolean} */
const isSame = (a, b) => a.mode === b.mode && a.rules === b.rules && a.seed === b.seed;

/** @param {SavedGame} game */
export const isUnderWay = (game) => !game.over && game.round + game.step > 0;

/** @param {GameKey} key */
export const findSave = (key) => saves.read().find((game) => isSame(game, key));

/** @param {SavedGame} game */
export function saveGame(game) {
  const others = saves.read().filter((other) => !isSame(other, game) && isUnderWay(other));
  saves.write([{ ...game, time: Date.now() }, ...others].slice(0, MOST_GAMES));
}
