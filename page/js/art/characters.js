// The computer's six characters.
import { beak, eyes, mouth } from "./moods.js";
import { BRONZE, GOLD, INK, PAPER, RED, ROSE, TEAL } from "./palette.js";
import { sign } from "./suits.js";
import { box, disc, faded, flat, group, leaf, line, mirrored, oval, rod, shape } from "./svg.js";

/** @typedef {import("./portraits.js").Figure} Figure */

/** @type {(x: number, y: number) => string} */
export const cheeks = (x, y) => faded(0.7, mirrored(flat(oval(x, y, 6, 4.5), ROSE)));

const YOLK = "#ffdc4f";
const FUR = "#b5763f";
const STEEL = "#c9d8e6";
const GLOW = "#7df3dc";
const GINGER = "#f47f2c";
const PLUM = "#8467bd";
const SCALES = "#4fb567";

/** @type {Record<string, Figure>} */
export const CHARACTERS = {
  chick: {
    ground: "#6cc6f0",
    coat: YOLK,
    hands: YOLK,
    dress:
      shape("M-24 34H24Q16 48 0 56Q-16 48-24 34Z", RED) +
      flat(disc(0, 49, 2) + disc(-9, 45, 2) + disc(9, 45, 2), PAPER),
    head: (mood) =>
      shape(
        "M0-34C24-34 37-18 38 2L44 7L38 10L42 17L35 18C29 34 16 39 0 39S-29 34-35 18L-42 17L-38 10L-44 7L-38 2C-37-18-24-34 0-34Z",
        YOLK,
      ) +
      cheeks(26, 18) +
      eyes(mood, 16, 4, 0.95, { lid: YOLK, lashes: true }) +
      beak(mood, 18, "#ff8d36"),
    hat: group(
      "rotate(-9 0 -20)",
      shape("M-31-22C-31-44-16-56 0-56S31-44 31-22L22-29L15-20L7-29L-1-20L-9-29L-16-20L-23-29Z", PAPER),
      flat(disc(12, -42, 3) + disc(19, -36, 1.8) + disc(-14, -39, 2.2), "#e8d3ab"),
      line("M-2-55L-5-49L0-46L-3-41", INK, 1.6),
    ),
  },
  bear: {
    ground: "#b9e08a",
    coat: "#5b8fdc",
    hands: FUR,
    dress: line("M-26 37V49M-13 40V54M13 40V54M26 37V49", PAPER, 3.5) + shape(disc(0, 50, 3), GOLD),
    head: (mood) =>
      mirrored(shape(disc(31, -25, 13), FUR), flat(disc(31, -25, 7), "#f0c092")) +
      shape("M0-33C24-33 36-20 38-2C46 24 28 40 0 40S-46 24-38-2C-36-20-24-33 0-33Z", FUR) +
      flat(oval(0, 22, 19, 15.5), "#f8dcb4") +
      cheeks(29, 16) +
      eyes(mood, 17, 0, 0.8, { lid: FUR }) +
      shape("M-7 11Q0 8 7 11Q7 17 0 18Q-7 17-7 11Z", INK) +
      flat(oval(-2, 11.8, 2.4, 1.1), PAPER) +
      mouth(mood, 23),
    hat:
      shape("M22-30C20-56-10-60-28-51Q-42-44-46-27Q-36-38-27-37L-24-28Z", "#5b8fdc") +
      line("M-20-50Q-15-43-16-35M-5-50Q1-44 1-36M9-45Q13-41 13-35", PAPER, 3.5) +
      rod("M-23-27Q0-36 22-28", PAPER, 7) +
      shape(disc(-46, -23, 6.5), GOLD),
  },
  robot: {
    ground: "#ffb454",
    coat: "#8fa6bd",
    hands: STEEL,
    dress: shape("M0 47L-15 40V54ZM0 47L15 40V54Z", RED) + shape(disc(0, 47, 4), RED),
    head: (mood) =>
      mirrored(shape(box(34, -8, 12, 24, 5), RED)) +
      shape(box(-38, -31, 76, 68, 18), STEEL) +
      shape(box(-31, -22, 62, 52, 13), "#2d4a73") +
      line("M-22-26.5H-8", PAPER, 2.4) +
      flat(disc(13, -26.5, 1.8) + disc(20, -26.5, 1.8), TEAL) +
      cheeks(23, 15) +
      eyes(mood, 14, 1, 0.85, { lid: "#6f8fb8", ink: GLOW, iris: "#1fb9a4" }) +
      mouth(mood, 16, GLOW),
    hat:
      line("M0-35L-5-39L5-42L0-47", INK, 2.6) +
      shape("M-11-30Q0-42 11-30Z", "#8fa6bd") +
      shape(disc(0, -51, 6), RED) +
      flat(disc(-2, -53, 1.8), PAPER),
  },
  fox: {
    ground: "#59c9b4",
    coat: "#6a3d9a",
    hands: "#8a4423",
    dress: mirrored(shape("M0 46L24 30L28 42L12 52Z", "#8f62c4")) + shape("M0 41L6 49L0 57L-6 49Z", GOLD),
    head: (mood) =>
      mirrored(shape("M10-28Q22-50 39-55Q45-32 34-10Z", GINGER), flat("M20-27Q26-40 35-45Q37-32 32-20Z", "#5a2b22")) +
      shape(
        "M0-32C20-32 33-22 37-4L49 9L41 11L45 19Q28 24 18 32Q0 46-18 32Q-28 24-45 19L-41 11L-49 9L-37-4C-33-22-20-32 0-32Z",
        GINGER,
      ) +
      flat(
        "M0 18Q8 6 24 10Q34 13 40 11.5L43 18.3Q27 23 17 31.3Q0 44.5-17 31.3Q-27 23-43 18.3L-40 11.5Q-34 13-24 10Q-8 6 0 18Z",
        PAPER,
      ) +
      eyes(mood, 17, -1, 0.86, { lid: "#c95b1c", iris: "#24914d", lashes: true, stern: true }) +
      shape("M-5 15Q0 13 5 15Q4 20 0 20.5Q-4 20-5 15Z", INK) +
      mouth(mood, 24),
    hat:
      shape(leaf(4, -36, 20, -22), RED) +
      shape("M-19-30Q-15-50-3-51Q11-48 15-31Z", "#6a3d9a") +
      shape("M-26-27Q-4-39 22-31Q2-22-26-27Z", "#8f62c4") +
      sign("D", -3, -41, 10, GOLD),
  },
  owl: {
    ground: "#f9b5b0",
    coat: PLUM,
    hands: "#65499e",
    dress:
      flat("M-18 36H18L16 55Q0 60-16 55Z", "#eadff7") +
      line("M-11 45q3.5 5 7 0M4 45q3.5 5 7 0M-3.5 51q3.5 5 7 0", PLUM, 1.8),
    head: (mood) =>
      shape(
        "M0-32Q18-32 27-28L45-36Q45-22 38-14C48 18 30 40 0 40S-48 18-38-14Q-45-22-45-36L-27-28Q-18-32 0-32Z",
        PLUM,
      ) +
      flat("M0-12C14-30 37-18 37 5S16 35 0 35S-37 28-37 5S-14-30 0-12Z", "#f5ecfb") +
      eyes(mood, 17.5, 3, 1.02, { lid: "#b9a3e0", iris: "#e8961e", lashes: true }) +
      mirrored(line(disc(17.5, 4, 15), BRONZE, 2.8), line("M0 1L3 2M33 1L40-2", BRONZE, 2.8)) +
      beak(mood, 21, GOLD),
    hat:
      shape("M-18-42V-29Q0-22 18-29V-42Z", "#2b5aa8") +
      shape("M0-55L36-44L0-34L-36-44Z", "#3f7bd9") +
      line("M0-45L-27-41V-31", GOLD, 2.2) +
      shape("M-27-33L-23-22H-31Z", GOLD),
  },
  dragon: {
    ground: "#8b3fa8",
    coat: RED,
    hands: SCALES,
    dress:
      mirrored(shape("M0 42L28 31Q36 36 38 44Q26 54 10 53Z", PAPER), flat("M28 40l2.5 6h-5ZM17 44l2.5 6h-5Z", INK)) +
      shape(disc(0, 50, 5.5), GOLD),
    head: (mood) =>
      mirrored(
        shape("M18-28Q32-34 33-53Q48-34 31-16Z", "#fdeec8"),
        shape("M30-14L53-17Q47-9 53-2Q45 1 48 11L32 10Z", "#ff8d36"),
        line("M36-6L46-9M36 1L44 3", INK, 1.5),
      ) +
      shape("M0-34C22-34 35-22 35-2Q35 6 33 10C42 32 22 41 0 41S-42 32-33 10Q-35 6-35-2C-35-22-22-34 0-34Z", SCALES) +
      flat("M0 9C10 3 30 9 32 21C32 35 16 39.8 0 39.8S-32 35-32 21C-30 9-10 3 0 9Z", "#b3e59a") +
      eyes(mood, 16, -6, 0.88, { lid: "#2f8a4a", iris: "#f0a020", stern: true }) +
      mirrored(flat(oval(9, 14, 2.6, 3.2), INK)) +
      group("scale(1.35 1)", mouth(mood, 24)) +
      (["calm", "gracious", "smug"].includes(mood) ? shape("M2.5 28.5L6.5 34.5L9.5 26.5Z", PAPER) : ""),
    hat:
      shape("M-18-30L-22-51L-10-42L0-55L10-42L22-51L18-30Q0-35-18-30Z", GOLD) +
      sign("D", 0, -41, 10, RED) +
      shape(disc(-22, -51, 2.6) + disc(22, -51, 2.6) + disc(0, -55, 2.6), PAPER),
  },
};
