import { arrival, engineArrived } from "../engine/arrival.js";
import { NO_SEAT } from "../storage/seats.js";
import { ApiError, gamePath } from "./api-error.js";
import { audit, pledgesHold, promiseOf, witness } from "./audit.js";
import { chairsIn } from "./keys.js";
import { characters } from "./people.js";
import { standingOf, statusOf } from "./standing.js";

/** @import { Friends } from "./friends.js" */

/** An online game's computer seats wear these faces, the same on every device. */
const FIRST_ONLINE_CHARACTER = "bear";

/**
 * What this device knows of one online game, on the table or not. It keeps the
 * seat in step with each view, and enters the game in the record when it ends.
 */
export class OnlineGame {
  /** @type {Round[]} */
  rounds = [];
  /** @type {import("./audit.js").Verdict | undefined} */
  verdict;
  isGone = false;
  /** @type {ReturnType<typeof chairsIn>} */
  chairs = [];
  #friends;
  #seat;

  /**
   * @param {Friends} friends
   * @param {GameView} view Still to be taken in.
   * @param {Seat} [seat] Absent for a watcher.
   */
  constructor(friends, view, seat = NO_SEAT) {
    this.#friends = friends;
    this.#seat = seat;
    this.view = view;
    this.server = friends.server;
    this.people = friends.library.people;
  }

  /** As stored, with whatever another tab has added. */
  get seat() {
    const stored = this.#seat.token && this.#friends.seatIn(this.view.id);
    if (stored && stored.secret === this.#seat.secret) this.#seat = stored;
    return this.#seat;
  }

  /** @param {Partial<Seat>} changes */
  #change(changes) {
    const { seat } = this;
    this.#seat = { ...seat, ...changes };
    const stored = seat.token && this.#friends.seatIn(seat.id);
    // A seat that was forgotten or replaced in another tab is not brought back.
    const isOurs = stored && stored.secret === seat.secret;
    if (isOurs && JSON.stringify(this.#seat) !== JSON.stringify(stored)) this.#friends.keep(this.#seat);
  }

  get you() {
    return this.chairs[0]?.n === 0 ? this.chairs[0].seat + 1 : 0;
  }

  get standing() {
    const { view, you, seat } = this;
    return standingOf(view, {
      you,
      hasLeft: you !== 0 && this.chairs.every((chair) => view.left[chair.seat]),
      isGone: this.isGone,
      wasSeated: seat.token !== "" && seat.others.length > 0,
      playedBefore: this.#friends.seatBefore(view) !== undefined,
      pledgesMoved: seat.promised !== "" && seat.promised !== promiseOf(view),
    });
  }

  /** @returns {Player[]} */
  get players() {
    const { view, seat } = this;
    const faces = characters(FIRST_ONLINE_CHARACTER, view.players.length);
    return view.players.map((name, i) => {
      const chair = this.chairs.find((own) => own.seat === i);
      const person = chair && [seat.person, ...(seat.beside ?? [])][chair.n];
      if (person !== undefined) return person;
      return view.computers[i] ? faces[i] : { name, face: view.faces[i], tag: view.persons[i] };
    });
  }

  /** @returns {Deal | undefined} Once the game is over, and has been found fair. */
  get deal() {
    const { rules, seed, moves } = this.view;
    if (this.verdict !== "fair" || seed === undefined) return undefined;
    return { rules, seed, ...(moves?.length && { moves }) };
  }

  changed() {
    this.#friends.library.changed();
  }

  /**
   * Takes in a view, after fetching any rounds that were missed.
   * @param {GameView} view
   */
  async take(view) {
    if (arrival.isPending && (view.round > 0 || view.result)) await engineArrived();
    await this.#completeRounds(view);
    this.#note(view);
  }

  /**
   * Takes in a view of a game that is not on the table. Rounds are fetched only to settle one that has ended.
   * @param {GameView} view
   */
  async glance(view) {
    if (view.result && !this.seat.settled) await this.take(view);
    else this.#note(view);
  }

  /** @param {GameView} view */
  #note(view) {
    if (this.chairs.length === 0 || view.pledges.join() !== this.view.pledges.join())
      this.chairs = chairsIn(view, this.seat);
    this.view = view;
    this.isGone = false;
    let { witnessed, promised } = this.seat;
    // A seat that was moved here, or a watcher, can only hold the server to what it says now.
    if (view.round > 0 && promised === "") promised = promiseOf(view);
    for (const round of this.rounds.slice(witnessed.round)) witnessed = witness(witnessed, round);
    this.#change({ witnessed, promised, rules: view.rules, next: view.rematch?.id ?? "" });
    const hasAllRounds = this.rounds.length >= view.round;
    if (view.result && view.state === "over" && hasAllRounds)
      this.verdict ??= audit(view, view.result, this.seat, this.you);
    const friends = this.players.filter((player) => typeof player === "object");
    const others = { others: friends.map(({ name }) => name), face: friends[0]?.face };
    const here = this.you === 0 ? [] : this.chairs.map(({ seat }) => seat);
    this.#change({ status: statusOf(this.standing, view, here), ...(this.you !== 0 && others) });
    if (view.result && !this.seat.settled) this.#settle();
  }

  /** @param {GameView} view */
  async #completeRounds(view) {
    const { rounds } = this;
    if (view.last?.round === rounds.length + 1) rounds.push(view.last);
    while (rounds.length < view.round) {
      const page = await this.server.call(gamePath(view.id, `/rounds?from=${rounds.length + 1}`));
      if (page.rounds.length === 0) throw new ApiError("unavailable");
      rounds.push(...page.rounds.slice(0, view.round - rounds.length));
    }
  }

  /** Enters the game in the record, if it was dealt and fair. */
  #settle() {
    const { deal, seat, view } = this;
    if (!view.result || this.you === 0) return;
    // Every round of an online game takes a flip, so all of them were played.
    const play = { ...seat, turned: view.result.rounds };
    const result = { ...view.result, places: view.players.length > 2 ? view.places : undefined };
    const ending = deal &&
      result.rounds > 0 && {
        deal,
        result,
        players: this.players,
        mode: /** @type {const} */ ("online"),
        play,
        counts: true,
      };
    if (!ending || this.#friends.library.record.enter(ending)) this.#change({ settled: true });
  }

  expire() {
    this.isGone = true;
    this.#change({ status: "expired" });
  }

  /** Fixes the pledges before the secret is first sent, and returns whether they are the ones to play under. */
  holdToPledges() {
    if (!pledgesHold(this.view, this.seat, this.you)) return false;
    this.#change({ promised: promiseOf(this.view) });
    return true;
  }

  /** @param {Pick<Seat, "round" | "step" | "turned" | "aided" | "notes">} progress What a table has shown. */
  keepProgress(progress) {
    const before = this.seat;
    const isBehind = progress.round < before.round || (progress.round === before.round && progress.step < before.step);
    this.#change({ ...(!isBehind && progress), time: Date.now() });
    if (JSON.stringify(before.notes) !== JSON.stringify(this.seat.notes)) this.#settle();
  }
}
