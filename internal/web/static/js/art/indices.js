import { sign } from "./suits.js";
import { at, bothEnds, disc, flat, line, star } from "./svg.js";

/** Centre lines of the glyphs: 46 high, centred on x = 0. @type {Record<string, string>} */
const GLYPHS = {
  2: "M-14 12C-13-4 14-4 14 12C14 23-3 31-14 46H15",
  3: "M-13 0H13L-2 18C20 16 20 46-1 46Q-11 46-15 38",
  4: "M8 46V0H6L-17 33H17",
  5: "M12 0H-10L-12 21C0 13 15 18 15 31C15 48-8 50-14 39",
  6: "M7 0Q-15 9-15 31A15 15 0 0 0 15 31A15 14 0 0 0-15 31",
  7: "M-15 0H15Q0 22-4 46",
  8: "M0 21A12 10.5 0 0 1 0 0A12 10.5 0 0 1 0 21A15 12.5 0 0 1 0 46A15 12.5 0 0 1 0 21",
  9: "M-7 46Q15 37 15 15A15 15 0 0 0-15 15A15 14 0 0 0 15 15",
  10: "M-21 5L-15 0V46M-1 12C-1-4 20-4 20 12V34C20 50-1 50-1 34Z",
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
const X = 34;

/** @type {(rank: string, suit: import("./palette.js").Suit, lang: string, colour: string) => string} */
export function indices(rank, suit, lang, colour) {
  const glyph = (lang === "ru" && RUSSIAN[rank]) || GLYPHS[rank];
  return bothEnds(at(X, 20, line(glyph, colour, rank === "10" ? 8.5 : 9.5)), sign(suit, X, 97, 36, colour));
}

/** A cap and bells over a star reads in any language. @type {(colour: string) => string} */
export function jokerIndices(colour) {
  const cap = "M-15 38Q-13 22-21 22Q-14 10-7 24Q-7 12 0 5Q7 12 7 24Q14 10 21 22Q13 22 15 38ZM-15 41H15V48H-15Z";
  return bothEnds(
    at(X, 17, flat(cap + disc(-21, 26, 4) + disc(21, 26, 4) + disc(0, 3, 4.5) + star(0, 76, 5, 20, 9), colour)),
  );
}
