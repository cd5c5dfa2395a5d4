// Holds a finished online game against what was promised and shown. It trusts nothing the server says.
import { faultOf, positionAt, sha256 } from "../engine/engine.js";

/** @typedef {"fair" | "undealt" | "pledges" | "secrets" | "rounds" | "result"} Verdict */

/**
 * What the server has bound itself to.
 * @param {GameView} view
 */
export const promiseOf = (view) => [view.rules, ...view.pledges].join("\n");

/**
 * Adds the next round to the running hash of those that were shown.
 * @type {(witnessed: Seat["witnessed"], round: Round) => Seat["witnessed"]}
 */
export function witness({ digest }, { round, winner, cards, layings }) {
  return {
    round,
    digest: sha256(
      JSON.stringify([digest, round, winner, cards, layings.map((laying) => [laying.cards, laying.showing])]),
    ),
  };
}

/**
 * Whether the pledges are still those that this device saw, its own among them.
 * @type {(view: GameView, seat: Pick<Seat, "promised" | "secret">, you: number) => boolean}
 */
export const pledgesHold = (view, { promised, secret }, you) =>
  (you === 0 || view.pledges.slice(1).includes(sha256(secret))) && (promised === "" || promised === promiseOf(view));

/**
 * @param {GameView} view
 * @param {Result} result
 * @param {Pick<Seat, "promised" | "secret" | "witnessed">} seat
 * @param {number} you
 * @returns {Verdict}
 */
export function audit(view, result, seat, you) {
  if (!pledgesHold(view, seat, you)) return "pledges";
  if (view.seed === undefined)
    return result.reason === "resigned" && seat.witnessed.round === 0 ? "undealt" : "secrets";
  const deal = { rules: view.rules, seed: view.seed };
  if (view.pledges.length !== 3 || view.seed.split(":").map(sha256).join() !== view.pledges.join() || faultOf(deal))
    return "secrets";

  let replayed = { round: 0, digest: "" };
  let position = positionAt(deal, 0);
  while (position.round < view.round && !position.result) {
    position = positionAt(deal, position.round + 1);
    replayed = witness(replayed, /** @type {Round} */ (position.last));
  }
  if (replayed.digest !== seat.witnessed.digest) return "rounds";

  /** @param {Result} [r] */
  const facts = (r) => r && [r.winner, r.reason, r.rounds, r.wars, r.cards].join();
  const isResigned = result.reason === "resigned" && result.rounds === position.round;
  return facts(position.result) === (isResigned ? undefined : facts(result)) ? "fair" : "result";
}
