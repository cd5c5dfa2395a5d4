import { CHARACTERS } from "./characters.js";
import { GESTURES, HAT_POSES, POSES } from "./moods.js";
import { PAPER } from "./palette.js";
import { PEOPLE } from "./people.js";
import { disc, faded, flat, group, inked, picture, shape } from "./svg.js";

/** @typedef {import("./cast.js").Mood} Mood */
/**
 * A head some 76 wide round the origin, over shoulders in a medallion. `ground`, `coat` and `hands` are colours.
 * @typedef {{ ground: string, coat: string, hands: string, dress?: string, hat?: string, head: (mood: Mood) => string }} Figure
 */

const FIGURES = { ...CHARACTERS, ...PEOPLE };
// The lower edge follows the medallion, which spares a clip path and its id.
const SHOULDERS = "M-38 44Q-33 30-14 28H14Q33 30 38 44A56 56 0 0 1-38 44Z";

/** @type {(pose: string | undefined, ...parts: string[]) => string} */
const posed = (pose, ...parts) => (pose ? group(pose, ...parts) : parts.join(""));

/**
 * A portrait 124 wide round the origin, for use in larger pictures.
 * @param {string} id
 * @param {Mood} mood
 */
export function portrait(id, mood) {
  const { ground, coat, hands, dress = "", hat = "", head } = Object.hasOwn(FIGURES, id) ? FIGURES[id] : FIGURES.chick;
  const medallion = flat(disc(0, 3, 56), ground) + faded(0.22, flat(disc(0, 3, 48), PAPER));
  const headAndHat = posed(POSES[mood], head(mood), posed(HAT_POSES[mood], hat));
  return medallion + inked(shape(SHOULDERS, coat), dress, headAndHat, GESTURES[mood](hands));
}

/**
 * @param {string} id One of CAST or FACES. Anything else, such as a face from a later version, gets the first.
 * @param {string} [mood] One of MOODS.
 */
export const portraitSVG = (id, mood = "calm") =>
  picture("-62 -63 124 124", portrait(id, Object.hasOwn(GESTURES, mood) ? /** @type {Mood} */ (mood) : "calm"));
