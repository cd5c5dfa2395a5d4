import { dealLines, positionAt } from "../../engine/engine.js";
import { askWorker } from "../../engine/workers.js";

const MOST_MISTAKES = 2;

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
  const verdicts = [];
  for (const { move, round } of own) {
    const played = moves[move];
    const verdict = await askWorker("judge", played, ...dealLines({ ...deal, moves: moves.slice(0, move) }));
    if (signal?.aborted) throw new DOMException("The review was stopped", "AbortError");
    const step = { ...verdict, move, round, played, before: verdict.before / 1000, after: verdict.after / 1000 };
    steps.push(step);
    verdicts.push([round, verdict.before, verdict.after, Number(verdict.mistake)].join(" "));
    onStep?.(step, steps.length, own.length);
  }
  const { result } = positionAt(deal, Number.POSITIVE_INFINITY);
  const ending = !result ? "" : result.winner === seat ? "won" : result.winner ? "lost" : "drawn";
  const { summary, luck } = await askWorker("review-summary", ending, ...verdicts);
  for (const [i, step] of steps.entries()) step.luck = luck[i] / 1000;
  const mistakes = steps.filter((step) => step.mistake).sort((a, b) => b.before - b.after - (a.before - a.after));
  return { steps, summary, mistakes: mistakes.slice(0, MOST_MISTAKES) };
}
