// Holds an online game against what was promised and shown. The check itself is Go's package fairness.
import { ask, sha256 } from "../engine/engine.js";

/**
 * @typedef {"fair" | "undealt" | "pledges" | "secrets" | "rounds" | "result"} Verdict
 * @typedef {{rules: string, pledges: string[]}} Pledged
 * @typedef {Pledged & {secrets?: string[], seed?: string, moves?: string[], left?: boolean[]}} Revealed
 * @typedef {{promised: string, secret: string}} Agreed
 * @typedef {{round: number, digest: string}} Witnessed
 */

/** @type {Record<string, Verdict>} Any other flaw lies with the secrets. */
const VERDICTS = { promise: "pledges", move: "rounds", rounds: "rounds", result: "result" };

/** @param {unknown} value Whatever a server sent, it stays one argument. */
const line = (value) => String(value).replaceAll("\n", " ");

/** @param {unknown[]} items */
const list = (items = []) => [items.length, ...items.map(line)];

/** @param {Pledged} view */
const pledged = (view) => [line(view.rules), ...list(view.pledges)];

/**
 * What the server has bound itself to. Keep it before the secret leaves the device.
 * @param {Pledged} view
 */
export const promiseOf = (view) => [view.rules, ...view.pledges].join("\n");

/**
 * The hash of the rules and the pledges, which the terminal and `war verify` show too.
 * @type {(view: Pledged) => string}
 */
export const fingerprintOf = (view) => ask("fingerprint", ...pledged(view));

/**
 * Adds the next round to the running hash of those that were shown. Seats store it, so its form never changes.
 * @type {(witnessed: Witnessed, round: Round) => Witnessed}
 */
export function witness({ digest }, { round, winner, cards, layings }) {
  const shown = [digest, round, winner, cards, layings.map((laying) => [laying.cards, laying.showing])];
  return { round, digest: sha256(JSON.stringify(shown)) };
}

/**
 * Whether the pledges are still those that this device saw, its own among them.
 * @type {(view: Pledged, seat: Agreed, you: number) => boolean}
 */
export const pledgesHold = (view, { promised, secret }, you) =>
  ask("pledges-hold", ...pledged(view), you, line(secret), promised);

/**
 * @param {Revealed} view
 * @param {Result & {cycle?: number, places?: number[]}} result
 * @param {Agreed & {witnessed: Witnessed}} seat
 * @param {number} you
 * @returns {Verdict}
 */
export function audit(view, result, { promised, secret, witnessed }, you) {
  const { winner, reason, rounds, wars, cards, cycle = 0, places } = result;
  try {
    const flaw = ask(
      "audit",
      ...[...pledged(view), ...list(view.secrets), line(view.seed ?? ""), line(view.moves?.join(" ") ?? "")],
      ...list(view.left),
      ...[...[winner, reason, rounds, wars].map(line), ...list(cards), line(cycle), ...list(places)],
      ...[witnessed.round, line(witnessed.digest), you, line(secret), promised],
    );
    if (flaw) return VERDICTS[flaw] ?? "secrets";
    return view.seed ? "fair" : "undealt";
  } catch (error) {
    if (error instanceof RangeError) return "result"; // its numbers or cards cannot even be read
    throw error;
  }
}
