// Changes to the screen, made in order between frames. A quick phone makes all that are due at
// once. A slow one makes a few after each frame that leaves it time, so that no frame comes late.

const BUDGET_MS = 4;
/** A frame that ends later than this after it was due leaves no time before the next. */
const BUSY_MS = 8;
/** Each rest makes the next one harder to earn, and a phone whose every frame is busy still gets on. */
const IMPATIENCE_MS = 1.5;
const MOST_RESTS = 6;

/** @type {(() => void)[]} */
const changes = [];
let isFrameAsked = false;
let rests = 0;

function askForFrame() {
  if (isFrameAsked || changes.length === 0) return;
  isFrameAsked = true;
  requestAnimationFrame((frameTime) => setTimeout(workOff, 0, frameTime));
}

/** @param {number} frameTime Of the frame that has just been drawn. */
function workOff(frameTime) {
  const start = performance.now();
  isFrameAsked = false;
  askForFrame(); // first, so that a change that throws strands no other
  if (changes.length === 0) return;
  if (start - frameTime > BUSY_MS + rests * IMPATIENCE_MS && rests++ < MOST_RESTS) return;
  rests = 0;
  do changes.shift()?.();
  while (changes.length > 0 && performance.now() - start < BUDGET_MS);
  // Measuring has the changes styled and laid out now, so the next frame has only to paint them.
  queueMicrotask(() => document.body.getBoundingClientRect());
}

/** @param {() => void} change */
export function putOff(change) {
  changes.push(change);
  // A hidden page gets no frames, but its sounds still tell that a friend has flipped.
  if (document.hidden) catchUp();
  else askForFrame();
}

export const isBehind = () => changes.length > 0;

/** Makes every waiting change now. Whoever draws at once does this first, or an older change would undo theirs. */
export function catchUp() {
  while (changes.length > 0) changes.shift()?.();
}
