// A table being laid: the rules, and who sits where. It becomes a game here or an invitation.
import { CAST } from "../art/cast.js";
import { areLegal, describeRules, withRule } from "../engine/engine.js";

/** @import { Library } from "./library.js" */
/** @typedef {"here" | "computer" | "friend"} Kind */

/** A seat that waits for whoever opens the link. */
const FRIEND = { name: "", face: "", tag: "" };

/** @type {(player: Player) => Kind} */
export const kindOf = (player) =>
  typeof player === "number" ? "here" : typeof player === "string" ? "computer" : "friend";

/** @type {(rules: string, seats: number) => boolean} */
export const seatsThatMany = (rules, seats) => areLegal(`${rules} players=${seats}`);

export class Setup {
  /** The first is always someone here. @type {Player[]} */
  players;
  #library;
  #rules;
  /** @type {string | undefined} */
  #chosenUntil;

  /**
   * @param {Library} library
   * @param {string} rules
   * @param {Kind[]} others
   */
  constructor(library, rules, others) {
    this.#library = library;
    this.#rules = areLegal(rules) ? rules : "classic";
    this.players = [library.person.id];
    for (const kind of others) this.players.push(this.#newcomer(kind));
    this.resize(this.players.length);
  }

  /**
   * The first of a kind who is not at the table; characters count from the chosen opponent.
   * @type {(kind: Kind) => Player}
   */
  #newcomer(kind) {
    if (kind === "friend") return FRIEND;
    const { people, opponent } = this.#library;
    /** @type {Player[]} */
    const all = kind === "here" ? people.all.map(({ id }) => id) : CAST.map(({ id }) => id);
    const start = Math.max(all.indexOf(opponent()), 0);
    const free = [...all.slice(start), ...all.slice(0, start)].find((player) => !this.players.includes(player));
    return free ?? people.add().id;
  }

  /** Whoever is out early would only watch, so with several people the game ends then, unless they choose otherwise. */
  get rules() {
    const seats = this.players.length;
    if (seats === 2) return describeRules(this.#rules).text;
    const people = this.players.filter((player) => kindOf(player) !== "computer").length;
    return withRule(this.#rules, "until", this.#chosenUntil ?? (people > 1 ? "first-out" : "last"));
  }

  get isOnline() {
    return this.players.includes(FRIEND);
  }

  /** @param {string} rules Of any number of seats; the table keeps its own if it can. */
  choose(rules) {
    const seats = this.players.length;
    if (seatsThatMany(rules, seats)) this.#rules = withRule(rules, "players", String(seats));
    else {
      this.#rules = rules;
      this.resize(describeRules(rules).players);
    }
  }

  /** @type {(key: string, value: string) => void} */
  change(key, value) {
    if (key === "until") this.#chosenUntil = value;
    else this.#rules = withRule(this.#rules, key, value);
  }

  /** @param {number} seats */
  resize(seats) {
    const rules = seatsThatMany(this.#rules, seats) ? this.#rules : "classic";
    this.#rules = describeRules(`${rules} players=${seats}${seats === 2 ? " fight=tied until=last" : ""}`).text;
    this.players = this.players.slice(0, seats);
    while (this.players.length < seats) this.players.push(this.#newcomer(this.isOnline ? "friend" : "computer"));
  }

  /** @type {(seat: number, kind: Kind) => void} */
  seat(seat, kind) {
    if (kindOf(this.players[seat]) !== kind) this.players[seat] = this.#newcomer(kind);
  }

  /** @type {(seat: number, player: Player) => void} */
  put(seat, player) {
    // While someone was being chosen, others may have been taken off the list.
    const isGone = (/** @type {Player} */ who) => this.#library.people.removed.some(({ id }) => id === who);
    const other = this.players.indexOf(player);
    if (other < 0 || !isGone(this.players[seat])) {
      if (other >= 0) this.players[other] = this.players[seat];
      this.players[seat] = player;
    }
    for (const [i, who] of this.players.entries()) if (isGone(who)) this.players[i] = this.#newcomer("here");
  }

  /** @param {GameOptions} [options] */
  async start(options) {
    const { rules, players } = this;
    const people = players.filter((player) => typeof player === "number");
    if (!this.isOnline)
      return this.#library.start({ rules, options, players: /** @type {SavedGame["players"]} */ (players) });
    // The server seats people in the order they come, so computers take the last seats.
    const computers = players.filter((player) => kindOf(player) === "computer").map((_, i) => players.length - i);
    await (await this.#library.friends()).create(rules, { people, computers, options });
  }
}
