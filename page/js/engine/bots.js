// The computer players, asked in the worker. A game that is over, or moves that make no game,
// reject with a RangeError.
import { dealLines, roundLine } from "./engine.js";
import { askWorker } from "./workers.js";

/**
 * The move that a computer player chooses for the seat to play, from that seat's view alone.
 * @type {(name: string, deal: Deal) => Promise<string>}
 */
export const botMove = (name, deal) => askWorker("bot-move", name, ...dealLines(deal));

/** Hard's card for the seat to play, and the reason for it. @type {(deal: Deal) => Promise<Advice>} */
export const hint = (deal) => askWorker("hint", ...dealLines(deal));

/**
 * The same hint for a game whose seed is still secret.
 * @param {{ rules: string, view: SeatView, moves: string[], rounds: Round[] }} game With all its finished rounds.
 * @returns {Promise<Advice>}
 */
export function hintFromView({ rules, view: { player, hand = [], facts }, moves, rounds }) {
  const purses = [...rounds.map((round) => round.facts?.purses), facts?.pot, facts?.purses].flatMap(
    (some) => some ?? [],
  );
  const lists = [hand, moves, purses].map((list) => list.join(" "));
  return askWorker("hint-from-view", rules, player, ...lists, ...rounds.map(roundLine));
}
