// What Maths War adds to a person's stats: how it has gone week by week, and what is left to practise.

import { library } from "../../games/this-device.js";
import { h } from "../../lib/dom.js";
import { lang, t } from "../../lib/i18n.js";
import { button, folded, hint, section } from "../../screens/widgets.js";
import { showPractice } from "./practice.js";
import { factsToPractise, weeksOf } from "./progress.js";
import { factList } from "./result.js";
import { lessonsByPupil } from "./result-card.js";
import { latestSetup } from "./setup.js";

const WEEKS_SHOWN = 8;
const FACTS_SHOWN = 12;

/** @param {{ start: number, asked: number, right: number }} week */
function weekRow({ start, asked, right }) {
  const date = new Date(start).toLocaleDateString(lang, { day: "numeric", month: "short" });
  return h(
    "li",
    {},
    h("span", {}, t("maths.week", { date })),
    " ",
    h("progress", { value: right, max: asked, "aria-hidden": "true" }),
    h("b", {}, t("maths.count", { right, asked })),
  );
}

/**
 * @param {PastGame[]} lessons One pupil's.
 * @param {number} [person] Absent for a guest, whose practice is not kept.
 */
function progressOf(lessons, person) {
  const facts = factsToPractise(lessons, (person !== undefined && library.practice.read()[person]) || {});
  const practise = () => showPractice(facts, person, latestSetup(library.games).keypad);
  return [
    h("ol", { class: "weeks" }, weeksOf(lessons).slice(-WEEKS_SHOWN).map(weekRow)),
    hint(t(facts.length > 0 ? "maths.missed" : "maths.nothing-missed")),
    facts.length > 0 && factList(facts.slice(0, FACTS_SHOWN)),
    facts.length > 0 && button("replay", t("maths.practise"), practise),
  ];
}

/** Nothing if the person has played no maths. @type {(person: number) => HTMLElement | false} */
export function statsPart(person) {
  const lessons = library.record.withNotes(person).filter((game) => weeksOf([game]).length > 0);
  const pupils = lessonsByPupil(lessons, library.people.find(person).name);
  if (pupils.size === 0) return false;
  const own = pupils.get("");
  return section(
    t("maths.progress"),
    hint(t("maths.progress.hint")),
    own && progressOf(own, person),
    [...pupils].map(([name, signed]) => name !== "" && folded(name, progressOf(signed))),
  );
}
