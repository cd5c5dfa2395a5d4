import { sign } from "./suits.js";
import { group } from "./svg.js";

/**
 * Per rank: the pip size, then the y of each side pair and of each centre pip.
 * @type {Record<string, [number, number[], number[]]>}
 */
const LAYOUTS = {
  2: [84, [], [88, 262]],
  3: [78, [], [72, 175, 278]],
  4: [58, [66, 284], []],
  5: [58, [66, 284], [175]],
  6: [58, [66, 175, 284], []],
  7: [55, [64, 175, 286], [119.5]],
  8: [55, [64, 175, 286], [119.5, 230.5]],
  9: [51, [52, 132, 218, 298], [173]],
  10: [50, [50, 136, 214, 300], [93, 257]],
};
// Any wider and the top pips would crowd the index.
const SPREAD = 36;

/**
 * A rank's pips in the order in which they are counted: row by row.
 * @param {string} rank
 */
export function pipsOf(rank) {
  const [size, sides, centre] = LAYOUTS[rank];
  return [
    ...sides.flatMap((y) => [125 - SPREAD, 125 + SPREAD].map((x) => ({ x, y, size }))),
    ...centre.map((y) => ({ x: 125, y, size })),
  ].sort((a, b) => a.y - b.y);
}

/** @type {(pip: { x: number, y: number, size: number }, suit: import("./palette.js").Suit, colour: string) => string} */
export const pip = ({ x, y, size }, suit, colour) =>
  y > 175 ? group(`rotate(180 ${x} ${y})`, sign(suit, x, y, size, colour)) : sign(suit, x, y, size, colour);

/** @type {(rank: string, suit: import("./palette.js").Suit, colour: string) => string} */
export const pips = (rank, suit, colour) =>
  pipsOf(rank)
    .map((place) => pip(place, suit, colour))
    .join("");
