// Remakes the PNG icons from icon.svg, and docs/img/deck.png from the deck.
// Run `node tools/art/render.mjs`. Needs Node 20.19 or later, rsvg-convert and ImageMagick.
/// <reference path="./node.d.ts" />
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { BACKS, backSVG, faceSVG } from "../../page/js/art/deck.js";

const ROOT = new URL("../../", import.meta.url);
const ICONS = "page/icons";
const FELT = "#0f4a43";
const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/**
 * @param {string} path From the repository's root.
 * @param {string} svg
 * @param {number} width In pixels.
 * @param {number} colours The palette's size. Flat art needs no dithering, which would only add bytes.
 */
function writePNG(path, svg, width, colours) {
  const maxBuffer = 2 ** 26;
  const full = execFileSync("rsvg-convert", ["--width", `${width}`], { input: svg, maxBuffer });
  const reduce = ["png:-", "+dither", "-colors", `${colours}`, "-strip", "-quality", "90", "png:-"];
  writeFileSync(new URL(path, ROOT), execFileSync("convert", reduce, { input: full, maxBuffer }));
}

/** @type {(svg: string, x: number, y: number, width: number, height: number) => string} */
const place = (svg, x, y, width, height) =>
  svg.replace("<svg ", `<svg x="${x}" y="${y}" width="${width}" height="${height}" `);

/** @type {(width: number, height: number, body: string) => string} */
const onFelt = (width, height, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"><rect width="${width}" height="${height}" fill="${FELT}"/>${body}</svg>`;

/** The icon on an opaque square, for systems that cut their own shape. @type {(icon: string, scale: number) => string} */
const fullBleed = (icon, scale) =>
  onFelt(512, 512, place(icon, 256 * (1 - scale), 256 * (1 - scale), 512 * scale, 512 * scale));

/** A row for each suit, then the jokers, the Russian indices, the extra suit colours and the backs. */
function sheet() {
  const cards = [
    ...["S", "H", "C", "D"].flatMap((suit) => RANKS.map((rank) => faceSVG(rank + suit))),
    ...["JR", "JB", "JS", "QH", "KS", "AH"].map((code) => faceSVG(code, { lang: "ru" })),
    ...["JC", "QD", "KC"].map((code) => faceSVG(code, { lang: "ru", fourColour: true })),
    ...BACKS.map(backSVG),
  ];
  const columns = RANKS.length;
  const body = cards.map((svg, i) =>
    place(svg, 40 + (i % columns) * 270, 40 + Math.floor(i / columns) * 370, 250, 350),
  );
  return onFelt(60 + columns * 270, 60 + Math.ceil(cards.length / columns) * 370, body.join(""));
}

const icon = readFileSync(new URL(`${ICONS}/icon.svg`, ROOT), "utf8");
writePNG(`${ICONS}/icon-192.png`, icon, 192, 48);
writePNG(`${ICONS}/icon-512.png`, icon, 512, 48);
// A mask may keep only a circle 80% as wide as the icon.
writePNG(`${ICONS}/maskable-512.png`, fullBleed(icon, 0.74), 512, 48);
writePNG(`${ICONS}/apple-touch-icon.png`, fullBleed(icon, 0.96), 180, 48);
writePNG("docs/img/deck.png", sheet(), 2142, 200);
