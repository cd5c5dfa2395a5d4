// What a room's screens share.
import "../../../css/rooms.css";
import { FACES } from "../../art/cast.js";
import { drawn } from "../../art/element.js";
import { trophySVG } from "../../art/medals.js";
import { Memberships } from "../../games/memberships.js";
import { rulesName } from "../../games/rules-name.js";
import { library } from "../../games/this-device.js";
import { titleOf } from "../../kinds/maths/words.js";
import { stayAwake } from "../../lib/awake.js";
import { linkTo } from "../../lib/device.js";
import { h } from "../../lib/dom.js";
import { hasMessage, t } from "../../lib/i18n.js";
import { dismiss, notify } from "../../lib/notice.js";
import { qrCode } from "../../lib/qr.js";
import { avatar } from "../faces.js";
import { attempt, tellOfFailure } from "../requests.js";

/** @import { Room } from "./room.js" */

export const memberships = new Memberships(library);

/** @param {import("../../games/api-error.js").ApiError} error */
export const reasonOf = ({ code, message }) => (hasMessage(`room.error.${code}`) ? t(`room.error.${code}`) : message);

/**
 * Asks the server for something, once however often it is tapped, and says why if that fails.
 * @type {(name: string, request: (friends: import("../../games/friends.js").Friends) => unknown) => Promise<void>}
 */
export const ask = (name, request) =>
  attempt(`room ${name}`, request, (error) => tellOfFailure(error, reasonOf(error)));

/**
 * While a room's sheet is open, a reload comes back to the room, the screen stays on, and a lost connection is told of.
 * @type {(sheet: import("../sheet.js").Sheet, room: Room, closed: () => void) => void}
 */
export function attach(sheet, room, closed) {
  sheet.setAddress({ room: room.id });
  let wasOffline = false;
  const follow = () => {
    const isOffline = Boolean(room.view && room.failure && !room.isGone);
    if (isOffline && !wasOffline) notify(t("room.offline"), { topic: "room", local: true });
    if (!isOffline) dismiss("room");
    wasOffline = isOffline;
    stayAwake("room", room.view?.state !== "over");
  };
  const stop = room.watch(follow);
  sheet.onClose = () => {
    stop();
    stayAwake("room", false);
    closed();
  };
  follow();
}

/** What a sheet says while there is no room to show. @param {Room} room */
export const withoutRoom = ({ failure, isGone }) => ({
  title: t("room.title"),
  body: [h("p", { role: "status" }, t(isGone ? "room.error.not-found" : failure ? "room.offline" : "api.waiting"))],
});

/** @type {(member: Pick<RoomMember, "face">, mood?: import("../../art/cast.js").Mood) => HTMLElement} */
export const faceOf = ({ face = "" }, mood) => avatar(FACES.includes(face) ? face : FACES[0], mood);

/** @param {RoomView} view */
export const gameName = ({ kind, rules }) =>
  kind === "lesson" ? titleOf(rules) : hasMessage(`room.game.${rules}`) ? t(`room.game.${rules}`) : rulesName(rules);

/** @param {RoomView} view */
export function stageName({ kind, state, final, round, rounds }) {
  if (kind === "lesson") return t(state === "over" ? "room.lesson.over" : "room.lesson");
  if (state === "lobby" || state === "over") return t(`room.tournament.${state}`);
  return final ? t("room.final") : t("room.round", { round, rounds });
}

/** @param {RoomView} view */
export const digitsOf = ({ code }) => code.replace(/^\d{3}/, "$&\u00a0");

/** @param {RoomView} view */
export const linkOf = (view) => (view.link_guessed ? linkTo({ room: view.id }) : view.link);

/** The QR code and the digits. @param {RoomView} view */
export function ticket(view) {
  const { host, hostname, pathname } = new URL(linkOf(view));
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  return h(
    "div",
    { class: "room-ticket centred" },
    qrCode(linkOf(view), t("room.qr")),
    h("b", {}, digitsOf(view)),
    h("p", {}, isLocal ? t("room.loopback.short") : t("room.how", { address: host + pathname.replace(/\/$/, "") })),
  );
}

/** @param {RoomMember[]} leaders Best first. */
export const podium = (leaders) =>
  h(
    "ol",
    { class: "room-podium" },
    leaders.map((member, i) =>
      h(
        "li",
        { class: "centred" },
        i === 0 && h("span", { class: "cup" }, drawn(trophySVG())),
        faceOf(member, "happy"),
        h("b", {}, member.label),
        h("span", { class: "step" }, String(i + 1)),
      ),
    ),
  );

/** @param {Tally} tally */
export const markOf = (tally) => (tally.asked > 0 ? t("maths.count", { ...tally }) : "—");
