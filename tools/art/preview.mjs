// The picture that messengers show for a link, 1200 by 630.
import { faceSVG } from "../../page/js/art/deck.js";
import { GLYPHS } from "../../page/js/art/indices.js";
import { GOLD, PAPER } from "../../page/js/art/palette.js";
import { portrait } from "../../page/js/art/portraits.js";
import { at, flat, group, line, picture } from "../../page/js/art/svg.js";
import { laid, rays } from "../../page/js/art/tiles.js";

/** Letters in the manner of the cards' indices, so that the picture needs no font. @type {Record<string, string>} */
const LETTERS = {
  A: GLYPHS.A,
  C: "M15 8C6-6-16-2-16 17V29C-16 48 6 52 15 38",
  D: "M-14 0H-4C22 0 22 46-4 46H-14Z",
  F: "M14 0H-11V46M-11 22H9",
  O: "M-16 17C-16-6 16-6 16 17V29C16 52-16 52-16 29Z",
  R: "M-13 46V0H0C18 0 18 25 0 25H-13M1 25L15 46",
  S: "M13 6C4-5-14-1-14 11C-14 26 14 19 14 34C14 48-6 50-15 39",
  W: "M-24 0L-13 46L0 8L13 46L24 0",
  В: "M-13 21H0C16 21 16 0 0 0H-13V46H2C20 46 20 21 0 21",
  Й: "M-14 0V46L14 0V46M-7-14Q0-9 7-14",
  Н: "M-14 0V46M14 0V46M-14 22H14",
};
const LOOKALIKES = { О: "O", А: "A" };

/** @type {(text: string, y: number, scale: number, colour: string) => string} */
function title(text, y, scale, colour) {
  let width = 0;
  const letters = [...text].map((letter) => {
    const advance = { " ": 24, W: 60 }[letter] ?? 47;
    width += advance;
    const strokes = LETTERS[LOOKALIKES[/** @type {"О"} */ (letter)] ?? letter];
    return strokes ? at(width - advance / 2, 0, line(strokes, colour, 9.5)) : "";
  });
  return group(`translate(600 ${y}) scale(${scale}) translate(${-width / 2} 0)`, ...letters);
}

/** @type {[string, import("../../page/js/art/cast.js").Mood, number, number][]} */
const ONLOOKERS = [
  ["bear", "worried", 120, 250],
  ["fox", "smug", 100, 490],
  ["chick", "happy", 275, 400],
  ["owl", "thinking", 1080, 250],
  ["robot", "shocked", 1100, 490],
  ["dragon", "calm", 925, 400],
];

export const preview = () =>
  picture(
    "0 0 1200 630",
    flat("M0 0H1200V630H0Z", "#11574a") +
      group("translate(600 420) scale(7)", rays(0)) +
      title("CARDS OF WAR", 46, 1.6, GOLD) +
      title("ВОЙНА", 164, 1, PAPER) +
      laid(faceSVG("KS"), 490, 425, -9, 320) +
      laid(faceSVG("KH"), 710, 425, 9, 320) +
      ONLOOKERS.map(([id, mood, x, y]) => group(`translate(${x} ${y}) scale(1.5)`, portrait(id, mood))).join(""),
  );
