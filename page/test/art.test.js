import assert from "node:assert/strict";
import { test } from "node:test";
import { CAST, FACES, MOODS } from "../js/art/cast.js";
import { BACKS, backAtHand, backSVG, EARNED_BACKS, loadBack } from "../js/art/deck.js";
import { FELT_DESIGNS, FELTS, feltSVG, PATTERN_OPACITY } from "../js/art/felts.js";
import { PAPER } from "../js/art/palette.js";
import { portraitSVG } from "../js/art/portraits.js";
import { REACTIONS, reactionSVG } from "../js/art/reactions.js";
import { TILES, tileSVG } from "../js/art/tiles.js";
import { hasMessage } from "../js/lib/i18n.js";
import { speak } from "./engine.js";

const FIGURES = [...CAST.map(({ id }) => id), ...FACES];

test("an earned back is the first back until it has loaded", async () => {
  assert.equal(backSVG("ocean"), backSVG(BACKS[0]));
  assert.equal(backAtHand("ocean"), BACKS[0]);
  await loadBack("ocean");
  assert.equal(backAtHand("ocean"), "ocean");
  assert.notEqual(backSVG("ocean"), backSVG(BACKS[0]));
});

test("every picture is its own, and needs no id, style or font", async () => {
  await Promise.all(EARNED_BACKS.map(loadBack));
  const pictures = [
    ...FIGURES.flatMap((id) => MOODS.map((mood) => portraitSVG(id, mood))),
    ...[...BACKS, ...EARNED_BACKS].map(backSVG),
    ...FELTS.map(feltSVG),
    ...REACTIONS.map(reactionSVG),
    ...TILES.map(tileSVG),
  ];
  assert.equal(new Set(pictures).size, pictures.length);
  for (const picture of pictures) assert.doesNotMatch(picture, /undefined|NaN| id=|style|<text/);
});

test("a face or a mood sent by a stranger gets the first", () => {
  for (const odd of ["", "constructor", "__proto__", '"><script>'])
    assert.equal(portraitSVG(odd, odd), portraitSVG("chick"));
});

test("everything drawn has its name", async () => {
  await speak("ru");
  const keys = [
    ...CAST.flatMap(({ id }) =>
      ["", ".gen", ".dat", ".acc", ".ins", ".gender", ".about"].map((form) => `cast.${id}${form}`),
    ),
    ...FACES.map((id) => `face.${id}`),
    ...EARNED_BACKS.map((id) => `back.${id}`),
    ...FELTS.map((id) => `felt.${id}`),
  ];
  assert.deepEqual(
    keys.filter((key) => !hasMessage(key)),
    [],
  );
});

test("white text reads on the lightest spot of every table", () => {
  const channels = (colour) => [1, 3, 5].map((i) => Number.parseInt(colour.slice(i, i + 2), 16) / 255);
  const luminance = (rgb) =>
    rgb.reduce(
      (sum, c, i) => sum + [0.2126, 0.7152, 0.0722][i] * (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4),
      0,
    );
  for (const [name, { light, pattern }] of Object.entries(FELT_DESIGNS)) {
    const spot = channels(light).map((c) => (pattern ? c + (1 - c) * PATTERN_OPACITY : c));
    assert.ok((luminance(channels(PAPER)) + 0.05) / (luminance(spot) + 0.05) >= 4.5, name);
  }
});
