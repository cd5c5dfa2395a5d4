// Holds an online game against what was promised and shown. The check itself is Go's package fairness.
import { ask, sha256 } from "../engine/engine.js";

/**
 * @typedef {"fair" | "undealt" | "stand-in" | "replayed" | "pledges" | "secrets" | "rounds" | "result"} Verdict
 * @typedef {{rules: string, pledges: string[]}} Pledged
 * @typedef {Pledged & {secrets?: string[], seed?: string, moves?: string[], left?: boolean[]}} Revealed
 * @typedef {Pick<Seat, "promised" | "secret">} Agreed
 */

/** The verdicts on a game in which the server was not caught out. @type {Verdict[]} */
const FLAWLESS = ["fair", "undealt", "stand-in", "replayed"];
/** @type {Record<string, Verdict>} Any other flaw lies with the secrets. */
const FLAWS = { promise: "pledges", move: "rounds", rounds: "rounds", result: "result" };

/** @param {Verdict} verdict */
export const isFlawless = (verdict) => FLAWLESS.includes(verdict);

/** @param {unknown} value Whatever a server sent, it stays one argument. */
const line = (value) => String(value).replaceAll("\n", " ");

/** @param {unknown[]} items */
const list = (items = []) => [items.length, ...items.map(line)];

/** @param {Pledged} view */
const pledged = (view) => [line(view.rules), ...list(view.pledges)];

/** @param {Witnessed} witnessed */
const shown = ({ round, digest, moves = [] }) => [round, line(digest), line(moves.join(" "))];

/**
 * What the server has bound itself to. Keep it before the secret leaves the device.
 * @param {Pledged} view
 */
export const promiseOf = (view) => [view.rules, ...view.pledges].join("\n");

/**
 * Whether the promise still stands, or can stand again once the free seats are taken. This needs no engine.
 * @type {(view: GameView, seat: Agreed) => boolean}
 */
export function mayKeepPromise(view, { promised }) {
  if (promised === "" || promised === promiseOf(view)) return true;
  return view.state === "invited" && [view.rules, ...view.pledges].every((part) => promised.split("\n").includes(part));
}

/**
 * The hash of the rules and the pledges, which the terminal and `war verify` show too.
 * @type {(view: Pledged) => string}
 */
export const fingerprintOf = (view) => ask("fingerprint", ...pledged(view));

/**
 * Adds the next round to the running hash of those that were shown. Seats store it, so the hashed text never changes.
 * @type {(witnessed: Witnessed, round: Round) => Witnessed}
 */
export function witness(witnessed, { round, winner, cards, layings }) {
  const facts = [witnessed.digest, round, winner, cards, layings.map((laying) => [laying.cards, laying.showing])];
  return { ...witnessed, round, digest: sha256(JSON.stringify(facts)) };
}

/**
 * Whether the pledges are still those that this device saw, its own among them.
 * @type {(view: Pledged, seat: Agreed, you: number) => boolean}
 */
export const pledgesHold = (view, { promised, secret }, you) =>
  ask("pledges-hold", ...pledged(view), you, line(secret), promised);

/**
 * @param {Revealed} view
 * @param {Result} result
 * @param {Agreed & Pick<Seat, "witnessed" | "earlier">} seat
 * @param {number} you
 * @returns {Verdict}
 */
export function audit(view, result, { promised, secret, witnessed, earlier = [] }, you) {
  const { winner, reason, rounds, wars, cards, coins, cycle = 0, places } = result;
  try {
    const answer = ask(
      "audit",
      ...[...pledged(view), ...list(view.secrets), line(view.seed ?? ""), line(view.moves?.join(" ") ?? "")],
      ...list(view.left),
      ...[...[winner, reason, rounds, wars].map(line), ...list(cards), ...list(coins), line(cycle), ...list(places)],
      ...[...shown(witnessed), earlier.length, ...earlier.flatMap(shown)],
      ...[you, line(secret), promised],
    );
    return isFlawless(answer) ? answer : (FLAWS[answer] ?? "secrets");
  } catch (error) {
    if (error instanceof RangeError) return "result"; // its numbers cannot even be read
    throw error;
  }
}
