import { OnlineMatch } from "../games/online.js";
import { isIOS, isWebView } from "../lib/device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { canInstall, install } from "../lib/install.js";
import { classroom } from "./classroom/load.js";
import { showDealCode } from "./deal-code.js";
import { showFairness } from "./fairness.js";
import { showGames } from "./games.js";
import { homeScreenTitle, showHomeScreen } from "./home-screen.js";
import { showOnlineGame } from "./online-game.js";
import { showRecord } from "./record.js";
import { showRules } from "./rules.js";
import { languageChoices, showSettings } from "./settings.js";
import { Sheet } from "./sheet.js";
import { showShelf } from "./shelf.js";
import { button, row } from "./widgets.js";

/** @param {import("../games/match.js").Match} match */
export function showMenu(match) {
  new Sheet("menu", () => ({
    title: t("menu.title"),
    body: [
      button("cards", t("menu.new-game"), showShelf, "primary large"),
      h(
        "div",
        { class: "rows" },
        match instanceof OnlineMatch &&
          row("link", t("menu.this-game"), t("menu.this-game.hint"), () => showOnlineGame(match)),
        row("list", t("games.title"), "", showGames),
        row("trophy", t("record.title"), "", showRecord),
        row("code", t("code.title"), "", showDealCode),
        row("help", t("rules.title"), "", () => showRules(match)),
        row("shield", t("fair.title"), "", () => showFairness(match)),
        row("star", t("guide.title"), "", async () => (await classroom()).showGuide()),
        row("settings", t("settings.title"), "", showSettings),
        canInstall() && row("download", t("menu.install"), "", install),
        isIOS && !isWebView && row("download", homeScreenTitle(), "", showHomeScreen),
      ),
      languageChoices(),
    ],
  }));
}
