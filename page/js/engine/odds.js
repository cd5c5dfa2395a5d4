import { compiled } from "./engine.js";

const GUESSES = 5000;
const SAMPLE_GAMES = 5000;

/** @type {Worker | undefined} */
let worker;
/** @type {((answer: number[]) => void)[]} */
const waiting = [];

/**
 * @param {...(string | number)} request
 * @returns {Promise<number[]>}
 */
function askWorker(...request) {
  if (!worker) {
    worker = new Worker(new URL("odds-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => waiting.shift()?.(data);
    worker.postMessage(compiled);
  }
  worker.postMessage(request);
  return new Promise((resolve) => waiting.push(resolve));
}

/**
 * Each seat's chance to win, from 0 to 1. The worker is given the cards that
 * were shown and nothing else, so the odds cannot leak the deal.
 * @param {string} rules
 * @param {Round[]} shown
 */
export async function chances(rules, shown) {
  const lines = shown.map(({ winner, layings }) =>
    [winner, ...layings.map(({ cards }) => cards.map((laid) => laid.join(" ")).join("/"))].join(";"),
  );
  return (await askWorker("chances", rules, GUESSES, lines.join("\n"))).map((thousandths) => thousandths / 1000);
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
