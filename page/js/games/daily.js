// One deal a day, the same for everyone. It is made from the local date, so it needs no server.
import { ask } from "../engine/engine.js";
import { lang, t } from "../lib/i18n.js";
import { dealOf } from "./record.js";
import { leadOf, outcomeFor, scoreOf } from "./scores.js";

/** @import { Library } from "./library.js" */

/** Medium never changes, so a day is the same challenge in every version. */
export const DAILY_OPPONENT = "robot";
export const FIRST_DAY = "2026-12-01";
/** The days before this one are Tactics. */
const FIRST_TREASURE_DAY = "2027-01-01";
export const MOST_STARS = 3;

/** The coins that a plain player and the best player ended a deal with. @typedef {{ plain: number[], best: number[] }} Par */

/** @type {Map<string, Deal & { par: Par }>} */
const treasureDeals = new Map();

/** @param {Date} date */
export const dayOf = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => String(n).padStart(2, "0")).join("-");

/** @param {string} day */
export const dateOfDay = (day) => new Date(`${day}T12:00`);

/** @type {(day: string, format?: Intl.DateTimeFormatOptions) => string} */
export const formatDay = (day, format = { day: "numeric", month: "long" }) =>
  dateOfDay(day).toLocaleDateString(lang, format);

export const today = () => dayOf(new Date());

/** @param {{ seed: string }} game */
export const dayOfGame = ({ seed }) => /^daily-(\d{4}-\d\d-\d\d)(-\d+)?$/.exec(seed)?.[1];

/** @param {{ seed: string }} game A day's deal. */
export const dailyTitle = (game) => t("daily.of", { day: formatDay(String(dayOfGame(game))) });

/** @type {(day: string) => Deal & { par?: Par }} */
export function dealOfDay(day) {
  if (day < FIRST_TREASURE_DAY) return { rules: "tactics", seed: `daily-${day}` };
  /** @type {Deal & { par: Par }} */
  const deal = treasureDeals.get(day) ?? ask("daily", day);
  treasureDeals.set(day, deal);
  return deal;
}

/** A game of Tactics has none, though an older page dealt it on a day of Treasure. @param {Deal | PastGame} game */
export function parOf(game) {
  const { seed, par } = dealOfDay(String(dayOfGame(game)));
  return seed === game.seed ? par : undefined;
}

/**
 * One for doing as well as the plain player, who never wins; two for a win; three for the best player's lead. Hints are
 * the best player's own moves, so they forfeit the third.
 * @type {(par: Par, points: number[], aided?: boolean) => number}
 */
export function starsFor({ plain, best }, points, aided) {
  const lead = leadOf(points);
  if (lead > 0) return lead >= leadOf(best) && !aided ? MOST_STARS : 2;
  return Number(lead >= leadOf(plain));
}

/** @param {PastGame} game A day's result. */
export function starsOf(game) {
  const par = parOf(game);
  return par && starsFor(par, scoreOf(dealOf(game), game.you).points, game.aided);
}

/**
 * A person's result of a day. An import can bring a first try from another device too, and then the earlier stands.
 * @type {(library: Library, day: string, person?: number) => PastGame | undefined}
 */
export const resultOfDay = (library, day, person = library.person.id) =>
  library.record
    .of(person)
    .filter((game) => dayOfGame(game) === day)
    .sort((a, b) => a.time - b.time)[0];

/** The current person's first try of a day, while it is under way. @type {(library: Library, day: string) => SavedGame | undefined} */
const tryOfDay = (library, day) =>
  library.games.find(
    (game) => game.origin === "daily" && dayOfGame(game) === day && game.players[0] === library.person.id && !game.over,
  );

/**
 * How a day stands for the current person.
 * @param {Library} library
 * @param {string} day
 */
export function stateOfDay(library, day) {
  const result = resultOfDay(library, day);
  return result ? outcomeFor(result) : tryOfDay(library, day) ? "begun" : "new";
}

/**
 * Starts or resumes a day's deal. Only the first try counts.
 * @type {(library: Library, day: string) => void}
 */
export function playDay(library, day) {
  const begun = stateOfDay(library, day) === "begun" ? tryOfDay(library, day) : undefined;
  const { rules, seed } = begun ?? dealOfDay(day);
  library.start({ rules, seed, origin: "daily", players: [library.person.id, DAILY_OPPONENT] });
}

/** @type {(day: string, by: number) => string} */
function dayAfter(day, by) {
  const date = dateOfDay(day);
  date.setDate(date.getDate() + by);
  return dayOf(date);
}

/**
 * How many days' deals a person has played, which never falls, and how many of them in a row up to today or
 * yesterday. A missed day can be played later, and then closes its gap.
 * @type {(library: Library, person: number) => { days: number, inARow: number }}
 */
export function runOfDays(library, person) {
  const played = new Set(library.record.of(person).flatMap((game) => dayOfGame(game) ?? []));
  const last = played.has(today()) ? today() : dayAfter(today(), -1);
  let inARow = 0;
  while (played.has(dayAfter(last, -inARow))) inARow++;
  return { days: played.size, inARow };
}

/** Whole minutes to the local midnight, rounded up. */
export function minutesToNextDeal(now = new Date()) {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}

/**
 * A month's days, after a blank for each weekday before its first.
 * @param {number} year
 * @param {number} month From 0.
 * @param {number} firstWeekday 0 for Sunday.
 */
export function calendarOf(year, month, firstWeekday) {
  const blanks = (new Date(year, month, 1).getDay() - firstWeekday + 7) % 7;
  const days = Array.from({ length: new Date(year, month + 1, 0).getDate() }, (_, i) =>
    dayOf(new Date(year, month, i + 1, 12)),
  );
  return [...Array(blanks).fill(""), ...days];
}
