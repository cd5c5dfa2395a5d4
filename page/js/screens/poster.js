// What the pictures that a player can share have in common.
import { portraitSVG } from "../art/portraits.js";
import { blobOf } from "../lib/canvas.js";
import { spriteOf } from "../table/pictures.js";

/** @type {(face: string, mood: import("../art/cast.js").Mood, size: number) => Promise<HTMLCanvasElement>} */
export const portraitSprite = (face, mood, size) =>
  spriteOf({ key: `${face} ${mood} ${size}`, draw: () => portraitSVG(face, mood), width: size, height: size }, size);

/** @type {(canvas: HTMLCanvasElement, name: string) => Promise<File>} */
export async function pngOf(canvas, name) {
  const blob = await blobOf(canvas);
  return new File(blob ? [blob] : [], name, { type: "image/png" });
}
