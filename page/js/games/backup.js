// Everything that a device holds, as one text: for a file, for a new phone, and for the copy on the server.
import { faultOf } from "../engine/engine.js";
import { t } from "../lib/i18n.js";
import { isListOf, isObject, parseOrNull } from "../storage/checks.js";
import { documentOf, valueIn, versionOf } from "../storage/documents.js";
import { isPerson } from "../storage/people.js";
import { PRACTICE } from "../storage/practice.js";
import { RECORD } from "../storage/record.js";
import { ROOMS, storedRooms } from "../storage/rooms.js";
import { SAVES } from "../storage/saves.js";
import { peopleOf, SEATS } from "../storage/seats.js";
import { dealOf } from "./record.js";

/** @import { Library } from "./library.js" */

/**
 * @typedef {object} Backup
 * @property {Person[]} people Whoever was playing comes first.
 * @property {PastGame[]} record
 * @property {SavedGame[]} saves
 * @property {Seat[]} seats
 * @property {Membership[]} rooms
 * @property {import("../storage/practice.js").Practice} practice
 * @property {object} [settings]
 */

const FORMAT = "cards-of-war-player-record";
export const MOST_MEGABYTES = 20;
const MOST_PEOPLE = 1000;

/** Why a text is no backup, in words for the player. */
export class BadBackup extends Error {}

/** @param {Library} library */
export function writeBackup(library) {
  const { stored, people, documents } = library;
  const rooms = storedRooms(documents).read();
  const hasRoom = (/** @type {Person} */ { id }) => rooms.some(({ person }) => person === id);
  const used = stored.people.read().filter((person) => !library.isUnused(person) || hasRoom(person));
  const backup = {
    format: FORMAT,
    ...documentOf(RECORD, stored.record.read()),
    people: used.map((person) => ({ ...person, tag: people.tagOf(person.id) })),
    saves: documentOf(SAVES, library.games),
    seats: documentOf(SEATS, stored.seats.read()),
    rooms: rooms.length > 0 ? documentOf(ROOMS, rooms) : undefined,
    practice: stored.practice.read(),
    settings: parseOrNull(documents.get("war.settings")) ?? undefined,
  };
  // A reader takes a bare replacement character as the sign of a wrong encoding.
  return JSON.stringify(backup).replaceAll("\ufffd", "\\ufffd");
}

/** @param {Library} library */
export const backupFile = (library) => new File([writeBackup(library)], `${FORMAT}.json`, { type: "application/json" });

/**
 * @param {Json} document
 * @returns {PastGame[]}
 */
function readRecord(document) {
  const legalRules = new Set();
  return document.games.map((/** @type {unknown} */ row, /** @type {number} */ i) => {
    const [game] = valueIn(RECORD, { version: document.version, games: [row] }) || [];
    const needsCheck = game?.moves || !legalRules.has(game?.rules);
    if (!game || (needsCheck && faultOf(dealOf(game)))) throw new BadBackup(t("import.damaged", { n: i + 1 }));
    legalRules.add(game.rules);
    return game;
  });
}

/**
 * The numbers of the people whom a backup's games name.
 * @type {(backup: Pick<Backup, "record" | "saves" | "seats" | "rooms">) => number[]}
 */
const peopleNamed = ({ record, saves, seats, rooms }) =>
  [
    ...rooms.map(({ person }) => person),
    ...record.flatMap(({ person, players = [] }) => [person, ...players]),
    ...saves.flatMap(({ players }) => players),
    ...seats.flatMap(peopleOf),
  ].filter((player) => typeof player === "number");

/**
 * Reads a backup of any version, or throws BadBackup.
 * @param {string} text
 * @returns {Backup}
 */
export function readBackup(text) {
  const document = parseOrNull(text.trim());
  if (!text.replaceAll("\0", "").includes(FORMAT)) throw new BadBackup(t("import.foreign"));
  if (text.includes("\0") || text.includes("\ufffd")) throw new BadBackup(t("import.encoding"));
  if (document?.format !== FORMAT) throw new BadBackup(t(document ? "import.foreign" : "import.cut"));
  const parts = [
    [RECORD, document],
    [SAVES, document.saves],
    [SEATS, document.seats],
    [ROOMS, document.rooms],
  ];
  if (parts.some(([format, part]) => part?.version > versionOf(format))) throw new BadBackup(t("import.newer"));

  // Version 1 names nobody: all its games are one person's. Saves and seats came with version 3.
  const { people = [{ id: 1, name: "", face: "", tag: "" }], settings } = document;
  const saves = document.version < 3 ? [] : valueIn(SAVES, document.saves);
  const seats = document.version < 3 ? [] : valueIn(SEATS, document.seats);
  const rooms = document.rooms ? valueIn(ROOMS, document.rooms) : [];
  const practice = PRACTICE.read({ people: document.practice ?? {} });
  const hasPeople = isListOf(people, isPerson) && people.length <= MOST_PEOPLE;
  if (!Array.isArray(document.games) || !hasPeople || !saves || !seats || !rooms || !practice)
    throw new BadBackup(t("import.cut"));

  const backup = { people, record: readRecord(document), saves, seats, rooms, practice };
  const ids = new Set(backup.people.map((/** @type {Person} */ { id }) => id));
  if (ids.size < people.length || !peopleNamed(backup).every((id) => ids.has(id))) throw new BadBackup(t("import.cut"));
  return { ...backup, settings: isObject(settings) ? settings : undefined };
}
