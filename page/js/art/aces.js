import { BRONZE, GOLD, INK, PAPER, RED } from "./palette.js";
import { sign } from "./suits.js";
import { at, beads, disc, flat, group, leaf, line, mirrored, polar, star, times } from "./svg.js";

const LEAF = "M0 0Q-9-12 0-25Q9-12 0 0Z";

/** @type {() => string} */
function spade() {
  const laurel = times(4, (i) =>
    group(
      `translate(${10 + i * 11} ${117 - i * i * 1.2 - i * 3.6}) rotate(${-i * 10})`,
      group("rotate(48) scale(.7)", flat(LEAF, BRONZE)),
      group("rotate(108) scale(.7)", flat(LEAF, GOLD)),
    ),
  );
  const rays = times(8, (i) => {
    const turns = (i + 2.5) / 46;
    return `M${polar(40, turns)}L${polar(i % 2 ? 88 : 97, turns)}`;
  });
  return (
    group("translate(0 14) scale(.92)", mirrored(line("M-12 122Q26 114 46 94", BRONZE), laurel)) +
    at(0, 12, mirrored(line(rays, GOLD, 2.6))) +
    sign("S", 0, 0, 172, INK) +
    mirrored(
      line("M0-69C20-42 68-19 68 19C68 48 30 55 15 32C5 14 22-3 37 3C52 10 48 31 35 30C27 29 26 19 34 17", GOLD, 2.6),
      group("translate(2 -8) rotate(48) scale(1.1)", flat(LEAF, GOLD)),
      flat(disc(34, 17, 3.5) + disc(13, -38, 2.2) + disc(33, -15, 2.2), GOLD),
    ) +
    group("translate(0 -12) scale(1.5)", flat(LEAF, GOLD)) +
    line("M0 20V62", GOLD, 2.6) +
    sign("D", 0, 6, 24, GOLD) +
    sign("D", 0, 6, 13, RED) +
    sign("D", 0, 68, 16, GOLD) +
    flat(`M-22-102L-29-131L-13-118L0-139L13-118L29-131L22-102ZM-22-99H22V-93H-22Z`, GOLD) +
    flat(disc(0, -141, 4.5) + disc(-30, -133, 4) + disc(30, -133, 4), BRONZE) +
    sign("D", 0, -113, 13, RED) +
    flat(star(0, 103, 4, 9, 3), GOLD)
  );
}

/** @type {(suit: import("./palette.js").Suit, colour: string) => string} */
export function ace(suit, colour) {
  if (suit === "S") return at(125, 175, spade());
  const [y, size, flower] = { C: [-5, 116, 0], D: [0, 134, 0], H: [8, 116, 2] }[suit];
  return at(
    125,
    175,
    flat(star(0, 0, 32, 93, 85), GOLD),
    flat(disc(0, 0, 81), PAPER),
    flat(beads(48, 76, 1.4), BRONZE),
    sign(suit, 0, y, size, colour),
    at(
      0,
      y + flower,
      flat(
        times(8, (i) => leaf(...polar(6, i / 8), ...polar(i % 2 ? 13 : 20, i / 8))),
        PAPER,
      ),
      flat(disc(0, 0, 4), GOLD),
    ),
    times(2, (i) =>
      group(
        `rotate(${180 * i}) translate(0 -101)`,
        flat(LEAF, BRONZE),
        mirrored(group("translate(4 1) rotate(58) scale(.9)", flat(LEAF, GOLD))),
        flat(disc(0, -33, 3), colour),
      ),
    ),
  );
}
