// The faces that people pick.
import { cheeks } from "./characters.js";
import { SKIN } from "./faces.js";
import { eyes, mouth } from "./moods.js";
import { GOLD, INK, PAPER, RED, ROSE, TEAL } from "./palette.js";
import { sign } from "./suits.js";
import { at, beads, disc, flat, group, line, mirrored, oval, rod, shape } from "./svg.js";

/** @typedef {import("./portraits.js").Figure} Figure */

const DARK = "#9a6240";
const BLACK = "#35303f";
const CHESTNUT = "#7d4526";
const SILVER = "#e4e6ee";
const COLLAR = mirrored(shape("M0 42L18 32L22 43L10 51Z", PAPER));

/**
 * @param {[ground: string, coat: string, skin: string]} colours
 * @param {{ behind?: string, hair?: string, beard?: string, over?: string, hat?: string, dress?: string, lashes?: boolean }} parts
 * @returns {Figure}
 */
const person = ([ground, coat, skin], { behind = "", hair = "", beard = "", over = "", hat, dress, lashes }) => ({
  ground,
  coat,
  hands: skin,
  dress,
  hat,
  head: (mood) =>
    behind +
    mirrored(shape(disc(33, 8, 6.5), skin)) +
    shape("M-33-4C-33-44 33-44 33-4V6C33 49-33 49-33 6Z", skin) +
    cheeks(22, 17) +
    beard +
    hair +
    eyes(mood, 14, 4, 0.74, { lid: skin, lashes }) +
    line("M-3 15Q0 18 3 15", INK, 1.8) +
    mouth(mood, 23) +
    over,
});

/** @type {(colour: string) => string} */
const glasses = (colour) => mirrored(line(`${disc(14, 4.5, 11.5)}M0 3H2.5M26 2L33 0`, colour, 2.2));
/** @type {(colour: string) => string} */
const parted = (colour) => shape("M-34 6C-46-52 46-52 34 6Q30-16 0-24Q-30-16-34 6Z", colour);
/** @type {(y: number, colour: string) => string} */
const nose = (y, colour) => shape(`M-4.5 ${y}q4.5-2 9 0q-1 5-4.5 5t-4.5-5Z`, colour);
const WHISKERS = mirrored(line("M28 17L45 14M28 22L44 25", INK, 1.5));

/** @type {Record<string, Figure>} */
export const PEOPLE = {
  girl: person(["#ffb9cf", "#2b72d9", SKIN.fair], {
    behind: mirrored(shape("M30-22C54-32 58 2 48 18Q36 8 34-10Z", GOLD), shape(disc(35, -20, 6), RED)),
    hair: shape("M-34 4C-44-52 44-52 34 4Q30-8 26-16Q14-13 8-21Q-8-11-26-16Q-30-8-34 4Z", GOLD),
    dress: COLLAR,
    lashes: true,
  }),
  boy: person(["#ffd966", "#24914d", SKIN.warm], {
    hair: shape(
      "M-33 3Q-44-26-24-37L-27-45L-10-42L-4-51L6-43C36-46 41-20 33 3Q29-8 27-18Q18-14 10-21Q-8-11-26-17Q-29-8-33 3Z",
      CHESTNUT,
    ),
    dress: line("M-29 44Q0 54 29 44", PAPER, 4),
  }),
  curls: person(["#9be0c8", "#ff8d36", DARK], {
    behind: mirrored(at(29, -33, shape(beads(9, 12, 6), BLACK), flat(disc(0, 0, 14), BLACK))),
    hair: parted(BLACK) + mirrored(rod("M19-35Q28-31 32-22", GOLD, 3.5)),
    dress: COLLAR,
    lashes: true,
  }),
  cap: person(["#ffb9a0", GOLD, SKIN.brown], {
    hair: shape("M-33 4V-20H33V4Q28-6 27-16H-27Q-28-6-33 4Z", BLACK),
    hat:
      shape("M-34-18C-36-56 36-56 34-18Z", "#2b72d9") +
      shape("M-34-18Q0-30 34-22Q48-20 50-13Q10-21-34-18Z", "#17408f") +
      sign("S", 0, -35, 15, PAPER),
  }),
  bun: person(["#c9b5f2", RED, "#f8d5ae"], {
    behind: shape(disc(0, -44, 13), BLACK) + shape("M-38 28C-52-58 52-58 38 28Q0 36-38 28Z", BLACK),
    hair:
      shape("M-34 4C-42-50 42-50 34 4L28-15Q0-19-28-15Z", BLACK) +
      at(25, -28, shape(beads(5, 5.5, 4), PAPER), flat(disc(0, 0, 3.5), GOLD)),
    lashes: true,
  }),
  redhead: person(["#8fd6e8", "#6a3d9a", SKIN.fair], {
    hair: shape(
      "M-33 4Q-44-6-37-16Q-42-32-27-35Q-22-48-8-43Q2-52 13-43Q28-46 30-33Q43-30 38-16Q44-6 33 4Q27-4 27-15Q17-11 12-19Q2-12-5-19Q-16-11-26-16Q-27-4-33 4Z",
      "#e8702a",
    ),
    over: mirrored(flat(disc(19, 16, 1) + disc(24, 15, 1) + disc(22, 19.5, 1), "#b5541c")),
    dress: COLLAR,
  }),
  mum: person(["#ffcf9e", TEAL, SKIN.tan], {
    behind: shape(
      "M0-42C36-42 42-14 41 8Q52 34 30 42Q22 40 18 32H-18Q-22 40-30 42Q-52 34-41 8C-42-14-36-42 0-42Z",
      "#5c3220",
    ),
    hair:
      flat("M-34 8C-46-54 46-52 34 8Q30-14 14-25Q0-12-26-13Q-32-4-34 8Z", "#5c3220") +
      line("M33 6Q30-14 14-25Q0-12-26-13Q-32-4-33 6"),
    over: mirrored(shape(disc(34, 18, 3.5), GOLD)),
    lashes: true,
  }),
  dad: person(["#b9e08a", "#414a6e", SKIN.warm], {
    beard:
      shape("M-33 6Q-28 22-14 19Q0 15 14 19Q28 22 33 6C38 56-38 56-33 6Z", CHESTNUT) +
      flat(oval(0, 27.5, 13.5, 8.5), SKIN.warm),
    hair: shape("M-33 4C-42-24-32-38-18-39Q8-54 30-36Q40-24 33 4Q28-8 26-21Q0-15-25-22Q-28-8-33 4Z", CHESTNUT),
  }),
  granny: person(["#f7a79b", "#8467bd", SKIN.fair], {
    behind: shape(oval(0, -42, 16, 13), SILVER),
    hair: parted(SILVER) + mirrored(line("M6-32Q22-28 29-16", "#a9aec2", 1.6)),
    over: glasses("#931a2c"),
    dress: shape(
      disc(-15, 43, 3.5) + disc(-8, 47, 3.5) + disc(0, 48, 3.5) + disc(8, 47, 3.5) + disc(15, 43, 3.5),
      PAPER,
    ),
    lashes: true,
  }),
  grandpa: person(["#f4c152", "#7d5a3c", SKIN.tan], {
    hair:
      mirrored(shape("M31 4Q44-2 39-11Q42-24 27-24Q24-10 31 4Z", SILVER)) + line("M-10-23Q0-26 10-23", "#b97f50", 1.6),
    over: glasses(INK) + mirrored(shape("M0 18Q10 14 20 23Q8 27 0 22Z", SILVER)),
    dress: COLLAR,
  }),
  cat: {
    ground: "#ffd966",
    coat: "#9aa5bd",
    hands: PAPER,
    dress: rod("M-22 38Q0 50 22 38", RED, 4) + shape(disc(0, 49, 5), GOLD),
    head: (mood) =>
      mirrored(shape("M10-28Q22-44 36-47Q42-30 36-10Z", "#9aa5bd"), flat("M20-28L33-39Q35-30 33-20Z", "#f9b5b0")) +
      shape("M0-31C26-31 41-14 41 8S22 38 0 38S-41 30-41 8S-26-31 0-31Z", "#9aa5bd") +
      line("M0-28V-19M-9-27L-8-21M9-27L8-21", "#5d6885", 3.5) +
      flat(oval(0, 23, 18, 13.5), PAPER) +
      eyes(mood, 17, 2, 0.9, { lid: "#9aa5bd", iris: "#24914d" }) +
      nose(14, ROSE) +
      mouth(mood, 22) +
      WHISKERS,
  },
  dog: {
    ground: "#8fd0ff",
    coat: "#f3d9ae",
    hands: "#f3d9ae",
    dress: rod("M-22 39Q0 51 22 39", TEAL, 4) + shape(disc(0, 50, 4.5), GOLD),
    head: (mood) =>
      shape("M0-35C24-35 34-18 35 4C38 30 20 39 0 39S-38 30-35 4C-34-18-24-35 0-35Z", "#f3d9ae") +
      flat(oval(16, -2, 14, 16), "#d69a58") +
      flat(oval(0, 23, 18, 14), PAPER) +
      mirrored(shape("M20-32C42-38 54-8 49 10C44 22 32 14 32-4Q30-22 20-32Z", "#8a5230")) +
      eyes(mood, 15, 0, 0.82, { lid: "#d69a58" }) +
      shape(oval(0, 14.5, 6.5, 4.2), INK) +
      mouth(mood, 23),
  },
  panda: {
    ground: "#8fdc9a",
    coat: BLACK,
    hands: "#575166",
    head: (mood) =>
      mirrored(shape(disc(29, -27, 13), BLACK)) +
      shape("M0-34C26-34 40-14 40 8S22 39 0 39S-40 30-40 8S-26-34 0-34Z", PAPER) +
      mirrored(group("rotate(-24 17 2)", flat(oval(17, 2, 12, 14.5), "#575166"))) +
      cheeks(28, 21) +
      eyes(mood, 16.5, 2, 0.72, { lid: "#9aa5bd", ink: mood === "happy" || mood === "gracious" ? PAPER : INK }) +
      nose(15, INK) +
      mouth(mood, 24),
  },
  bunny: {
    ground: "#c9b5f2",
    coat: "#ff8d36",
    hands: PAPER,
    head: (mood) =>
      mirrored(
        group("rotate(14 14 -20)", shape(oval(14, -36, 10, 22), PAPER), flat(oval(14, -37, 4.5, 15), "#f9b5b0")),
      ) +
      shape("M0-25C22-25 32-12 34 4C44 28 22 39 0 39S-44 28-34 4C-32-12-22-25 0-25Z", PAPER) +
      cheeks(25, 20) +
      eyes(mood, 15, 5, 0.8, { lid: "#eadff7", lashes: true }) +
      nose(16, ROSE) +
      mouth(mood, 24),
  },
};
