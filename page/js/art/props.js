// What the courts hold. Each is drawn upright on x = 0, to be gripped at y = 146.
import { BRONZE, GOLD, PAPER, ROSE, TEAL } from "./palette.js";
import { sign } from "./suits.js";
import { at, beads, disc, flat, group, line, mirrored, rod, shape, star, times } from "./svg.js";

/** @typedef {(tones: import("./palette.js").Tones) => string} Prop */

const STEEL = "#e4ebf2";
const WOOD = "#a9683a";
const STEM =
  rod("M0 70V160", TEAL, 3) + shape("M0 122Q0 100 20 96Q21 117 0 122ZM0 110Q0 92-17 88Q-18 106 0 110Z", TEAL);
const SCEPTRE = rod("M0 70V162", GOLD, 6) + shape(disc(0, 88, 7) + disc(0, 116, 6) + disc(0, 166, 6), GOLD);

/** A flower on its stem. @type {(count: number, petal: string, ...middle: string[]) => string} */
function flower(count, petal, ...middle) {
  const petals = times(count, (i) => group(`rotate(${(360 / count) * i})`, petal));
  return STEM + at(0, 58, petals, ...middle);
}

/** Keyed by card code. @type {Record<string, Prop>} */
export const PROPS = {
  KS: (t) =>
    shape("M-9 128V42L0 23L9 42V128Z", STEEL) +
    line("M0 44V126", t.light) +
    rod("M0 132V160", WOOD, 6) +
    rod("M-18 126Q0 134 18 126", GOLD, 6) +
    shape(disc(0, 165, 6), GOLD),
  KH: (t) =>
    SCEPTRE + shape(star(0, 54, 12, 26, 20), GOLD) + shape(disc(0, 54, 16), PAPER) + sign("H", 0, 55, 21, t.sign),
  KD: (t) =>
    shape("M0 30H22V39H14V46H22V55H0Z", GOLD) +
    rod("M0 26V166", GOLD, 6) +
    shape(disc(0, 82, 9) + disc(-15, 100, 9) + disc(15, 100, 9) + disc(0, 118, 9), GOLD) +
    shape(disc(0, 100, 15), PAPER) +
    sign("D", 0, 100, 21, t.sign),
  KC: (t) =>
    SCEPTRE +
    shape(star(0, 36, 4, 13, 5), GOLD) +
    shape(disc(0, 64, 20), GOLD) +
    shape(disc(0, 64, 14), PAPER) +
    sign("C", 0, 63.5, 20, t.sign),
  QS: (t) =>
    STEM +
    shape("M-11 54L0 34L11 54V70H-11Z", t.light) +
    shape("M-18 42Q-4 46 0 60Q4 46 18 42V62A18 18 0 0 1-18 62Z", "#8a63c4"),
  QH: (t) =>
    flower(
      5,
      shape(disc(0, -12, 11), t.cloth),
      shape(disc(0, 0, 12), ROSE),
      line("M0 1C-4-3 4-7 6-1C7 8-7 8-7-1", t.deep),
    ),
  QD: () =>
    flower(10, shape("M0-6Q-11-17 0-25Q11-17 0-6Z", GOLD), shape(disc(0, 0, 10), WOOD), flat(beads(6, 5, 1.3), GOLD)),
  QC: () => flower(8, shape("M0 0C-18-30 18-30 0 0Z", PAPER), shape(disc(0, 0, 8), GOLD)),
  JS: (t) =>
    rod("M0 50V168", WOOD, 4) +
    shape("M0 62Q10 62 15 52C28 62 28 84 15 94Q10 82 0 82L-17 72Z", STEEL) +
    shape("M0 22L8 46L0 57L-8 46Z", STEEL) +
    rod("M0 62V84", GOLD, 5) +
    flat(disc(14, 72, 2.5), t.cloth),
  JH: (t) =>
    rod("M-8 34L2 166", WOOD, 4) +
    shape("M-5 44Q10 38 28 44L20 62L29 80Q12 75-2 82Z", t.cloth) +
    sign("H", 9, 60, 17, PAPER) +
    shape(disc(-8, 31, 6), GOLD),
  JD: (t) =>
    rod("M0 104H9Q15 104 15 112V126Q15 134 9 134H0", GOLD, 3) +
    shape("M-17 44H17Q4 58 4 84V164H-4V84Q-4 58-17 44Z", GOLD) +
    rod("M-17 43H17", BRONZE, 3) +
    shape("M4 70H26V100L15 93L4 100Z", t.cloth) +
    sign("D", 15, 81, 15, PAPER) +
    rod("M-5 166H5", GOLD, 3),
  JC: (t) =>
    rod("M0 60V166", WOOD, 4) +
    shape("M0 22C18 46 14 58 0 68C-14 58-18 46 0 22Z", STEEL) +
    line("M0 36V66", t.light) +
    mirrored(shape("M0 78Q14 82 16 104L9 100L5 106Q6 90 0 78Z", t.cloth)) +
    shape(disc(0, 75, 6), GOLD),
};
