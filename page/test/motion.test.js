import "./table-browser.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Motion } from "../js/table/motion.js";
import { FRAME_MS, pass, stopTheClock, work } from "./table-browser.js";

const frameNow = () => Math.floor(performance.now() / FRAME_MS);
const LONG_MS = 50 * FRAME_MS;

stopTheClock();
beforeEach(() => pass(FRAME_MS - (performance.now() % FRAME_MS)));

/** The frames, counted from now, in which changes that take so long are made. */
async function framesOf(costs) {
  const [motion, first, frames] = [new Motion(1), frameNow(), []];
  for (const cost of costs) {
    motion.soon(() => {
      frames.push(frameNow() - first);
      work(cost);
    });
  }
  await pass(LONG_MS);
  return frames;
}

test("a quick phone makes a scene's changes in one frame, and a slow one spreads them", async () => {
  assert.deepEqual(await framesOf([0.25, 0.25, 0.25, 0.25]), [1, 1, 1, 1]);
  assert.deepEqual(await framesOf([2, 2, 5, 1]), [1, 1, 2, 3]);
});

/** The frame after which a change is made, while every frame takes so long to draw. */
async function frameWhileDrawingTakes(ms) {
  let isDrawing = true;
  const draw = () => {
    work(ms);
    if (isDrawing) requestAnimationFrame(draw);
  };
  requestAnimationFrame(draw);
  const [frame] = await framesOf([0]);
  isDrawing = false;
  await pass(2 * FRAME_MS);
  return frame;
}

test("a busy frame is spared, but a phone that is always busy still gets on", async () => {
  assert.equal(await frameWhileDrawingTakes(7), 1);
  assert.equal(await frameWhileDrawingTakes(10), 3);
  assert.equal(await frameWhileDrawingTakes(15), 6);
});

test("no change overtakes an older one, whoever hurries or draws at once", async () => {
  const [older, newer, made] = [new Motion(1), new Motion(1), []];
  older.soon(() => made.push(1));
  newer.soon(() => made.push(2));
  newer.soon(() => made.push(3), 200);
  newer.hurry();
  older.soon(() => made.push(4));
  Motion.instant().soon(() => made.push(5));
  assert.deepEqual(made, [1, 2, 3, 4, 5]);
  await pass(LONG_MS);
  assert.equal(made.length, 5);
});

test("a cancelled motion drops its own changes alone", async () => {
  const [kept, dropped, made] = [new Motion(1), new Motion(1), []];
  dropped.soon(() => made.push("dropped"));
  dropped.soon(() => made.push("dropped later"), 200);
  kept.soon(() => made.push("kept"));
  dropped.cancel();
  await pass(LONG_MS);
  assert.deepEqual(made, ["kept"]);
});

test("a hidden page waits for no frame", () => {
  const made = [];
  document.hidden = true;
  new Motion(1).soon(() => made.push("sound"));
  document.hidden = false;
  assert.deepEqual(made, ["sound"]);
});
