import { sign } from "./suits.js";
import { group, times } from "./svg.js";

/**
 * Per rank: the pip size, then the y of each side pair and of each centre pip.
 * @type {Record<string, [number, number[], number[]]>}
 */
const LAYOUTS = {
  2: [84, [], [88, 262]],
  3: [78, [], [72, 175, 278]],
  4: [62, [80, 270], []],
  5: [62, [80, 270], [175]],
  6: [62, [74, 175, 276], []],
  7: [56, [64, 175, 286], [119]],
  8: [56, [64, 175, 286], [119, 231]],
  9: [53, [54, 134, 216, 296], [172]],
  10: [52, [52, 136, 214, 298], [94, 256]],
};

/** @type {(rank: string, suit: import("./palette.js").Suit, colour: string) => string} */
export function pips(rank, suit, colour) {
  const [size, sides, centre] = LAYOUTS[rank];
  /** @type {(x: number, y: number) => string} */
  const pip = (x, y) =>
    y > 175 ? group(`rotate(180 ${x} ${y})`, sign(suit, x, y, size, colour)) : sign(suit, x, y, size, colour);
  const x = size > 56 ? 35 : 37;
  return (
    times(sides.length, (i) => pip(125 - x, sides[i]) + pip(125 + x, sides[i])) +
    times(centre.length, (i) => pip(125, centre[i]))
  );
}
