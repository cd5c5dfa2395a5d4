// When each person last had each fact right in practice.
import { isObject, isTime } from "./checks.js";

/** @typedef {Record<string, Record<string, number>>} Practice By person, then by fact. */

/** @type {import("./documents.js").Format<Practice>} */
export const PRACTICE = {
  key: "war.practice",
  upgrades: [],
  empty: {},
  read: ({ people }) =>
    isObject(people) &&
    Object.values(people).every((facts) => isObject(facts) && Object.values(facts).every(isTime)) &&
    people,
  write: (people) => ({ people }),
};

/**
 * Adds to a person's practice. Of two times for one fact, the later stands.
 * @type {(practice: Practice, person: number, times: Record<string, number>) => Practice}
 */
export function withPractice(practice, person, times) {
  const known = practice[person] ?? {};
  const later = Object.entries(times).filter(([fact, time]) => !(known[fact] > time));
  return { ...practice, [person]: { ...known, ...Object.fromEntries(later) } };
}
