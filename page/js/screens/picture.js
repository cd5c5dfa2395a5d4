// The picture of a finished game that a player can share.
import { box } from "../art/svg.js";
import { t } from "../lib/i18n.js";
import { cardSprite } from "../table/card-art.js";
import { roundFrom } from "../table/seating.js";
import { chartShapes, STROKES } from "./chart-shapes.js";
import { ALARM_COLOUR, COLOURS, MARGIN, Poster, SEAT_COLOURS, WIDTH } from "./poster.js";

/** The picture has about so many pixels for each of the page's. */
const SCALE = 3;

/** @type {(poster: Poster, cards: string[]) => Promise<void>} */
async function drawFan({ pen }, cards) {
  for (const [i, code] of cards.entries()) {
    const spread = i - (cards.length - 1) / 2;
    pen.setTransform(new DOMMatrix().translate(WIDTH / 2 + spread * 165, 290 + spread ** 2 * 8).rotate(spread * 12));
    pen.drawImage(await cardSprite(code, 300), -100, -140, 200, 280);
  }
  pen.resetTransform();
}

/** @type {(poster: Poster, recap: Recap, names: string[], near: number) => void} */
function drawChart(poster, recap, names, near) {
  const width = WIDTH - 2 * MARGIN;
  const { lines, grid, warMarks } = chartShapes(recap, width, 220);
  const seats = roundFrom(lines.length, near);
  poster.pen.translate(MARGIN, 690);
  poster.fill(box(-34, -34, width + 68, 368, 30), COLOURS.shade);
  poster.stroke(grid, COLOURS.felt, SCALE);
  for (const [i, seat] of [...seats.entries()].reverse()) {
    const dash = STROKES[i].dash.map((length) => length * SCALE);
    poster.stroke(lines[seat], SEAT_COLOURS[i], STROKES[i].width * SCALE, dash);
  }
  poster.fill(warMarks, ALARM_COLOUR);

  const legend = [...seats.map((seat, i) => [names[seat], SEAT_COLOURS[i]]), [t("chart.wars"), ALARM_COLOUR]];
  // Each name's room is in proportion to its length, with three letters' worth of space around it.
  const letter = width / legend.reduce((sum, [text]) => sum + text.length + 3, 0);
  let left = 0;
  for (const [text, colour] of legend) {
    const room = letter * (text.length + 3);
    poster.text(text, { x: left + room / 2, y: 302, size: seats.length > 2 ? 30 : 36, colour, room: room - 14 });
    left += room;
  }
}

/** @param {{ title: string, summary: string, cards: string[], recap: Recap, names: string[], near: number }} game */
export async function shareGamePicture({ title, summary, cards, recap, names, near }) {
  const poster = new Poster(t("app.title"));
  await drawFan(poster, cards);
  poster.text(title, { y: 550, size: 84, colour: COLOURS.gold });
  poster.text(summary, { y: 614, size: 40 });
  drawChart(poster, recap, names, near);
  await poster.share("cards-of-war.png");
}
