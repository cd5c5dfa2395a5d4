import { resumeGame } from "../app.js";
import { faultOf } from "../engine/engine.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isUnderWay, saves } from "../storage/saves.js";
import { seats } from "../storage/seats.js";
import { rulesName } from "../table/narration.js";
import { openFriendLink } from "./friend-link.js";
import { closeSheets, Sheet } from "./sheet.js";
import { dateOf, hint, row } from "./widgets.js";

/** @param {SavedGame | Seat} game */
function gameRow(game) {
  const progress = game.over
    ? t("games.over")
    : t("bar.round", { round: Math.max(game.round + Math.min(game.step, 1), 1) });
  const detail = [progress, rulesName(game.rules), dateOf(game.time)].join(" · ");
  if ("id" in game) return row("link", game.opponent || t("mode.online"), detail, () => openFriendLink(game.id));
  return row(game.mode === "two" ? "people" : "computer", t(`mode.${game.mode}`), detail, () => {
    closeSheets();
    resumeGame(game);
  });
}

export function showGames() {
  new Sheet("games", () => {
    const games = [...saves.read().filter((game) => isUnderWay(game) && !faultOf(game)), ...seats.read()];
    games.sort((a, b) => Number(a.over) - Number(b.over) || b.time - a.time);
    return {
      title: t("games.title"),
      body: [hint(t(games.length > 0 ? "games.hint" : "games.empty")), h("div", { class: "rows" }, games.map(gameRow))],
    };
  });
}
