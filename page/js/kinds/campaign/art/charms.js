// Every charm: an emblem, about 52 wide round the origin, on a disc of its family's colour.
import { BRONZE, GOLD, INK, PAPER, RED, ROSE, TEAL } from "../../../art/palette.js";
import {
  box,
  disc,
  faded,
  flat,
  group,
  inked,
  line,
  mirrored,
  oval,
  picture,
  rod,
  shape,
  star,
} from "../../../art/svg.js";

const WOOD = "#c98b4b";
const STEEL = "#dfe6f2";
const GREY = "#b9c0d4";

/**
 * For each family, its disc and a pale tint of it.
 * @type {Record<string, { disc: string, tint: string } | undefined>}
 */
export const FAMILY_COLOURS = {
  small: { disc: "#2f9e57", tint: "#a5dba6" },
  war: { disc: "#a82433", tint: "#f7a79b" },
  attack: { disc: "#e2701f", tint: "#ffc592" },
  defence: { disc: "#2b72d9", tint: "#a3c8f7" },
  purses: { disc: "#17756d", tint: "#96dcd0" },
  court: { disc: "#7348b8", tint: "#cdb4f5" },
  hand: { disc: "#c2457a", tint: "#ffb9d3" },
};

/** @type {(degrees: number, ...parts: string[]) => string} */
const turned = (degrees, ...parts) => group(`rotate(${degrees})`, ...parts);

/** @type {Record<string, string[]>} */
export const EMBLEMS = {
  slingshot: [
    rod("M0 23V6M-14-18Q-14 4 0 6Q14 4 14-18", WOOD, 5),
    line("M-14-16L0-8L14-16", PAPER, 2.4),
    shape(disc(0, -9, 5), GREY),
  ],
  mouse: [
    mirrored(shape(disc(14, -11, 11), GREY), flat(disc(14, -11, 6), ROSE)),
    shape("M-15 1C-15-14 15-14 15 1Q13 14 0 21Q-13 14-15 1Z", STEEL),
    mirrored(flat(disc(6, 3, 2.4), INK), line("M8 13L21 10M7 16L19 19", INK, 1.4)),
    shape(disc(0, 19, 3), ROSE),
  ],
  stilts: [
    mirrored(rod("M7-2L12 24M9 10H16", WOOD, 3)),
    shape(box(-11, -25, 22, 27, 3), PAPER),
    line("M-5-16C-4-22 5-22 5-16C5-12-1-9-5-4H5", RED, 2.8),
  ],
  medal: [
    shape("M-16-23H-5L6-2H-5Z", "#2b72d9"),
    shape("M16-23H5L-6-2H5Z", RED),
    shape(disc(0, 9, 15), GOLD),
    flat(star(0, 9.5, 5, 10, 4.4), BRONZE),
  ],
  horseshoe: [
    rod("M-11-17C-24 0-16 18 0 18C16 18 24 0 11-17", STEEL, 8),
    mirrored(flat(disc(14.5, -9, 1.6) + disc(16.5, 2, 1.6) + disc(11.5, 13, 1.6), INK)),
    line("M-5-7H5L-1 7", GOLD, 3.4),
  ],
  drum: [
    shape("M-19-3V14C-19 24 19 24 19 14V-3Z", GOLD),
    line("M-18 2L-10 18L0 5L10 18L18 2", RED, 2.4),
    shape(oval(0, -3, 19, 7), PAPER),
    mirrored(rod("M17-21L6-8", WOOD, 2), shape(disc(5, -7, 3), PAPER)),
  ],
  helmet: [
    shape("M-2-13Q-4-29 16-24Q8-21 6-12Z", GOLD),
    shape("M-16 17V0C-16-20 16-20 16 0V17L0 23Z", STEEL),
    flat(box(-12, -2, 24, 5.5, 2) + box(-2.2, 0, 4.4, 16, 2), INK),
  ],
  magnet: [
    line("M-12 10V-6A12 12 0 0 1 12-6V10", INK, 14.4),
    line("M-12 10V-6A12 12 0 0 1 12-6V10", "#5aa2ff", 10),
    mirrored(shape("M6 7H18V18H6Z", PAPER)),
    line("M1 6L-2 14H2L-1 23", GOLD, 2.2),
  ],
  shield: [
    shape("M0-23Q9-17 19-17C20 4 14 17 0 24C-14 17-20 4-19-17Q-9-17 0-23Z", STEEL),
    flat("M0-17Q7-13 14-12C14 3 10 12 0 18C-10 12-14 3-14-12Q-7-13 0-17Z", "#2b72d9"),
    line("M-6-4H6M-6 4H6", GOLD, 4),
  ],
  flag: [
    shape("M-11-18Q-2-23 5-17Q13-13 23-16L17-6L23 3Q13 7 5 2Q-2-3-11 2Z", PAPER),
    flat(star(2, -8, 5, 6.5, 2.8), RED),
    rod("M-12-19V23", WOOD, 2.6),
    shape(disc(-12, -21, 3.4), GOLD),
  ],
  trumpet: [
    turned(
      -20,
      shape("M-13 2H5V19L-4 14L-13 19Z", RED),
      shape("M-23-4H2Q14-4 22-15V13Q14 2 2 2H-23Z", GOLD),
      shape(oval(22, -1, 4, 14), BRONZE),
      shape(box(-27, -6, 5, 10, 2), PAPER),
    ),
  ],
  torch: [
    shape("M-6 4H6L3 26H-3Z", WOOD),
    shape("M1-27C4-18 14-16 13-6Q12 3 0 3Q-13 3-13-7Q-13-13-8-17L-5-12Q-5-21 1-27Z", GOLD),
    flat("M0-13Q8-5 5 0H-5Q-7-5 0-13Z", RED),
    shape(box(-11, 1, 22, 7, 2), STEEL),
  ],
  club: [
    turned(
      35,
      mirrored(shape("M9-19L18-18L11-11ZM9-6L16-2L7 1Z", STEEL)),
      shape("M-3 24C-4 6-12-2-12-14C-12-30 12-30 12-14C12-2 4 6 3 24Q0 28-3 24Z", WOOD),
      flat(disc(-3, -16, 2) + disc(4, -8, 2), INK),
      line("M-3 14H3M-3 19H3", INK, 1.8),
    ),
  ],
  boomerang: [
    turned(
      -25,
      shape("M-25 11Q-14-18 0-18Q14-18 25 11Q23 18 16 14Q7-3 0-3Q-7-3-16 14Q-23 18-25 11Z", GOLD),
      mirrored(line("M12 3L18-1M15 8L20 5", RED, 2.6)),
      flat(disc(0, -10.5, 3), TEAL),
    ),
  ],
  piggy: [
    shape(disc(-2, -18, 7), GOLD),
    shape("M-14 10H-6V22H-14ZM4 10H12V22H4Z", "#f7a9b8"),
    shape(oval(-2, 3, 20, 15), "#f7a9b8"),
    shape("M5-9L13-17L14-4Z", ROSE),
    shape(box(15, -1, 9, 11, 3), ROSE),
    flat(disc(9, 0, 2.2), INK),
    line("M-8-7H1"),
  ],
  hedgehog: [
    shape("M-21 15L-26 6L-20 4L-23-6L-15-5L-15-16L-7-11L-2-21L3-11L11-16L11-6L16-4L8 15Z", "#8a5a33"),
    shape("M1 15Q-1-2 10-2Q16 4 25 7Q21 16 1 15Z", "#fde0c4"),
    flat(disc(11, 5, 2.1) + disc(24, 7, 3), INK),
    line("M-13 15V20H-9M5 15V20H9M-14 6L-11 2M-6 0L-4-4M-6 9L-4 6"),
  ],
  spring: [
    rod("M-11 17L12 11L-12 4L12-3L-12-10L10-15", STEEL, 3),
    shape(box(-16, 17, 32, 6, 3), GOLD),
    shape(box(-16, -23, 32, 7, 3), RED),
  ],
  umbrella: [
    rod("M0-24V17C0 25-10 25-10 17", WOOD, 2.2),
    shape("M-24 2C-22-27 22-27 24 2Q16-5 8 2Q0-5-8 2Q-16-5-24 2Z", RED),
    shape("M0-20Q8-12 8 2Q0-5-8 2Q-8-12 0-20Z", PAPER),
  ],
  key: [
    turned(-40, rod("M0-3V23M0 21H9M0 13H7", GOLD, 4), shape(disc(0, -13, 12), GOLD), shape(disc(0, -14, 4.5), TEAL)),
  ],
  pickaxe: [
    turned(30, rod("M0-19V24", WOOD, 4), shape("M-25-4Q-14-21 0-21Q14-21 25-4Q12-11 0-11Q-12-11-25-4Z", STEEL)),
    flat(star(15, 17, 4, 8, 2.6), GOLD),
  ],
  broom: [
    turned(
      32,
      rod("M0-26V2", WOOD, 3),
      shape("M-6 3H6Q13 13 13 25H-13Q-13 13-6 3Z", GOLD),
      line("M-5 15L-6 24M0 16V24M5 15L6 24", INK, 1.6),
      shape(box(-8, 0, 16, 6, 2), RED),
    ),
  ],
  mask: [
    shape(disc(0, 1, 20), "#fde0c4"),
    shape("M19-6L27-13L26-3L28 4Z", INK),
    shape("M-21-9Q0-14 21-9V3Q9 9 0 3Q-9 9-21 3Z", INK),
    mirrored(flat(oval(9, -3, 5, 3.6), PAPER)),
    flat(disc(11, -3, 2) + disc(-7, -3, 2), INK),
    line("M-6 13Q3 17 9 10"),
  ],
  crown: [
    shape("M-18 13L-22-12L-10-2L0-18L10-2L22-12L18 13Z", GOLD),
    shape(disc(0, -19, 3.5) + disc(-22, -13, 3) + disc(22, -13, 3), PAPER),
    shape(box(-19, 11, 38, 8, 3), BRONZE),
    shape("M0-3L4 2L0 7L-4 2Z", RED),
  ],
  sword: [
    turned(
      40,
      shape("M-5 10V-20L0-29L5-20V10Z", STEEL),
      line("M0-18V8", GREY, 2),
      rod("M0 13V22", RED, 3),
      rod("M-10 11H10", GOLD, 3),
      shape(disc(0, 25, 3.6), GOLD),
    ),
  ],
  spyglass: [
    turned(
      -32,
      shape(box(-26, -4, 16, 8, 2), GOLD),
      shape(box(-13, -7, 18, 14, 2), BRONZE),
      shape(box(2, -10, 20, 20, 2), "#414a6e"),
      shape(oval(22, 0, 5, 12), "#bfe6ff"),
      line("M8-9V9", GOLD, 3),
    ),
  ],
  backpack: [
    rod("M-6-17C-6-26 6-26 6-17", WOOD, 2),
    mirrored(shape(box(13, 2, 9, 16, 3), WOOD)),
    shape(box(-16, -17, 32, 40, 9), GOLD),
    shape("M-16-8Q-16-17-7-17H7Q16-17 16-8Q16 1 0 1Q-16 1-16-8Z", TEAL),
    shape(box(-9, 8, 18, 10, 3), WOOD),
    shape(box(-3, -3, 6, 7, 1), PAPER),
  ],
};

/** For a charm of a later version, which this one has no picture of. */
const UNKNOWN = [shape(star(0, 0, 5, 22, 10), GOLD)];

/** A charm 72 wide round the origin. @param {Pick<Charm, "id" | "family">} charm */
export const charmDisc = ({ id, family }) =>
  inked(
    shape(disc(0, 0, 35), GOLD),
    shape(disc(0, 0, 31), FAMILY_COLOURS[family]?.disc ?? TEAL),
    faded(0.16, flat(disc(0, 0, 24), PAPER)),
    ...(EMBLEMS[id] ?? UNKNOWN),
  );

/** @param {Pick<Charm, "id" | "family">} charm */
export const charmSVG = (charm) => picture("-37 -37 74 74", charmDisc(charm));
