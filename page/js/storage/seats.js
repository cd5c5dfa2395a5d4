// This device's seats in online games, the latest first.
import { isCount, isHex256, isListOf, isObject, isText, isTime } from "./checks.js";

/** @type {Seat} */
export const NO_SEAT = {
  ...{ id: "", token: "", secret: "", key: "", promised: "", witnessed: { round: 0, digest: "" } },
  ...{ person: 1, round: 0, step: 0, turned: 0, aided: false, options: {}, notes: {} },
  ...{ rules: "", others: [], status: "playing", settled: false, next: "", time: 0 },
};

/** @param {Seat} seat */
const isWhole = (seat) =>
  [seat.token, seat.secret, seat.key].every(isHex256) &&
  [seat.id, seat.promised, seat.witnessed.digest, seat.rules, seat.status, seat.next].every(isText) &&
  [seat.person, seat.round, seat.step, seat.turned, seat.witnessed.round].every(isCount) &&
  [seat.options, seat.notes].every(isObject) &&
  isListOf(seat.others, isText) &&
  isTime(seat.time);

/**
 * @param {Json} seat
 * @returns {Seat}
 */
const fromVersion1 = ({ opponent, over, ...seat }) => ({
  ...NO_SEAT,
  ...seat,
  turned: seat.round,
  others: [opponent],
  status: over ? "over" : "playing",
});

/** @type {import("./documents.js").Format<Seat[]>} */
export const SEATS = {
  key: "war.seats",
  upgrades: [({ seats }) => ({ seats: seats.map(fromVersion1) })],
  empty: [],
  read: ({ seats }) => seats.every(isWhole) && seats,
  write: (seats) => ({ seats }),
  merge(ours, theirs) {
    const byID = new Map(ours.map((seat) => [seat.id, seat]));
    for (const seat of theirs) {
      const known = byID.get(seat.id);
      if (!known) byID.set(seat.id, seat);
      else if (known.secret === seat.secret) {
        const { witnessed, round, step, turned, time } = seat.round > known.round ? seat : known;
        byID.set(seat.id, {
          ...known,
          promised: known.promised || seat.promised,
          witnessed,
          round,
          step,
          turned,
          time,
        });
      }
    }
    return [...byID.values()].sort((a, b) => b.time - a.time);
  },
};

/** @type {(seat: Seat) => boolean} */
export const isOpen = (seat) => !["left", "over", "cancelled", "expired", "freed"].includes(seat.status);
