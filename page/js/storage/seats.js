// This device's seats in online games, the latest first.
import { isCount, isTime, Stored } from "./storage.js";

const MOST_FINISHED = 20;

/** @param {unknown} text */
export const isHex256 = (text) => typeof text === "string" && /^[0-9a-f]{64}$/.test(text);

/** @param {Seat} seat */
const isWhole = (seat) =>
  [seat.token, seat.secret, seat.key].every(isHex256) &&
  [seat.id, seat.promised, seat.witnessed.digest, seat.rules, seat.opponent].every(
    (text) => typeof text === "string",
  ) &&
  [seat.round, seat.step, seat.witnessed.round].every(isCount) &&
  isTime(seat.time);

/** @type {Stored<Seat[]>} */
export const seats = new Stored("war.seats", {
  version: 1,
  empty: [],
  read: (document) => document.seats.every(isWhole) && document.seats,
  write: (list) => ({ seats: list }),
});

/** @param {string} id */
export const findSeat = (id) => seats.read().find((seat) => seat.id === id);

/** @param {Seat} seat */
export function saveSeat(seat) {
  const others = seats.read().filter((other) => other.id !== seat.id);
  const stale = others.filter((other) => other.over).slice(MOST_FINISHED);
  seats.write([{ ...seat, time: Date.now() }, ...others.filter((other) => !stale.includes(other))]);
}

/** @param {string} id */
export const forgetSeat = (id) => seats.write(seats.read().filter((seat) => seat.id !== id));
