import { roundLine } from "./engine.js";
import { askWorker } from "./workers.js";

const GUESSES = 5000;
const SAMPLE_GAMES = 5000;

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
