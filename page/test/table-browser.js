// What the table's logic needs of a browser: settings, and a clock that the test winds on.
const items = { "war.settings": JSON.stringify({ version: 1, settings: { muted: true } }) };
globalThis.localStorage = {
  getItem: (key) => items[key] ?? null,
  setItem: (key, text) => Object.assign(items, { [key]: text }),
  removeItem: (key) => delete items[key],
};
globalThis.matchMedia = () => ({ matches: false });
globalThis.document = { hidden: false, body: { getBoundingClientRect() {} } };

export const FRAME_MS = 16;
let now = 0;
let timersMade = 0;
const timers = new Map();
const settle = () => new Promise(setImmediate);

export function stopTheClock() {
  performance.now = () => now;
  globalThis.clearTimeout = (id) => timers.delete(id);
  globalThis.setTimeout = (run, ms = 0, ...values) => {
    timers.set(++timersMade, { run: () => run(...values), at: now + ms });
    return timersMade;
  };
  globalThis.requestAnimationFrame = (run) => {
    const wait = FRAME_MS - (now % FRAME_MS);
    return setTimeout(run, wait, now + wait);
  };
}

/** Time that passes while the page is busy, so that no timer runs in it. */
export function work(ms) {
  now += ms;
}

export async function pass(ms) {
  const end = now + ms;
  for (;;) {
    await settle();
    const [id, timer] = [...timers].sort(([, a], [, b]) => a.at - b.at)[0] ?? [];
    if (!timer || timer.at > end) break;
    timers.delete(id);
    now = Math.max(now, timer.at);
    timer.run();
  }
  now = Math.max(now, end);
}
