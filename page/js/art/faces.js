// One head for every figure: 60 wide, with the eyes at y = 88 and the chin at y = 123.
import { INK, PAPER, RED, ROSE } from "./palette.js";
import { disc, flat, line, mirrored, shape } from "./svg.js";

export const SKIN = { fair: "#fde0c4", warm: "#f6c9a0", tan: "#e3aa7a", brown: "#c58b5e" };

/** @type {(skin: string) => string} */
export const head = (skin) =>
  shape(disc(-30, 93, 6) + disc(30, 93, 6), skin) +
  shape("M-30 74Q-28 62 0 60Q28 62 30 74V92A30 31 0 0 1-30 92Z", skin) +
  `<g opacity=".6">${flat(disc(-19, 101, 6) + disc(19, 101, 6), ROSE)}</g>` +
  line("M-3.5 99Q0 103 3.5 99");

export const EYES =
  flat(disc(-12, 89, 4) + disc(12, 89, 4), INK) + flat(disc(-10.7, 87.6, 1.3) + disc(13.3, 87.6, 1.3), PAPER);
export const WINK =
  flat(disc(-12, 89, 4), INK) + flat(disc(-10.7, 87.6, 1.3), PAPER) + line("M7 90Q12 85 18 90", INK, 2.6);
export const BROWS = mirrored(line("M8 80Q13 77 18 80", INK, 1.8));
export const LASHES = mirrored(line("M14 88L18.5 86.5M8 81Q12 78.5 16 81", INK, 1.5));
export const SMILE = line("M-9 108Q0 116 9 108");
export const GRIN = shape("M-11 107H11C9 119-9 119-11 107Z", PAPER);
export const LIPS =
  flat("M-11 106Q0 109 11 106C8 119-8 119-11 106Z", RED) + flat("M-7 108.5Q0 110 7 108.5Q0 115-7 108.5Z", PAPER);
