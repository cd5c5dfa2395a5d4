// Changes to the screen, made in order as frames begin. A quick phone makes all that are due in
// one frame. A slow one makes a few in each, so that no frame comes late.

/** What a change leaves the browser to style, lay out and paint takes a few times as long again. */
const BUDGET_MS = 2;
/** A frame that begins this late has enough to do. */
const LATE_MS = 6;
/** A phone whose every frame is late must still get on. */
const MOST_RESTS = 2;

/** @type {(() => void)[]} */
const changes = [];
let isFrameAsked = false;
let rests = 0;

function askForFrame() {
  if (isFrameAsked || changes.length === 0) return;
  isFrameAsked = true;
  requestAnimationFrame(workOff);
}

/** @param {number} frameTime */
function workOff(frameTime) {
  const start = performance.now();
  isFrameAsked = false;
  askForFrame(); // first, so that a change that throws strands no other
  if (changes.length > 0 && start - frameTime > LATE_MS && rests++ < MOST_RESTS) return;
  rests = 0;
  do changes.shift()?.();
  while (changes.length > 0 && performance.now() - start < BUDGET_MS);
}

/** @param {() => void} change */
export function putOff(change) {
  changes.push(change);
  // A hidden page gets no frames, but its sounds still tell that a friend has flipped.
  if (document.hidden) catchUp();
  else askForFrame();
}

/** Makes every waiting change now. Whoever draws at once does this first, or an older change would undo theirs. */
export function catchUp() {
  while (changes.length > 0) changes.shift()?.();
}
