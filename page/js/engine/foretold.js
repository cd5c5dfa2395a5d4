// The server's answers to the first questions for the engine, which stand in for it while it downloads.
import { assetURL } from "../lib/assets.js";

/** By request. @type {Record<string, unknown>} */
const answers = {};

/** Thrown by a question that only the engine can answer, before it has arrived. */
export class NotYet extends Error {}

/** @type {(...lines: (string | number)[]) => ReturnType<JSON["parse"]>} */
export function askForetold(...lines) {
  const request = lines.join("\n");
  if (!Object.hasOwn(answers, request)) throw new NotYet(`the engine has not arrived to answer ${lines[0]}`);
  return JSON.parse(JSON.stringify(answers[request])); // a copy, as the engine gives
}

/**
 * Asks the server about some rules and, given a seed, about the rounds near one of that deal.
 * @param {{ rules: string, seed?: string, round?: number }} game
 */
export async function foretell({ rules, seed, round }) {
  const response = await fetch(assetURL("opening"), { method: "POST", body: JSON.stringify({ rules, seed, round }) });
  Object.assign(answers, await response.json());
}

/**
 * Whether the engine says all that the server said.
 * @param {(request: string) => unknown} ask
 */
export function wasTrue(ask) {
  try {
    return Object.entries(answers).every(([request, told]) => JSON.stringify(ask(request)) === JSON.stringify(told));
  } catch {
    return false;
  }
}
