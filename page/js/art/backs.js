// Dozens of backs move at once, so each repeat is merged into one path.
import { GOLD, INK, PAPER, ROSE } from "./palette.js";
import { at, beads, bothEnds, disc, flat, leaf, line, petals, plate, polar, star, times } from "./svg.js";

/** @type {(fill: string) => string} */
export const field = (fill) => plate(11, 10, `fill="${fill}"`);
export const FRAME = plate(19, 5, `fill="none" stroke="${GOLD}" stroke-width="2"`);

/** @type {(columns: number, rows: number, draw: (column: number, row: number) => string) => string} */
export const grid = (columns, rows, draw) => times(columns * rows, (i) => draw(i % columns, Math.floor(i / columns)));

/** A harlequin lattice under two crowns. */
function crimson() {
  const lattice = grid(5, 6, (c, r) => `M${45 + c * 40} ${25 + r * 50}l20 25-20 25-20-25Z`);
  return (
    field("#b5202f") +
    `<path d="${lattice}" fill="#8a1428" stroke="#e0685f" stroke-width="1.4"/>` +
    flat(
      grid(4, 5, (c, r) => `M${65 + c * 40} ${67 + r * 50}l6 8-6 8-6-8Z`),
      GOLD,
    ) +
    FRAME +
    flat("M125 71L208 175L125 279L42 175Z", GOLD) +
    flat("M125 78L202 175L125 272L48 175Z", "#6e0f22") +
    bothEnds(
      flat("M101 161L94 131L112 144L125 121L138 144L156 131L149 161ZM101 164H149V171H101Z", GOLD),
      flat(
        disc(125, 117, 4.5) + disc(94, 131, 4) + disc(156, 131, 4) + star(76, 175, 4, 13, 4) + star(125, 99, 4, 8, 2.5),
        PAPER,
      ),
      flat("M125 142l5 7-5 7-5-7Z", "#b5202f"),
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
      flat(petals(12, 14, 30), PAPER),
      flat(disc(0, 0, 12) + disc(-66, 0, 5) + disc(66, 0, 5), GOLD),
    )
  );
}

/** A smiling sun under a rainbow at each end. */
function sunny() {
  const rainbow = ["#ef5d52", "#ff9f3e", "#ffdf5e", "#6cc96b"].map((colour, i) => {
    const r = 91 - i * 9;
    return line(`M${125 - r} 136V122A${r} ${r} 0 0 1 ${125 + r} 122V136`, colour, 9.5);
  });
  /** @type {(x: number) => string} */
  const cloud = (x) => `M${x} 160a12 12 0 0 1-2-24a18 18 0 0 1 34-4a14 14 0 0 1 4 28Z`;
  return (
    field("#4fb8ea") +
    bothEnds(
      ...rainbow,
      flat(star(125, 119, 12, 52, 39), "#ff9f3e"),
      flat(disc(125, 119, 35), "#ffdf5e"),
      flat(disc(103, 125, 6) + disc(147, 125, 6), ROSE),
      flat(disc(113, 112, 4.5) + disc(137, 112, 4.5), INK),
      line("M114 127Q125 142 136 127", INK, 3.5),
      flat(cloud(30) + cloud(185) + star(35, 36, 5, 13, 6.5) + star(215, 36, 5, 13, 6.5), PAPER),
    )
  );
}

/** @type {Record<string, () => string>} */
export const BACK_DESIGNS = { crimson, midnight, forest, sunny };
