// Has the classic deck and two players' faces turned into pixels, and lists those that differ from their drawings.
import { FACES, MOODS } from "/js/art/cast.js";
import { backSVG, faceSVG } from "/js/art/deck.js";
import { portraitSVG } from "/js/art/portraits.js";
import { picture, prepare, spriteOf } from "/js/table/pictures.js";

const codes = [..."23456789", "10", ..."JQKA"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const cards = [{ key: "back", draw: backSVG }, ...codes.map((key) => ({ key, draw: () => faceSVG(key) }))];
const faces = FACES.slice(0, 2).flatMap((face) =>
  MOODS.map((mood) => ({ key: `${face} ${mood}`, draw: () => portraitSVG(face, mood) })),
);
const sets = [
  cards.map((card) => ({ ...card, width: 250, height: 350 })),
  faces.map((face) => ({ ...face, width: 180, height: 180 })),
];

async function pixelsOf(drawing) {
  const canvas = await spriteOf(drawing, drawing.width);
  return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
}

async function faultOf(drawing) {
  const image = picture(drawing);
  await image.decode();
  const { type } = await (await fetch(image.src)).blob();
  if (type !== "image/png") return `${drawing.key} is still ${type}`;
  const { naturalWidth: width, naturalHeight: height } = image;
  const made = await pixelsOf({ ...drawing, width, height });
  const drawn = await pixelsOf({ ...drawing, width, height, key: `${drawing.key} anew` });
  const unlike = drawn.filter((value, i) => Math.abs(value - made[i]) > 128).length / drawn.length;
  // The smoothing of edges stays under this share, and one pip more or less is far over it.
  return unlike > 0.001 ? `${drawing.key} differs in ${(100 * unlike).toFixed(2)}%` : "";
}

async function faults() {
  for (const drawings of sets) prepare(drawings);
  while (performance.getEntriesByName("pictures-ready").length === 0)
    await new Promise((resolve) => setTimeout(resolve, 50));
  const found = [];
  for (const drawing of sets.flat()) found.push(await faultOf(drawing));
  return found.filter(Boolean);
}

window.faults = await faults().catch((error) => [String(error)]);
