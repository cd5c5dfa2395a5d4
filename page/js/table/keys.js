import { nextSpeed } from "./controls.js";
import { toggleMute } from "./top-bar.js";

/** @import { Table } from "./table.js" */
/** @typedef {{ code: string, label: string, help: string, act: (table: Table) => void }} Key */

/** One for each person on this device, in the corner of the keyboard where their button is. @type {Key[]} */
export const PEOPLES_KEYS = [
  ["Period", ".", "first"],
  ["KeyZ", "Z", "second"],
  ["KeyQ", "Q", "third"],
  ["KeyP", "P", "fourth"],
].map(([code, label, help], i) => ({ code, label, help, act: (table) => table.pressFor(i) }));

/**
 * Keys go by their place on the keyboard, so they work in a Russian layout too.
 * @type {Key[]}
 */
export const KEYS = [
  { code: "KeyF", label: "F", help: "flip", act: (table) => table.press() },
  { code: "KeyR", label: "R", help: "repeat", act: (table) => table.stage.announce() },
  { code: "KeyS", label: "S", help: "status", act: (table) => table.announceStatus() },
  { code: "KeyA", label: "A", help: "auto", act: ({ director }) => director?.setAuto(!director.auto) },
  { code: "KeyD", label: "D", help: "speed", act: nextSpeed },
  { code: "KeyW", label: "W", help: "next-war", act: ({ director }) => director?.skipToWar() },
  { code: "KeyM", label: "M", help: "mute", act: toggleMute },
];

/** @param {Table} table */
export function listenForKeys(table) {
  addEventListener("keydown", (event) => {
    const isAway = !table.element.isConnected || document.querySelector("dialog[open]");
    if (event.ctrlKey || event.metaKey || event.altKey || isAway) return;
    const isOnNothing = event.target === document.body;
    const code = isOnNothing && ["Space", "Enter"].includes(event.code) ? "KeyF" : event.code;
    const key = [...KEYS, ...PEOPLES_KEYS].find((candidate) => candidate.code === code);
    if (!key) return;
    event.preventDefault();
    key.act(table);
  });
}
