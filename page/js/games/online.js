import { hintFromView } from "../engine/bots.js";
import { describeRules, positionAt } from "../engine/engine.js";
import { fingerprintOf } from "./audit.js";
import { Match } from "./match.js";

/** @import { OnlineGame } from "./online-game.js" */
/** @typedef {Match & { online: OnlineGame }} OnlineMatch */

/** A table this many rounds behind the server jumps ahead instead of showing each. */
const MOST_BEHIND = 3;

/** Turns what the server has told an OnlineGame into positions, and keeps the table near the latest. */
class OnlineTransport {
  /** In a game with choices, the positions that views have shown, by index. One view can pass over several. @type {Position[]} */
  #seen = [];
  /** @type {Match | undefined} */
  #match;
  #isStarted = false;
  /** The version of the view in which the deal was last asked for. */
  #askedAt = -1;

  /** @param {OnlineGame} online Up to date with its first view. */
  constructor(online) {
    const { view, seat, rounds } = online;
    this.online = online;
    this.rules = describeRules(view.rules);
    this.options = online.options;
    this.progress = {
      ...seat,
      ...(online.you === 0 ? this.#watchersPlace : { round: Math.min(seat.round, rounds.length) }),
    };
    this.#noteView();
  }

  get latest() {
    return this.rules.hasChoices ? this.moves.length : this.online.view.round;
  }

  get moves() {
    return this.online.view.moves ?? [];
  }

  get seats() {
    return this.online.sitters;
  }

  get deal() {
    return this.online.deal;
  }

  get fingerprint() {
    return fingerprintOf(this.online.view);
  }

  get series() {
    return this.online.view.series;
  }

  get counts() {
    return this.online.you !== 0 && this.deal !== undefined;
  }

  get flipped() {
    const { view, chairs, unsent } = this.online;
    const isOnItsWay = (/** @type {number} */ seat) => Boolean(unsent) && chairs.some((own) => own.seat === seat);
    return view.flipped.map((has, seat) => !this.rules.hasChoices && (has || isOnItsWay(seat)));
  }

  /** @type {Transport["roundAt"]} */
  roundAt(number) {
    return this.online.rounds[number - 1];
  }

  /** @type {(round: number) => Position} */
  #afterRound(round) {
    const { view } = this.online;
    const last = round > 0 ? this.roundAt(round) : undefined;
    const { cards, captured } = last ?? positionAt({ rules: view.rules, seed: "0" }, 0);
    const result = round === view.round && view.result ? { ...view.result, places: view.places } : undefined;
    return { index: round, round, cards, captured, last, result, leftOut: view.left_out ?? [] };
  }

  #noteView() {
    if (!this.rules.hasChoices) return;
    const { view, round, dealt, cards } = this.online.view;
    const views =
      dealt && view && cards.map((_, seat) => (view.player === seat + 1 ? view : { ...view, hand: [], legal: [] }));
    this.#seen.length = this.latest;
    this.#seen.push({ ...this.#afterRound(round), index: this.latest, ...(views && { views }) });
  }

  /** @type {Transport["at"]} */
  at(index) {
    return this.rules.hasChoices ? this.#seen[index] : this.#afterRound(index);
  }

  /** @type {Transport["after"]} */
  after({ index }) {
    if (index >= this.latest) return undefined;
    return this.rules.hasChoices ? this.#seen.slice(index + 1).find(Boolean) : this.at(index + 1);
  }

  /** Someone who only looks on must not see how the latest war ends while the players may not have. */
  get #watchersPlace() {
    const { round, result } = this.online.view;
    const isWar = !result && !this.rules.hasChoices && this.roundAt(round)?.layings.length > 1;
    return isWar ? { round: round - 1, step: 1 } : { round, step: 0 };
  }

  /** @param {Match} match */
  connect(match) {
    this.#match = match;
    this.#catchUp(match);
    this.online.connect({
      change: (mustRedraw) => {
        // A restored server may be back at the very version in which the deal was asked for.
        if (mustRedraw) this.#askedAt = -1;
        if (this.#catchUp(match) || mustRedraw) match.onJump();
        else match.onChange();
        if (this.#isStarted) this.start();
      },
      reaction: (seat, name) => match.onReaction(seat, name),
    });
  }

  /** Brings the match in line with the view, and returns whether it had to jump. @param {Match} match */
  #catchUp(match) {
    const { view, seat } = this.online;
    const { position, step, isDealt } = match;
    this.#noteView();
    match.aided ||= seat.aided;
    // Once a player has resigned, nobody has to flip through a war to learn of it.
    const isFarBehind = view.round - position.round > (view.result?.reason === "resigned" ? 0 : MOST_BEHIND);
    // A server that was restored from a backup can stand before what the table has shown.
    const isAhead = position.index + Math.min(step, 1) > this.latest;
    const isJump = isFarBehind || isAhead || (this.rules.hasChoices && !isDealt && view.dealt);
    const isOnlooker = match.isWatching || view.cards[match.near] === 0;
    if (!isJump) match.place(position.index, step);
    else if (isOnlooker && !this.rules.hasChoices) match.place(this.#watchersPlace.round, this.#watchersPlace.step);
    else match.place(this.latest, 0);
    if (isJump) match.save();
    return isJump;
  }

  /** In a game with choices the first flip only gives this seat's secret for the deal, so it takes no tap. */
  async start() {
    const { view, status } = this.online;
    this.#isStarted = true;
    if (!this.rules.hasChoices || status !== "playing" || view.dealt || this.#askedAt === view.version) return;
    this.#askedAt = view.version;
    await this.online.flip();
  }

  /** @param {string} move */
  play(move) {
    return this.online.play(move);
  }

  advise() {
    const { view, rounds } = this.online;
    return hintFromView({ rules: view.rules, view: /** @type {SeatView} */ (view.view), moves: this.moves, rounds });
  }

  save() {
    if (!this.#match) return;
    const { position, step, turned, aided, notes } = this.#match;
    this.online.keepProgress({ round: position.round, step, turned, aided, notes });
  }

  close() {
    this.online.close();
  }
}

/** @param {OnlineGame} game */
export const onlineMatch = (game) => /** @type {OnlineMatch} */ (new Match(new OnlineTransport(game)));

/**
 * @param {Match | undefined} match
 * @returns {match is OnlineMatch}
 */
export const isOnline = (match) => Boolean(match?.online);
