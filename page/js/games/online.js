import { positionAt, sha256 } from "../engine/engine.js";
import { hasMessage, t } from "../lib/i18n.js";
import { notify } from "../lib/notice.js";
import { saveSeat } from "../storage/seats.js";
import { ApiError, apiURL, call, gamePath } from "./api.js";
import { audit, pledgesHold, promiseOf, witness } from "./audit.js";
import { Connection } from "./connection.js";
import { Match } from "./match.js";

/** A table this many rounds behind the server jumps ahead instead of showing each. */
const MOST_BEHIND = 3;
const RETRY_MS = 1500;

/** @type {Seat} */
export const NO_SEAT = {
  ...{ id: "", token: "", secret: "", key: "", promised: "", witnessed: { round: 0, digest: "" } },
  ...{ round: 0, step: 0, rules: "", opponent: "", over: false, time: 0 },
};

/**
 * Fetches the rounds that are missing from a list.
 * @type {(view: GameView, rounds: Round[]) => Promise<void>}
 */
async function completeRounds(view, rounds) {
  if (view.last?.round === rounds.length + 1) rounds.push(view.last);
  while (rounds.length < view.round) {
    const page = await call(gamePath(view.id, `/rounds?from=${rounds.length + 1}`));
    if (page.rounds.length === 0) throw new ApiError("unavailable");
    rounds.push(...page.rounds.slice(0, view.round - rounds.length));
  }
}

/** A game on the server, as a player or a watcher sees it. */
export class OnlineMatch extends Match {
  /** @type {import("./audit.js").Verdict | undefined} */
  verdict;
  /** Called when a friend sits down. */
  onSeated = () => {};
  /** Called when a rematch is offered. */
  onRematch = () => {};
  #rounds;
  #connection;
  #obstacle = "";
  /** The round that the player has flipped for, until the server has it. */
  #unsent = 0;
  #isClosed = false;
  /** Views are taken in one at a time, because one may have to wait for missing rounds. */
  #intake = Promise.resolve();

  /**
   * @param {GameView} view
   * @param {Seat} [seat] Absent for a watcher.
   */
  static async open(view, seat) {
    /** @type {Round[]} */
    const rounds = [];
    await completeRounds(view, rounds);
    return new OnlineMatch(view, rounds, seat && view.you !== 0 ? seat : { ...NO_SEAT, round: view.round });
  }

  /**
   * @param {GameView} view
   * @param {Round[]} rounds
   * @param {Seat} seat
   */
  constructor(view, rounds, seat) {
    super("online", view.rules, positionAt({ rules: view.rules, seed: "0" }, 0));
    this.you = view.you;
    this.view = view;
    this.seat = { ...seat };
    this.#rounds = rounds;
    if (seat.round > 0) this.position = this.#positionAt(Math.min(seat.round, rounds.length));
    this.step = Math.min(seat.step, (rounds[seat.round]?.layings.length ?? 1) - 1);
    this.#take(view);
    this.#connection = new Connection(view.id, seat.token, {
      view: (next) => this.#receive(next),
      reaction: (from, reaction) => hasMessage(`reaction.${reaction}`) && this.onReaction(from, reaction),
      lost: (error) => this.#hinder(error),
    });
  }

  get names() {
    const names = [...this.view.names];
    return this.view.seated.map((isTaken) => (isTaken ? (names.shift() ?? "") : ""));
  }

  get deal() {
    const isSound = this.verdict === "fair" && this.view.seed !== undefined;
    return isSound ? { rules: this.rules.text, seed: /** @type {string} */ (this.view.seed) } : undefined;
  }

  get series() {
    return this.view.series;
  }

  get hasFriend() {
    return this.view.names.length === 2;
  }

  get presence() {
    return [0, 1].map((seat) => {
      if (seat === this.you - 1 || this.view.result) return "";
      if (!this.view.seated[seat]) return t("presence.empty");
      return t(`presence.${this.flipped[seat] ? "flipped" : this.view.present[seat] ? "here" : "away"}`);
    });
  }

  get opening() {
    if (!this.hasFriend) return { title: t("friend.wait"), note: t("friend.wait.note") };
    return this.you === 0 ? { title: t("start.watching") } : super.opening;
  }

  get obstacle() {
    return this.#obstacle && t(`obstacle.${this.#obstacle}`);
  }

  get recordURL() {
    return apiURL(gamePath(this.view.id, "/record"));
  }

  /** @param {number} number */
  roundAt(number) {
    return this.#rounds[number - 1];
  }

  /**
   * @param {number} round
   * @returns {Position}
   */
  #positionAt(round) {
    const last = this.#rounds[round - 1];
    const { cards, captured } = last ?? this.position;
    return { round, cards, captured, last, result: round === this.view.round ? this.view.result : undefined };
  }

  /** @param {GameView} view */
  #receive(view) {
    this.#intake = this.#intake.then(async () => {
      if (view.version < this.view.version) return;
      try {
        await completeRounds(view, this.#rounds);
      } catch (error) {
        if (!this.#isClosed) setTimeout(() => this.#receive(view), RETRY_MS);
        return this.#hinder(error);
      }
      if (!this.#isClosed) this.#take(view);
    });
  }

  /** @param {unknown} error */
  #hinder(error) {
    if (!(error instanceof ApiError)) throw error;
    if (!error.isPassing) notify(error.message);
    this.#obstacle = error.code === "not-found" ? "gone" : error.code === "unavailable" ? "server" : "offline";
    this.onChange();
  }

  /** @param {GameView} view */
  #take(view) {
    const before = this.view;
    this.view = view;
    this.#obstacle = "";
    this.fingerprint = sha256(view.pledges.join(":"));
    if (this.hasFriend && this.seat.promised === "") this.seat.promised = promiseOf(view);
    for (const round of this.#rounds.slice(this.seat.witnessed.round))
      this.seat.witnessed = witness(this.seat.witnessed, round);
    if (view.result) this.verdict ??= audit(view, view.result, this.seat, this.you);
    this.counts = this.you !== 0 && this.verdict === "fair";
    if (this.#unsent <= view.round || view.flipped[this.you - 1]) this.#unsent = 0;

    // Once a player has resigned, nobody has to flip through a war to learn of it.
    const mostBehind = view.result?.reason === "resigned" ? 0 : MOST_BEHIND;
    const isFarBehind = view.round - this.position.round > mostBehind;
    if (isFarBehind) this.step = 0;
    this.position = this.#positionAt(isFarBehind ? view.round : this.position.round);
    this.#lookAhead();
    this.save();
    const isJoined = view.names.length > before.names.length;
    if (isFarBehind || isJoined) this.onJump();
    else this.onChange();
    if (isJoined) this.onSeated();
    if (view.rematch && !before.rematch) this.onRematch();
  }

  #lookAhead() {
    const isBehind = this.position.round < this.view.round;
    this.next = isBehind ? this.#positionAt(this.position.round + 1) : undefined;
    this.flipped = this.view.flipped.map(
      (has, seat) => !isBehind && (has || (seat === this.you - 1 && this.#unsent > 0)),
    );
  }

  advanceRound() {
    super.advanceRound();
    this.#lookAhead();
  }

  flip() {
    if (this.you === 0 || this.view.result || this.flipped[this.you - 1]) return;
    if (!this.hasFriend) return notify(t("friend.wait"), { brief: true });
    // The secret leaves this device only once all three pledges are fixed.
    if (!pledgesHold(this.view, this.seat, this.you)) return notify(`${t("audit.unfair")} ${t("audit.pledges")}`);
    this.#unsent = this.view.round + 1;
    this.#lookAhead();
    this.onChange();
    this.#send(this.#unsent);
  }

  /**
   * Sends a flip until the server has it. Repeating one changes nothing.
   * @param {number} round
   */
  async #send(round) {
    if (this.#isClosed || this.#unsent !== round) return;
    try {
      await this.post("flip", { round, secret: round === 1 ? this.seat.secret : undefined });
    } catch (error) {
      if (error instanceof ApiError && error.isPassing) setTimeout(() => this.#send(round), RETRY_MS);
      else this.#unsent = 0;
      this.#lookAhead();
      this.#hinder(error);
    }
  }

  /**
   * Acts from this seat.
   * @param {"flip" | "resign" | "react" | "rematch"} action
   * @param {object} body
   * @returns {Promise<GameView>}
   */
  async post(action, body) {
    const answer = await call(gamePath(this.view.id, `/${action}`), { token: this.seat.token, body });
    // Only the socket's views are in order about who is present.
    if (answer.id === this.view.id && answer.version > this.view.version) this.#receive(answer);
    return answer;
  }

  save() {
    if (this.you === 0) return;
    const progress = { round: this.position.round, step: this.step, over: Boolean(this.position.result) };
    saveSeat({ ...this.seat, ...progress, rules: this.rules.text, opponent: this.names[2 - this.you] });
  }

  close() {
    super.close();
    this.#isClosed = true;
    this.#connection.close();
  }
}
