import { sign } from "./suits.js";
import { group, times } from "./svg.js";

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

/** @type {(rank: string, suit: import("./palette.js").Suit, colour: string) => string} */
export function pips(rank, suit, colour) {
  const [size, sides, centre] = LAYOUTS[rank];
  /** @type {(x: number, y: number) => string} */
  const pip = (x, y) =>
    y > 175 ? group(`rotate(180 ${x} ${y})`, sign(suit, x, y, size, colour)) : sign(suit, x, y, size, colour);
  return (
    times(sides.length, (i) => pip(125 - SPREAD, sides[i]) + pip(125 + SPREAD, sides[i])) +
    times(centre.length, (i) => pip(125, centre[i]))
  );
}
