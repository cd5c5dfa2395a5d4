// The door to every screen but the table, so that they load after it.
import { table } from "../app.js";
import { confirmFinish } from "./confirm.js";
import { showEnd } from "./end.js";
import { showFairness } from "./fairness.js";
import { showInvite, showReactions } from "./friend.js";
import { showMenu } from "./menu.js";
import { showRules } from "./rules.js";

export { openFriendLink } from "./friend-link.js";
export { redrawSheets } from "./sheet.js";

const SCREENS = {
  menu: showMenu,
  rules: showRules,
  fairness: showFairness,
  react: showReactions,
  invite: showInvite,
  finish: confirmFinish,
  end: showEnd,
};

/** @param {import("../table/table.js").Screen} screen */
export function open(screen) {
  if (table.match) SCREENS[screen](table.match);
}
