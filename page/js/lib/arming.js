// Nothing that appears under a finger is live at once.

const REST_MS = 400;
/** A tap this close to one of the last few is the same finger, still tapping at what was there before. */
const REACH_PX = 70;

/** @typedef {{ x: number, y: number }} Tap */

/** @type {Tap[]} */
let recent = [];
/** @type {Map<Element, { restMs: number, timer: number }>} */
const asleep = new Map();

/** @type {(tap: Tap, earlier: Tap[]) => boolean} */
const repeats = (tap, earlier) => earlier.some(({ x, y }) => Math.hypot(tap.x - x, tap.y - y) < REACH_PX);

/**
 * Has an element that is appearing ignore the finger that was tapping there, until that finger has rested.
 * Taps elsewhere, keys and screen readers pass at once, and a `data-drum` within it needs no rest.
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
  const { target } = event;
  if (!(target instanceof Element)) return false;
  const sleepers = [...asleep].filter(([element]) => element.contains(target) && !spared.includes(element));
  if (sleepers.length === 0) return false;
  // What is made to be tapped over and over must not seem dead for as long as it is.
  const drum = target.closest("[data-drum]");
  for (const [element, { restMs }] of sleepers)
    if (!drum?.parentNode || !element.contains(drum.parentNode)) armLater(element, restMs);
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/** What was asleep when the last press was let through: that press's click is meant for it. @type {Element[]} */
let chosen = [];

/** @param {PointerEvent} event */
function screenPress(event) {
  const tap = { x: event.clientX, y: event.clientY };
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
