// One Tactics deal a day, the same for everyone. It is made from the local date, so it needs no server.

import { lang } from "../lib/i18n.js";

/** @import { Library } from "./library.js" */

/** Medium never changes, so a day is the same challenge in every version. */
export const DAILY_OPPONENT = "robot";
export const FIRST_DAY = "2026-12-01";
const PREFIX = "daily-";

/** @param {Date} date */
export const dayOf = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((n) => String(n).padStart(2, "0")).join("-");

/** @param {string} day */
export const dateOfDay = (day) => new Date(`${day}T12:00`);

/**
 * A day in words.
 * @type {(day: string, format?: Intl.DateTimeFormatOptions) => string}
 */
export const spelt = (day, format = { day: "numeric", month: "long" }) =>
  dateOfDay(day).toLocaleDateString(lang, format);

/** @param {{ seed: string }} game */
export const dayOfGame = ({ seed }) => /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];

/**
 * The current person's first tries, finished or under way, by day.
 * @param {Library} library
 */
export function triesOf({ person, record, games }) {
  const mine = games.filter(({ origin, players, over }) => origin === "daily" && players[0] === person.id && !over);
  return {
    finished: new Map(
      record
        .of(person.id)
        .filter(dayOfGame)
        .map((game) => [dayOfGame(game), game]),
    ),
    begun: new Set(mine.map(dayOfGame)),
  };
}

/**
 * Starts or resumes a day's deal. Only the first try counts.
 * @type {(library: Library, day: string) => void}
 */
export function playDay(library, day) {
  const origin = triesOf(library).finished.has(day) ? "retry" : "daily";
  library.start({ rules: "tactics", seed: PREFIX + day, origin, players: [library.person.id, DAILY_OPPONENT] });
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
