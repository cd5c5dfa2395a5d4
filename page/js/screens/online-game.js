// The one screen for an online game's life. What it says and offers follows from the player's status.

import { seatLink } from "../games/links.js";
import { isOnline } from "../games/online.js";
import { rulesName } from "../games/rules-name.js";
import { library } from "../games/this-device.js";
import { h, pageURL } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { roundButton } from "../lib/icons.js";
import { qrCode } from "../lib/qr.js";
import { copy, share } from "../lib/share.js";
import { nameOf } from "../table/narration.js";
import { codeForm } from "./code-form.js";
import { confirmStep } from "./confirm.js";
import { avatar, listOf } from "./faces.js";
import { auditBanner } from "./fairness.js";
import { usualLength } from "./length.js";
import { faceButton } from "./people.js";
import { region } from "./region.js";
import { attempt } from "./requests.js";
import { closeSheets, Sheet } from "./sheet.js";
import { openView } from "./views.js";
import { actions, button, copyable, folded, hint, labelled, nameField, seatList } from "./widgets.js";

/** @import { OnlineMatch } from "../games/online.js" */
/** @import { Way } from "../games/online-status.js" */
/** @import { Child } from "../lib/dom.js" */

/** @type {Record<Way, import("../lib/icons.js").IconName>} */
const WAY_ICONS = {
  ...{ send: "share", remind: "share", sit: "play", play: "play", watch: "people", later: "clock", elsewhere: "cards" },
  ...{ cancel: "close", "stand-up": "exit", drop: "forward", resign: "finish", forget: "bin", new: "link" },
  ...{ rematch: "flip", accept: "flip", latest: "forward", previous: "back", room: "people" },
};

/**
 * A server that was not told its address knows nothing of a proxy's path, but the page knows where it is.
 * @param {GameView} view
 */
const linkTo = (view) => (view.link_guessed ? pageURL({ game: view.id }) : view.link);

/** @type {(url: string, text?: string) => Promise<void>} */
const send = (url, text) => share({ url, text }, () => copy(text ? `${text} ${url}` : url));

/** @type {(match: OnlineMatch, marks: boolean[]) => string} */
const namesOf = (match, marks) => listOf(marks.flatMap((isMarked, seat) => (isMarked ? [nameOf(match, seat)] : [])));

/** @type {(match: OnlineMatch, way: Way) => string} */
function wayLabel(match, way) {
  const { view, you } = match.online;
  if (way === "drop") return t(`confirm.${view.on_drop}.action`);
  if (view.previous && (way === "cancel" || way === "sit")) return t(`way.${way}.rematch`);
  if (way === "latest" && view.rematch?.state === "offered") return t(you ? "way.latest.offered" : "way.latest.watch");
  return t(`way.${way}`);
}

/** The name of the question that says what resigning would cost. @param {OnlineMatch} match */
function resignQuestion(match) {
  const { view, seat, chairs } = match.online;
  const isMany = view.seated.length > 2;
  // Three or four play on even before the deal, if the leaver's secret is in.
  if (!view.dealt && !(isMany && seat.promised)) return "resign-undealt";
  return chairs.length > 1 ? "resign-together" : isMany ? "resign-many" : "resign";
}

/**
 * A button for each way on.
 * @param {OnlineMatch} match
 * @param {Sheet} sheet
 */
function wayButtons(match, sheet) {
  const { view, ways } = match.online;
  /** @param {Way} way */
  const follow = (way) => attempt(way, (friends) => friends.follow(match, way));
  /** @param {Way} way */
  const closeAndFollow = (way) => () => {
    closeSheets();
    follow(way);
  };
  /** @type {Partial<Record<Way, () => unknown>>} */
  const onScreen = {
    send: () => send(linkTo(view)),
    remind: () => send(linkTo(view), t("friend.reminder")),
    watch: () => sheet.close(),
    room: () => openView("room", view.room),
    resign: () => confirmStep(resignQuestion(match), closeAndFollow("resign")),
    drop: () => confirmStep(view.on_drop ?? "", closeAndFollow("drop"), namesOf(match, view.droppable)),
    cancel: () => confirmStep(view.previous ? "withdraw" : "cancel", () => follow("cancel")),
  };
  return ways
    .filter((way) => way !== "play") // closing the sheet is playing on
    .map((way, i) =>
      button(WAY_ICONS[way], wayLabel(match, way), onScreen[way] ?? (() => follow(way)), i === 0 ? "primary" : ""),
    );
}

/** @param {GameView} view */
const ticket = (view) =>
  h(
    "div",
    { class: "ticket centred inset" },
    qrCode(linkTo(view), t("invite.qr")),
    view.code &&
      h("p", {}, h("small", {}, t("friend.code")), " ", h("b", {}, view.code.replace(/(\d{4})(?=\d\d)/g, "$1 "))),
  );

/** @param {GameView} view */
function linkLines(view) {
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(linkTo(view)).hostname);
  return [copyable(t("invite.link"), linkTo(view)), isLoopback && hint(t("invite.loopback"))];
}

/** @param {OnlineMatch} match */
function seatRows(match) {
  const game = match.online;
  const { view, you, presence } = game;
  // Once a secret is out, a newcomer could choose the deal.
  const canArrange =
    you !== 0 && you === view.host && !view.room && !view.dealt && game.seat.promised === "" && !view.result;
  return game.sitters.map(({ kind, face, name }, seat) => {
    const isEmpty = kind === "empty";
    const who = isEmpty ? name || t(view.reserved[seat] ? "player.friend" : "seat.free") : nameOf(match, seat);
    const addComputer = () => attempt(`seat ${seat}`, () => game.act("computer", { seat: seat + 1 }));
    const free = () => attempt(`seat ${seat}`, (friends) => friends.free(match, seat));
    const canFree = canArrange && (kind === "friend" || kind === "computer");
    return [
      avatar(isEmpty ? "" : face),
      labelled(who, isEmpty && !view.reserved[seat] ? "" : presence[seat]),
      canArrange && isEmpty && presence.length > 2 && button("computer", t("seat.computer"), addComputer),
      canFree && roundButton("close", t("seat.remove", { name: who }), () => confirmStep("free", free, who)),
    ];
  });
}

/** A seat lives in the browser where it was taken, and a chat app opens links in a browser of its own. */
const bringSeat = () => folded(t("seat.yours"), h("p", {}, t("seat.yours.hint")), codeForm(t("move.link")));

/** @param {OnlineMatch} match */
function moveSeat(match) {
  const { view, seat } = match.online;
  const link = seatLink(linkTo(view), seat);
  const sendIt = button("share", t("move.send"), () => send(link));
  return folded(t("move.title"), h("p", {}, t("move.hint")), copyable(t("move.link"), link), sendIt);
}

/**
 * @param {OnlineMatch} match
 * @param {Sheet} sheet
 * @param {HTMLElement} seats
 * @returns {{ title: string, body: Child[] }}
 */
function describe(match, sheet, seats) {
  const { view, status, news, you, sitters } = match.online;
  const host = sitters[view.host - 1];
  const isMany = sitters.length > 2;
  const title = t(`online.${status}`);
  const text = () => h("p", {}, t(`online.${status}.text`));
  const figure = () => host.face && h("div", { class: "figure" }, avatar(host.face, "happy"));
  const about = () =>
    h("div", {}, h("p", {}, t("friend.rules", { rules: rulesName(view.rules) })), usualLength(view.rules));
  const watchers = () => folded(t("invite.watchers"), ticket(view), linkLines(view));

  if (view.room && status !== "expired" && status !== "pledges-changed")
    return { title: t("online.in-room"), body: [hint(t("online.in-room.text")), seats] };
  switch (status) {
    case "inviting":
    case "seated": {
      if (!view.previous)
        return { title, body: [text(), isMany && seats, ticket(view), ...linkLines(view), moveSeat(match)] };
      const names = listOf(sitters.filter(({ kind, name }) => kind === "empty" && name).map(({ name }) => name));
      return {
        title: names ? t("rematch.waiting", { names }) : t("rematch.waiting.unnamed"),
        body: [h("p", {}, t("rematch.waiting.text")), seats, ...linkLines(view), moveSeat(match)],
      };
    }
    case "invited": {
      const { id } = library.person;
      const me = h("div", { class: "field-row" }, faceButton(id, sheet), nameField(id, t("names.optional")));
      return {
        title: host.name ? t("friend.invites", { name: host.name }) : t("friend.invites.unnamed"),
        body: [isMany ? seats : figure(), about(), me, bringSeat()],
      };
    }
    case "offered":
      return { title: host.name ? t("rematch.offered", { name: host.name }) : title, body: [figure(), about()] };
    case "watching":
    case "reserved":
      return { title, body: [text(), seats, bringSeat(), watchers()] };
    case "playing":
    case "over": {
      const ifGone = status === "playing" && hint(`${t("online.playing.text")} ${t(`online.if-gone.${view.on_drop}`)}`);
      const opening = news ? h("p", {}, t("online.kept-waiting", { names: namesOf(match, view.droppable) })) : ifGone;
      return { title, body: [opening, seats, watchers(), you !== 0 && moveSeat(match)] };
    }
    default:
      return { title, body: [text()] };
  }
}

/** @param {import("../games/match.js").Match} match */
export function showOnlineGame(match) {
  if (!isOnline(match)) return;
  const game = match.online;
  const opened = { state: game.view.state, news: game.news, you: game.you };
  // The seats are redrawn apart from the rest, so that a guest who arrives does not disturb a name being typed.
  const seatsPart = region();
  const drawSeats = () =>
    seatsPart([game.sitters, game.presence, game.view.dealt, game.seat.promised], () => [seatList(seatRows(match))]);
  const sheet = new Sheet("online-game", (sheet) => ({
    ...describe(match, sheet, drawSeats()),
    footer: [actions(wayButtons(match, sheet))],
  }));
  sheet.follow(() => {
    const { view, status, news } = game;
    const hasEnded = view.state === "over" && opened.state !== "over";
    const hasBegun = opened.state === "invited" && opened.you !== 0 && status === "playing";
    const isWaitOver = opened.news === "kept-waiting" && news === "";
    if (hasEnded || hasBegun || isWaitOver) sheet.close();
    drawSeats();
    return [game.ways, status, view.droppable, view.on_drop, view.previous && view.seated];
  });
}

/** @param {OnlineMatch} match */
function rematchNews(match) {
  const { view, you } = match.online;
  const { rematch, withdrawn = 0 } = view;
  if (rematch?.state === "accepted") return t("rematch.accepted");
  if (rematch?.by === you) return t("rematch.yours");
  if (rematch) return t("rematch.offered", { name: nameOf(match, rematch.by - 1) });
  return withdrawn !== 0 && withdrawn !== you && t("rematch.withdrawn", { name: nameOf(match, withdrawn - 1) });
}

/**
 * What an online game adds to its result: who left, whether it was fair, and the way to a rematch.
 * @type {(match: OnlineMatch, sheet: Sheet) => { notes: Child[], footer: Child[] }}
 */
export function onlineResult(match, sheet) {
  const { left, dropped, dealt, seated } = match.online.view;
  const resigned = left.map((hasLeft, seat) => hasLeft && !dropped[seat]);
  /** @type {(key: string, marks: boolean[]) => Child} */
  const note = (key, marks) => marks.includes(true) && hint(t(key, { names: namesOf(match, marks) }));
  const news = rematchNews(match);
  return {
    notes: [
      (seated.length > 2 || !dealt) && note("online.end.resigned", resigned), // for two, the result says so
      note(left.includes(true) ? "online.end.dropped" : "online.end.played-out", dropped),
      auditBanner(match),
    ],
    footer: [news && h("p", { class: "headline", role: "status" }, news), wayButtons(match, sheet)[0]],
  };
}
