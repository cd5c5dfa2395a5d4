// Today's deal: its result, and the calendar of past days.
import { calendarOf, dateOfDay, dayOf, FIRST_DAY, playDay, spelt, triesOf } from "../games/daily.js";
import { library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { capitalised, lang, t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { outcomeOfDay, roundMarks, scoreOfDay, shareLine, sharePicture } from "./daily-share.js";
import { Sheet } from "./sheet.js";
import { actions, button, hint, roundButton } from "./widgets.js";

/**
 * A day's first try, with ways to share it that show no card.
 * @param {string} day
 */
export function dailyResult(day) {
  const game = triesOf(library).finished.get(day);
  if (!game) return undefined;
  const marks = roundMarks(game).map((mark) => h("i", { class: mark }));
  return h(
    "div",
    { class: "daily-result" },
    h("p", {}, h("b", {}, `${spelt(day)}: ${scoreOfDay(game)}`)),
    h("div", { class: "round-marks", "aria-hidden": "true" }, marks),
    actions(
      button("share", t("daily.share.line"), () => shareLine(game, spelt(day))),
      button("cards", t("daily.share.picture"), () => sharePicture(game, spelt(day))),
    ),
  );
}

export function showCalendar() {
  const today = dayOf(new Date());
  const firstWeekday = lang === "ru" ? 1 : 0;
  let chosen = today;
  const month = dateOfDay(`${today.slice(0, 8)}01`);

  new Sheet("daily", (sheet) => {
    const { finished, begun } = triesOf(library);
    const days = calendarOf(month.getFullYear(), month.getMonth(), firstWeekday);
    /** @param {string} day */
    const dayCell = (day) => {
      if (!day) return h("span");
      const game = finished.get(day);
      const state = game ? outcomeOfDay(game) : begun.has(day) ? "begun" : "";
      const choose = () => {
        chosen = day;
        sheet.redraw();
      };
      return h(
        "button",
        {
          class: `day ${state} ${day === today ? "today" : ""}`,
          disabled: day > today || (day < FIRST_DAY && day !== today),
          "aria-pressed": String(day === chosen),
          "aria-label": [spelt(day), state && t(`daily.${state}`)].filter(Boolean).join(": "),
          onclick: choose,
        },
        String(dateOfDay(day).getDate()),
        state && icon(state === "won" ? "crown" : state === "begun" ? "play" : "check"),
      );
    };
    /** @type {(by: number, isPossible: boolean) => HTMLElement} */
    const turn = (by, isPossible) => {
      const name = by < 0 ? "back" : "forward";
      const element = roundButton(name, t(`daily.${name}`), () => {
        month.setMonth(month.getMonth() + by);
        sheet.redraw();
      });
      return Object.assign(element, { disabled: !isPossible });
    };
    const weekdays = days
      .slice(7, 14)
      .map((day) => h("small", { "aria-hidden": "true" }, spelt(day, { weekday: lang === "ru" ? "short" : "narrow" })));
    const action = finished.has(chosen) ? "daily.again" : begun.has(chosen) ? "daily.go-on" : "daily.play";
    return {
      title: t("shelf.daily"),
      body: [
        dailyResult(chosen) ?? hint(t("daily.intro")),
        h(
          "div",
          { class: "month" },
          turn(-1, dayOf(month) > FIRST_DAY),
          h(
            "h3",
            { "aria-live": "polite" },
            `${capitalised(spelt(dayOf(month), { month: "long" }))} ${month.getFullYear()}`,
          ),
          turn(1, days[days.length - 1] < today),
        ),
        h("div", { class: "calendar" }, weekdays, days.map(dayCell)),
      ],
      footer: [button("play", t(action, { day: spelt(chosen) }), () => playDay(library, chosen), "primary")],
    };
  });
}

/** Goes straight into today's deal, or shows how it went. */
export function openDaily() {
  const today = dayOf(new Date());
  if (!triesOf(library).finished.has(today)) return playDay(library, today);
  if (!library.match) library.openLocal();
  showCalendar();
}
