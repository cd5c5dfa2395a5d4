// The people who play on this device. The first is whoever is playing now.
import { isCount, isListOf, isText, parseOrNull } from "./checks.js";

/** The character who plays until someone chooses another. */
export const FIRST_OPPONENT = "robot";
export const LONGEST_NAME = 40;

/** @param {Json} person */
export const isPerson = (person) =>
  isCount(person?.id) &&
  [person.name, person.face, person.tag].every(isText) &&
  isListOf(person.otherTags ?? [], isText);

/**
 * Until anyone is changed, there are the two whom the settings of version 1 name.
 * @param {import("./documents.js").Documents} documents
 * @returns {import("./documents.js").Format<Person[]>}
 */
export function peopleFormat(documents) {
  const settings = parseOrNull(documents.get("war.settings"))?.settings;
  const [first, second] = [settings?.firstName, settings?.secondName].map((name) => (isText(name) ? name : ""));
  return {
    key: "war.people",
    upgrades: [],
    empty: [
      { id: 1, name: first, face: "cat", tag: "" },
      { id: 2, name: second, face: "dog", tag: "" },
    ],
    read: ({ people }) => people.length > 0 && people.every(isPerson) && people,
    write: (people) => ({ people }),
  };
}
