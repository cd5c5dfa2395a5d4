// A picture that a player can share: text and faces on the table's green.
import { portraitSVG } from "../art/portraits.js";
import { blobOf, penFor } from "../lib/canvas.js";
import { download, share } from "../lib/share.js";
import { spriteOf } from "../table/pictures.js";

export const COLOURS = { felt: "#11574a", shade: "#0b3a33", ink: "#fbf6e9", soft: "#b9d2cb", gold: "#f4c152" };
export const SEAT_COLOURS = [COLOURS.gold, "#8fd0ff", "#ffa7c4", "#a6e58f"];
export const ALARM_COLOUR = "#ff9a8b";
export const WIDTH = 1080;
export const MARGIN = 90;

export class Poster {
  /** @param {string} heading */
  constructor(heading, height = WIDTH) {
    this.pen = penFor(WIDTH, height);
    Object.assign(this.pen, { fillStyle: COLOURS.felt, strokeStyle: COLOURS.gold, lineWidth: 6 });
    this.pen.fillRect(0, 0, WIDTH, height);
    this.pen.strokeRect(22, 22, WIDTH - 44, height - 44);
    this.text(heading, { y: 104, size: 44, colour: COLOURS.soft });
  }

  /**
   * Writes one line, by default centred on x, in smaller letters if it is wider than its room.
   * @param {string} text
   * @param {{ y: number, size: number, x?: number, colour?: string, room?: number, align?: CanvasTextAlign }} place
   */
  text(text, { y, size, x = WIDTH / 2, align = "center", colour = COLOURS.ink, room = WIDTH - 2 * MARGIN }) {
    const { pen } = this;
    const { fontFamily } = getComputedStyle(document.body);
    pen.font = `800 ${size}px ${fontFamily}`;
    pen.font = `800 ${size * Math.min(1, room / pen.measureText(text).width)}px ${fontFamily}`;
    pen.fillStyle = colour;
    pen.textAlign = align;
    pen.fillText(text, x, y);
  }

  /** Fills a shape that is given as SVG path data. @type {(path: string, colour: string) => void} */
  fill(path, colour) {
    this.pen.fillStyle = colour;
    this.pen.fill(new Path2D(path));
  }

  /** @type {(path: string, colour: string, width: number, dash?: number[]) => void} */
  stroke(path, colour, width, dash = []) {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
    this.pen.setLineDash(dash);
    this.pen.stroke(new Path2D(path));
  }

  /**
   * Draws a face centred on x, with its top at y.
   * @param {string} face
   * @param {import("../art/cast.js").Mood} mood
   * @param {{ y: number, size: number, x?: number }} place
   */
  async portrait(face, mood, { y, size, x = WIDTH / 2 }) {
    const drawing = { key: `${face} ${mood} ${size}`, draw: () => portraitSVG(face, mood), width: size, height: size };
    this.pen.drawImage(await spriteOf(drawing, size), x - size / 2, y);
  }

  /** @param {string} fileName */
  async share(fileName) {
    const blob = await blobOf(this.pen.canvas);
    const file = new File(blob ? [blob] : [], fileName, { type: "image/png" });
    await share({ files: [file] }, () => download(file));
  }
}
