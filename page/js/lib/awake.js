// Keeps the screen on while a game goes on without taps.

/** A reason that is not given again lapses, so a forgotten table does not drain the battery. */
const LAPSE_MS = 10 * 60_000;

/** Each reason's timer. @type {Map<string, number>} */
const reasons = new Map();
/** @type {{ released: boolean, release(): Promise<void> } | undefined} */
let lock;
let adjusting = Promise.resolve();

function adjust() {
  adjusting = adjusting
    .then(async () => {
      const isHeld = lock?.released === false; // the browser lets go whenever the page is hidden
      if (reasons.size === 0) await lock?.release();
      // floor: asked for only where navigator.wakeLock is
      else if (!isHeld && !document.hidden) lock = await navigator.wakeLock?.request("screen");
    })
    .catch(() => {}); // a phone that is saving power refuses
}

/** @type {(reason: string, isTrue: boolean) => void} */
export function stayAwake(reason, isTrue) {
  const wasTrue = reasons.has(reason);
  clearTimeout(reasons.get(reason));
  if (isTrue) reasons.set(reason, setTimeout(stayAwake, LAPSE_MS, reason, false));
  else reasons.delete(reason);
  if (isTrue || wasTrue) adjust();
}

document.addEventListener("visibilitychange", adjust);
