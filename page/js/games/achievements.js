import { isWin, totalsOf } from "./totals.js";

/** @type {(test: (game: PastGame) => boolean) => (games: PastGame[]) => boolean} */
const once = (test) => (games) => games.some(test);

/** @type {(test: (game: PastGame) => boolean) => (games: PastGame[]) => boolean} */
const inClassicWin = (test) => once((game) => isWin(game) && game.rules === "classic" && test(game));

/** @typedef {{ id: string, icon: import("../lib/icons.js").IconName, isEarned: (games: PastGame[]) => boolean }} Achievement */

/** @type {Achievement[]} */
export const ACHIEVEMENTS = [
  { id: "first-win", icon: "trophy", isEarned: once(isWin) },
  { id: "streak", icon: "flame", isEarned: (games) => totalsOf(games).bestStreak >= 5 },
  { id: "comeback", icon: "climb", isEarned: inClassicWin((game) => game.fewestCards <= 5) },
  { id: "no-aces", icon: "star", isEarned: inClassicWin((game) => game.aces === 0) },
  { id: "four-aces", icon: "cards", isEarned: once((game) => game.you !== 0 && game.aces === 4) },
  { id: "blitz", icon: "speed", isEarned: inClassicWin((game) => game.rounds <= 50) },
  { id: "marathon", icon: "clock", isEarned: once((game) => game.rounds >= 750) },
  { id: "triple-war", icon: "swords", isEarned: once((game) => game.mostTies >= 3) },
  { id: "upset", icon: "crown", isEarned: once((game) => game.upsets >= 3) },
  { id: "together", icon: "people", isEarned: once((game) => game.mode !== "computer") },
  { id: "explorer", icon: "settings", isEarned: (games) => new Set(games.map((game) => game.rules)).size >= 5 },
  { id: "veteran", icon: "shield", isEarned: (games) => games.length >= 100 },
];

/**
 * Games that were skipped or given up at once earn nothing.
 * @param {PastGame[]} games
 */
export function achievementsOf(games) {
  const played = games.filter(({ unplayed }) => !unplayed);
  return ACHIEVEMENTS.filter(({ isEarned }) => isEarned(played));
}

/**
 * The achievements that this game was the first to earn.
 * @param {PastGame[]} games
 * @param {string} seed
 */
export function earnedBy(games, seed) {
  const index = games.findIndex((game) => game.seed === seed);
  if (index < 0) return [];
  const before = achievementsOf(games.slice(0, index));
  return achievementsOf(games.slice(0, index + 1)).filter((achievement) => !before.includes(achievement));
}
