// The Go engine, which alone knows the rules. Bad rules or seeds throw a RangeError.
import { compileEngine, startEngine } from "./runtime.js";

/** @type {Awaited<ReturnType<typeof startEngine>>} */
let ask;
/** @type {WebAssembly.Module} */
export let compiled;

export async function loadEngine() {
  compiled = await compileEngine();
  ask = await startEngine(compiled);
}

/** @param {string} rules */
const oneLine = (rules) => rules.replaceAll("\n", " ");

/** @returns {string[]} */
export const presets = () => ask("presets");

/** @type {(text: string) => Rules} */
export const describeRules = (text) => ask("rules", oneLine(text), 0);

/** @type {(text: string) => string} */
export const sha256 = (text) => ask("sha256", text);

/**
 * The game after that many rounds, or at its end if that comes sooner.
 * @type {(deal: Deal, round: number) => Position}
 */
export const positionAt = (deal, round) => ask("position", oneLine(deal.rules), Math.min(round, 2 ** 30), deal.seed);

/**
 * The next round with a war in it, or else the last round.
 * @type {(deal: Deal, after: number) => number}
 */
export const nextWar = (deal, after) => ask("next-war", oneLine(deal.rules), after, deal.seed);

/** @type {(deal: Deal, rounds: number) => Recap} */
export const recapOf = (deal, rounds) => ask("recap", oneLine(deal.rules), rounds, deal.seed);

/**
 * What is wrong with a deal, if anything.
 * @param {Deal} deal
 * @returns {"rules" | "seed" | undefined}
 */
export function faultOf(deal) {
  try {
    positionAt(deal, 0);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return error.message.startsWith("bad seed") ? "seed" : "rules";
  }
}
