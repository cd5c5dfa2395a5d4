// Keeps a finger that is tapping quickly from pressing a button that has only just appeared under it.

const PAUSE_MS = 400;
/** A tap this close to one of the last few is the same finger, still tapping at what was there before. */
const REACH_PX = 70;

/** @typedef {{ x: number, y: number }} Tap */

/** @type {Tap[]} */
let recent = [];
/** @type {Map<Element, { pauseMs: number, timer: number }>} */
const unarmed = new Map();

/** @type {(tap: Tap, earlier: Tap[]) => boolean} */
const repeats = (tap, earlier) => earlier.some(({ x, y }) => Math.hypot(tap.x - x, tap.y - y) < REACH_PX);

/**
 * Has an element that is appearing ignore the finger that was tapping there, until it has not tapped for a while.
 * Taps elsewhere, keys and screen readers pass at once, and a `data-rapid` within it is for steady tapping, so it only waits.
 * @param {Element} element
 * @param {number} [pauseMs]
 */
export function armLater(element, pauseMs = PAUSE_MS) {
  clearTimeout(unarmed.get(element)?.timer);
  const arm = () => {
    unarmed.delete(element);
    element.classList.remove("arming");
  };
  unarmed.set(element, { pauseMs, timer: setTimeout(arm, pauseMs) });
  element.classList.add("arming");
}

/**
 * @param {Event} event
 * @param {Element[]} spared
 */
function swallow(event, spared = []) {
  const { target } = event;
  if (!(target instanceof Element)) return false;
  const containers = [...unarmed].filter(([element]) => element.contains(target) && !spared.includes(element));
  if (containers.length === 0) return false;
  // A swallowed tap starts the wait anew, except on what is made for steady tapping: that would never be armed.
  const rapid = target.closest("[data-rapid]");
  for (const [element, { pauseMs }] of containers)
    if (!rapid?.parentNode || !element.contains(rapid.parentNode)) armLater(element, pauseMs);
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/** What was unarmed when the last press was let through: that press's click is meant for it. @type {Element[]} */
let chosen = [];

/** @param {PointerEvent} event */
function filterPress(event) {
  const tap = { x: event.clientX, y: event.clientY };
  chosen = repeats(tap, recent) && swallow(event) ? [] : [...unarmed.keys()];
  recent = [...recent.slice(-3), tap];
}

/**
 * A touch makes its click on whatever lies there once the finger has lifted, which may have appeared since.
 * @param {MouseEvent} event
 */
function filterClick(event) {
  if (event.detail > 0) swallow(event, chosen);
}

globalThis.addEventListener?.("pointerdown", filterPress, { capture: true });
globalThis.addEventListener?.("click", filterClick, { capture: true });
globalThis.addEventListener?.("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), {
  capture: true,
});
