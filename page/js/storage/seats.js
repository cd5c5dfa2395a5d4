// This device's seats in online games, the latest first.
import { isCount, isHex256, isListOf, isObject, isText, isTime } from "./checks.js";

/** @type {Seat} */
export const NO_SEAT = {
  ...{ id: "", token: "", secret: "", key: "" },
  ...{ promised: "", witnessed: { round: 0, digest: "" }, earlier: [], rewinds: 0 },
  ...{ person: 1, round: 0, step: 0, turned: 0, aided: false, options: {}, notes: {} },
  ...{ rules: "", others: [], status: "playing", settled: false, next: "", time: 0 },
};

/** @param {Json} witnessed */
const isWitnessed = ({ round, digest, moves = [] }) => isCount(round) && isText(digest) && isListOf(moves, isText);

/** @param {Seat} seat */
const isWhole = (seat) =>
  [seat.token, seat.secret, seat.key].every(isHex256) &&
  [seat.id, seat.promised, seat.rules, seat.status, seat.next].every(isText) &&
  [seat.person, seat.round, seat.step, seat.turned, seat.rewinds].every(isCount) &&
  [seat.witnessed, ...seat.earlier].every(isWitnessed) &&
  [seat.options, seat.notes].every(isObject) &&
  [seat.others, seat.tags ?? []].every((texts) => isListOf(texts, isText)) &&
  isListOf(seat.beside ?? [], isCount) &&
  isTime(seat.time);

/** @type {(seat: Json) => Seat} */
const fromVersion1 = ({ opponent, over, ...seat }) => ({
  ...NO_SEAT,
  ...seat,
  turned: seat.round,
  others: [opponent],
  status: over ? "over" : "playing",
});

/**
 * Version 2 gave a game up for good once the server did not find it, even if the server was restored later.
 * @type {(seat: Json) => Seat}
 */
const fromVersion2 = (seat) => ({ ...NO_SEAT, ...seat, settled: seat.settled && seat.status !== "expired" });

/** One game can have two seats here, when both its players' things were brought to this device. */
export const isSameSeat = (/** @type {Seat} */ a, /** @type {Seat} */ b) => a.id === b.id && a.secret === b.secret;

/** @param {Witnessed} witnessed */
const keyOf = ({ round, digest, moves = [] }) => [round, digest, ...moves].join(" ");

/**
 * The courses of a game, each once, without the one that a seat follows now.
 * @type {(courses: Witnessed[], current?: Witnessed) => Witnessed[]}
 */
export function otherCourses(courses, current = NO_SEAT.witnessed) {
  const byKey = new Map(courses.map((course) => [keyOf(course), course]));
  for (const known of [current, NO_SEAT.witnessed]) byKey.delete(keyOf(known));
  return [...byKey.values()];
}

/** What makes one copy of a seat further on than another, weightiest first. @param {Seat} seat */
const progressOf = ({ rewinds, witnessed, round, step, time }) => [
  ...[rewinds, witnessed.round, witnessed.moves?.length ?? 0],
  ...[round, step, time],
];

/**
 * One seat out of two copies of it. It stays with our people, and keeps all that either copy has witnessed.
 * @type {(ours: Seat, theirs: Seat) => Seat}
 */
function mergeSeat(ours, theirs) {
  const ourProgress = progressOf(ours);
  const theirLead = progressOf(theirs).map((value, i) => value - ourProgress[i]);
  const further = (theirLead.find(Boolean) ?? 0) > 0 ? theirs : ours;
  const people = (theirs.beside?.length ?? 0) > (ours.beside?.length ?? 0) ? theirs : ours;
  const courses = [...ours.earlier, ...theirs.earlier, ours.witnessed, theirs.witnessed];
  return {
    ...further,
    person: people.person,
    ...(people.beside && { beside: people.beside }),
    promised: ours.promised || theirs.promised,
    earlier: otherCourses(courses, further.witnessed),
    aided: ours.aided || theirs.aided,
    // Entering a game again does no harm, and their record may not have come with the seat.
    settled: ours.settled && further.settled,
  };
}

/** @type {import("./documents.js").Format<Seat[]>} */
export const SEATS = {
  key: "war.seats",
  upgrades: [({ seats }) => ({ seats: seats.map(fromVersion1) }), ({ seats }) => ({ seats: seats.map(fromVersion2) })],
  empty: [],
  read: ({ seats }) => seats.every(isWhole) && seats,
  write: (seats) => ({ seats }),
  merge(ours, theirs) {
    const seats = [...ours];
    for (const seat of theirs) {
      const at = seats.findIndex((known) => isSameSeat(known, seat));
      if (at < 0) seats.push(seat);
      else seats[at] = mergeSeat(seats[at], seat);
    }
    return seats.sort((a, b) => b.time - a.time);
  },
};

/** @type {(seat: Seat) => boolean} */
export const isOpen = (seat) => !["left", "over", "cancelled", "expired", "freed"].includes(seat.status);

/** The people who play from a seat's device, in the order of their chairs. @type {(seat: Seat) => number[]} */
export const peopleOf = ({ person, beside = [] }) => [person, ...beside];
