// The one screen for an online game's life. What it says and offers follows from where the player stands.
import { gamePath } from "../games/api-error.js";
import { seatLink } from "../games/links.js";
import { OnlineMatch } from "../games/online.js";
import { rulesName } from "../games/rules-name.js";
import { library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { copy, share } from "../lib/share.js";
import { nameOf } from "../table/narration.js";
import { codeForm } from "./code-form.js";
import { confirmLeaving, confirmResign } from "./confirm.js";
import { avatar, listOf } from "./faces.js";
import { usualLength } from "./length.js";
import { faceButton } from "./people.js";
import { attempt } from "./requests.js";
import { Sheet } from "./sheet.js";
import { actions, button, copyable, folded, hint, labelled, nameField, roundButton } from "./widgets.js";

/** @import { Way } from "../games/standing.js" */

/** @type {Record<Way, import("../lib/icons.js").IconName>} */
const WAY_ICONS = {
  ...{ send: "share", remind: "share", sit: "play", play: "play", watch: "people", later: "clock", elsewhere: "cards" },
  ...{ cancel: "close", "stand-up": "exit", resign: "finish", forget: "bin", new: "link" },
  ...{ rematch: "flip", accept: "flip", latest: "forward", previous: "back" },
};

/** @type {(url: string, text?: string) => Promise<void>} */
const send = (url, text) => share({ url, text }, () => copy(text ? `${text} ${url}` : url));

/** @type {(match: OnlineMatch, way: Way) => string} */
function wayLabel({ view, you }, way) {
  if (view.previous && (way === "cancel" || way === "sit")) return t(`way.${way}.rematch`);
  if (way === "latest" && view.rematch?.state === "offered") return t(you ? "way.latest.offered" : "end.watch-rematch");
  return t(`way.${way}`);
}

/**
 * A button for each way on.
 * @param {OnlineMatch} match
 * @param {Sheet} sheet
 * @param {Way[]} [ways]
 */
export function wayButtons(match, sheet, ways = match.ways) {
  /** @param {Way} way */
  const follow = (way) => attempt(way, (friends) => friends.follow(match, way));
  /** @type {Partial<Record<Way, () => unknown>>} */
  const onScreen = {
    send: () => send(match.view.link),
    remind: () => send(match.view.link, t("friend.reminder")),
    watch: () => sheet.close(),
    resign: () => confirmResign(match, () => follow("resign")),
    cancel: () => confirmLeaving(match.view.previous ? "withdraw" : "cancel", () => follow("cancel")),
  };
  return ways.map((way, i) =>
    button(WAY_ICONS[way], wayLabel(match, way), onScreen[way] ?? (() => follow(way)), i === 0 ? "primary" : ""),
  );
}

/** @param {OnlineMatch} match */
function ticket({ view: { link, code, id }, game }) {
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  return [
    h(
      "div",
      { class: "ticket" },
      h("img", { src: game.server.url(gamePath(id, "/qr.svg")), alt: t("invite.qr"), width: 176, height: 176 }),
      h("p", {}, h("small", {}, t("friend.code")), " ", h("b", {}, code.replace(/(\d{4})(?=\d\d)/g, "$1 "))),
    ),
    copyable(t("invite.link"), link),
    isLoopback && hint(t("invite.loopback")),
  ];
}

/** @param {OnlineMatch} match */
function seatList(match) {
  const { view, you, game, presence } = match;
  // Once a secret is out, a newcomer could choose the deal.
  const canArrange = you !== 0 && you === view.host && view.round === 0 && game.seat.promised === "" && !view.result;
  const rows = match.seats.map(({ kind, face, name }, seat) => {
    const who = kind === "empty" ? name || t(view.reserved[seat] ? "player.friend" : "seat.free") : nameOf(match, seat);
    /** @type {(action: "free" | "seatComputer" | "drop") => () => unknown} */
    const act = (action) => () => attempt(`${action} ${seat}`, (friends) => friends[action](match, seat));
    const isOthers = kind === "friend" || kind === "computer";
    return h(
      "li",
      { class: "seat-row" },
      avatar(kind === "empty" ? "" : face),
      labelled(who, kind === "empty" && !view.reserved[seat] ? "" : presence[seat]),
      canArrange &&
        kind === "empty" &&
        presence.length > 2 &&
        button("computer", t("seat.computer"), act("seatComputer")),
      canArrange &&
        isOthers &&
        roundButton("close", t("seat.remove", { name: who }), () => confirmLeaving("free", act("free"), who)),
      view.droppable[seat] && button("forward", t("seat.drop"), () => confirmLeaving("drop", act("drop"), who)),
    );
  });
  return h("ul", { class: "seat-list" }, rows);
}

/** @param {OnlineMatch} match */
const aboutTheGame = ({ view }) =>
  h("div", {}, h("p", {}, t("friend.rules", { rules: rulesName(view.rules) })), usualLength(view.rules));

/** A seat lives in the browser where it was taken, and a chat app opens links in a browser of its own. */
const bringSeat = () => folded(t("seat.yours"), h("p", {}, t("seat.yours.hint")), codeForm(t("move.link")));

/**
 * @param {OnlineMatch} match
 * @param {Sheet} sheet
 * @returns {{ title: string, body: import("../lib/dom.js").Child[] }}
 */
function describe(match, sheet) {
  const { view, standing } = match;
  const host = view.players[view.host - 1];
  const hostFace = view.faces[view.host - 1];
  const others = listOf(match.seats.filter(({ kind, name }) => kind !== "here" && name).map(({ name }) => name));
  const isMany = view.players.length > 2;
  const words = { title: t(`standing.${standing}`), body: [h("p", {}, t(`standing.${standing}.text`))] };
  const me = () =>
    h("div", { class: "me" }, faceButton(library.person.id, sheet), nameField(library.person.id, t("names.optional")));
  const figure = hostFace && h("div", { class: "figure" }, avatar(hostFace, "happy"));

  switch (standing) {
    case "inviting":
    case "seated":
      if (view.previous) {
        const title = others ? t("rematch.waiting", { names: others }) : t("rematch.waiting.unnamed");
        return { title, body: [h("p", {}, t("rematch.waiting.text")), seatList(match), ...ticket(match).slice(1)] };
      }
      return { ...words, body: [...words.body, isMany && seatList(match), ...ticket(match)] };
    case "invited":
      return {
        title: host ? t("friend.invites", { name: host }) : t("friend.invites.unnamed"),
        body: [isMany ? seatList(match) : figure, aboutTheGame(match), me(), bringSeat()],
      };
    case "offered":
      return { title: host ? t("rematch.offered", { name: host }) : words.title, body: [figure, aboutTheGame(match)] };
    case "watching":
    case "reserved":
      return {
        ...words,
        body: [...words.body, seatList(match), bringSeat(), folded(t("invite.watchers"), ticket(match))],
      };
    case "playing":
    case "over":
      return {
        ...words,
        body: [
          match.news === "stranded" && h("p", {}, t("seat.stranded")),
          seatList(match),
          standing === "playing" && hint(t("standing.playing.text")),
          folded(t("invite.watchers"), ticket(match)),
          match.you !== 0 && moveSeat(match),
        ],
      };
    default:
      return words;
  }
}

/** @param {OnlineMatch} match */
function moveSeat({ view, game }) {
  const link = seatLink(view.link, game.seat);
  const sendIt = button("share", t("move.send"), () => send(link));
  return folded(t("move.title"), h("p", {}, t("move.hint")), copyable(t("move.link"), link), sendIt);
}

/** @param {import("../games/match.js").Match} match */
export function showOnlineGame(match) {
  if (!(match instanceof OnlineMatch)) return;
  const wasWaiting = match.view.state === "invited" && match.you !== 0;
  const wasOver = Boolean(match.view.result);
  const sheet = new Sheet("online-game", (sheet) => {
    const { title, body } = describe(match, sheet);
    // Closing the sheet is playing on.
    const ways = match.ways.filter((way) => way !== "play");
    const canMove = match.standing === "inviting" || match.standing === "seated";
    return { title, body: [...body, canMove && moveSeat(match)], footer: [actions(wayButtons(match, sheet, ways))] };
  });
  sheet.follow(() => {
    // The table takes over when the game begins, and the result when it ends.
    const hasEnded = !wasOver && match.view.state === "over";
    if (hasEnded || (wasWaiting && match.standing === "playing")) sheet.close();
    const { view } = match;
    return [match.ways, match.standing, match.presence, view.players, view.seated, view.droppable, view.round > 0];
  });
}
