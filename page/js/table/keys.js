import { DealtMatch } from "../games/dealt.js";
import { nextSpeed } from "./controls.js";
import { toggleMute } from "./top-bar.js";

/** @import { Table } from "./table.js" */

/** @type {(act: (match: DealtMatch) => void) => (table: Table) => void} */
const ifDealt = (act) => (table) => table.match instanceof DealtMatch && act(table.match);

/**
 * Keys go by their place on the keyboard, so they work in a Russian layout too.
 * @type {{ code: string, label: string, help: string, act: (table: Table) => void }[]}
 */
export const KEYS = [
  { code: "KeyF", label: "F", help: "flip", act: (table) => table.press() },
  { code: "KeyR", label: "R", help: "repeat", act: (table) => table.stage.announce() },
  { code: "KeyS", label: "S", help: "status", act: (table) => table.announceStatus() },
  { code: "KeyA", label: "A", help: "auto", act: ({ director }) => director?.setAuto(!director.auto) },
  { code: "KeyD", label: "D", help: "speed", act: nextSpeed },
  { code: "KeyW", label: "W", help: "next-war", act: ifDealt((match) => match.skipToWar()) },
  { code: "KeyM", label: "M", help: "mute", act: toggleMute },
  { code: "Period", label: ".", help: "first", act: (table) => table.press(0) },
  { code: "KeyZ", label: "Z", help: "second", act: (table) => table.press(1) },
];

/** @param {Table} table */
export function listenForKeys(table) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const isOnNothing = event.target === document.body;
    const code = isOnNothing && ["Space", "Enter"].includes(event.code) ? "KeyF" : event.code;
    const key = KEYS.find((candidate) => candidate.code === code);
    if (!key) return;
    event.preventDefault();
    key.act(table);
  });
}
