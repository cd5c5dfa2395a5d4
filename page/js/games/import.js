// Adds a backup to what this device holds. Nothing here is replaced, and a second import adds nothing.
import { t } from "../lib/i18n.js";
import { writeAll } from "../storage/documents.js";
import { withPractice } from "../storage/practice.js";
import { keyOf, mergeGames } from "../storage/record.js";
import { ROOMS, storedRooms } from "../storage/rooms.js";
import { mergeSaves } from "../storage/saves.js";
import { SEATS } from "../storage/seats.js";
import { BadBackup } from "./backup.js";
import { mergePerson } from "./people.js";

/** @import { Backup } from "./backup.js" */
/** @import { Library } from "./library.js" */

/**
 * Says which of the candidates a backup's person is. No answer calls the import off.
 * @typedef {(stranger: Omit<Person, "id">, candidates: Person[]) => Promise<number | "new" | undefined>} WhoIs
 */

/**
 * The person here whom someone from another device is: by their mark, or else by asking. The answer is remembered.
 * @param {Library} library
 * @param {Omit<Person, "id">} stranger
 * @param {WhoIs} whoIs
 * @param {number[]} [taken] People who are known to be someone else.
 * @returns {Promise<number | undefined>} Nothing if the question was left open.
 */
export async function identify(library, stranger, whoIs, taken = []) {
  const { people } = library;
  const known = people.recognise(stranger);
  if (known) return known.id;
  const free = people.all.filter(({ id }) => !taken.includes(id));
  const candidates = free.filter((person) => !library.isUnused(person));
  const answer = candidates.length > 0 ? await whoIs(stranger, candidates) : "new";
  if (answer === undefined) return undefined;
  const id = answer === "new" ? (free.find((person) => library.isUnused(person)) ?? people.add()).id : answer;
  if (answer === "new") people.change(id, { tag: "", otherTags: [] });
  people.change(id, mergePerson(people.find(id), stranger));
  return id;
}

/**
 * The person here whom a backup's person certainly is: they have the same mark, or the same seat in the same game.
 * @type {(library: Library, backup: Backup, stranger: Person) => number | undefined}
 */
function certainMatch({ people, record }, backup, stranger) {
  const theirs = new Set(backup.record.filter(({ person }) => person === stranger.id).map(keyOf));
  // Two people who made the same moves in a day's deal share an id in rows of version 2, so only random seeds tell.
  return (
    people.recognise(stranger)?.id ?? record.all.find((row) => row.game === row.seed && theirs.has(keyOf(row)))?.person
  );
}

/**
 * @param {Library} library
 * @param {Backup} backup
 * @param {WhoIs} whoIs
 * @returns {Promise<Map<number, number | "new"> | undefined>} By their number in the backup.
 */
async function matchPeople(library, backup, whoIs) {
  /** @type {Map<number, number | "new">} */
  const matches = new Map();
  const isFree = (/** @type {number} */ id) => ![...matches.values()].includes(id);
  for (const stranger of backup.people) {
    const id = certainMatch(library, backup, stranger);
    if (id !== undefined && isFree(id)) matches.set(stranger.id, id);
  }
  for (const stranger of backup.people.filter(({ id }) => !matches.has(id))) {
    const candidates = library.people.all.filter((person) => isFree(person.id) && !library.isUnused(person));
    const answer = candidates.length > 0 && !stranger.gone ? await whoIs(stranger, candidates) : "new";
    if (answer === undefined) return undefined;
    matches.set(stranger.id, answer);
  }
  return matches;
}

/**
 * This device's people with the backup's among them, and the number that each of those has here. A newcomer keeps
 * their number if it is free, since a player with no name goes by it.
 * @param {Library} library
 * @param {Backup} backup
 * @param {Map<number, number | "new">} matches
 */
function joinPeople(library, backup, matches) {
  const people = new Map(library.stored.people.read().map((person) => [person.id, person]));
  /** @type {Map<number, number>} */
  const ids = new Map();
  const taken = new Set([...people.values()].filter((own) => !library.isUnused(own)).map(({ id }) => id));
  for (const match of matches.values()) if (match !== "new") taken.add(match);
  for (const stranger of backup.people) {
    const match = matches.get(stranger.id);
    let id = typeof match === "number" ? match : stranger.id;
    if (match === "new") {
      if (taken.has(id)) id = 1;
      while (taken.has(id) || (id !== stranger.id && matches.get(id) === "new")) id++;
      taken.add(id);
      const face = people.get(id)?.face ?? library.people.freeFace;
      people.set(id, { id, name: "", face, tag: "", gone: stranger.gone });
    }
    people.set(id, mergePerson(/** @type {Person} */ (people.get(id)), stranger));
    ids.set(stranger.id, id);
  }
  // On a device that nobody has used, whoever was playing on the other one goes on.
  const current = (library.isUnused(library.person) && ids.get(backup.people[0]?.id)) || library.person.id;
  /** @type {(person: Person) => number} */
  const rank = ({ id, gone }) => (gone ? 2 : id === current ? 0 : 1);
  return { people: [...people.values()].sort((a, b) => rank(a) - rank(b)), ids };
}

/**
 * A backup's games, with its people's numbers changed to those that they have here.
 * @type {(backup: Backup, ids: Map<number, number>) => Pick<Backup, "record" | "saves" | "seats" | "rooms">}
 */
function renumbered({ record, saves, seats, rooms }, ids) {
  /** @type {<P extends Player>(player: P) => P} */
  const here = (player) => (typeof player === "number" ? /** @type {typeof player} */ (ids.get(player)) : player);
  return {
    record: record.map((row) => ({ ...row, person: here(row.person), players: row.players?.map(here) })),
    saves: saves.map((save) => ({ ...save, players: save.players.map(here) })),
    seats: seats.map((seat) => ({ ...seat, person: here(seat.person), beside: seat.beside?.map(here) })),
    rooms: rooms.map((room) => ({ ...room, person: here(room.person) })),
  };
}

/** The games that a device has, finished or not. @type {(library: Library) => number} */
const gameCount = ({ record, games, seats }) =>
  new Set([...record.all, ...games].map(({ game }) => game)).size + seats.filter(({ settled }) => !settled).length;

/**
 * Takes in all of a backup or, if there is no room, throws BadBackup and changes nothing.
 * @param {Library} library
 * @param {Backup} backup
 * @param {WhoIs} whoIs Asked about each person who may or may not be someone here.
 * @returns {Promise<number | undefined>} How many games were new; nothing if a question was left open.
 */
export async function importBackup(library, backup, whoIs) {
  const matches = await matchPeople(library, backup, whoIs);
  if (!matches) return undefined;
  const { stored, documents } = library;
  const before = gameCount(library);
  const { people, ids } = joinPeople(library, backup, matches);
  const theirs = renumbered(backup, ids);
  const record = mergeGames(stored.record.read(), theirs.record);
  const finished = new Set(record.map(({ game }) => game));
  let practice = stored.practice.read();
  for (const [there, here] of ids)
    if (backup.practice[there]) practice = withPractice(practice, here, backup.practice[there]);

  const isStored = writeAll([
    [stored.people, people],
    [stored.record, record],
    [stored.saves, mergeSaves(stored.saves.read(), theirs.saves, (game) => finished.has(game))],
    [stored.seats, SEATS.merge?.(stored.seats.read(), theirs.seats)],
    [storedRooms(documents), ROOMS.merge?.(storedRooms(documents).read(), theirs.rooms)],
    [stored.practice, practice],
  ]);
  if (!isStored) throw new BadBackup(t("import.no-room"));
  if (backup.settings && documents.get("war.settings") === null)
    documents.put("war.settings", JSON.stringify(backup.settings));
  documents.changedElsewhere(null);
  return Math.max(gameCount(library) - before, 0);
}
