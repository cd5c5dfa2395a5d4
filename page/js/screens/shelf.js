// The illustrated shelf of games, under who is playing and what waits for them.
import { drawn } from "../art/element.js";
import { tileSVG } from "../art/tiles.js";
import { describeRules } from "../engine/engine.js";
import { dayOf, triesOf } from "../games/daily.js";
import { minutesFor, SHELF } from "../games/shelf.js";
import { library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { changeSettings, settings } from "../storage/settings.js";
import { classroom } from "./classroom/load.js";
import { openDaily } from "./daily.js";
import { avatarOf } from "./faces.js";
import { askAfterFriends, gameRow, listedGames, showGames } from "./games.js";
import { showLadder } from "./ladder.js";
import { chooseCharacter, choosePerson } from "./people.js";
import { showSetup } from "./setup.js";
import { Sheet } from "./sheet.js";
import { roundButton, row } from "./widgets.js";

/** The tiles must still show under the games that wait. */
const mostUnderWay = () => (innerHeight < 700 ? 1 : 2);

/** The rules chosen last, if they are for that many seats. */
const lastRules = (seats = 2) => (settings.rules.includes("players=") === seats > 2 ? settings.rules : "classic");

/** The tiles that do not simply start their rules against the chosen character. @type {Record<string, () => unknown>} */
const STARTS = {
  tactics: showLadder,
  daily: openDaily,
  kids: () => library.start({ rules: "kids", options: { child: true } }),
  maths: async () => (await classroom()).showMaths(),
  together: () => showSetup(lastRules(), ["here"]),
  friend: () => showSetup(lastRules(), ["friend"]),
  many: () => showSetup(lastRules(3), ["computer", "computer"]),
};

function dailyMark() {
  const { finished, begun } = triesOf(library);
  const today = dayOf(new Date());
  return t(finished.has(today) ? "daily.done" : begun.has(today) ? "daily.begun" : "daily.new");
}

/** @param {(typeof SHELF)[number]} game */
function tile({ name, rules, rounds, options }) {
  const minutes = minutesFor(describeRules(rules), rounds, settings.speed, options);
  return h(
    "button",
    { class: `tile tile-${name}`, onclick: STARTS[name] ?? (() => library.start({ rules })) },
    drawn(tileSVG(name)),
    h("b", {}, t(`shelf.${name}`)),
    " ",
    h("small", {}, t(`shelf.${name}.hint`)),
    " ",
    h(
      "span",
      { class: "minutes" },
      icon("clock"),
      t(name === "many" ? "shelf.minutes.from" : "shelf.minutes", { n: minutes }),
    ),
    name === "daily" && h("span", { class: "mark" }, dailyMark()),
  );
}

/** @param {Sheet} sheet */
function whoPlays(sheet) {
  /** @type {(player: Player, purpose: string, onclick: () => void) => HTMLElement} */
  const chip = (player, purpose, onclick) =>
    h(
      "button",
      { class: "who", onclick },
      avatarOf(player),
      h("span", {}, h("small", {}, purpose), " ", h("b", {}, library.people.sitter(player).name || t("player.you"))),
    );
  const changePerson = () => choosePerson(library.person.id, (id) => library.people.choose(id));
  const changeOpponent = () =>
    chooseCharacter(settings.opponent, (opponent) => {
      changeSettings({ opponent });
      sheet.redraw();
    });
  return h(
    "div",
    { class: "who-plays" },
    chip(library.person.id, t("shelf.playing"), changePerson),
    chip(settings.opponent, t("shelf.opponent"), changeOpponent),
  );
}

export function showShelf() {
  askAfterFriends();
  const waiting = () => listedGames().filter(({ isWaiting, isOnTable }) => isWaiting && !isOnTable);
  const { match, person } = library;
  const { opponent } = settings;
  const shelf = new Sheet("shelf", (sheet) => {
    const games = waiting();
    return {
      title: t("shelf.title"),
      body: [
        whoPlays(sheet),
        games.length > 0 &&
          h(
            "div",
            { class: "under-way" },
            h("div", { class: "rows" }, games.slice(0, mostUnderWay()).map(gameRow)),
            games.length > mostUnderWay() && roundButton("list", t("games.all", { n: games.length }), showGames),
          ),
        h("div", { class: "shelf-tiles" }, SHELF.map(tile)),
        row("settings", t("shelf.own"), t("shelf.own.hint"), () => {
          const seats = Number(/players=(\d)/.exec(settings.rules)?.[1] ?? 2);
          showSetup(settings.rules, Array(seats - 1).fill("computer"));
        }),
      ],
    };
  }).follow(() => [library.person, waiting().map(({ detail }) => detail)]);
  shelf.onClose = () => {
    if (library.match === match && (library.person.id !== person.id || settings.opponent !== opponent))
      library.reseat();
  };
}
