// Drawings as images. A drawing is hundreds of shapes, styled, laid out and painted wherever it
// appears. So in quiet moments each is turned into pixels, which cost a frame almost nothing.
import { blobOf, penFor } from "../lib/canvas.js";

/** `key` names it, `draw` gives its SVG, and the rest is its shape. @typedef {{ key: string, draw: () => string, width: number, height: number }} Drawing */

const PREPARE_EVERY_MS = 30;
const MOST_PIXELS = 600;
const DRAWINGS_TO_A_SHEET = 9;

/** Holding on to an image keeps it in the browser's memory, so that a copy shows at once. @type {Map<string, HTMLImageElement>} */
const originals = new Map();
/** @type {Set<string>} */
const asked = new Set();
/** A sheet's worth in each. @type {Drawing[][]} */
const waiting = [];

/** @param {Blob} blob */
const imageOf = (blob) => Object.assign(new Image(), { src: URL.createObjectURL(blob) });

/** @param {string} markup */
const vectorOf = (markup) => imageOf(new Blob([markup], { type: "image/svg+xml" }));

/** @type {(markup: string, width: number, height: number, x?: number) => string} */
const sized = (markup, width, height, x = 0) =>
  markup.replace("<svg ", `<svg x="${x}" width="${width}" height="${height}" `);

/**
 * Drawings side by side in one image. A browser makes a whole document of each SVG image,
 * and one for every card slows the page until they are collected, which stalls it.
 * @type {(drawings: Drawing[], width: number, height: number) => HTMLImageElement}
 */
function sheetOf(drawings, width, height) {
  const row = drawings.map(({ draw }, place) => sized(draw(), width, height, place * width)).join("");
  return vectorOf(sized(`<svg xmlns="http://www.w3.org/2000/svg">${row}</svg>`, drawings.length * width, height));
}

/** @param {Drawing} drawing */
function originalOf({ key, draw, width, height }) {
  const original = originals.get(key) ?? vectorOf(sized(draw(), width, height));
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

/**
 * A drawing on a canvas of its own.
 * @param {Drawing} drawing
 * @param {number} width In the device's pixels.
 */
export async function spriteOf(drawing, width) {
  const image = originalOf(drawing);
  await image.decode();
  const pen = penFor(width, (width * drawing.height) / drawing.width);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas;
}

/** Some browsers scramble whatever is read from a canvas, against fingerprinting. There the drawings stay. */
function canReadPixels() {
  const pen = penFor(4, 4, { willReadFrequently: true });
  if (!pen) return false;
  pen.fillStyle = "#808080";
  pen.fillRect(0, 0, 4, 4);
  return pen.getImageData(0, 0, 4, 4).data.every((value, i) => Math.abs(value - (i % 4 === 3 ? 255 : 128)) < 8);
}

async function quietMoment() {
  do await new Promise((resolve) => setTimeout(resolve, PREPARE_EVERY_MS));
  while (document.getAnimations().some(({ effect }) => effect?.getTiming().iterations === 1));
}

/** @type {(key: string, canvas: HTMLCanvasElement) => Promise<void>} */
async function keep(key, canvas) {
  const blob = await blobOf(canvas);
  if (!blob) return;
  const pixels = imageOf(blob);
  await pixels.decode();
  originals.set(key, pixels);
}

/** @param {Drawing[]} drawings Of one shape. */
async function turnToPixels(drawings) {
  const [shape] = drawings;
  const shownWidth = Math.min(shape.width * 1.2, Math.min(screen.width, screen.height) / 2);
  const width = Math.round(Math.min(MOST_PIXELS, shownWidth * devicePixelRatio));
  const height = Math.round((width * shape.height) / shape.width);
  await quietMoment();
  const sheet = sheetOf(drawings, width, height);
  try {
    await sheet.decode();
    for (const [place, { key }] of drawings.entries()) {
      await quietMoment();
      const pen = penFor(width, height, { willReadFrequently: true });
      pen.drawImage(sheet, -place * width, 0);
      await keep(key, pen.canvas);
    }
  } finally {
    URL.revokeObjectURL(sheet.src);
  }
}

async function prepareAll() {
  for (; waiting.length > 0; waiting.shift()) await turnToPixels(waiting[0]).catch(() => {});
  performance.mark("pictures-ready");
}

/** @type {boolean | undefined} */
let isWorthIt;

/** Has drawings turned into pixels, one at a time, whenever nothing moves. @param {Drawing[]} drawings Of one shape. */
export function prepare(drawings) {
  isWorthIt ??= canReadPixels();
  if (!isWorthIt) return;
  const wasIdle = waiting.length === 0;
  const fresh = [];
  for (const drawing of drawings) {
    if (!asked.has(drawing.key)) fresh.push(drawing);
    asked.add(drawing.key);
  }
  while (fresh.length > 0) waiting.push(fresh.splice(0, DRAWINGS_TO_A_SHEET));
  if (wasIdle && waiting.length > 0) prepareAll();
}
