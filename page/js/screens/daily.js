// A day's deal before and after it is played, and the calendar of past days.
import {
  calendarOf,
  DAILY_OPPONENT,
  dateOfDay,
  dayOf,
  dayOfGame,
  dealOfDay,
  FIRST_DAY,
  formatDay,
  minutesToNextDeal,
  playDay,
  resultOfDay,
  runOfDays,
  starsOf,
  stateOfDay,
  today,
} from "../games/daily.js";
import { library } from "../games/this-device.js";
import { h, setText } from "../lib/dom.js";
import { capitalised, lang, t } from "../lib/i18n.js";
import { icon, roundButton } from "../lib/icons.js";
import { dailyResult } from "./daily-share.js";
import { goals, stars } from "./daily-stars.js";
import { avatar } from "./faces.js";
import { Sheet } from "./sheet.js";
import { personChip, watchSeats } from "./who-plays.js";
import { actions, button, described, hint, tiles } from "./widgets.js";

/** For a sheet that follows the date. A timer set for midnight would stand still while a phone sleeps. */
export const everySecond = {
  /** @param {() => void} look */
  watch(look) {
    const timer = setInterval(look, 1000);
    return () => clearInterval(timer);
  },
};

/** The days that a person has played, and the time to the next deal, which runs while it is shown. @param {number} person */
function runAndClock(person) {
  const { days, inARow } = runOfDays(library, person);
  const clock = h("span");
  const tick = () => {
    const left = minutesToNextDeal();
    const [hours, minutes] = [Math.floor(left / 60), left % 60];
    const time = t(hours > 0 ? "daily.hours" : "daily.minutes", { hours, minutes });
    setText(clock, resultOfDay(library, today(), person) ? time : t("daily.next.ready"));
  };
  const timer = setInterval(() => (clock.isConnected ? tick() : clearInterval(timer)), 1000);
  tick();
  return tiles([
    [t("daily.days"), days, inARow > 1 && t("daily.in-a-row", { n: inARow })],
    [t("daily.next"), clock],
  ]);
}

/** What to know before the first move. @param {string} day */
function briefing(day) {
  const { rules, par } = dealOfDay(day);
  const game = t("challenge.against", { rules: t(`preset.${rules}`), name: t(`cast.${DAILY_OPPONENT}.gen`) });
  return [
    described(avatar(DAILY_OPPONENT, "smug"), t("daily.first-try"), game, "briefing"),
    par && goals(par),
    hint(t("daily.for-everyone")),
  ];
}

/** @param {string} [chosen] By default today, whichever day that becomes. */
function showDay(chosen) {
  const sheet = new Sheet("day-deal", () => {
    const day = chosen ?? today();
    const result = resultOfDay(library, day);
    const isBegun = stateOfDay(library, day) === "begun";
    const before = isBegun ? [hint(t("daily.under-way"))] : briefing(day);
    const play = () => playDay(library, day);
    const calendar = !chosen && button("calendar", t("daily.calendar"), showCalendar, "primary");
    return {
      title: day === today() ? t("shelf.daily") : formatDay(day),
      body: [personChip(), ...(result ? [dailyResult(result), runAndClock(result.person)] : before)],
      footer: result
        ? [actions(button("flip", t("daily.for-fun"), play), calendar)]
        : [button("play", t(isBegun ? "shelf.daily.begun" : "code.play"), play, "primary large")],
    };
  }).follow(() => [library.person, stateOfDay(library, chosen ?? today())]);
  sheet.onClose = watchSeats();
  sheet.follow(today, everySecond);
}

/** @param {string} day */
function dayButton(day) {
  const state = stateOfDay(library, day);
  const result = resultOfDay(library, day);
  const earned = result && starsOf(result);
  const words = [t(`daily.${state}`), earned !== undefined && t("daily.stars", { n: earned })].filter(Boolean);
  const mark = state !== "new" && icon(state === "won" ? "crown" : state === "begun" ? "play" : "check");
  return h(
    "button",
    {
      class: `day centred ${state} ${day === today() ? "today" : ""}`,
      disabled: day > today() || (day < FIRST_DAY && day !== today()),
      "aria-label": state === "new" ? formatDay(day) : `${formatDay(day)}: ${words.join(", ")}`,
      onclick: () => (state === "begun" ? playDay(library, day) : showDay(day)),
    },
    String(dateOfDay(day).getDate()),
    earned ? stars(earned, earned) : mark,
  );
}

export function showCalendar() {
  const month = dateOfDay(`${today().slice(0, 8)}01`);
  const calendar = new Sheet("daily", (sheet) => {
    const days = calendarOf(month.getFullYear(), month.getMonth(), lang === "ru" ? 1 : 0);
    /** @type {(name: "back" | "forward", isPossible: boolean) => HTMLElement} */
    const monthButton = (name, isPossible) => {
      const element = roundButton(name, t(`daily.${name}`), () => {
        month.setMonth(month.getMonth() + (name === "back" ? -1 : 1));
        sheet.redraw();
      });
      return Object.assign(element, { disabled: !isPossible });
    };
    const weekdays = days.slice(7, 14).map((day) => formatDay(day, { weekday: lang === "ru" ? "short" : "narrow" }));
    const monthName = `${capitalised(formatDay(dayOf(month), { month: "long" }))} ${month.getFullYear()}`;
    return {
      title: t("daily.calendar"),
      body: [
        h(
          "div",
          { class: "month inline" },
          monthButton("back", dayOf(month) > FIRST_DAY),
          h("h3", { "aria-live": "polite" }, monthName),
          monthButton("forward", days[days.length - 1] < today()),
        ),
        h(
          "div",
          { class: "calendar" },
          weekdays.map((name) => h("small", { "aria-hidden": "true" }, name)),
          days.map((day) => (day ? dayButton(day) : h("span"))),
        ),
        runAndClock(library.person.id),
        hint(t("daily.missed")),
      ],
    };
  }).follow(() => [library.person.id, library.record.all.length]);
  calendar.follow(today, everySecond);
}

/** Goes back into today's deal if it is under way, or else shows what it asks or how it went. */
export function openDaily() {
  if (stateOfDay(library, today()) === "begun") return playDay(library, today());
  if (!library.match) library.openLocal();
  showDay();
}

/** What a day's deal adds to its result sheet. @param {import("../games/match.js").Match} match */
export function dailyPart({ saved }) {
  const day = saved && saved.origin !== "code" && dayOfGame(saved);
  if (!day) return undefined;
  const game = library.record.rowsOf(saved.game).find(({ uncounted }) => !uncounted);
  const isFirst = game && resultOfDay(library, day, game.person)?.game === game.game;
  return {
    body: game ? [isFirst ? dailyResult(game) : hint(t("daily.earlier")), runAndClock(game.person)] : [],
    again: button("calendar", t("daily.calendar"), showCalendar, "primary"),
  };
}
