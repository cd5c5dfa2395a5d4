import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { Motion } from "./motion.js";

const SHOWN_MS = 2000;
const SPARKS = 6;

/**
 * Marks a moment in passing, in place of any earlier one. It keeps its own time, whatever is tapped.
 * @param {HTMLElement} host
 * @param {{ icon: import("../lib/icons.js").IconName, text: string, isGrave?: boolean }} moment
 */
export function markMoment(host, { icon: name, text, isGrave = false }) {
  const motion = new Motion(1);
  const ribbon = h(
    "div",
    { class: `ribbon ${isGrave ? "grave" : ""}`, "aria-hidden": "true" },
    icon(name),
    h("b", {}, text),
  );
  host.querySelector(".ribbon")?.remove();
  host.append(ribbon);
  setTimeout(() => ribbon.remove(), SHOWN_MS);
  const keyframes = [
    { transform: "scale(0.3)", opacity: 0 },
    { transform: "scale(1.18)", opacity: 1, offset: 0.08 },
    { transform: "none", offset: 0.15 },
    { opacity: 1, offset: 0.9 },
    { transform: "none", opacity: 0 },
  ];
  motion.animate(ribbon, keyframes, { ms: SHOWN_MS + 50, easing: "linear" });
  if (isGrave || motion.isStill) return;
  for (let i = 0; i < SPARKS; i++) {
    const turn = ((i + 0.5) / SPARKS) * 2 * Math.PI;
    const away = `translate(${Math.sin(turn) * 92}px, ${Math.cos(turn) * 40}px) rotate(120deg)`;
    const flight = [{ transform: "scale(0.4)", opacity: 1 }, { opacity: 1, offset: 0.8 }, { transform: away }];
    motion.animate(ribbon.appendChild(h("i")), flight, { ms: 800 });
  }
}
