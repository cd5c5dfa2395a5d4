// What friends can send each other in an online game.
import { cheeks } from "./characters.js";
import { eyes, mouth } from "./moods.js";
import { GOLD, INK, PAPER, RED, ROSE, TEAL } from "./palette.js";
import { box, disc, flat, group, inked, line, mirrored, oval, picture, shape, star } from "./svg.js";

const YELLOW = "#ffd84f";
const TEAR = "#7fd0ff";
const HEAD = shape(disc(0, 0, 45), YELLOW) + cheeks(31, 13);

/** @type {Record<string, () => string>} */
const DESIGNS = {
  hello: () =>
    group(
      "translate(4 6) rotate(14)",
      shape(
        "M-17 36C-27 28-34 14-44 4C-49-4-39-11-32-4L-23 5V-33C-23-42-10-42-10-33V-42C-10-51 3-51 3-42V-37C3-46 16-46 16-37V-25C16-34 28-34 28-25V12Q28 28 19 36Z",
        YELLOW,
      ),
      line("M-10-33V-10M3-37V-10M16-25V-8M-8 14Q3 24 14 14"),
      shape(box(-21, 34, 44, 13, 4), TEAL),
    ) + line("M-35-18Q-36-30-28-39M-46-20Q-47-35-37-47M47 10Q46 21 39 28", "#4fb8ea", 4),
  wow: () => HEAD + mirrored(shape(star(19, -10, 5, 18, 9), RED)) + group("scale(1.6)", mouth("shocked", 9)),
  laugh: () =>
    group(
      "rotate(-12)",
      HEAD,
      mirrored(line("M27-21L11-13L28-8", INK, 4.5)),
      shape("M-26 5H26C26 44-26 44-26 5Z", "#7c1d33"),
      flat("M-24.5 6.2H24.5L23.5 13H-23.5Z", PAPER),
      flat(oval(0, 27, 12, 6), ROSE),
      mirrored(shape("M34-6C56-4 57 10 50 13S36 10 34-6Z", TEAR)),
    ),
  oops: () =>
    HEAD +
    eyes("worried", 17, -6, 1.1, { lid: YELLOW }) +
    shape(box(-19, 16, 38, 15, 7), PAPER) +
    line("M-9 16V31M0 16V31M9 16V31", INK, 1.6) +
    shape("M38-46C53-25 49-16 38-16S23-25 38-46Z", TEAR),
  "good-game": () =>
    shape(
      "M-22-2C-8-12-8-26-6-42C-4-52 12-48 13-34Q13-22 9-12H34C44-12 44 2 36 3C45 5 43 17 34 17C41 20 39 30 30 30C36 34 33 43 25 43H0Q-12 43-22 37Z",
      YELLOW,
    ) +
    line("M36 3H22M34 17H21M30 30H19") +
    shape(box(-41, -7, 21, 51, 5), TEAL) +
    flat(star(36, -35, 4, 15, 4.5) + star(-32, -30, 4, 11, 3.5), GOLD),
};

export const REACTIONS = Object.keys(DESIGNS);

/** @param {string} name One of REACTIONS. Anything else gets the first. */
export const reactionSVG = (name) =>
  picture("-56 -56 112 112", inked(DESIGNS[REACTIONS.includes(name) ? name : REACTIONS[0]]()));
