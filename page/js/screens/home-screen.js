// On iOS a page cannot offer to install itself, and the installed copy starts with an empty storage.
import { isInstalled } from "../lib/device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Sheet } from "./sheet.js";
import { section } from "./widgets.js";

function bringingGames() {
  const names = {
    ...{ record: t("record.title"), save: t("record.export"), load: t("record.import") },
    ...{ menu: t("menu.title"), game: t("menu.this-game"), move: t("move.title"), code: t("code.title") },
  };
  return ["why", "record", "seat", "invitation"].map((part) => h("p", {}, t(`home.bring.${part}`, names)));
}

export const homeScreenTitle = () => t(isInstalled() ? "home.bring" : "home.title");

export function showHomeScreen() {
  new Sheet("home-screen", () => ({
    title: homeScreenTitle(),
    body: isInstalled()
      ? bringingGames()
      : [
          h("p", {}, t("home.why")),
          h("ol", {}, h("li", {}, t("home.step.share")), h("li", {}, t("home.step.add"))),
          section(t("home.bring"), bringingGames()),
        ],
  }));
}
