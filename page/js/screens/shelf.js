// The shelf: a tile for each kind of game, under today's deal and the games that wait.
import { drawn } from "../art/element.js";
import { tileSVG } from "../art/tiles.js";
import { stateOfDay, today } from "../games/daily.js";
import { library } from "../games/this-device.js";
import { KINDS } from "../kinds/kinds.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, roundButton } from "../lib/icons.js";
import { showCollection } from "./collection.js";
import { everySecond, openDaily, showCalendar } from "./daily.js";
import { askAfterFriends, gameRow, listedGames, showGames } from "./games.js";
import { minutesOf } from "./length.js";
import { showSetup } from "./setup.js";
import { Sheet } from "./sheet.js";
import { personChip, watchSeats } from "./who-plays.js";
import { labelled } from "./widgets.js";

/** @param {GameKind} kind */
function tileOf(kind) {
  const { id, tile } = kind;
  const { rules, options, rounds, picture } = tile.games[0];
  const open = () => (tile.startsAtOnce ? library.start({ rules, options }) : showSetup(kind));
  return h(
    "button",
    { class: tile.isWide ? "tile wide" : "tile", onclick: tile.open ?? open },
    drawn(picture()),
    labelled(t(`shelf.${id}`), t(`shelf.${id}.hint`)),
    " ",
    h("span", { class: "tag" }, icon("clock"), minutesOf(tile, rounds)),
  );
}

function dailyBanner() {
  const state = stateOfDay(library, today());
  return h(
    "div",
    { class: "shelf-row inline daily-banner" },
    h(
      "button",
      { class: "row primary", onclick: openDaily },
      drawn(tileSVG("daily")),
      labelled(t("shelf.daily"), t(`shelf.daily.${state}`)),
    ),
    roundButton("calendar", t("daily.calendar"), showCalendar),
  );
}

const waitingGames = () => listedGames().filter(({ isWaiting, isOnTable }) => isWaiting && !isOnTable);

/** Only the first is shown, so that the tiles stay in view. */
function waitingRow() {
  const games = waitingGames();
  const all = games.length > 1 && roundButton("list", t("games.all", { n: games.length }), showGames);
  return games.length > 0 && h("div", { class: "shelf-row inline" }, gameRow(games[0]), all);
}

export function showShelf() {
  askAfterFriends();
  const shelf = new Sheet("shelf", () => ({
    title: t("shelf.title"),
    aside: [personChip(), roundButton("trophy", t("collection.title"), showCollection)],
    body: [waitingRow(), h("div", { class: "shelf-tiles" }, KINDS.map(tileOf)), dailyBanner()],
  }));
  shelf.follow(() => [library.person, waitingGames().map(({ detail }) => detail), stateOfDay(library, today())]);
  shelf.follow(today, everySecond);
  shelf.onClose = watchSeats();
}
