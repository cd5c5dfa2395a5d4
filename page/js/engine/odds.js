import { ask, compiled, roundLine } from "./engine.js";
import { engineLoaded } from "./loader.js";

const GUESSES = 5000;
const SAMPLE_GAMES = 5000;

/** @typedef {(string | number)[]} EngineRequest */

/**
 * Starts another engine, off the main thread. It answers requests in turn.
 * @param {(request: EngineRequest) => Promise<any>} fallback Answers instead if the worker's script cannot be fetched,
 *   or this browser runs no module in a worker.
 */
export function startWorker(fallback) {
  const worker = new Worker(new URL("odds-worker.js", import.meta.url), { type: "module" });
  /** @type {{ request: EngineRequest, resolve: (answer: any) => void, reject: (error: Error) => void }[]} */
  const waiting = [];
  let isLost = false;
  worker.onmessage = ({ data: { answer, error } }) => {
    const asker = waiting.shift();
    if (error) asker?.reject(new RangeError(error));
    else asker?.resolve(answer);
  };
  worker.onerror = () => {
    isLost = true;
    worker.terminate();
    for (const { request, resolve } of waiting.splice(0)) resolve(fallback(request));
  };
  worker.postMessage(compiled);
  return {
    /** @type {typeof fallback} */
    ask(request) {
      if (isLost) return fallback(request);
      worker.postMessage(request);
      return new Promise((resolve, reject) => waiting.push({ request, resolve, reject }));
    },
    stop: () => worker.terminate(),
  };
}

/** Slower for the table, but a game against a character goes on. @param {EngineRequest} request */
const askHere = (request) => new Promise((resolve) => setTimeout(resolve)).then(() => ask(...request));

/** @type {ReturnType<typeof startWorker> | undefined} */
let shared;

/** Like the engine's `ask`, in the page's shared worker. @param {EngineRequest} request */
export async function askWorker(...request) {
  await engineLoaded();
  shared ??= startWorker(askHere);
  return shared.ask(request);
}

/**
 * Each seat's chance to win, from 0 to 1. The worker is given the cards that
 * were shown and nothing else, so the odds cannot leak the deal.
 * @param {string} rules
 * @param {Round[]} shown
 * @param {string[]} leftOut
 */
export async function chances(rules, shown, leftOut = []) {
  /** @type {number[]} */
  const thousandths = await askWorker("chances", rules, GUESSES, leftOut.join(" "), shown.map(roundLine).join("\n"));
  return thousandths.map((share) => share / 1000);
}

/** @type {Map<string, Promise<number[]>>} */
const samples = new Map();

/**
 * The lengths in rounds of many random games under these rules, shortest first.
 * @param {string} rules
 */
export function lengths(rules) {
  const sample = samples.get(rules) ?? askWorker("lengths", rules, SAMPLE_GAMES);
  samples.set(rules, sample);
  return sample;
}
