// Rank sets the silhouette: spiked crown and beard, tall kokoshnik and long hair, or feathered cap.
// Suit sets the details. A figure is drawn about x = 0, down to the card's middle at y = 175.
import { EYES, GRIN, head, LASHES, LIPS, SKIN, SMILE, WINK } from "./faces.js";
import { GOLD, INK, PAPER, RED, TEAL } from "./palette.js";
import { PROPS } from "./props.js";
import { sign } from "./suits.js";
import { at, bothEnds, disc, flat, group, inked, line, mirrored, polar, rod, shape, times } from "./svg.js";

/** @typedef {import("./palette.js").Suit} Suit */
/** @typedef {(suit: Suit, tones: import("./palette.js").Tones, skin: string, hair: string) => string} Figure */

const SNOW = "#f3f3f6";

/** Skin and hair. @type {Record<string, [string, string]>} */
const LOOKS = {
  KS: [SKIN.warm, SNOW],
  KH: [SKIN.fair, "#cf6f2e"],
  KD: [SKIN.brown, SNOW],
  KC: [SKIN.warm, "#875233"],
  QS: [SKIN.fair, "#3d3148"],
  QH: [SKIN.fair, "#f0b94a"],
  QD: [SKIN.warm, "#b8532a"],
  QC: [SKIN.brown, "#4a2e27"],
  JS: [SKIN.tan, "#3d3148"],
  JH: [SKIN.warm, "#70432b"],
  JD: [SKIN.fair, "#f0b94a"],
  JC: [SKIN.fair, "#cf6f2e"],
};

/** @type {Record<string, string>} */
const BACKDROPS = { K: "#fcecbd", Q: "#fbe0dc", J: "#d9eeea" };
// Notched at two corners to leave the indices on bare paper.
const PANEL =
  "M76 12H228Q238 12 238 22V214Q238 224 228 224H194Q184 224 184 234V328Q184 338 174 338H22Q12 338 12 328V136Q12 126 22 126H56Q66 126 66 116V22Q66 12 76 12Z";
const ROBE = "M-92 175C-92 142-58 126-22 120H22C58 126 92 142 92 175Z";

/** @type {Record<Suit, string>} */
const CROWNS = {
  S: "M-33 62L-42 27L-26 43L-19 23L-9 41L0 18L9 41L19 23L26 43L42 27L33 62Z",
  H: "M-33 62L-42 30Q-18 58 0 24Q18 58 42 30L33 62Z",
  D: "M-33 62L-41 29L-19 44L0 23L19 44L41 29L33 62Z",
  C: "M-33 62L-41 30Q-22 52-14 26Q0 50 14 26Q22 52 41 30L33 62Z",
};
/** @type {Record<Suit, string>} */
const CROWN_PEARLS = {
  S: "",
  H: disc(-42, 28, 5) + disc(0, 22, 5) + disc(42, 28, 5),
  D: "M0 15L5 22L0 29L-5 22ZM-41 21L-36 28L-41 35L-46 28ZM41 21L46 28L41 35L36 28Z",
  C: disc(-41, 28, 4.5) + disc(-14, 23, 4.5) + disc(14, 23, 4.5) + disc(41, 28, 4.5),
};
/** From the left ear round to the right. @type {Record<Suit, string>} */
const BEARDS = {
  S: "C-38 126-16 140 0 155C16 140 38 126 31 94",
  H: "A11 11 0 0 0-33 115A12 12 0 0 0-22 134A12 12 0 0 0-9 143A12 12 0 0 0 9 143A12 12 0 0 0 22 134A12 12 0 0 0 33 115A11 11 0 0 0 31 94",
  D: "C-39 118-30 140-16 153Q-4 148 0 139Q4 148 16 153C30 140 39 118 31 94",
  C: "L-34 130Q-34 147-18 147H18Q34 147 34 130L31 94",
};

/** @type {Figure} */
const king = (suit, t, skin, hair) =>
  shape(ROBE, t.cloth) +
  shape("M-34 130H34V175H-34Z", t.deep) +
  mirrored(
    shape("M34 140H46V175H34Z", GOLD),
    shape("M20 116Q54 118 73 136Q60 160 20 156Z", PAPER),
    flat("M45 127l3 9h-6ZM59 133l3 9h-6ZM40 142l3 9h-6Z", INK),
    line("M81 175Q81 162 74 153", GOLD, 3),
    shape("M28 64Q44 70 41 88Q50 100 41 112Q34 118 26 112Z", hair),
  ) +
  head(skin) +
  shape(`M-31 94${BEARDS[suit]}Q26 109 0 107Q-26 109-31 94Z`, hair) +
  line("M-10 127Q-10 133-7 137M10 127Q10 133 7 137M-22 121Q-22 126-20 129M22 121Q22 126 20 129", INK, 1.4) +
  shape("M-10 110H10C10 125-10 125-10 110Z", "#b8323a") +
  mirrored(
    shape("M0 103C10 97 15 110 26 103C24 117 6 117 0 110Z", hair),
    line("M8 79Q14 75 20 80", hair === SNOW ? "#8d8fa3" : hair, 3.4),
  ) +
  shape(disc(0, 99, 5.5), skin) +
  EYES +
  (suit === "S" ? "" : shape("M-30 58C-36 24 36 24 30 58Z", t.cloth)) +
  shape(CROWNS[suit], GOLD) +
  (CROWN_PEARLS[suit] && shape(CROWN_PEARLS[suit], PAPER)) +
  sign(suit, 0, 49, 15, t.sign) +
  shape("M-33 59H33A5.5 5.5 0 0 1 33 71H-33A5.5 5.5 0 0 1-33 59Z", GOLD) +
  flat(
    times(5, (i) => disc(i * 14 - 28, 65, 2.8)),
    t.cloth,
  );

/** @type {Record<Suit, string>} */
const KOKOSHNIKS = {
  S: "M-36 92C-70 52-22 38 0 17C22 38 70 52 36 92Z",
  H: "M-36 92C-70 44-32 4 0 30C32 4 70 44 36 92Z",
  D: "M-36 92L-52 60L-35 52L-33 32L-15 33L0 17L15 33L33 32L35 52L52 60L36 92Z",
  C: "M-36 92C-58 80-56 48-30 46C-30 11 30 11 30 46C56 48 58 80 36 92Z",
};
/** The right half of the hair behind the head. @type {Record<Suit, string>} */
const TRESSES = {
  S: "M0 70H36Q44 110 52 142Q36 152 18 142H0Z",
  H: "M0 70H36Q42 90 38 108H0Z",
  D: "M0 70H36C52 88 38 100 50 114C62 132 46 154 26 144L0 120Z",
  C: "M0 70H36A13 13 0 0 1 46 94A13 13 0 0 1 49 117A13 13 0 0 1 38 138A13 13 0 0 1 16 134H0Z",
};

/**
 * An arc of pearls round the origin; `middle` and `step` are in turns.
 * @type {(count: number, ring: number, middle: number, step: number) => string}
 */
const pearls = (count, ring, middle, step) => {
  const d = times(count, (i) => disc(...polar(ring, middle + (i - (count - 1) / 2) * step), 3.5));
  return `<path d="${d}" fill="${PAPER}" stroke-width="1.3"/>`;
};

/** @type {Figure} */
const queen = (suit, t, skin, hair) =>
  shape("M-84 175C-84 150-56 130-20 126H20C56 130 84 150 84 175Z", t.cloth) +
  mirrored(
    shape("M46 175C34 146 50 128 68 134C86 140 94 158 90 175Z", t.light),
    line("M58 138Q56 156 62 175M70 141Q78 156 77 175", t.cloth, 3),
    shape(TRESSES[suit], hair),
  ) +
  shape("M-11 116V126L-31 131C-28 164 28 164 31 131L11 126V116Z", GOLD) +
  shape("M-11 116V126L-23 129C-20 153 20 153 23 129L11 126V116Z", skin) +
  at(0, 122, pearls(5, 15, 0.5, 0.08)) +
  (suit === "H"
    ? mirrored(
        times(4, (i) => shape(disc(39 - i, 148 - i * 13, 9), hair)),
        shape("M39 157l-9 9h18Z", t.deep),
      )
    : "") +
  shape(KOKOSHNIKS[suit], GOLD) +
  group("translate(0 13) scale(.82)", flat(KOKOSHNIKS[suit], t.cloth)) +
  sign(suit, 0, suit === "H" ? 45 : 41, suit === "H" ? 11 : 16, PAPER) +
  shape("M-36 94C-42 44 42 44 36 94Z", hair) +
  head(skin) +
  mirrored(shape("M0 55C24 53 40 68 34 96C32 72 12 78 0 65Z", hair), shape(disc(33, 106, 4), GOLD)) +
  at(0, 93, pearls(11, 37, 0, 0.034)) +
  at(0, 1, EYES, LASHES, LIPS);

/** @type {Record<Suit, string>} */
const CAPS = {
  S: "M-33 66C-56 50-30 34 4 36C44 36 52 54 33 66Z",
  H: "M-33 66C-66 60-46 30-4 35C30 36 46 50 33 66Z",
  D: "M-33 66L-40 42Q0 30 40 42L33 66Z",
  C: "M-36 66Q-30 34 4 27Q30 40 36 66Z",
};
/** @type {Record<Suit, string>} */
const FRINGES = {
  S: "M-31 64H31V88L24 76Q0 80-24 76L-31 88Z",
  H: "M-31 64H31V88Q22 84 20 73Q0 82-22 77L-31 88Z",
  D: "M-31 64H31V86A9 9 0 0 1 20 74A11 9 0 0 1 0 74A11 9 0 0 1-20 74A9 9 0 0 1-31 86Z",
  C: "M-31 64H31V88L22 74L14 79L8 73L-2 80L-8 73L-18 79L-23 75L-31 88Z",
};

/** @type {Figure} */
const jack = (suit, t, skin, hair) =>
  mirrored(
    shape("M40 175L48 131C76 130 91 150 91 175Z", GOLD),
    flat("M57 133Q61 133 64 135Q68 154 65 175H57Q60 154 57 133ZM73 141Q82 150 83 175H75Q76 156 73 141Z", t.cloth),
  ) +
  shape("M0 124H-16L-52 132L-44 175H0Z", t.cloth) +
  shape("M0 124H16L52 132L44 175H0Z", t.deep) +
  flat(disc(-30, 158, 2.8) + disc(30, 158, 2.8) + disc(-38, 146, 2.8) + disc(38, 146, 2.8), GOLD) +
  shape("M-11 114H11V132L0 140L-11 132Z", skin) +
  mirrored(shape("M0 138L13 122L31 128L20 149Z", PAPER)) +
  (suit === "S" || suit === "D"
    ? shape("M-32 64Q-44 90-40 108Q-30 116-20 110H20Q30 116 40 108Q44 90 32 64Z", hair)
    : shape("M-32 64Q-40 76-33 92H33Q40 76 32 64Z", hair)) +
  head(skin) +
  shape(FRINGES[suit], hair) +
  at(0, 1, suit === "H" ? WINK : EYES) +
  (suit === "D" || suit === "C" ? GRIN : SMILE) +
  (suit === "C"
    ? flat(
        times(6, (i) => disc((i % 2 ? -1 : 1) * (14 + i * 1.6), 98 + (i & 2) * 1.5, 1)),
        "#a9582a",
      )
    : "") +
  group(
    "rotate(-7 0 70)",
    shape(CAPS[suit], t.cloth),
    shape(
      "M22 62C10 42 26 24 58 26C54 31 55 34 49 38L53 41C48 46 46 48 40 50L43 53Q34 61 22 62Z",
      { S: RED, H: PAPER, D: TEAL, C: GOLD }[suit],
    ),
    line("M22 62Q28 40 47 31", INK, 1.5),
    shape("M-34 59H34A5 5 0 0 1 34 70H-34A5 5 0 0 1-34 59Z", t.deep),
    shape(disc(22, 63, 6), GOLD),
    sign(suit, -5, 48, 15, PAPER),
  );

/** @type {Record<string, Figure>} */
const FIGURES = { K: king, Q: queen, J: jack };

/** @type {(rank: string, suit: Suit, tones: import("./palette.js").Tones) => string} */
export function court(rank, suit, tones) {
  const [skin, hair] = LOOKS[rank + suit];
  const hand =
    shape("M-5 137H6Q11 137 11 142V151Q11 156 6 156H-5A9.5 9.5 0 0 1-5 137Z", skin) +
    line("M3 143.5H11M3 149.5H11", INK, 1.4);
  return (
    flat(PANEL, BACKDROPS[rank]) +
    inked(
      bothEnds(at(125, 0, FIGURES[rank](suit, tones, skin, hair))),
      rod("M37 175H213", GOLD, 8),
      bothEnds(
        flat(
          times(6, (i) => disc(42 + i * 11, 175, 1.8)),
          tones.deep,
        ),
      ),
      bothEnds(at(206, 0, PROPS[rank + suit](tones), hand)),
      shape(disc(125, 175, 19), PAPER),
      sign(suit, 125, 175, 25, tones.sign),
    )
  );
}
