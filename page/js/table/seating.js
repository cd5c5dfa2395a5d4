// Who sits where, and how the table is laid out on a screen.

/**
 * `rows` has a bench of players on each side of the felt. On a wide screen two players take the
 * `sides`, and more sit in one `line`.
 * @typedef {"rows" | "sides" | "line"} Layout
 */
/**
 * @typedef {object} Seating
 * @property {number} count
 * @property {number} first The seat that has the first colour, and the first Flip button.
 * @property {number[]} people The seats that have a Flip button.
 * @property {number[]} near The bench at the bottom, from the left.
 * @property {number[]} far The bench at the top, from the left.
 */

const WIDE = 1.15;
const TABLET_HEIGHT = 600;

/** Every seat, going round the table from one of them. @type {(count: number, first: number) => number[]} */
export const roundFrom = (count, first) => Array.from({ length: count }, (_, i) => (first + i) % count);

/** A seat's colour, the same on the table and in the chart. @type {(seat: number, count: number, first: number) => number} */
export const colourOf = (seat, count, first) => (seat - first + count) % count;

/**
 * Two who share a device face each other. With more seats, two people share the near bench, so
 * that no bench has more than two buttons.
 * @type {(count: number, first: number, people: number[]) => Seating}
 */
export function seatingOf(count, first, people) {
  const order = roundFrom(count, first);
  const neighbour = count > 2 ? order.slice(1).find((seat) => people.includes(seat)) : undefined;
  const near = neighbour === undefined ? [first] : [neighbour, first];
  return { count, first, people, near, far: order.filter((seat) => !near.includes(seat)) };
}

/** @type {(seating: Seating, screen: { width: number, height: number, isTouch: boolean }) => Layout} */
export function layoutOf({ count, people }, { width, height, isTouch }) {
  if (width <= height * WIDE) return "rows";
  if (count === 2) return "sides";
  return people.length > 2 && isTouch && height >= TABLET_HEIGHT ? "rows" : "line";
}
