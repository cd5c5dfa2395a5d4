// The computer players and the review of Tactics, asked in the worker. A game that
// is over, or cards that make no game, reject with a RangeError.
import { dealLines, roundLine } from "./engine.js";
import { askWorker } from "./odds.js";

const ADVISER = "hard";
const MOST_MISTAKES = 2;

/**
 * The card that a computer player chooses for the seat to play, from that seat's view alone.
 * @type {(name: string, deal: Deal) => Promise<string>}
 */
export const botCard = (name, deal) => askWorker("bot-card", name, ...dealLines(deal));

/** @param {Deal} deal */
export const hint = (deal) => botCard(ADVISER, deal);

/**
 * The same hint for a game whose seed is still secret.
 * @param {{ rules: string, seat: number, hand: string[], moves: string[], rounds: Round[] }} view
 * The seat counts from 1, and the rounds are all those that are finished.
 * @returns {Promise<string>}
 */
export const hintFromView = ({ rules, seat, hand, moves, rounds }) =>
  askWorker("bot-card-from-view", ADVISER, rules, seat, hand.join(" "), moves.join(" "), ...rounds.map(roundLine));

/**
 * Judges each move of one seat from what that player could see. Other requests get
 * their turn between the moves.
 * @param {Deal} deal
 * @param {number} seat Counts from 1.
 * @param {{ onStep?: (step: ReviewStep, done: number, total: number) => void, signal?: AbortSignal }} options
 * Aborting rejects with an AbortError.
 * @returns {Promise<Review>}
 */
export async function review(deal, seat, { onStep, signal } = {}) {
  const moves = [...(deal.moves ?? [])];
  /** @type {{ move: number, round: number }[]} */
  const own = await askWorker("moves-of", seat, ...dealLines(deal));
  /** @type {ReviewStep[]} */
  const steps = [];
  for (const { move, round } of own) {
    const played = moves[move];
    const verdict = await askWorker("judge", played, ...dealLines({ ...deal, moves: moves.slice(0, move) }));
    if (signal?.aborted) throw new DOMException("The review was stopped", "AbortError");
    const step = { ...verdict, move, round, played, before: verdict.before / 1000, after: verdict.after / 1000 };
    steps.push(step);
    onStep?.(step, steps.length, own.length);
  }
  const mistakes = steps.filter((step) => step.mistake).sort((a, b) => b.before - b.after - (a.before - a.after));
  return { steps, mistakes: mistakes.slice(0, MOST_MISTAKES) };
}
