// Pictures that stand in for words in the child's game.
import { numeral } from "./counters.js";
import { GOLD, INK, PAPER, tonesOf } from "./palette.js";
import { pip, pipsOf } from "./pips.js";
import { at, box, disc, flat, group, inked, line, picture, shape, star, times } from "./svg.js";

const LIT = "#ffdf5e";
const STAR = inked(shape(star(0, 1, 5, 20, 10.5), LIT));
const HAND = inked(
  shape(
    "M-5 22V0C-5-7 5-7 5 0V12C8 8 13 9 14 14C18 11 22 13 22 18C27 16 30 19 30 24V32C30 54 2 56-6 42L-15 28C-18 21-10 18-5 26Z",
    PAPER,
  ),
  line("M5 12V22M14 14V23M22 18V25", INK, 1.6),
);

export const starSVG = () => picture("-22 -22 44 44", STAR);
export const handSVG = () => picture("-20 -8 54 62", HAND);

/** @type {(count: number, x: number, step: number) => string} */
const tower = (count, x, step) =>
  inked(
    shape(
      times(count, (i) => box(x - 19, 118 - (i + 1) * step, 38, step, 4)),
      LIT,
    ),
  );

/** "Which is bigger?": towers on both sides of the tallest, so that it points at neither card. */
export const biggerSVG = () =>
  picture(
    "-100 0 200 122",
    inked(shape(box(-65, 100, 38, 18, 4) + box(27, 100, 38, 18, 4), "#b9d2cb")) +
      tower(4, 0, 18) +
      at(0, 25, STAR) +
      group("translate(22 54) rotate(-65) scale(.85)", HAND) +
      line("M-66 34C-66 16-38 16-38 32C-38 44-52 42-52 56M-52 70v.5", PAPER, 7),
  );

/** What has been counted on the left card and on the right, as two towers to compare. @param {number[]} counts */
export const towersSVG = (counts) =>
  picture(
    "-100 0 200 122",
    line("M-50 119H50", PAPER, 3) +
      times(2, (i) =>
        counts[i] ? tower(counts[i], i ? 22 : -22, 19) + numeral(counts[i], i ? 72 : -72, 92, 40, PAPER) : "",
      ),
  );

/**
 * Lies over a card and lights its first `count` pips.
 * @type {(code: string, count: number, fourColour: boolean) => string}
 */
export function litPipsSVG(code, count, fourColour) {
  const suit = /** @type {import("./palette.js").Suit} */ (code.slice(-1));
  const lit = pipsOf(code.slice(0, -1)).slice(0, count);
  return picture(
    "0 0 250 350",
    lit
      .map((place) => {
        const halo = disc(place.x, place.y, Math.round(place.size * 0.6));
        return (
          flat(halo, LIT) +
          line(halo, GOLD, 4) +
          pip({ ...place, size: place.size * 0.8 }, suit, tonesOf(suit, fourColour).sign)
        );
      })
      .join(""),
  );
}
