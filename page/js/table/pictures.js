// Drawings as images. A drawing is hundreds of shapes, styled, laid out and painted wherever it
// appears. So in quiet moments each is turned into pixels, which cost a frame almost nothing.

/** `key` names it, `draw` gives its SVG, and the rest is its shape. @typedef {{ key: string, draw: () => string, width: number, height: number }} Drawing */

const PREPARE_EVERY_MS = 30;
const MOST_PIXELS = 600;

/** Holding on to an image keeps it in the browser's memory, so that a copy shows at once. @type {Map<string, HTMLImageElement>} */
const originals = new Map();
/** @type {Set<string>} */
const asked = new Set();
/** @type {Drawing[]} */
const waiting = [];

/** @param {Blob} blob */
const imageOf = (blob) => Object.assign(new Image(), { src: URL.createObjectURL(blob) });

/** @type {(markup: string, width: number, height: number) => HTMLImageElement} */
function vectorOf(markup, width, height) {
  const sized = markup.replace("<svg ", `<svg width="${width}" height="${height}" `);
  return imageOf(new Blob([sized], { type: "image/svg+xml" }));
}

/** @param {Drawing} drawing */
function originalOf({ key, draw, width, height }) {
  const original = originals.get(key) ?? vectorOf(draw(), width, height);
  originals.set(key, original);
  return original;
}

/** An element as wide as its parent. @param {Drawing} drawing */
export function picture(drawing) {
  const { key, width, height } = drawing;
  const image = Object.assign(new Image(width, height), { alt: "", className: "picture" });
  image.dataset.picture = key;
  image.src = originalOf(drawing).src;
  return image;
}

/** @type {(image: HTMLImageElement, width: number, height: number, options?: CanvasRenderingContext2DSettings) => Promise<CanvasRenderingContext2D>} */
async function painted(image, width, height, options) {
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", options));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return pen;
}

/**
 * A drawing on a canvas of its own.
 * @param {Drawing} drawing
 * @param {number} width In the device's pixels.
 */
export const spriteOf = async (drawing, width) =>
  (await painted(originalOf(drawing), width, (width * drawing.height) / drawing.width)).canvas;

/** Some browsers scramble whatever is read from a canvas, against fingerprinting. There the drawings stay. */
function canReadPixels() {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pen) return false;
  pen.fillStyle = "#808080";
  pen.fillRect(0, 0, 4, 4);
  return pen.getImageData(0, 0, 4, 4).data.every((value, i) => Math.abs(value - (i % 4 === 3 ? 255 : 128)) < 8);
}

/** @param {Drawing} drawing */
async function turnToPixels(drawing) {
  const shownWidth = Math.min(drawing.width * 1.2, Math.min(screen.width, screen.height) / 2);
  const width = Math.round(Math.min(MOST_PIXELS, shownWidth * devicePixelRatio));
  const height = (width * drawing.height) / drawing.width;
  const { canvas } = await painted(originalOf(drawing), width, height, { willReadFrequently: true });
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  if (!blob) return;
  const pixels = imageOf(blob);
  await pixels.decode();
  originals.set(drawing.key, pixels);
}

async function prepareAll() {
  for (; waiting.length > 0; waiting.shift()) {
    do await new Promise((resolve) => setTimeout(resolve, PREPARE_EVERY_MS));
    while (document.getAnimations().some(({ effect }) => effect?.getTiming().iterations === 1));
    await turnToPixels(waiting[0]).catch(() => {});
  }
  performance.mark("pictures-ready");
}

/** @type {boolean | undefined} */
let isWorthIt;

/** Has drawings turned into pixels, one at a time, whenever nothing moves. @param {Drawing[]} drawings */
export function prepare(drawings) {
  isWorthIt ??= canReadPixels();
  const wasIdle = waiting.length === 0;
  for (const drawing of isWorthIt ? drawings : []) {
    if (!asked.has(drawing.key)) waiting.push(drawing);
    asked.add(drawing.key);
  }
  if (wasIdle && waiting.length > 0) prepareAll();
}
