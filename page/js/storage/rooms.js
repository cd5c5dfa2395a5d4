// The rooms that people of this device host or have joined, the latest first.
import { isCount, isHex256, isText, isTime } from "./checks.js";

/** @param {Membership} membership */
const isWhole = ({ id, token, person, role, kind, time }) =>
  [id, role, kind].every(isText) && isHex256(token) && isCount(person) && isTime(time);

/** @type {import("./documents.js").Format<Membership[]>} */
export const ROOMS = {
  key: "war.rooms",
  upgrades: [],
  empty: [],
  read: ({ rooms }) => rooms.every(isWhole) && rooms,
  write: (rooms) => ({ rooms }),
  merge: (ours, theirs) =>
    [...ours, ...theirs.filter(({ token }) => !ours.some((own) => own.token === token))].sort(
      (a, b) => b.time - a.time,
    ),
};

/**
 * The library does not hold this document, so that the first script need not know of rooms.
 * @param {import("./documents.js").Documents} documents
 */
export const storedRooms = (documents) => documents.open(ROOMS);
