import { CAST, FACES } from "../art/cast.js";
import { t } from "../lib/i18n.js";
import { randomHex } from "../lib/random.js";
import { FIRST_OPPONENT, LONGEST_NAME } from "../storage/people.js";

/**
 * One line that cannot reverse the words around it. A name with nothing to see is no name.
 * @param {string} typed
 */
export function cleanName(typed) {
  const line = typed.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Bidi_Control}]/gu, "");
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(line) ? [...line.trim()].slice(0, LONGEST_NAME).join("") : "";
}

/** @type {(person: Pick<Person, "tag" | "otherTags">) => string[]} */
const tagsOf = ({ tag, otherTags = [] }) => [tag, ...otherTags].filter(Boolean);

/**
 * One person out of who they are here and who they are on another device. When the two first meet, the other
 * device's mark leads, so that friends know the person again after a move.
 * @type {(here: Person, there: Omit<Person, "id">) => Person}
 */
export function mergePerson(here, there) {
  const haveMet = tagsOf(there).some((tag) => tagsOf(here).includes(tag));
  const [tag = "", ...otherTags] = new Set((haveMet ? [here, there] : [there, here]).flatMap(tagsOf));
  const looks = !haveMet && here.name === "" && { name: cleanName(there.name), face: there.face || here.face };
  return { ...here, ...looks, tag, otherTags };
}

/** Who plays on this device. Nobody needs a name. */
export class People {
  #stored;
  #changed;

  /**
   * @param {import("../storage/documents.js").Stored<Person[]>} stored
   * @param {() => void} changed
   */
  constructor(stored, changed) {
    this.#stored = stored;
    this.#changed = changed;
  }

  /** Everyone, in the order in which they came. */
  get all() {
    return this.#stored
      .read()
      .filter(({ gone }) => !gone)
      .sort((a, b) => a.id - b.id);
  }

  /** Whoever is playing now. */
  get current() {
    return this.#stored.read()[0];
  }

  /**
   * @param {number} id
   * @returns {Person} Also one who has been removed, since old games name them.
   */
  find(id) {
    return this.#stored.read().find((person) => person.id === id) ?? { id, name: "", face: FACES[0], tag: "" };
  }

  /** @param {Person[]} people */
  #write(people) {
    this.#stored.write(people);
    this.#changed();
  }

  /** @param {number} id */
  choose(id) {
    this.#write([{ ...this.find(id), gone: undefined }, ...this.#stored.read().filter((person) => person.id !== id)]);
  }

  /** A face that nobody here has, while there is one. */
  get freeFace() {
    return FACES.find((face) => !this.#stored.read().some((person) => person.face === face)) ?? FACES[0];
  }

  /** @param {Partial<Person>} [traits] */
  add(traits) {
    const people = this.#stored.read();
    const id = Math.max(...people.map((person) => person.id)) + 1;
    const person = { name: "", face: this.freeFace, tag: "", ...traits, id };
    this.#write([...people, person]);
    return person;
  }

  /**
   * That many people, the current one first. Any who are missing are added.
   * @param {number} count
   */
  some(count) {
    while (this.all.length < count) this.add();
    return this.#stored
      .read()
      .filter(({ gone }) => !gone)
      .slice(0, count)
      .map(({ id }) => id);
  }

  /** @type {(id: number, changes: Partial<Person>) => void} */
  change(id, changes) {
    this.#write(this.#stored.read().map((person) => (person.id === id ? { ...person, ...changes } : person)));
  }

  /** @type {(id: number, name: string) => void} */
  rename(id, name) {
    this.change(id, { name: cleanName(name) });
  }

  /**
   * Takes someone off the list, unless they are the last. Their games stay, so this can be undone.
   * @param {number} id
   */
  remove(id) {
    const other = this.all.find((person) => person.id !== id);
    if (!other) return;
    if (this.current.id === id) this.choose(other.id);
    this.change(id, { gone: true });
  }

  /** Those who were taken off the list. */
  get removed() {
    return this.#stored.read().filter(({ gone }) => gone);
  }

  /**
   * The random mark by which a friend's page, or an import, knows a person again.
   * @param {number} id
   */
  tagOf(id) {
    if (!this.find(id).tag) this.change(id, { tag: randomHex().slice(0, 16) });
    return this.find(id).tag;
  }

  /**
   * The person here who has, or once had, one of these marks.
   * @param {Pick<Person, "tag" | "otherTags">} stranger
   */
  recognise(stranger) {
    return this.#stored.read().find((person) => tagsOf(person).some((tag) => tagsOf(stranger).includes(tag)));
  }

  /**
   * @param {Player} player
   * @returns {Sitter}
   */
  sitter(player) {
    if (typeof player === "object") return { kind: "friend", name: player.name, face: player.face };
    if (typeof player === "number") {
      const { name, face } = this.find(player);
      return { kind: "here", name, face, person: player };
    }
    const face = CAST.some(({ id }) => id === player) ? player : FIRST_OPPONENT;
    return { kind: "computer", name: t(`cast.${face}`), face };
  }
}

/**
 * Characters for that many seats, each another, starting from one.
 * @type {(first: string, count: number) => string[]}
 */
export function characters(first, count) {
  const all = CAST.map(({ id }) => id);
  const start = Math.max(all.indexOf(first), 0);
  return Array.from({ length: count }, (_, i) => all[(start + i) % all.length]);
}
