// Pictures that explain a sum, each 300 by 120. Numerals are drawn like the cards' indices.
import { GLYPHS } from "./indices.js";
import { GOLD, INK, PAPER, RED } from "./palette.js";
import { at, box, disc, flat, group, line, picture, round, times } from "./svg.js";

/** The near player's colour and the far one's, as on the table. */
const SIDES = [GOLD, "#8fd0ff"];
const FAINT = "#ffffff55";
/** @type {Record<string, string>} */
const DIGITS = { ...GLYPHS, 0: "M-14 14C-14-5 14-5 14 14V32C14 51-14 51-14 32Z", 1: "M-8 8L3 0V46" };

/** A number `height` high, centred on (x, y). @type {(number: number, x: number, y: number, height: number, colour: string) => string} */
export function numeral(number, x, y, height, colour) {
  const digits = [...String(number)];
  const strokes = digits.map((digit, i) => at(38 * (i - (digits.length - 1) / 2), -23, line(DIGITS[digit], colour, 9)));
  return group(`translate(${round(x)} ${round(y)}) scale(${(height / 46).toFixed(2)})`, ...strokes);
}

/** @type {(body: string) => string} */
const board = (body) => picture("0 0 300 120", body);

/**
 * Counters in frames of ten, so that five and ten are seen without counting.
 * @type {(count: number, draw: (i: number, x: number, y: number) => string) => string}
 */
function tenFrames(count, draw) {
  const frames = count > 10 ? 2 : 1;
  const cells = times(frames * 10, (i) => {
    const x = (i % 5) * 28 + Math.floor(i / 10) * 152;
    const y = Math.floor((i % 10) / 5) * 28;
    return line(`M${x} ${y}h28v28h-28Z`, FAINT, 1.2) + (i < count ? draw(i, x + 14, y + 14) : "");
  });
  return board(group(frames === 2 ? "translate(4 32)" : "translate(24 10) scale(1.8)", cells));
}

/** @type {(first: number, second: number, isNumbered: boolean) => string} */
export const sumPicture = (first, second, isNumbered) =>
  tenFrames(
    first + second,
    (i, x, y) => flat(disc(x, y, 11.5), i < first ? GOLD : PAPER) + (isNumbered ? numeral(i + 1, x, y, 9.5, INK) : ""),
  );

/** @type {(whole: number, taken: number, isNumbered: boolean) => string} */
export const differencePicture = (whole, taken, isNumbered) =>
  tenFrames(whole, (i, x, y) =>
    i < whole - taken
      ? flat(disc(x, y, 11.5), GOLD) + (isNumbered ? numeral(i + 1, x, y, 11, INK) : "")
      : flat(disc(x, y, 10), "#ffffffb0") + line(`M${x - 9} ${y - 9}l18 18m0-18l-18 18`, RED, 2.5),
  );

/** Columns of dots; numbered, each has the running total under it. @type {(columns: number, rows: number, isNumbered: boolean) => string} */
export function productPicture(columns, rows, isNumbered) {
  const step = Math.min(26, 98 / rows);
  const [left, top] = [150 - (columns - 1) * 14.5, 51 - ((rows - 1) * step) / 2];
  return board(
    times(columns, (column) => {
      const x = left + column * 29;
      return (
        flat(box(x - 12.5, round(top - step / 2 - 1), 25, round(rows * step + 2), 6), "#00000038") +
        flat(
          times(rows, (row) => disc(x, top + row * step, round(step * 0.41))),
          column < 5 ? GOLD : PAPER,
        ) +
        numeral(isNumbered ? (column + 1) * rows : rows, x, top + (rows - 0.5) * step + 11, 10, PAPER)
      );
    }),
  );
}

/** A bar of `parts`, the first `filled` of them coloured. @type {(filled: number, parts: number, width: number, height: number, colour: string) => string} */
const bar = (filled, parts, width, height, colour) =>
  flat(`M0 0H${width}V${height}H0Z`, PAPER) +
  flat(`M0 0H${round((width * filled) / parts)}V${height}H0Z`, colour) +
  line(
    `M0 0H${width}V${height}H0Z${times(parts - 1, (i) => `M${round((width * (i + 1)) / parts)} 0V${height}`)}`,
    INK,
    1.8,
  );

/** Strong enough to tell from the empty parts, for the near player and the far. */
const FILLS = ["#e07b00", "#2b72d9"];

/** @type {(score: Score, side: number) => string} */
export const fractionBar = ({ num, den }, side) => picture("-1 -1 132 28", bar(num, den, 130, 26, FILLS[side]));

/** A bar with all its parts counted below it, and the coloured ones above. @type {(score: Score, side: number) => string} */
export const fractionPicture = ({ num, den }, side) =>
  board(
    at(10, 38, bar(num, den, 280, 44, FILLS[side])) +
      times(num, (i) => numeral(i + 1, 10 + (280 * (i + 0.5)) / den, 22, 15, SIDES[side])) +
      times(den, (i) => numeral(i + 1, 10 + (280 * (i + 0.5)) / den, 98, 13, PAPER)),
  );

/**
 * Two scores as bars on one scale, the far player's above, with a line through the end of the shorter.
 * @param {Score[]} scores The near player's and the far one's.
 * @param {boolean} areFractions
 */
export function comparisonPicture(scores, areFractions) {
  const longest = areFractions ? 1 : Math.max(...scores.map(({ num }) => num), 1);
  const widths = scores.map(({ num, den }) => round((236 * num) / den / longest));
  const bars = scores.map(({ num, den }, side) => {
    const label = areFractions
      ? numeral(num, -26, 7, 14, SIDES[side]) + line("M-37 19h22", SIDES[side]) + numeral(den, -26, 31, 14, SIDES[side])
      : numeral(num, -28, 19, 19, SIDES[side]);
    const units = longest <= 20 ? Math.max(num, 1) : 1;
    const drawing = areFractions
      ? bar(num, den, 236, 38, FILLS[side])
      : bar(units, units, widths[side], 38, FILLS[side]);
    return at(56, side ? 12 : 70, label, drawing);
  });
  return board(
    bars.join("") +
      line(`M${56 + Math.min(...widths)} 3V117`, RED, 5) +
      line(`M${56 + Math.min(...widths)} 3V117`, PAPER, 2),
  );
}
