// The backs that are earned. As in backs.js, each repeat is merged into one path.
import { FRAME, field, grid } from "./backs.js";
import { BRONZE, GOLD, INK, PAPER, RED, ROSE } from "./palette.js";
import { at, beads, bothEnds, disc, flat, group, leaf, line, mirrored, oval, petals, star, times } from "./svg.js";

/** Two whales, each spouting over its waves. */
function ocean() {
  /** @type {(y: number) => string} */
  const waves = (y) => `M11 ${y}${"q19 16 38 0".repeat(6)}V176H11Z`;
  return (
    field("#b6ecf2") +
    bothEnds(
      flat(disc(205, 45, 17), GOLD),
      line("M92 66V50Q90 34 76 40M92 50Q94 34 108 40", "#2aa5c9", 5),
      flat(disc(66, 50, 3.5) + disc(118, 50, 3.5) + disc(92, 28, 3.5), "#2aa5c9"),
      flat(
        "M36 122C32 56 134 54 152 104Q164 122 180 100Q160 94 162 76Q180 76 187 88Q198 78 215 84Q212 102 196 104Q192 152 120 152Q44 156 36 122Z",
        "#27479a",
      ),
      flat("M37 118Q84 136 124 122Q140 140 120 152Q44 156 37 118Z", PAPER),
      flat(disc(84, 103, 7), PAPER),
      flat(disc(83, 103, 4.5), INK),
      flat(oval(98, 116, 7, 4.5), ROSE),
      flat(waves(138), "#2aa5c9"),
      flat(waves(158), "#14759f"),
    ) +
    flat(
      times(5, (i) => star(49 + i * 38, 175, 4, 7, 2.5)),
      PAPER,
    )
  );
}

/** Two rockets round a ringed planet. */
function rocket() {
  const ship = group(
    "translate(125 74) rotate(62)",
    flat("M-11 32Q-14 56 0 76Q14 56 11 32Z", "#ff8d36"),
    flat("M-6 32Q-7 48 0 58Q7 48 6 32Z", "#ffe27a"),
    mirrored(flat("M16 4Q34 16 31 42L12 28Z", "#ef5d52")),
    flat("M0-56C26-34 24 6 14 33H-14C-24 6-26-34 0-56Z", PAPER),
    flat("M0-56Q12-46 17-30H-17Q-12-46 0-56Z", "#ef5d52"),
    flat(disc(0, -8, 12), "#414a6e"),
    flat(disc(0, -8, 8), "#8fd0ff"),
  );
  return (
    field("#3a1f6e") +
    FRAME +
    bothEnds(
      flat(star(45, 48, 4, 14, 4) + star(205, 108, 4, 12, 3.5) + star(38, 150, 4, 9, 3) + star(208, 36, 4, 7, 2), GOLD),
      flat(disc(84, 34, 2) + disc(34, 84, 2) + disc(176, 92, 2) + disc(218, 72, 2) + disc(150, 116, 2), PAPER),
      ship,
    ) +
    group(
      "translate(125 175) rotate(-18)",
      line(oval(0, 0, 76, 17), "#7df3dc", 7),
      flat(disc(0, 0, 43), "#ff9f6e"),
      line("M-31-23Q0-15 31-23M-38-6Q0 4 38-6M-24 30Q0 35 24 30", "#e56b62", 6),
      line("M-76 0A76 17 0 0 0 76 0", "#7df3dc", 7),
    )
  );
}

/** The firebird's tail, in the red and gold of painted wood. */
function firebird() {
  const plume = mirrored(
    flat(leaf(0, 92, 0, -66) + leaf(14, 86, 48, -44), RED),
    flat(leaf(0, 78, 0, -40) + leaf(24, 77, 28, -26), GOLD),
    line("M50 86Q92 84 90 52Q88 32 72 36Q62 42 72 48", GOLD, 3),
    flat(disc(88, 104, 7) + disc(76, 96, 5) + disc(92, 90, 4) + disc(30, 36, 5), RED),
  );
  return (
    field("#241a1c") +
    FRAME +
    bothEnds(at(125, 0, plume)) +
    at(
      125,
      175,
      flat(petals(12, 30, 64, 0.5), RED),
      flat(petals(12, 26, 54), GOLD),
      flat(beads(12, 60, 5.5), "#23907f"),
      flat(beads(12, 60, 2.2), PAPER),
      flat(disc(0, 0, 37), "#ff8d36"),
      flat(disc(0, 0, 32), "#241a1c"),
      flat(petals(8, 6, 23), PAPER),
      flat(disc(0, 0, 8), RED),
    )
  );
}

/** A dragon's eye among its scales. */
function dragon() {
  /** @type {(odd: number) => string} */
  const scales = (odd) =>
    grid(
      7 - odd,
      5,
      (c, r) => `M${27 + odd * 14 + c * 28} ${26 + odd * 15 + r * 30}q0 13 14 18q14-5 14-18q-7 0-14-4q-7 4-14 4Z`,
    );
  return (
    field("#0e3d33") +
    bothEnds(flat(scales(0), "#2c9a62"), flat(scales(1), "#1a6f52")) +
    FRAME +
    at(
      125,
      175,
      flat(star(0, 0, 16, 94, 72), BRONZE),
      flat(star(0, 0, 8, 98, 62), GOLD),
      flat(disc(0, 0, 66), "#5b2378"),
      flat(beads(24, 59, 2), GOLD),
      flat("M-56 0Q0-66 56 0Q0 66-56 0Z", INK),
      flat("M-49 0Q0-56 49 0Q0 56-49 0Z", "#ff8d36"),
      flat(disc(0, 0, 25), "#ffe27a"),
      flat("M0-26Q15 0 0 26Q-15 0 0-26Z", INK),
      flat(disc(9, -10, 5), PAPER),
    )
  );
}

/** @type {Record<string, () => string>} */
export const EARNED_DESIGNS = { ocean, rocket, firebird, dragon };
