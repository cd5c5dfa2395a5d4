// A room on a member's phone: joining, and everything between games.
import { FACES } from "../../art/cast.js";
import { drawn } from "../../art/element.js";
import { REACTIONS, reactionSVG } from "../../art/reactions.js";
import { cleanName } from "../../games/people.js";
import { library } from "../../games/this-device.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { notify } from "../../lib/notice.js";
import { randomHex } from "../../lib/random.js";
import { confirmStep } from "../confirm.js";
import { choosePerson, faceChoices } from "../people.js";
import { Sheet } from "../sheet.js";
import {
  actions,
  button,
  field,
  folded,
  hint,
  labelled,
  nameInput,
  note,
  seatList,
  section,
  textInput,
  tiles,
} from "../widgets.js";
import { LiveTable } from "./live-table.js";
import { ask, attach, faceOf, gameName, markOf, memberships, podium, stageName, withoutRoom } from "./parts.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Content } from "../sheet.js" */
/** @import { Visit } from "./visit.js" */

const privacyNote = () => note("help", t("room.teacher-sees"));

/** On a class's tablet the next pupil opens the same link. @param {() => void} reopen */
const otherPerson = (reopen) =>
  button("people", t("room.other-person"), () =>
    choosePerson(library.person.id, (id) => {
      library.people.choose(id);
      library.reseat();
      reopen();
    }),
  );

/**
 * The form for joining. Its fields outlive a redraw.
 * @type {(visit: Visit, reopen: () => void) => (view: RoomView) => Content}
 */
function joinForm(visit, reopen) {
  const { people, person } = library;
  const { room } = visit;
  const name = nameInput(person.name, join);
  const key = textInput({ inputmode: "numeric" });
  // Everyone begins with the same face, and a room of sixty cats would tell nobody apart.
  let face = library.isUnused(person) ? randomFace() : person.face;
  function join() {
    const looks = { name: cleanName(name.value), face };
    name.setAttribute("aria-invalid", String(!looks.name));
    if (!looks.name) {
      notify(t("room.name-needed"), { topic: "game", local: true });
      return name.focus();
    }
    if (person.name === "") people.change(person.id, looks);
    return ask("join", () => visit.join(looks));
  }
  /** @type {(view: RoomView, token: string, role: Membership["role"]) => void} */
  const become = (view, token, role) => {
    memberships.keep(view, token, role);
    reopen();
  };
  const takeOver = () => {
    const token = randomHex();
    return ask("host", async () => become(await room.claim(token, key.value), token, "host"));
  };
  return (view) => {
    const closed = view.state === "over" ? "game-over" : view.locked ? "locked" : "";
    const chooseFace = (/** @type {string} */ chosen) => {
      face = chosen;
    };
    const form = [
      view.kind === "lesson" && privacyNote(),
      field(t("room.name"), name),
      faceChoices(face, chooseFace),
      person.name !== "" && otherPerson(reopen),
    ];
    return {
      title: t(`room.${view.kind}`),
      body: [
        h("p", { class: "headline" }, gameName(view)),
        view.removed && h("p", { role: "status" }, t("room.removed")),
        ...(closed ? [h("p", { role: "status" }, t(`room.error.${closed}`))] : form),
        view.state === "over" && view.leaders && podium(view.leaders),
        folded(
          t("room.not-playing"),
          view.kind === "tournament" && button("people", t("room.watch"), () => become(view, room.token, "screen")),
          field(t("room.key"), key),
          button("lock", t("room.take-over"), takeOver),
        ),
      ],
      footer: [!closed && button("play", t("room.join"), join, "primary large")],
    };
  };
}

const randomFace = () => FACES[Math.floor(Math.random() * FACES.length)];

/** The key of the line that says what a member of a tournament is waiting for. @type {(view: RoomView, me: RoomMember) => string} */
function waitOf({ state, table, final, final_next, game }, me) {
  const seat = table?.members.indexOf(me.id) ?? -1;
  if (state === "lobby") return "lobby";
  if (state === "over") return me.place === 1 ? "champion" : "over";
  if (game) return "playing";
  if (state === "playing" && seat >= 0 && !table?.over) return "played-for";
  if (state === "between" && final_next) return (me.place ?? 3) <= 2 ? "finalist" : "final-next";
  if (final && seat < 0) return "cheer";
  if (!table) return "late";
  return table.winner === 0 ? "drawn" : table.winner === seat + 1 ? "won" : "lost";
}

/** @type {(me: RoomMember, line: string, isHappy: boolean) => HTMLElement} */
const greeting = (me, line, isHappy) =>
  h(
    "div",
    { class: "room-me inline on-felt", role: "status" },
    faceOf(me, isHappy ? "happy" : "calm"),
    labelled(me.label, line),
  );

/** @type {(view: RoomView, me: RoomMember, live: LiveTable) => Child[]} */
function tournamentBody(view, me, live) {
  const wait = waitOf(view, me);
  const { leaders, table, state, count } = view;
  const isWatching = table && (wait === "cheer" || wait === "played-for");
  if (isWatching) live.follow(table.game, true);
  else live.close();
  /** @param {RoomMember} member */
  const leader = (member) => [faceOf(member), labelled(member.label), t("room.points", { n: member.points })];
  const standing = me.place !== undefined && [
    tiles([
      [t("room.place"), me.place, t("room.place.of", { n: count })],
      [t("room.points.title"), me.points],
    ]),
    state !== "over" && leaders && section(t("room.leaders"), seatList(leaders.map(leader))),
  ];
  return [
    greeting(me, t(`room.wait.${wait}`), !["lost", "late", "played-for"].includes(wait)),
    state === "over" && podium(leaders ?? []),
    // On plain HTTP a page cannot keep the screen on.
    state === "lobby" && !isSecureContext && hint(t("room.stay-awake")),
    ...(isWatching ? [live.element] : standing || [h("p", { class: "headline" }, gameName(view))]),
  ];
}

/** @type {(view: RoomView, me: RoomMember) => Child[]} */
function lessonBody(view, me) {
  const { work } = me;
  const wait = view.state === "lobby" ? "lobby" : work?.finished ? "done" : view.state === "over" ? "over" : "playing";
  return [
    greeting(me, t(`room.pupil.${wait}`), true),
    h("p", { class: "headline" }, gameName(view)),
    work &&
      work.sums.asked > 0 &&
      tiles([
        [t("maths.sums"), markOf(work.sums)],
        [t("maths.comparisons"), markOf(work.comparisons)],
      ]),
    privacyNote(),
  ];
}

/** @param {Visit} visit */
const reactionRow = ({ room }) =>
  h(
    "div",
    { class: "room-reactions", role: "group", "aria-label": t("room.react") },
    REACTIONS.map((reaction) => {
      // A reaction that does not arrive is not worth a message.
      const onclick = () => room.post("react", { reaction }).catch(() => {});
      return h(
        "button",
        { class: "round reaction", "aria-label": t(`reaction.${reaction}`), onclick },
        drawn(reactionSVG(reaction)),
      );
    }),
  );

/**
 * @param {Visit} visit
 * @param {() => void} reopen Opens the room anew, for another person or in another role.
 */
export function showPhone(visit, reopen) {
  const { room } = visit;
  const form = joinForm(visit, reopen);
  const live = new LiveTable(room.server);
  const leave = () => confirmStep("leave-room", () => ask("leave", () => visit.leave()));
  const sheet = new Sheet("room", () => {
    const { view, isGone } = room;
    if (!view || isGone) return withoutRoom(room);
    const { me, kind, state } = view;
    if (!me) return form(view);
    const canReact = kind === "tournament" && !visit.due;
    return {
      title: stageName(view),
      body: [
        ...(kind === "lesson" ? lessonBody(view, me) : tournamentBody(view, me, live)),
        folded(
          t("menu.more"),
          actions(otherPerson(reopen), state !== "over" && button("exit", t("confirm.leave-room.action"), leave)),
        ),
      ],
      footer: [
        visit.due && button("play", t("room.to-game"), () => visit.play(), "primary large"),
        canReact && reactionRow(visit),
        canReact && hint(t("room.react")),
      ],
    };
  }).follow(() => [room.view?.tag, room.view?.me?.work, room.view ? room.isGone : room.failure?.code], room);
  attach(sheet, room, () => {
    live.close();
    if (!room.view?.me && !memberships.find(room.id)) visit.close();
  });
}
