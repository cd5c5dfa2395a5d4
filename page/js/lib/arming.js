// Nothing that appears under a finger is live at once.

const REST_MS = 400;
/** A tap this close to a recent one is the same finger, still tapping at what was there before. */
const REACH_PX = 70;
const RECENT_MS = 1500;

/** @typedef {{ time: number, x: number, y: number }} Tap */

/** @type {Tap[]} */
let recent = [];
/** @type {Map<Element, { restMs: number, timer: number }>} */
const asleep = new Map();

/** @type {(tap: Tap, earlier: Tap[]) => boolean} */
export const repeats = (tap, earlier) =>
  earlier.some(({ time, x, y }) => tap.time - time < RECENT_MS && Math.hypot(tap.x - x, tap.y - y) < REACH_PX);

/**
 * Has an element that is appearing ignore the finger that was tapping there, until that finger has rested.
 * Taps elsewhere, keys and screen readers pass at once.
 * @param {Element} element
 * @param {number} [restMs]
 */
export function armLater(element, restMs = REST_MS) {
  clearTimeout(asleep.get(element)?.timer);
  const wake = () => {
    asleep.delete(element);
    element.classList.remove("arming");
  };
  asleep.set(element, { restMs, timer: setTimeout(wake, restMs) });
  element.classList.add("arming");
}

/**
 * @param {Event} event
 * @param {Element[]} spared
 */
function swallow(event, spared = []) {
  const target = /** @type {Node} */ (event.target);
  const sleeper = [...asleep].find(([element]) => element.contains(target) && !spared.includes(element));
  if (!sleeper) return false;
  armLater(sleeper[0], sleeper[1].restMs);
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/** What was asleep when the last press was let through: that press's click is meant for it. @type {Element[]} */
let chosen = [];

/** @param {PointerEvent} event */
function screenPress(event) {
  const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY };
  chosen = repeats(tap, recent) && swallow(event) ? [] : [...asleep.keys()];
  recent = [...recent.slice(-3), tap];
}

/**
 * A touch makes its click on whatever lies there once the finger has lifted, which may have appeared since.
 * @param {MouseEvent} event
 */
function screenClick(event) {
  if (event.detail > 0) swallow(event, chosen);
}

globalThis.addEventListener?.("pointerdown", screenPress, { capture: true });
globalThis.addEventListener?.("click", screenClick, { capture: true });
globalThis.addEventListener?.("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), {
  capture: true,
});
