// Dozens of backs move at once, so each repeat is merged into one path.
import { GOLD, INK, PAPER, ROSE } from "./palette.js";
import { at, beads, bothEnds, disc, flat, line, plate, polar, round, star, times } from "./svg.js";

/** @type {(fill: string) => string} */
const field = (fill) => plate(11, 10, `fill="${fill}"`);
const FRAME = plate(19, 5, `fill="none" stroke="${GOLD}" stroke-width="2"`);

/** @type {(columns: number, rows: number, draw: (column: number, row: number) => string) => string} */
const grid = (columns, rows, draw) => times(columns * rows, (i) => draw(i % columns, Math.floor(i / columns)));

/** Path data for a leaf from its stalk to its tip. @type {(x: number, y: number, dx: number, dy: number) => string} */
const leaf = (x, y, dx, dy) => {
  const [cx, cy] = [round(dx / 2 + dy * 0.42), round(dy / 2 - dx * 0.42)];
  return `M${round(x)} ${round(y)}q${cx} ${cy} ${dx} ${dy}q${-cx} ${-cy} ${-dx} ${-dy}Z`;
};

/** A harlequin lattice under a rosette. */
function crimson() {
  return (
    field("#b5202f") +
    flat(
      grid(5, 6, (c, r) => `M${45 + c * 40} ${25 + r * 50}l20 25-20 25-20-25Z`),
      "#8a1428",
    ) +
    flat(
      grid(4, 5, (c, r) => `M${65 + c * 40} ${67 + r * 50}l6 8-6 8-6-8Z`),
      GOLD,
    ) +
    line(
      grid(5, 6, (c, r) => `M${45 + c * 40} ${25 + r * 50}l20 25-20 25-20-25Z`),
      "#e0685f",
      1.4,
    ) +
    FRAME +
    at(
      125,
      175,
      flat("M0-100L80 0L0 100L-80 0Z", GOLD),
      flat("M0-93L74 0L0 93L-74 0Z", "#6e0f22"),
      flat(star(0, -68, 4, 12, 4) + star(0, 68, 4, 12, 4) + beads(24, 48, 2), GOLD),
      flat(
        times(8, (i) => leaf(...polar(10, (i + 0.5) / 8), ...polar(28, (i + 0.5) / 8))),
        "#e0685f",
      ),
      flat(
        times(8, (i) => leaf(...polar(10, i / 8), ...polar(33, i / 8))),
        PAPER,
      ),
      flat(disc(0, 0, 8), GOLD),
    )
  );
}

/** A compass star in its orbits, between two moons. */
function midnight() {
  return (
    field("#1b2559") +
    FRAME +
    bothEnds(
      flat("M121 34A22 22 0 1 0 147 60A18 18 0 0 1 121 34Z", GOLD),
      flat(
        star(48, 52, 4, 15, 4) +
          star(202, 52, 4, 15, 4) +
          star(143, 42, 4, 7, 2) +
          star(40, 104, 4, 8, 2.5) +
          star(210, 104, 4, 8, 2.5),
        PAPER,
      ),
      flat(
        [
          [80, 38],
          [74, 76],
          [170, 36],
          [176, 76],
          [32, 78],
          [218, 78],
          [92, 60],
          [162, 60],
          [30, 130],
          [220, 130],
        ]
          .map(([x, y]) => disc(x, y, 2))
          .join(""),
        "#9db0ee",
      ),
    ) +
    at(
      125,
      175,
      flat(disc(0, 0, 86), "#27357a"),
      flat(star(0, 0, 32, 72, 50), "#3d50a5"),
      line(disc(0, 0, 86), GOLD, 2),
      flat(beads(32, 78, 1.8), "#9db0ee"),
      flat(
        times(4, (i) => `M${polar(56, i / 4 + 0.125)}L${polar(20, i / 4)}L0 0L${polar(20, i / 4 + 0.25)}Z`),
        PAPER,
      ),
      flat(star(0, 0, 4, 84, 20), GOLD),
      flat(
        times(4, (i) => `M0 0L${polar(84, i / 4)}L${polar(20, i / 4 + 0.125)}Z`),
        "#c58a22",
      ),
    )
  );
}

/** Rows of leaves growing both ways from a daisy. */
function forest() {
  /** @type {(odd: number) => string} */
  const leaves = (odd) =>
    grid(3, 5, (c, r) =>
      (c + r) % 2 === odd ? leaf(59 + c * 66, 60 + r * 27, -27, -22) + leaf(59 + c * 66, 60 + r * 27, 27, -22) : "",
    );
  return (
    field("#1f6b3c") +
    FRAME +
    bothEnds(
      flat(leaves(0), "#a9d98a"),
      flat(leaves(1), "#55a85e"),
      line("M59 36V175M125 36V175M191 36V175", "#e3f2c4", 2),
      flat(times(3, (c) => disc(59 + c * 66, 34, 5)) + grid(2, 4, (c, r) => disc(92 + c * 66, 55 + r * 27, 2.5)), GOLD),
    ) +
    at(
      125,
      175,
      flat(disc(0, 0, 52), GOLD),
      flat(disc(0, 0, 49), "#124528"),
      flat(
        times(12, (i) => leaf(...polar(14, i / 12), ...polar(30, i / 12))),
        PAPER,
      ),
      flat(disc(0, 0, 12) + disc(-66, 0, 5) + disc(66, 0, 5), GOLD),
    )
  );
}

/** A smiling sun at each end of a winding rainbow. */
function sunny() {
  return (
    field("#4fb8ea") +
    ["#ef5d52", "#ff9f3e", "#ffdf5e", "#6cc96b"]
      .map((colour, i) => {
        const [a, b] = [60 - i * 10, 30 + i * 10];
        return line(
          `M${80 - a} 175A${a} ${a * 0.7} 0 0 1 ${80 + a} 175A${b} ${b * 0.7} 0 0 0 ${170 + b} 175`,
          colour,
          9,
        );
      })
      .join("") +
    bothEnds(
      flat(star(150, 78, 12, 58, 41), "#ff9f3e"),
      flat(disc(150, 78, 38), "#ffdf5e"),
      flat(disc(126, 86, 6.5) + disc(174, 86, 6.5), ROSE),
      flat(disc(137, 72, 4.5) + disc(163, 72, 4.5), INK),
      line("M138 88Q150 103 162 88", INK, 3.5),
      flat(
        `${disc(36, 66, 12) + disc(56, 58, 19) + disc(76, 67, 11)}M36 60V78H76V60Z${disc(28, 184, 13) + disc(46, 180, 16) + disc(64, 185, 12)}M28 180V197H64V180Z`,
        PAPER,
      ),
    )
  );
}

/** @type {Record<string, () => string>} */
export const BACK_DESIGNS = { crimson, midnight, forest, sunny };
