// The picture of a result that a player can share.

import { penFor } from "../lib/canvas.js";
import { t } from "../lib/i18n.js";
import { cardSprite } from "../table/card-art.js";
import { roundFrom } from "../table/seating.js";
import { chartShapes, STROKES } from "./chart-shapes.js";
import { pngOf } from "./poster.js";

const SIZE = 1080;
const MARGIN = 90;
const COLOURS = { felt: "#11574a", shade: "#0b3a33", ink: "#fbf6e9", war: "#ff8a7a" };
const SEAT_COLOURS = ["#f4c152", "#8fd0ff", "#ffa7c4", "#a6e58f"];

/** @param {{ title: string, summary: string, cards: string[], recap: Recap, names: string[], near: number }} result */
export async function resultPicture({ title, summary, cards, recap, names, near }) {
  const pen = penFor(SIZE, SIZE);
  const width = SIZE - 2 * MARGIN;
  /** @type {(text: string, x: number, y: number, size: number, colour: string, room?: number) => void} */
  const write = (text, x, y, size, colour, room = width) => {
    Object.assign(pen, {
      font: `700 ${size}px ${getComputedStyle(document.body).fontFamily}`,
      fillStyle: colour,
      textAlign: "center",
    });
    pen.fillText(text, x, y, room);
  };
  /** @type {(path: string, colour: string, lineWidth: number, dash?: number[]) => void} */
  const stroke = (path, colour, lineWidth, dash = []) => {
    pen.setLineDash(dash);
    Object.assign(pen, { strokeStyle: colour, lineWidth, lineJoin: "round" }).stroke(new Path2D(path));
  };

  pen.fillStyle = COLOURS.felt;
  pen.fillRect(0, 0, SIZE, SIZE);
  write(t("app.title"), SIZE / 2, 90, 38, COLOURS.ink);
  const sprites = await Promise.all(cards.filter(Boolean).map((code) => cardSprite(code, 300)));
  for (const [i, sprite] of sprites.entries()) {
    const spread = i - (sprites.length - 1) / 2;
    pen.setTransform(new DOMMatrix().translate(SIZE / 2 + spread * 165, 272 + spread ** 2 * 12).rotate(spread * 12));
    pen.drawImage(sprite, -100, -140, 200, 280);
  }
  pen.resetTransform();
  write(title, SIZE / 2, 535, 84, SEAT_COLOURS[0]);
  write(summary, SIZE / 2, 598, 40, COLOURS.ink);

  pen.fillStyle = COLOURS.shade;
  pen.translate(MARGIN, 680);
  const turn = "a36 36 0 0 1";
  pen.fill(new Path2D(`M-4-40h${width + 8}${turn} 36 36v318${turn}-36 36H-4${turn}-36-36V-4${turn} 36-36Z`));
  const { lines, grid, warMarks } = chartShapes(recap, width, 240);
  const seats = roundFrom(lines.length, near);
  stroke(grid, COLOURS.felt, 3);
  for (const [colour, seat] of [...seats.entries()].reverse()) {
    const dash = STROKES[colour].dash.map((length) => length * 3);
    stroke(lines[seat], SEAT_COLOURS[colour], STROKES[colour].width * 3, dash);
  }
  pen.fillStyle = COLOURS.war;
  pen.fill(new Path2D(warMarks));
  const legend = [...seats.map((seat, colour) => [names[seat], SEAT_COLOURS[colour]]), [t("chart.wars"), COLOURS.war]];
  const room = width / legend.length;
  for (const [i, [text, colour]] of legend.entries())
    write(text, room * (i + 0.5), 318, seats.length > 2 ? 30 : 36, colour, room - 14);

  return pngOf(pen.canvas, "cards-of-war.png");
}
