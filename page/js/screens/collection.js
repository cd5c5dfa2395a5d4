// Everything that playing earns: the card backs and tables to choose from, and a person's medals.
import { BACKS, EARNED_BACKS } from "../art/deck.js";
import { drawn } from "../art/element.js";
import { FELTS } from "../art/felts.js";
import { medalSVG } from "../art/medals.js";
import { ACHIEVEMENTS, achievementsOf } from "../games/achievements.js";
import { PRIZES, unlockedPrizes } from "../games/rewards.js";
import { library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { changeSettings, settings } from "../storage/settings.js";
import { howToEarn, lookPicture } from "./prize.js";
import { Sheet } from "./sheet.js";
import { choices, labelled, row, section } from "./widgets.js";

/** @import { Prize } from "../games/rewards.js" */

const lock = () => h("span", { class: "tag", role: "img", "aria-label": t("collection.locked") }, icon("lock"));

/** @type {(kind: Prize["kind"], names: string[]) => HTMLElement} */
function looks(kind, names) {
  const unlocked = unlockedPrizes(library.record.all);
  const locked = PRIZES.filter((prize) => prize.kind === kind && !unlocked.has(prize) && prize.name !== settings[kind]);
  const owned = names.filter((name) => !locked.some((prize) => prize.name === name));
  const group = choices({
    legend: t(`collection.${kind}`, { n: owned.length, all: names.length }),
    kind: "looks auto-grid",
    values: owned,
    chosen: settings[kind],
    label: (name) => [lookPicture({ kind, name }), labelled(t(`${kind}.${name}`))],
    choose: (name) => changeSettings({ [kind]: name }),
  });
  const toEarn = locked.map((prize) =>
    h("div", { class: "locked" }, lookPicture(prize), lock(), labelled(t(`${kind}.${prize.name}`), howToEarn(prize))),
  );
  group.querySelector(".looks")?.append(...toEarn);
  return group;
}

/** A person's medals, the earned ones first. @param {number} person */
function medalsSection(person) {
  const games = library.record.of(person);
  const earned = achievementsOf(games);
  const ordered = [...ACHIEVEMENTS].sort((a, b) => Number(earned.includes(b)) - Number(earned.includes(a)));
  const medals = ordered.map((achievement) => {
    const { id, goal, progress } = achievement;
    const isLocked = !earned.includes(achievement);
    return h(
      "li",
      { class: isLocked ? "locked" : "earned" },
      drawn(medalSVG(id)),
      isLocked && lock(),
      labelled(t(`achievement.${id}`), t(`achievement.${id}.hint`)),
      isLocked && goal > 1 && h("b", {}, t("collection.progress", { n: progress(games), all: goal })),
    );
  });
  const title = t("collection.medals", { n: earned.length, all: ACHIEVEMENTS.length });
  return section(title, h("ul", { class: "medals auto-grid" }, medals));
}

/** @param {number} person */
function showCollectionOf(person) {
  new Sheet("collection", () => ({
    title: t("collection.title"),
    body: [looks("back", [...BACKS, ...EARNED_BACKS]), looks("felt", FELTS), medalsSection(person)],
  })).follow(() => library.record.all.length);
}

export const showCollection = () => showCollectionOf(library.person.id);

/** The way into the collection, with a person's medals in small. @param {number} person */
export function medalsRow(person) {
  const earned = achievementsOf(library.record.of(person));
  const count = t("collection.medals", { n: earned.length, all: ACHIEVEMENTS.length });
  const element = row("trophy", t("collection.title"), count, () => showCollectionOf(person));
  const medals = earned.map(({ id }) => drawn(medalSVG(id)));
  element.querySelector(".labelled")?.append(h("span", { class: "medal-strip" }, medals));
  return element;
}
