import { factsToPractise, weeksOf } from "../../games/maths/progress.js";
import { latestSetup } from "../../games/maths/setup.js";
import { library } from "../../games/this-device.js";
import { h } from "../../lib/dom.js";
import { lang, t } from "../../lib/i18n.js";
import { factText } from "../../table/maths/words.js";
import { button, hint, section } from "../widgets.js";
import { showPractice } from "./practice.js";
import { factList } from "./result.js";

const WEEKS_SHOWN = 8;
const FACTS_SHOWN = 12;

/** @param {{ start: number, asked: number, right: number }} week */
function weekRow({ start, asked, right }) {
  const filled = h("i");
  filled.style.width = `${(100 * right) / asked}%`;
  const date = new Date(start).toLocaleDateString(lang, { day: "numeric", month: "short" });
  return h(
    "li",
    {},
    h("span", {}, t("maths.week", { date })),
    " ",
    h("span", { class: "week-bar" }, filled),
    h("b", {}, t("maths.count", { right, asked })),
  );
}

/** How a person's maths has gone, week by week; nothing if they have played none. @param {number} person */
export function progressSection(person) {
  const games = library.record.withNotes(person);
  const weeks = weeksOf(games).slice(-WEEKS_SHOWN);
  if (weeks.length === 0) return false;
  const facts = factsToPractise(games, library.practice.read()[person] ?? {});
  return section(
    t("maths.progress"),
    hint(t("maths.progress.hint")),
    h("ol", { class: "weeks" }, weeks.map(weekRow)),
    facts.length === 0
      ? hint(t("maths.nothing-missed"))
      : [
          hint(t("maths.missed")),
          factList(facts.slice(0, FACTS_SHOWN).map(factText)),
          button("replay", t("maths.practise"), () => showPractice(facts, person, latestSetup(library.games).keypad)),
        ],
  );
}
