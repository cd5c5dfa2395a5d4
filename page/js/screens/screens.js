// The entry point of everything that opens over the table. It loads after the table has been drawn.
import { library } from "../games/this-device.js";
import { confirmStep } from "./confirm.js";
import { showEnd } from "./end.js";
import { showFairness } from "./fairness.js";
import { showMenu } from "./menu.js";
import { showOnlineGame } from "./online-game.js";
import { attempt } from "./requests.js";
import { showRules } from "./rules.js";
import { showShelf } from "./shelf.js";

export { openGameLink, openLatestOnline, watchFriends, watchOnlineGame } from "./open-invitation.js";
export { lookAfterPhone } from "./phone.js";
export { closeSheets, redrawSheets } from "./sheet.js";
export { openView } from "./views.js";

/** @import { Match } from "../games/match.js" */

const SCREENS = {
  menu: showMenu,
  shelf: showShelf,
  rules: showRules,
  fairness: showFairness,
  invite: showOnlineGame,
  finish: (/** @type {Match} */ match) => confirmStep("finish", () => match.finish()),
  end: showEnd,
  "grown-ups": async () => (await import("../kinds/child/grown-ups.js")).showGrownUps(showShelf),
  "leave-replay": () => attempt("open", () => library.leaveReplay()),
};

/** @param {import("../table/table.js").Screen} screen */
export function open(screen) {
  if (library.match) SCREENS[screen](library.match);
}
