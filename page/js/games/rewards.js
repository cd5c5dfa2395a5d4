// The Tactics ladder, and the card backs and tables that playing earns.
import { achievementsOf } from "./achievements.js";
import { dayOfGame } from "./daily.js";
import { isWin } from "./totals.js";

/**
 * The characters whom a person has beaten at Tactics with no hint, on a fresh deal.
 * @param {PastGame[]} games
 */
export function beatenIn(games) {
  const climbs = games.filter((game) => game.rules === "tactics" && game.mode === "computer" && isWin(game));
  return new Set(
    climbs.filter((game) => !game.aided && !game.unplayed && !dayOfGame(game)).flatMap(({ players = [] }) => players),
  );
}

/** @typedef {{ kind: "back" | "felt", name: string, achievement?: string, character?: string }} Reward */

/** @type {Reward[]} */
export const REWARDS = [
  { kind: "back", name: "ocean", achievement: "first-win" },
  { kind: "back", name: "rocket", character: "robot" },
  { kind: "back", name: "firebird", achievement: "explorer" },
  { kind: "back", name: "dragon", character: "dragon" },
  { kind: "felt", name: "lagoon", achievement: "together" },
  { kind: "felt", name: "oak", character: "bear" },
  { kind: "felt", name: "night", character: "owl" },
  { kind: "felt", name: "royal", achievement: "streak" },
];

/**
 * What anyone on this device has earned, everyone here may use.
 * @param {PastGame[]} games Everyone's.
 */
export function rewardsOf(games) {
  const counted = games.filter(({ uncounted }) => !uncounted);
  const people = [...new Set(counted.map(({ person }) => person))];
  const achieved = people
    .flatMap((id) => achievementsOf(counted.filter(({ person }) => person === id)))
    .map(({ id }) => id);
  const beaten = beatenIn(counted);
  return REWARDS.filter(
    ({ achievement = "", character = "" }) => achieved.includes(achievement) || beaten.has(character),
  );
}

/**
 * The rewards that this game was the first to earn.
 * @type {(games: PastGame[], seed: string) => Reward[]}
 */
export function rewardsFrom(games, seed) {
  const first = games.findIndex((game) => game.seed === seed);
  if (first < 0) return [];
  const before = rewardsOf(games.slice(0, first));
  return rewardsOf(games.filter((game, i) => i < first || game.seed === seed)).filter(
    (reward) => !before.includes(reward),
  );
}
