// The tokens and secrets that one device holds in one online game.
import { sha256 } from "../engine/engine.js";
import { randomHex } from "../lib/random.js";
import { NO_SEAT } from "../storage/seats.js";

/** At least one seat of four is a friend's. */
const MOST_HERE = 3;

/** @typedef {Pick<Seat, "token" | "secret" | "key">} Keys */
/** @typedef {{ token: string, secret: string, pledge: string }} Chair One person's keys. Several can share a device. */

/** @returns {Seat} */
export const newSeat = () => ({ ...NO_SEAT, token: randomHex(), secret: randomHex(), key: randomHex() });

/**
 * The keys of the n-th person at this device, from 0. All follow from the
 * first's and from a key that no server sees, so one link moves them together.
 * @type {(keys: Keys, n: number) => Chair}
 */
export function chairOf({ token, secret, key }, n) {
  const own = n === 0 ? { token, secret } : { token: sha256(`${key}:${n}`), secret: sha256(`${key}:${secret}:${n}`) };
  return { ...own, pledge: sha256(own.secret) };
}

/**
 * Each seat's pledge; empty for a seat that is not taken.
 * @param {GameView} view
 */
export function pledgesBySeat(view) {
  const pledges = view.pledges.slice(1);
  return view.seated.map((isTaken) => (isTaken ? (pledges.shift() ?? "") : ""));
}

/**
 * The seats in which this device's keys sit, the first person's first.
 * @type {(view: GameView, keys: Keys) => (Chair & { n: number, seat: number })[]}
 */
export function chairsIn(view, keys) {
  if (!keys.token) return [];
  const pledges = pledgesBySeat(view);
  return Array.from({ length: Math.min(pledges.length - 1, MOST_HERE) }, (_, n) => ({ ...chairOf(keys, n), n }))
    .map((chair) => ({ ...chair, seat: pledges.indexOf(chair.pledge) }))
    .filter(({ seat }) => seat >= 0);
}

/**
 * The secret for a rematch. It is derived, so that every device that holds the seat has the same.
 * @type {(earlier: Seat) => string}
 */
export const rematchSecret = ({ key, id }) => sha256(`${key}:${id}`);
