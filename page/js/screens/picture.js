// The picture of a result that a player can share.
import { t } from "../lib/i18n.js";
import { faceMarkup } from "../table/card-art.js";
import { chartShapes } from "./chart.js";

const SIZE = 1080;
const MARGIN = 90;
const COLOURS = { felt: "#11574a", shade: "#0b3a33", ink: "#fbf6e9", near: "#f4c152", far: "#8fd0ff", war: "#ff8a7a" };

/** @param {string} code */
async function cardImage(code) {
  const markup = faceMarkup(code).replace("<svg ", '<svg width="250" height="350" ');
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" }));
  await image.decode();
  URL.revokeObjectURL(image.src);
  return image;
}

/** @param {{ title: string, summary: string, cards: string[], recap: Recap, names: string[], near: number }} result */
export async function resultPicture({ title, summary, cards, recap, names, near }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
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
  /** @type {(path: string, colour: string, lineWidth: number) => void} */
  const stroke = (path, colour, lineWidth) =>
    Object.assign(pen, { strokeStyle: colour, lineWidth, lineJoin: "round" }).stroke(new Path2D(path));

  pen.fillStyle = COLOURS.felt;
  pen.fillRect(0, 0, SIZE, SIZE);
  write(t("app.title"), SIZE / 2, 90, 38, COLOURS.ink);
  for (const [i, image] of (await Promise.all(cards.map(cardImage))).entries()) {
    pen.setTransform(new DOMMatrix().translate(SIZE / 2 + (i ? 85 : -85), 280).rotate(i ? 9 : -9));
    pen.drawImage(image, -100, -140, 200, 280);
  }
  pen.resetTransform();
  write(title, SIZE / 2, 530, 84, COLOURS.near);
  write(summary, SIZE / 2, 595, 40, COLOURS.ink);

  pen.fillStyle = COLOURS.shade;
  pen.roundRect(MARGIN - 40, 640, width + 80, 390, 36);
  pen.fill();
  pen.translate(MARGIN, 680);
  const { lines, grid, warMarks } = chartShapes(recap, width, 240);
  stroke(grid, COLOURS.felt, 3);
  stroke(lines[1 - near], COLOURS.far, 4);
  stroke(lines[near], COLOURS.near, 7);
  pen.fillStyle = COLOURS.war;
  pen.fill(new Path2D(warMarks));
  const legend = [
    [names[near], COLOURS.near],
    [names[1 - near], COLOURS.far],
    [t("chart.wars"), COLOURS.war],
  ];
  for (const [i, [text, colour]] of legend.entries())
    write(text, (width * (2 * i + 1)) / 6, 318, 36, colour, width / 3 - 20);

  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return new File(blob ? [blob] : [], "cards-of-war.png", { type: "image/png" });
}
