import { OnlineMatch } from "../games/online.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { canInstall, install } from "../lib/install.js";
import { confirmResign } from "./confirm.js";
import { showDealCode } from "./deal-code.js";
import { showFairness } from "./fairness.js";
import { showFriend, showMoveSeat } from "./friend.js";
import { showGames } from "./games.js";
import { houseRulesRow, startChosenGame } from "./house-rules.js";
import { showRecord } from "./record.js";
import { showRules } from "./rules.js";
import { languageChoices, showSettings } from "./settings.js";
import { Sheet } from "./sheet.js";
import { actions, button, row, section } from "./widgets.js";

/** @param {OnlineMatch} match */
const onlineActions = (match) =>
  section(
    t("menu.this-game"),
    actions(
      button("share", t("move.title"), () => showMoveSeat(match)),
      !match.view.result && button("finish", t("resign.action"), () => confirmResign(match)),
    ),
  );

/** @param {import("../games/match.js").Match} match */
export function showMenu(match) {
  new Sheet("menu", (sheet) => ({
    title: t("menu.title"),
    body: [
      match instanceof OnlineMatch && match.you !== 0 && onlineActions(match),
      section(
        t("menu.new-game"),
        h(
          "div",
          { class: "modes" },
          button("computer", t("mode.computer"), () => startChosenGame("computer"), "primary"),
          button("people", t("mode.two"), () => startChosenGame("two"), "primary"),
          button("link", t("mode.online"), showFriend, "primary"),
        ),
        houseRulesRow(sheet, true),
      ),
      h(
        "div",
        { class: "rows" },
        row("list", t("games.title"), "", showGames),
        row("trophy", t("record.title"), "", showRecord),
        row("code", t("code.title"), "", showDealCode),
        row("help", t("rules.title"), "", () => showRules(match)),
        row("shield", t("fair.title"), "", () => showFairness(match)),
        row("settings", t("settings.title"), "", showSettings),
        canInstall() && row("download", t("menu.install"), "", install),
      ),
      languageChoices(),
    ],
  }));
}
