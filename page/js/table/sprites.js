// Cards as pixels, for drawing on a canvas.
import { backMarkup, faceMarkup } from "./card-art.js";
import { CARD_ASPECT } from "./layout.js";

/**
 * @param {string} markup
 * @param {number} width
 * @param {number} height
 */
export async function spriteOf(markup, width, height) {
  const sized = markup.replace("<svg ", `<svg width="${width}" height="${height}" `);
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([sized], { type: "image/svg+xml" }));
  try {
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    return canvas;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * @param {string | undefined} code With none, the back.
 * @param {number} width In the device's pixels.
 */
export const cardSprite = (code, width) =>
  spriteOf(code ? faceMarkup(code) : backMarkup(), Math.round(width), Math.round(width * CARD_ASPECT));
