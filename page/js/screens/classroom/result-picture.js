import { penFor } from "../../lib/canvas.js";
import { t } from "../../lib/i18n.js";
import { pngOf, portraitSprite } from "../poster.js";

const WIDTH = 900;
const MARGIN = 50;
const COLUMNS = 3;
const LINE = 56;

/** @param {import("./result.js").ResultCard} card */
export async function resultCardPicture({ name, face, game, date, count, caption, missedTitle, missed }) {
  const height = 820 + LINE * Math.ceil(missed.length / COLUMNS);
  const pen = penFor(WIDTH, height);
  const room = WIDTH - 2 * MARGIN;
  /** @type {(text: string, y: number, size: number, colour?: string, column?: number) => void} */
  const write = (text, y, size, colour = "#fbf6e9", column = undefined) => {
    Object.assign(pen, {
      font: `700 ${size}px ${getComputedStyle(document.body).fontFamily}`,
      fillStyle: colour,
      textAlign: "center",
    });
    if (column === undefined) pen.fillText(text, WIDTH / 2, y, room);
    else pen.fillText(text, MARGIN + (room * (column + 0.5)) / COLUMNS, y, room / COLUMNS - 20);
  };
  Object.assign(pen, { fillStyle: "#11574a", strokeStyle: "#f4c152", lineWidth: 6 });
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeRect(20, 20, WIDTH - 40, height - 40);
  write(t("shelf.maths"), 90, 38);
  pen.drawImage(await portraitSprite(face, "happy", 260), WIDTH / 2 - 130, 115);
  write(name, 430, 48);
  write(count, 545, 110, "#f4c152");
  write(caption, 600, 40);
  write(missedTitle, 690, 34, "#b9d2cb");
  for (const [i, fact] of missed.entries())
    write(
      fact,
      750 + LINE * Math.floor(i / COLUMNS),
      38,
      "#fbf6e9",
      (i % COLUMNS) + Math.max(COLUMNS - missed.length, 0) / 2,
    );
  write(`${game} · ${date}`, height - 55, 30, "#b9d2cb");
  return pngOf(pen.canvas, "maths-war.png");
}
