// What each mood does to any face. Eyes and mouths are drawn round the origin; a figure puts them in place.
import { GOLD, INK, PAPER, RED, ROSE } from "./palette.js";
import { sign } from "./suits.js";
import { at, disc, flat, group, line, mirrored, oval, shape, star } from "./svg.js";

/** @typedef {import("./cast.js").Mood} Mood */
/** @typedef {{ lid: string, ink?: string, iris?: string, lashes?: boolean, stern?: boolean }} EyeStyle */

const THROAT = "#7c1d33";

/**
 * How far a brow is raised, and its slant. The right one, as seen, is like the left unless it is given.
 * @type {Record<Mood, { left: number[], right?: number[] }>}
 */
const BROWS = {
  calm: { left: [0, 4] },
  thinking: { left: [-1.5, -8], right: [4, 10] },
  happy: { left: [0, 8] },
  smug: { left: [-4, -16], right: [1, -8] },
  worried: { left: [1, 26] },
  shocked: { left: [5, 12] },
  gracious: { left: [-3, 14] },
};

/** Where an open eye looks, and its pupil's size. @type {Partial<Record<Mood, number[]>>} */
const GAZES = {
  calm: [0, -0.4, 8],
  thinking: [3, -4, 6],
  smug: [-2.6, 2, 6.2],
  worried: [0, 2, 6],
  shocked: [0, 0, 3],
};

/** One eye, 20 wide. `side` is -1 or 1. @type {(mood: Mood, side: number, style: EyeStyle) => string} */
function eye(mood, side, { lid, ink = INK, iris, lashes }) {
  const gaze = GAZES[mood];
  const lash = lashes ? line(`M${8 * side} ${gaze && mood !== "smug" ? -6 : 1}l${5 * side}-3`, ink, 2.8) : "";
  if (!gaze) return line(mood === "happy" ? "M-9 4Q0-11 9 4" : "M-9 0Q0 10 9 0", ink, 4) + lash;
  const [across, y, pupil] = gaze;
  const x = mood === "calm" ? -1.2 * side : across;
  const wide = mood === "shocked";
  return (
    lash +
    shape(wide ? oval(0, 0, 11.5, 13.5) : oval(0, 0, 10, 11), PAPER) +
    flat(disc(x, y, pupil), iris && !wide ? iris : INK) +
    (wide
      ? ""
      : flat(disc(x, y, pupil - 2), INK) + flat(disc(x + 2.4, y - 2.6, 2.7) + disc(x - 2.4, y + 2.8, 1.1), PAPER)) +
    (mood === "smug" ? shape("M-10 0A10 11 0 0 1 10 0Z", lid) + line("M-11 0H11", INK, 3) : "")
  );
}

/**
 * Both eyes with their brows, `apart` from the middle at height `y`.
 * @type {(mood: Mood, apart: number, y: number, size: number, style: EyeStyle) => string}
 */
export function eyes(mood, apart, y, size, style) {
  const { left, right = left } = BROWS[style.stern && mood === "calm" ? "smug" : mood];
  /** @type {(side: number, brow: number[]) => string} */
  const withBrow = (side, [raised, slant]) => {
    const brow = group(`translate(0 ${-16.5 - raised}) rotate(${slant * side})`, line("M-6 1Q0-2.5 6 1", style.ink, 3));
    return group(`translate(${apart * side} ${y}) scale(${size})`, eye(mood, side, style), brow);
  };
  return withBrow(-1, left) + withBrow(1, right);
}

/** @type {Record<Mood, (ink: string) => string>} */
const MOUTHS = {
  calm: (ink) => line("M-8 0Q0 8 8 0", ink, 2.6),
  thinking: (ink) => line("M-3 3.5Q2 1 7 2", ink, 2.6),
  happy: () => shape("M-11-1Q0 1 11-1C11 16-11 16-11-1Z", THROAT) + flat("M-6 8.5Q0 3 6 8.5Q0 13-6 8.5Z", ROSE),
  smug: (ink) => line("M-7 3Q4 7 11-2M9-4L13-1", ink, 2.6),
  worried: (ink) => line("M-9 5Q-6 0-3 3T3 3T9 5", ink, 2.6),
  shocked: () => shape(oval(0, 6, 5.5, 7), THROAT) + flat(oval(0, 9.5, 3, 2.3), ROSE),
  gracious: (ink) => line("M-9 0Q0 10 9 0", ink, 2.6),
};

/** @type {(mood: Mood, y: number, ink?: string) => string} */
export const mouth = (mood, y, ink = INK) => at(0, y, MOUTHS[mood](ink));

/** How far a beak opens, and its slant. @type {Partial<Record<Mood, number[]>>} */
const BEAKS = { happy: [9, 0], shocked: [13, 0], worried: [3, 0], smug: [0, -12], thinking: [0, 8] };

/** @type {(mood: Mood, y: number, colour: string) => string} */
export function beak(mood, y, colour) {
  const [open, slant] = BEAKS[mood] ?? [0, 0];
  return group(
    `translate(0 ${y}) rotate(${slant})`,
    shape(`M-8 1C-8 ${12 + open * 1.3} 8 ${12 + open * 1.3} 8 1Z`, colour),
    open ? flat(`M-5.5 2C-5.5 ${7 + open * 1.3} 5.5 ${7 + open * 1.3} 5.5 2Z`, THROAT) : "",
    shape("M-10 0Q0-10 10 0Q4 5 0 6.5Q-4 5-10 0Z", colour),
  );
}

/** @type {(x: number, y: number, turn: number, colour: string) => string} */
const hand = (x, y, turn, colour) =>
  group(
    `translate(${x} ${y}) rotate(${turn})`,
    shape("M-8 4C-11-13 11-13 8 4C7 11-7 11-8 4Z", colour),
    line("M-2.7-8V-3M2.7-8V-3", INK, 1.6),
  );

/** Hands, and the marks that float beside a head. @type {Record<Mood, (colour: string) => string>} */
export const GESTURES = {
  calm: () => "",
  thinking: (colour) => hand(15, 42, -35, colour) + shape(disc(43, -31, 3) + disc(51, -44, 6.5), PAPER),
  happy: (colour) =>
    mirrored(hand(49, 24, 25, colour)) + flat(star(-50, -42, 4, 11, 3.6) + star(52, -37, 4, 9, 3), GOLD),
  smug: () => flat(star(51, -38, 4, 10, 3), GOLD),
  worried: (colour) => mirrored(hand(9, 45, -25, colour)) + shape("M42-30C52-16 49-10 42-10S32-16 42-30Z", "#9fdcff"),
  shocked: (colour) => mirrored(hand(32, 29, 18, colour), line("M49-26L58-31M45-37L52-46", GOLD, 3.6)),
  gracious: (colour) =>
    hand(-6, 48, 65, colour) + group("rotate(14 49 -36)", sign("H", 49, -36, 23, PAPER), sign("H", 49, -36.3, 17, RED)),
};

/** How the head is held. @type {Partial<Record<Mood, string>>} */
export const POSES = {
  thinking: "rotate(-6 0 30)",
  smug: "rotate(6 0 30)",
  worried: "translate(0 2)",
  gracious: "rotate(-8 0 30) translate(0 2)",
};

/** A hat jumps with a shock, and is tipped to a winner. @type {Partial<Record<Mood, string>>} */
export const HAT_POSES = { shocked: "translate(0 -5) rotate(7 0 -30)", gracious: "rotate(-7 -25 -25)" };
