/** @typedef {import("./palette.js").Suit} Suit */

/** Each sign is 100 high and centred on the origin. @type {Record<Suit, string>} */
export const SIGNS = {
  C: "M-17-11A23 23 0 1 1 17-11A23.5 23.5 0 1 1 5 24Q7 41 18 50H-18Q-7 41-5 24A23.5 23.5 0 1 1-17-11Z",
  D: "M0-52Q18-23 41 0Q18 23 0 52Q-18 23-41 0Q-18-23 0-52Z",
  H: "M0 48C-14 26-47 6-47-21C-47-50-9-55 0-25C9-55 47-50 47-21C47 6 14 26 0 48Z",
  S: "M0-51C12-30 45-14 45 11C45 35 15 40 5 22Q6 40 18 50H-18Q-6 40-5 22C-15 40-45 35-45 11C-45-14-12-30 0-51Z",
};

/**
 * A suit sign `size` high, centred on (x, y).
 * @type {(suit: Suit, x: number, y: number, size: number, fill: string) => string}
 */
export const sign = (suit, x, y, size, fill) =>
  `<path transform="translate(${x} ${y}) scale(${size / 100})" d="${SIGNS[suit]}" fill="${fill}" stroke="none"/>`;
