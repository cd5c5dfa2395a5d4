import { sign } from "./suits.js";
import { at, bothEnds, disc, flat, line, star } from "./svg.js";

/** Centre lines of the glyphs: 46 high, centred on x = 0. @type {Record<string, string>} */
export const GLYPHS = {
  2: "M-14 12C-13-4 14-4 14 12C14 23-3 31-14 46H15",
  3: "M-13 0H13L-2 18C20 16 20 46-1 46Q-11 46-15 38",
  4: "M8 46V0H6L-17 33H17",
  5: "M12 0H-10L-12 21C0 13 15 18 15 31C15 48-8 50-14 39",
  6: "M7 0Q-15 9-15 31A15 15 0 0 0 15 31A15 14 0 0 0-15 31",
  7: "M-15 0H15Q0 22-4 46",
  8: "M0 21A12 10.5 0 0 1 0 0A12 10.5 0 0 1 0 21A15 12.5 0 0 1 0 46A15 12.5 0 0 1 0 21",
  9: "M-7 46Q15 37 15 15A15 15 0 0 0-15 15A15 14 0 0 0 15 15",
  10: "M-19 4L-14 0V46M-1 11C-1-4 18-4 18 11V35C18 50-1 50-1 35Z",
  J: "M-1 0H12V32C12 50-13 50-14 34",
  Q: "M-16 17C-16-6 16-6 16 17V28C16 51-16 51-16 28ZM3 32L18 49",
  K: "M-13 0V46M14 0L-13 28M-2 18L16 46",
  A: "M-17 46L-1 0H1L17 46M-11 33H11",
};

/** @type {Record<string, string>} */
const RUSSIAN = {
  J: "M-13 21H0C16 21 16 0 0 0H-13V46H2C20 46 20 21 0 21",
  Q: "M-19 49V40H19V49M12 40V0H-6Q-6 28-14 40",
  K: "M-13 0V46M14 0L-3 22H-13M-3 22L16 46",
  A: "M-17 0H17M0 0V46",
};

// Everything stays left of x = 67, the strip that shows when cards are fanned.
const X = 32;

/** @type {(rank: string, suit: import("./palette.js").Suit, lang: string, colour: string) => string} */
export function indices(rank, suit, lang, colour) {
  const glyph = (lang === "ru" && RUSSIAN[rank]) || GLYPHS[rank];
  return bothEnds(at(X, 20, line(glyph, colour, rank === "10" ? 8.5 : 9.5)), sign(suit, X, 95, 34, colour));
}

/** A cap and bells over a star reads in any language. @type {(colour: string) => string} */
export function jokerIndices(colour) {
  const cap =
    "M-14 39Q-12 22-20 24C-20 10-8 12-5 22Q-8 6 5 1Q3 12 5 22C8 12 20 10 20 24Q12 22 14 39ZM-14 42H14V48H-14Z";
  return bothEnds(
    at(X, 17, flat(cap + disc(-21, 29, 4) + disc(21, 29, 4) + disc(9, 1, 4) + star(0, 76, 5, 20, 9), colour)),
  );
}
