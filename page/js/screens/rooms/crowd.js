// Everyone in a room at once, as large as the screen allows.
import { h } from "../../lib/dom.js";
import { faceOf } from "./parts.js";

/** @import { Child } from "../../lib/dom.js" */

/**
 * @param {RoomMember[]} members
 * @param {object} look
 * @param {number} look.tallest How many rows there may be for each column that the list has.
 * @param {(member: RoomMember) => Child | Child[]} [look.before]
 * @param {(member: RoomMember) => Child | Child[]} [look.after]
 * @param {(member: RoomMember) => string} [look.kind]
 */
export function crowd(members, { tallest, before, after, kind }) {
  const columns = Math.max(Math.ceil(Math.sqrt(members.length / tallest)), 1);
  const rows = Math.max(Math.ceil(members.length / columns), 1);
  const items = members.map((member) => {
    const name = h("b", { class: "one-line" }, member.label);
    return h(
      "li",
      { class: `inline ${kind?.(member) ?? ""}` },
      before?.(member),
      faceOf(member),
      name,
      after?.(member),
    );
  });
  const list = h("ol", { class: "crowd" }, items);
  list.style.setProperty("--columns", String(columns));
  list.style.setProperty("--rows", String(rows));
  return list;
}
