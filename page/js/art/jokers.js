import { BROWS, EYES, head, SKIN, WINK } from "./faces.js";
import { GOLD, INK, PAPER, RED } from "./palette.js";
import { sign } from "./suits.js";
import { at, disc, flat, group, inked, rod, shape, star } from "./svg.js";

/** @typedef {import("./palette.js").Tones} Tones */

/** Collar, face and cap, in the coordinates of `head`. @type {(t: Tones, skin: string, eyes: string) => string} */
const bust = (t, skin, eyes) =>
  shape("M-20 114L-48 130L-27 135L-28 153L-10 142L0 159L10 142L28 153L27 135L48 130L20 114Z", PAPER) +
  shape(disc(-48, 130, 4) + disc(-28, 153, 4) + disc(0, 159, 4) + disc(28, 153, 4) + disc(48, 130, 4), GOLD) +
  head(skin) +
  eyes +
  BROWS +
  shape("M-13 106Q0 109 13 106C10 122-10 122-13 106Z", "#b8323a") +
  flat("M-10 108Q0 110 10 108L8 112H-8Z", PAPER) +
  shape(disc(0, 98, 5), RED) +
  shape("M-18 66Q-20 30 6 14Q6 36 18 66Z", t.deep) +
  shape("M0 68C-6 30-52 22-60 64Q-40 48-31 72Z", t.cloth) +
  shape("M0 68C6 30 52 22 60 64Q40 48 31 72Z", GOLD) +
  rod("M-30 71Q0 62 30 71", PAPER, 6) +
  shape(disc(-60, 68, 6) + disc(60, 68, 6) + disc(7, 13, 6), GOLD);

/** @type {(t: Tones) => string} */
const tunic = (t) =>
  shape("M0 162H-24L-35 248L-18 237L0 252Z", t.cloth) +
  shape("M0 162H24L35 248L18 237L0 252Z", GOLD) +
  sign("D", -14, 213, 20, GOLD) +
  sign("D", 14, 213, 20, t.cloth) +
  rod("M-30 228H30", t.deep, 5);

/** A curled shoe pointing right from the ankle. @type {(fill: string) => string} */
const shoe = (fill) => shape("M-8-4H8Q16 6 26-8Q32 14 6 14H-8Z", fill) + shape(disc(26, -9, 4), GOLD);

/** The red joker dances and juggles the suits. @type {(t: Tones) => string} */
const juggler = (t) =>
  rod("M-14 240L-18 280L-12 310", GOLD, 14) +
  group("translate(-12 314) scale(-1 1)", shoe(t.cloth)) +
  rod("M14 240L44 262L22 286", t.cloth, 14) +
  group("translate(20 290) rotate(35)", shoe(GOLD)) +
  rod("M-24 186L-54 206L-78 184", GOLD, 13) +
  rod("M24 186L56 198L78 170", t.cloth, 13) +
  shape(disc(-82, 179, 9) + disc(82, 164, 9), SKIN.fair) +
  tunic(t) +
  group("translate(0 48) rotate(-6 0 120) scale(.95)", bust(t, SKIN.fair, EYES)) +
  shape(disc(-84, 150, 14) + disc(-32, 40, 14) + disc(44, 42, 14) + disc(84, 98, 14), PAPER) +
  sign("C", -84, 149, 18, INK) +
  sign("H", -32, 41, 17, RED) +
  sign("S", 44, 41, 18, INK) +
  sign("D", 84, 98, 19, RED);

/** The black joker balances on a ball with a star wand. @type {(t: Tones) => string} */
const acrobat = (t) =>
  shape(disc(0, 303, 31), RED) +
  flat(star(0, 305, 5, 21, 9), PAPER) +
  at(
    0,
    -32,
    rod("M14 240L10 268L2 290", t.cloth, 14),
    at(2, 291, shoe(GOLD)),
    rod("M-14 240L-38 268L-64 262", GOLD, 14),
    group("translate(-67 261) rotate(103)", shoe(t.cloth)),
    rod("M-24 186L-54 202L-82 196", GOLD, 13),
    rod("M24 186L56 204L80 184", t.cloth, 13),
    rod("M81 200L88 110", RED, 4),
    shape(star(89, 96, 5, 21, 10), GOLD),
    shape(disc(-87, 194, 9) + disc(82, 180, 9), SKIN.tan),
    tunic(t),
    group("translate(2 50) rotate(5 0 120) scale(.93)", bust(t, SKIN.tan, WINK)),
  );

/** @type {(red: boolean, tones: Tones) => string} */
export const joker = (red, tones) =>
  at(125, 0, flat(disc(0, 175, 92), red ? "#fbe0dc" : "#dfe4f4"), inked(red ? juggler(tones) : acrobat(tones)));
