// A room on the host's laptop or a television.
import { drawn } from "../../art/element.js";
import { reactionSVG } from "../../art/reactions.js";
import { h, setChildren } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { play } from "../../table/sound.js";
import { avatar } from "../faces.js";
import { onChange, region } from "../region.js";
import { closeSheets, Sheet } from "../sheet.js";
import { actions, button } from "../widgets.js";
import { crowd } from "./crowd.js";
import { hostButtons, showControls } from "./host.js";
import { lessonBoard } from "./lesson-board.js";
import { LiveTable } from "./live-table.js";
import { attach, digitsOf, gameName, memberships, stageName, ticket, withoutRoom } from "./parts.js";
import { Room } from "./room.js";
import { celebrateChampion, tournamentBoard } from "./tournament-board.js";

const REACTION_MS = 3500;
const MOST_REACTIONS = 30;
/** The last cards of a round stay this long before the standings take their place. */
const LAST_CARDS_MS = 3000;

function lobby() {
  const [invitation, guests] = [region("room-invitation"), region("room-pane rows")];
  let newest = Number.POSITIVE_INFINITY;
  /** @param {RoomView} view */
  return (view) => {
    const { members = [], locked } = view;
    const known = newest;
    newest = Math.max(0, ...members.map(({ id }) => id));
    if (newest > known) play("take");
    return [
      invitation(locked, () => [
        locked ? h("p", { class: "room-empty centred" }, icon("lock"), t("room.error.locked")) : ticket(view),
      ]),
      guests(members, () => [
        h("h3", { "aria-live": "polite" }, t("room.count", { n: members.length })),
        members.length > 0
          ? crowd(members, { tallest: 4, kind: ({ id }) => (id > known ? "new" : "") })
          : h("p", { class: "room-empty centred" }, avatar("chick", "thinking"), t("room.nobody")),
      ]),
    ];
  };
}

/** Reactions float up the screen, each with its sender's name. */
function reactionLayer() {
  const element = h("div", { class: "room-floats", "aria-hidden": "true" });
  let seen = new Set();
  /** @type {(name: string, reaction: string) => void} */
  const show = (name, reaction) => {
    if (element.childElementCount >= MOST_REACTIONS) return;
    const float = h("div", { class: "centred" }, drawn(reactionSVG(reaction)), h("b", { class: "one-line" }, name));
    // They keep to the sides, clear of the cards.
    float.style[Math.random() < 0.5 ? "left" : "right"] = `${Math.random() * 16}%`;
    float.style.bottom = `${Math.random() * 25}%`;
    element.append(float);
    setTimeout(() => float.remove(), REACTION_MS);
  };
  /** @param {RoomView} view */
  const follow = ({ reactions = [], members = [] }) => {
    for (const { id, member, reaction } of reactions)
      if (!seen.has(id)) show(members.find((other) => other.id === member)?.label ?? "", reaction);
    seen = new Set(reactions.map(({ id }) => id));
  };
  return { element, show, follow };
}

/** For those who come late. @param {RoomView} view */
function codeButton(view) {
  const show = () => new Sheet("room-code", () => ({ title: t("room.join"), body: [ticket(view)] }));
  return button(view.locked ? "lock" : "code", digitsOf(view), show, "room-digits");
}

/**
 * @param {Server} server
 * @param {Membership} membership
 */
export function showBigScreen(server, membership) {
  const { token, role } = membership;
  const room = new Room(server, membership);
  const live = new LiveTable(server);
  const reactions = reactionLayer();
  const boards = { lobby: lobby(), lesson: lessonBoard(), tournament: tournamentBoard(live) };
  const stage = h("div");
  const [sheetChanged, roundChanged] = [onChange(), onChange()];
  /** The view on the screen, which is older than the room's while a round's last cards stay. @type {RoomView | undefined} */
  let shown;
  let timer = 0;
  live.onReaction = reactions.show;

  const sheet = new Sheet("room-screen", () => {
    const view = shown;
    if (!view || room.isGone) return withoutRoom(room);
    const controls = button("settings", t("room.controls"), () => showControls(room, closeSheets));
    return {
      title:
        view.kind === "lesson" && view.state !== "over" ? gameName(view) : `${stageName(view)} · ${gameName(view)}`,
      aside: [view.state !== "lobby" && view.state !== "over" && codeButton(view)],
      body: [stage, reactions.element],
      footer: [view.role === "host" && actions(controls, hostButtons(room, view))],
    };
  });

  /** @param {RoomView} view */
  const draw = (view) => {
    const { kind, state, round, rounds, locked, final } = view;
    const isJustWon = kind === "tournament" && state === "over" && shown?.state === "playing";
    shown = view;
    timer = 0;
    const name = state === "lobby" ? "lobby" : kind;
    const parts = boards[name](view);
    stage.className = `room-stage rows ${name} ${final ? "final" : ""}`;
    stage.dataset.state = state;
    setChildren(stage, parts);
    const count = state === "lobby" && Math.min(view.count, 3);
    sheetChanged([state, round, rounds, locked, count, view.final_next, view.role], () => sheet.redraw());
    if (isJustWon) celebrateChampion(view, sheet.dialog);
  };
  const follow = () => {
    const { view, isGone, failure } = room;
    if (isGone) memberships.forget(token);
    if (!view || isGone) return sheetChanged(failure?.code, () => sheet.redraw());
    roundChanged([view.round, view.state], () => memberships.keep(view, token, role));
    reactions.follow(view);
    const isRoundOver = view.kind === "tournament" && shown?.state === "playing" && view.state !== "playing";
    if (isRoundOver) timer ||= setTimeout(() => draw(room.view ?? view), LAST_CARDS_MS);
    else if (!timer) draw(view);
  };
  const stop = room.watch(follow);
  attach(sheet, room, () => {
    stop();
    clearTimeout(timer);
    live.close();
    room.close();
    if (role === "screen") memberships.forget(token);
  });
}
