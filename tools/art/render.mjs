// Remakes the PNG icons from icon.svg, and the link preview and the sheets in docs/img from the page's art.
// Run `node tools/art/render.mjs`. Needs Node 20.19 or later, rsvg-convert and ImageMagick.
/// <reference path="./node.d.ts" />
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { CAST, FACES, MOODS } from "../../page/js/art/cast.js";
import { BACKS, backSVG, EARNED_BACKS, faceSVG, loadBack } from "../../page/js/art/deck.js";
import { FELTS, feltSVG } from "../../page/js/art/felts.js";
import { portraitSVG } from "../../page/js/art/portraits.js";
import { REACTIONS, reactionSVG } from "../../page/js/art/reactions.js";
import { TILES, tileSVG } from "../../page/js/art/tiles.js";
import { preview } from "./preview.mjs";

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

/** @type {(pictures: string[], columns: number, top: number, width: number, height: number) => string} */
const rows = (pictures, columns, top, width, height) =>
  pictures
    .map((svg, i) =>
      place(svg, 20 + (i % columns) * (1400 / columns), top + Math.floor(i / columns) * (height + 14), width, height),
    )
    .join("");

/** A row of moods for each character, weakest first. */
const castSheet = () =>
  onFelt(
    1426,
    1226,
    rows(
      CAST.flatMap(({ id }) => MOODS.map((mood) => portraitSVG(id, mood))),
      7,
      20,
      186,
      186,
    ),
  );

/** People's faces, the reactions, the shelf's tiles, and what can be earned. */
const extrasSheet = () =>
  onFelt(
    1426,
    925,
    rows([...FACES.map((id) => portraitSVG(id)), ...REACTIONS.map(reactionSVG)], 10, 20, 126, 126) +
      rows(TILES.map(tileSVG), 5, 310, 266, 166) +
      rows([...EARNED_BACKS.map(backSVG), ...FELTS.slice(1).map(feltSVG)], 8, 680, 161, 225),
  );

await Promise.all(EARNED_BACKS.map(loadBack));
const icon = readFileSync(new URL(`${ICONS}/icon.svg`, ROOT), "utf8");
writePNG(`${ICONS}/icon-192.png`, icon, 192, 48);
writePNG(`${ICONS}/icon-512.png`, icon, 512, 48);
// A mask may keep only a circle 80% as wide as the icon.
writePNG(`${ICONS}/maskable-512.png`, fullBleed(icon, 0.74), 512, 48);
writePNG(`${ICONS}/apple-touch-icon.png`, fullBleed(icon, 0.96), 180, 48);
writePNG("docs/img/deck.png", sheet(), 2142, 200);
writePNG("docs/img/cast.png", castSheet(), 1426, 200);
writePNG("docs/img/extras.png", extrasSheet(), 1426, 250);
writePNG(`${ICONS}/preview.png`, preview(), 1200, 80);
