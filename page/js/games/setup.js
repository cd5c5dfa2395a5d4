// A game being set up: its rules, and who sits where. It becomes a game on this device or an invitation.
import { CAST } from "../art/cast.js";
import { areLegal, describeRules, withRule } from "../engine/engine.js";
import { characters } from "./people.js";

/** @import { Library } from "./library.js" */
/** @typedef {"computer" | "here" | "friend"} SeatKind */

/**
 * @typedef {object} Offer What the player may choose from.
 * @property {string} rules The default.
 * @property {string[]} [others] Other ready-made games. Only rules of these kinds of game can be chosen.
 * @property {string[]} remembered The rules chosen lately, of every kind, the latest first.
 * @property {string} [opponent] The first character to be seated.
 */

/** A seat that waits for whoever opens the link. */
const FRIEND = { name: "", face: "", tag: "" };

/** @type {(player: Player) => SeatKind} */
export const seatKindOf = (player) =>
  typeof player === "number" ? "here" : typeof player === "string" ? "computer" : "friend";

/**
 * The same rules for another number of players, if they can be played by that many. Who plays decides `until`,
 * and a game with a hand always has a toss.
 * @type {(rules: string, seats: number) => string | undefined}
 */
export function forSeats(rules, seats) {
  const text = `${rules} players=${seats} until=last${seats === 2 ? " fight=tied" : ""}`;
  if (!areLegal(text)) return undefined;
  return describeRules(describeRules(text).hand > 0 ? `${text} lead=toss` : text).text;
}

/** Whether rules differ from every preset in more than who plays. @param {string} rules */
const areChanged = (rules) =>
  describeRules(rules).changes.some(({ key }) => !["players", "until", "lead"].includes(key));

export class Setup {
  /** The first is always someone here. @type {Player[]} */
  players;
  /** To be stored for the next set-up. */
  remembered;
  onChange = () => {};
  #library;
  #offer;
  #rules;
  /** The numbers of players for which rules were chosen in this set-up. @type {Set<number>} */
  #chosenFor = new Set();
  /** @type {string | undefined} */
  #chosenUntil;

  /**
   * @param {Library} library
   * @param {Offer} offer
   */
  constructor(library, offer) {
    this.#library = library;
    this.#offer = offer;
    this.#rules = offer.rules;
    this.remembered = offer.remembered.filter(areLegal);
    this.players = [library.person.id];
    this.resize(2);
  }

  /** @param {string} rules */
  #isOfKind(rules) {
    const { rules: usual, others = [] } = this.#offer;
    return [usual, ...others].some((offered) => describeRules(offered).kind === describeRules(rules).kind);
  }

  /** @param {number} seats */
  #rememberedFor(seats) {
    return this.remembered.filter((rules) => describeRules(rules).players === seats && this.#isOfKind(rules));
  }

  /** For each kind of game and number of players, the latest preset and the latest changed rules are kept. */
  #remember() {
    const rules = this.#rules;
    const replaced = this.#rememberedFor(this.players.length).filter((old) => areChanged(old) === areChanged(rules));
    this.remembered = [rules, ...this.remembered.filter((old) => !replaced.includes(old))];
    this.#chosenFor.add(this.players.length);
    this.onChange();
  }

  /**
   * The first of a kind who is not at the table. Characters count from the chosen opponent.
   * @type {(kind: SeatKind) => Player}
   */
  #newcomer(kind) {
    if (kind === "friend") return FRIEND;
    const { people } = this.#library;
    const opponent = this.#offer.opponent ?? this.#library.opponent();
    const all = kind === "here" ? people.all.map(({ id }) => id) : characters(opponent, CAST.length);
    const free = all.find((player) => !this.players.includes(player));
    // Someone new has the next free number, and joins the device's people only if the game starts.
    const taken = [...people.all, ...people.removed].map(({ id }) => id);
    return free ?? Math.max(...taken, ...this.players.filter((player) => typeof player === "number")) + 1;
  }

  /** Whether a seat is for a person whom the device does not know yet. @param {Player} player */
  isNewPerson(player) {
    return typeof player === "number" && !this.#library.people.all.some(({ id }) => id === player);
  }

  /** Whoever is out early would only watch, so a game of several people ends then, unless they choose otherwise. */
  get rules() {
    if (this.players.length === 2) return this.#rules;
    const people = this.players.filter((player) => seatKindOf(player) !== "computer").length;
    return withRule(this.#rules, "until", this.#chosenUntil ?? (people > 1 ? "first-out" : "last"));
  }

  /** The latest rules that the player made for this many, to come back to after trying a preset. */
  get ownRules() {
    return this.#rememberedFor(this.players.length).find(areChanged);
  }

  get seatCounts() {
    return [2, 3, 4].filter((seats) => forSeats(this.#offer.rules, seats));
  }

  /** What all the other seats are, if they are alike. */
  get company() {
    const kinds = new Set(this.players.slice(1).map(seatKindOf));
    return kinds.size === 1 ? [...kinds][0] : undefined;
  }

  get isOnline() {
    return this.players.includes(FRIEND);
  }

  /** Whether rules can be chosen at this table. @param {string} rules */
  allows(rules) {
    return forSeats(rules, this.players.length) !== undefined && this.#isOfKind(rules);
  }

  /** @param {string} rules */
  isChosen(rules) {
    return forSeats(rules, this.players.length) === this.#rules;
  }

  /** @param {string} rules For any number of players: the table keeps its own. */
  choose(rules) {
    this.#rules = forSeats(rules, this.players.length) ?? this.#rules;
    this.#remember();
  }

  /** @type {(key: string, value: string) => void} */
  change(key, value) {
    if (key !== "until") return this.choose(withRule(this.#rules, key, value));
    this.#chosenUntil = value;
    this.onChange();
  }

  /**
   * Rules that were just chosen go along to another number of players. Otherwise that number's own come back.
   * @param {number} seats
   */
  resize(seats) {
    const [earlier] = this.#rememberedFor(seats);
    const isCarried = this.#chosenFor.size > 0 && !this.#chosenFor.has(seats);
    const candidates = [isCarried && this.#rules, earlier, this.#rules, this.#offer.rules];
    const rules = candidates.map((text) => text && forSeats(text, seats)).find(Boolean);
    if (!rules) return;
    const kind = this.company ?? (this.isOnline ? "friend" : "computer");
    this.#rules = rules;
    this.players = this.players.slice(0, seats);
    while (this.players.length < seats) this.players.push(this.#newcomer(kind));
    this.onChange();
  }

  /** @type {(seat: number, kind: SeatKind) => void} */
  seat(seat, kind) {
    if (seatKindOf(this.players[seat]) !== kind) this.players[seat] = this.#newcomer(kind);
    this.onChange();
  }

  /** @param {SeatKind} kind */
  seatOthers(kind) {
    for (let seat = 1; seat < this.players.length; seat++) this.seat(seat, kind);
  }

  /** Seats a player. One who sits elsewhere changes places. @type {(seat: number, player: Player) => void} */
  put(seat, player) {
    // While someone was being chosen, others may have been taken off the list.
    const isGone = (/** @type {Player} */ who) => this.#library.people.removed.some(({ id }) => id === who);
    const other = this.players.indexOf(player);
    if (other < 0 || !isGone(this.players[seat])) {
      if (other >= 0) this.players[other] = this.players[seat];
      this.players[seat] = player;
    }
    for (const [i, who] of this.players.entries()) if (isGone(who)) this.players[i] = this.#newcomer("here");
    this.onChange();
  }

  /** @param {GameOptions} [options] */
  async start(options) {
    const areNew = this.players.map((player) => this.isNewPerson(player));
    this.players = this.players.map((player, seat) => (areNew[seat] ? this.#library.people.add().id : player));
    const { rules, players } = this;
    const people = players.filter((player) => typeof player === "number");
    this.#library.people.choose(people[0]);
    this.#remember();
    if (!this.isOnline)
      return this.#library.start({ rules, options, players: /** @type {SavedGame["players"]} */ (players) });
    // The server seats people in the order they come, so computers take the last seats.
    const computers = players.filter((player) => seatKindOf(player) === "computer").map((_, i) => players.length - i);
    await (await this.#library.friends()).create(rules, { people, computers, options });
  }
}
