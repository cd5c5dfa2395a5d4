// The entry point of rooms: a tournament or a lesson on one big screen, with everyone on their own phone.
import { hasServer, library } from "../../games/this-device.js";
import { t } from "../../lib/i18n.js";
import { notify } from "../../lib/notice.js";
import { closeSheets } from "../sheet.js";
import { showBigScreen } from "./big-screen.js";
import { showEntrance } from "./entrance.js";
import { memberships } from "./parts.js";
import { showPhone } from "./phone.js";
import { Visit } from "./visit.js";

/** A tab is in one room at a time. @type {Visit | undefined} */
let visit;

/** @type {(friends: import("../../games/friends.js").Friends, id: string) => Visit} */
function visitTo(friends, id) {
  if (visit?.room.id === id && !visit.isClosed && !visit.room.isGone) return visit;
  visit?.close();
  visit = new Visit(friends, id);
  visit.onCalledBack = () => document.querySelector("dialog.room") ?? openRoom(id);
  return visit;
}

/**
 * Shows a room as the current person may see it.
 * @param {string} id With none, the entrance is shown.
 * @returns {Promise<void>}
 */
export async function openRoom(id) {
  if (!id || !hasServer) return showEntrance(openRoom);
  const friends = await library.friends();
  const membership = memberships.find(id);
  closeSheets();
  if (!membership || membership.role === "member") return showPhone(visitTo(friends, id), () => openRoom(id));
  visit?.close();
  showBigScreen(friends.server, membership);
}

/** Follows a room again after a reload, unless the address has opened one. @param {Membership} membership */
export async function resumeRoom({ id, role }) {
  const friends = await library.friends();
  if (visit || document.querySelector("dialog.room-screen")) return;
  if (role === "member" && visitTo(friends, id).isAtTable) return;
  if (library.match?.options.child) return;
  notify(t("room.waits"), { topic: "game", action: { label: t("games.open"), run: () => openRoom(id) } });
}
