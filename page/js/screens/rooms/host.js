// What only a room's host can do and see.

import { cleanName } from "../../games/people.js";
import { isFact } from "../../kinds/maths/questions.js";
import { factText } from "../../kinds/maths/words.js";
import { h } from "../../lib/dom.js";
import { lang, t } from "../../lib/i18n.js";
import { roundButton } from "../../lib/icons.js";
import { download } from "../../lib/share.js";
import { confirmStep } from "../confirm.js";
import { Sheet } from "../sheet.js";
import {
  button,
  copyable,
  field,
  folded,
  hint,
  labelled,
  nameInput,
  seatList,
  section,
  table,
  toggle,
} from "../widgets.js";
import { byName, mistakeList } from "./lesson-board.js";
import { ask, faceOf, linkOf, markOf, memberships } from "./parts.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Content } from "../sheet.js" */
/** @import { Room } from "./room.js" */

const FEWEST_PLAYERS = 3;

/** @type {(room: Room, action: string, body: object) => () => Promise<void>} */
const posting = (room, action, body) => () => ask(action, () => room.post(action, body));

/** @type {(name: string, room: Room, facts: (view: RoomView) => unknown, draw: (view: RoomView) => Content) => void} */
function hostSheet(name, room, facts, draw) {
  const view = () => /** @type {RoomView} */ (room.view);
  const sheet = new Sheet(name, () => draw(view()));
  sheet.follow(() => (room.isGone ? sheet.close() : facts(view())), room);
}

/** @type {(room: Room, view: RoomView, look?: string) => HTMLElement} */
function downloadButton(room, { kind, code }, look) {
  const save = async () => download(new File([await room.results(lang)], `${kind}-${code}.csv`, { type: "text/csv" }));
  return button("download", t("room.download"), () => ask("results", save), look);
}

/** @type {(room: Room, member: RoomMember) => void} */
function showRename(room, { id, name }) {
  const rename = () =>
    ask("rename", async () => {
      if (!cleanName(input.value)) return input.focus();
      await room.post("rename", { member: id, name: cleanName(input.value) });
      sheet.close();
    });
  const input = nameInput(name, rename);
  const sheet = new Sheet("room-rename", () => ({
    title: t("room.rename", { name }),
    body: [field(t("room.new-name"), input)],
    footer: [button("check", t("house.done"), rename, "primary")],
  }));
}

/** @type {(room: Room, member: RoomMember) => Child[]} */
function memberRow(room, member) {
  const name = member.label;
  const remove = () => confirmStep("remove-member", posting(room, "remove", { member: member.id }), name);
  return [
    faceOf(member),
    labelled(name, member.away && t("room.away")),
    roundButton("settings", t("room.rename", { name }), () => showRename(room, member)),
    roundButton("close", t("room.remove", { name }), remove),
  ];
}

/** @type {(room: Room, view: RoomView) => HTMLElement} */
const lockSwitch = (room, { locked }) =>
  toggle(t("room.lock"), t("room.lock.hint"), locked, async (input) => {
    await posting(room, "lock", { locked: input.checked })();
    input.checked = Boolean(room.view?.locked);
  });

/** @type {(room: Room, deleted: () => void) => void} */
export function showControls(room, deleted) {
  const remove = () =>
    ask("delete", async () => {
      await room.delete();
      memberships.forget(room.token);
      deleted();
    });
  /** @param {RoomView} view */
  const facts = ({ locked, state, members }) => [
    locked,
    state,
    members?.map(({ id, label, away }) => [id, label, away]),
  ];
  hostSheet("room-controls", room, facts, (view) => {
    const members = byName(view.members ?? []);
    return {
      title: t("room.controls"),
      body: [
        view.state !== "over" && lockSwitch(room, view),
        view.round > 0 && downloadButton(room, view),
        folded(
          t("room.move"),
          h("p", {}, t("room.move.hint")),
          copyable(t("invite.link"), linkOf(view)),
          copyable(t("room.key"), view.host_key ?? ""),
        ),
        section(t("room.count", { n: members.length }), seatList(members.map((member) => memberRow(room, member)))),
        button("bin", t("confirm.delete-room.action"), () => confirmStep("delete-room", remove)),
      ],
    };
  });
}

/** @param {RoomMember[]} pupils */
function marksTable(pupils) {
  const lines = byName(pupils).flatMap(({ label, work }) => {
    if (!work) return [];
    const missed = work.missed.filter(isFact).map(factText).join(", ");
    return [[labelled(label, missed), markOf(work.sums), markOf(work.comparisons)]];
  });
  return table([t("room.pupil"), t("maths.sums"), t("maths.comparisons")], lines);
}

/** @param {Room} room */
function showMarks(room) {
  /** @param {RoomView} view */
  const facts = ({ members, missed }) => [members, missed];
  hostSheet("room-marks", room, facts, (view) => {
    const mistakes = view.missed?.filter(({ fact }) => isFact(fact)) ?? [];
    return {
      title: t("room.marks"),
      body: [
        hint(t("room.marks.hint")),
        marksTable(view.members ?? []),
        mistakes.length > 0 && folded(t("room.mistakes"), mistakeList(mistakes)),
      ],
      footer: [downloadButton(room, view, "primary")],
    };
  });
}

/** The steps that the host can take now, the likeliest last. @type {(room: Room, view: RoomView) => Child[]} */
export function hostButtons(room, view) {
  const { kind, state, round, count, final_next } = view;
  const next = posting(room, "next", { round: round + 1 });
  /** @type {(step: string, look?: string) => HTMLElement} */
  const finish = (step, look) =>
    button("finish", t(`confirm.${step}.action`), () => confirmStep(step, posting(room, "finish", { round })), look);
  if (kind === "lesson") {
    if (state === "lobby") return [button("play", t("room.start.lesson"), next, "primary")];
    // The marks would be on the wall, so they are asked for twice.
    const marks = button("list", t("room.marks"), () => confirmStep("show-marks", () => showMarks(room)));
    const last =
      state === "over"
        ? downloadButton(room, view, "primary")
        : finish("end-lesson", state === "between" ? "primary" : "");
    return [marks, last];
  }
  if (state === "over") return [downloadButton(room, view)];
  if (state === "playing") return [finish("finish-round")];
  if (state === "lobby" && count < FEWEST_PLAYERS)
    return [h("p", {}, t("room.too-few", { n: FEWEST_PLAYERS - count }))];
  if (state === "lobby") return [button("play", t("room.start"), next, "primary")];
  if (final_next) return [button("trophy", t("room.start.final"), next, "primary")];
  const skip = () => confirmStep("skip-to-final", posting(room, "next", { round: round + 1, final: true }));
  return [button("trophy", t("confirm.skip-to-final.action"), skip), button("play", t("room.next"), next, "primary")];
}
