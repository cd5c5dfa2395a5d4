import { FACES } from "../art/cast.js";
import { engineReady } from "../engine/loader.js";
import { NO_SEAT, otherCourses, peopleOf } from "../storage/seats.js";
import { ApiError, gamePath } from "./api-error.js";
import { audit, isFlawless, pledgesHold, promiseOf, witness } from "./audit.js";
import { chairsIn } from "./keys.js";
import { listedStatus, onlineStatus } from "./online-status.js";
import { characters } from "./people.js";

/** @import { Friends } from "./friends.js" */

/** An online game's computer seats wear faces from this one on, the same on every device. */
const FIRST_ONLINE_CHARACTER = "bear";

/**
 * Whether a view has all the rounds and moves that were known before.
 * @type {(view: GameView, known: { round: number, moves?: string[] }) => boolean}
 */
const continues = (view, { round, moves = [] }) =>
  view.round >= round && moves.every((move, i) => view.moves?.[i] === move);

/**
 * What this device knows of one online game, on the table or not. It keeps the
 * seat in step with each view, and enters the game in the record when it ends.
 */
export class OnlineState {
  /** Every finished round. @type {Round[]} */
  rounds = [];
  /** @type {import("./audit.js").Verdict | undefined} */
  verdict;
  /** Whether the server does not find the game just now. */
  isGone = false;
  /** How often the server was seen to go back to an earlier state while this game was open. */
  rewinds = 0;
  /** The seats of the people at this device. @type {ReturnType<typeof chairsIn>} */
  chairs = [];
  #seats;
  #seat;

  /**
   * @param {Friends} friends
   * @param {GameView} view Still to be taken in.
   * @param {Seat} [seat] Absent for a watcher.
   */
  constructor({ seats, server, library }, view, seat = NO_SEAT) {
    this.#seats = seats;
    this.#seat = seat;
    this.view = view;
    this.server = server;
    this.library = library;
  }

  /** As stored, with whatever another tab has added. */
  get seat() {
    this.#seat = this.#seats.reread(this.#seat) ?? this.#seat;
    return this.#seat;
  }

  /** @param {Partial<Seat>} changes */
  #change(changes) {
    this.#seat = { ...this.seat, ...changes };
    const stored = this.#seats.reread(this.#seat);
    if (stored && JSON.stringify(this.#seat) !== JSON.stringify(stored)) this.#seats.keep(this.#seat);
  }

  /** The player number of the first person here, or 0 for a watcher. */
  get you() {
    return this.chairs[0]?.n === 0 ? this.chairs[0].seat + 1 : 0;
  }

  /** Whether this device has a seat in the game of which this is the rematch. */
  get playedBefore() {
    return this.#seats.before(this.view) !== undefined;
  }

  /** @returns {import("./online-status.js").OnlineStatus} */
  get status() {
    return onlineStatus(this);
  }

  /** Each seat's face. Whoever came with the face of an earlier seat gets another, the same on every device. */
  get faces() {
    /** @type {string[]} */
    const faces = [];
    for (const face of this.view.faces) {
      const spare = FACES.filter((other) => !faces.includes(other)).pop();
      faces.push(face && spare && faces.includes(face) ? spare : face);
    }
    return faces;
  }

  /** @returns {Player[]} */
  get players() {
    const { view, faces } = this;
    const [people, computers] = [peopleOf(this.seat), characters(FIRST_ONLINE_CHARACTER, view.players.length)];
    return view.players.map((name, i) => {
      const chair = this.chairs.find((own) => own.seat === i);
      const person = chair && people[chair.n];
      if (person !== undefined) return person;
      return view.computers[i] ? computers[i] : { name, face: faces[i], tag: view.persons[i] };
    });
  }

  /** @returns {Deal | undefined} Once the game is over, unless the server was caught cheating. */
  get deal() {
    const { rules, seed, moves } = this.view;
    if (!this.verdict || !isFlawless(this.verdict) || seed === undefined) return undefined;
    return { rules, seed, ...(moves?.length && { moves }) };
  }

  /**
   * Takes in a view, after fetching any rounds that were missed.
   * @param {GameView} view
   */
  async take(view) {
    if (view.round > 0 || view.result) await engineReady();
    const [known, { witnessed, token }] = [this.view, this.seat];
    /** @param {GameView} other */
    const isBehind = (other) =>
      other.version < known.version || !continues(other, known) || !continues(other, witnessed);
    // A view that lacks something known may only be late. If the server still lacks it when asked
    // again, the server has gone back, as it does when it is restored from a backup.
    const path = gamePath(view.id);
    const newest = isBehind(view) ? await this.server.call(path, { token: view.you === 0 ? undefined : token }) : view;
    this.rounds = await this.#completeRounds(isBehind(newest) ? [] : this.rounds, newest);
    if (isBehind(newest)) this.#rewindTo(newest);
    this.#note(newest);
  }

  /**
   * Takes in a view of a game that is not on the table. Rounds are fetched only to record one that has ended.
   * @param {GameView} view
   */
  async takeOffTable(view) {
    if (view.result && !this.seat.settled) await this.take(view);
    else this.#note(view);
  }

  /**
   * The pledges stay fixed, and what was witnessed is kept for the check at the end. So a server
   * that goes back to change the deal or a move cannot have the game called fair.
   * @param {GameView} view
   */
  #rewindTo(view) {
    this.verdict = undefined;
    this.rewinds++;
    const { witnessed, earlier, rewinds, round } = this.seat;
    if (continues(view, witnessed)) return; // only a flip was lost, or another tab has noticed first
    this.#change({
      ...{ witnessed: NO_SEAT.witnessed, earlier: otherCourses([...earlier, witnessed]), rewinds: rewinds + 1 },
      ...{ round: Math.min(round, view.round), step: 0, settled: false },
    });
  }

  /** @type {(rounds: Round[], view: GameView) => Promise<Round[]>} */
  async #completeRounds(rounds, view) {
    if (view.last?.round === rounds.length + 1) rounds.push(view.last);
    while (rounds.length < view.round) {
      const page = await this.server.call(gamePath(view.id, `/rounds?from=${rounds.length + 1}`));
      if (page.rounds.length === 0) throw new ApiError("unavailable");
      rounds.push(...page.rounds.slice(0, view.round - rounds.length));
    }
    return rounds;
  }

  /** @param {GameView} view */
  #note(view) {
    if (this.chairs.length === 0 || view.pledges.join() !== this.view.pledges.join())
      this.chairs = chairsIn(view, this.seat);
    this.view = view;
    this.isGone = false;
    const hasAllRounds = this.rounds.length >= view.round;
    if (hasAllRounds) this.#witness();
    if (view.result && view.state === "over" && hasAllRounds) this.verdict ??= this.#audit(view.result);

    const friends = this.players.filter((player) => typeof player === "object");
    const company = { others: friends.map(({ name }) => name), face: friends[0]?.face };
    this.#change({
      ...{ rules: view.rules, next: view.rematch?.id ?? "", status: listedStatus(this) },
      ...(this.you !== 0 && { ...company, tags: this.chairs.map(({ seat }) => view.persons[seat]) }),
      settled: this.seat.settled && view.result !== undefined,
    });
    if (view.result && !this.seat.settled) this.#settle();
  }

  #witness() {
    const { view } = this;
    let { witnessed, promised } = this.seat;
    // A seat that was moved here, or a watcher, can only hold the server to what it says now.
    if (view.dealt && promised === "") promised = promiseOf(view);
    if (continues(view, witnessed)) {
      for (const round of this.rounds.slice(witnessed.round)) witnessed = witness(witnessed, round);
      if (view.moves) witnessed = { ...witnessed, moves: view.moves };
    }
    this.#change({ witnessed, promised });
  }

  /** @param {Result} result */
  #audit(result) {
    const { view, seat, you } = this;
    // A promise was made to a seat about a deal. It lapses if the seat was freed, or a rewind undid the deal for good.
    const hasLapsed = (you === 0 && seat.token !== "") || (!view.dealt && seat.rewinds > 0);
    return audit(view, result, hasLapsed ? { ...seat, promised: "", earlier: [] } : seat, you);
  }

  /** Enters the game in the record, if it has a deal. */
  #settle() {
    const { deal, seat, view, players } = this;
    if (!view.result || this.you === 0) return;
    const result = { ...view.result, places: players.length > 2 ? view.places : undefined };
    const left = view.left.flatMap((hasLeft, i) => (hasLeft ? [i + 1] : []));
    // Every round takes a flip, unless the server flipped the rest because a player was gone.
    const wasPlayedOut = view.dropped.includes(true) && left.length === 0;
    const play = { ...seat, turned: wasPlayedOut ? seat.turned : result.rounds };
    const { record } = this.library;
    if (!deal || record.enter({ deal, result, players, left, mode: "online", play, counts: true }))
      this.#change({ settled: true });
  }

  /** The seat is not given up, because a server that is restored has the game again. */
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

  /** @param {Progress} progress What a table has shown. */
  keepProgress(progress) {
    const before = this.seat;
    const isBehind = progress.round < before.round || (progress.round === before.round && progress.step < before.step);
    this.#change({ ...(!isBehind && progress), time: Date.now() });
    if (JSON.stringify(before.notes) !== JSON.stringify(this.seat.notes)) this.#settle();
  }
}
