// The library's games by link: the ways into one, and each step of its life.
import { FACES } from "../art/cast.js";
import { whenAnswerable } from "../engine/loader.js";
import { randomHex } from "../lib/random.js";
import { NO_SEAT, peopleOf } from "../storage/seats.js";
import { ApiError, gamePath, isRefusal, isTemporary } from "./api-error.js";
import { mayKeepPromise } from "./audit.js";
import { identify } from "./import.js";
import { chairOf, chairsIn, newSeat, pledgesBySeat, rematchSecret } from "./keys.js";
import { onlineMatch } from "./online.js";
import { OnlineGame } from "./online-game.js";
import { OnlineState } from "./online-state.js";
import { SeatList } from "./seat-list.js";

/** @import { Library } from "./library.js" */
/** @import { OnlineMatch } from "./online.js" */
/** @import { Keys } from "./keys.js" */

/** A game that is over or missing is asked about for this long, in case of a rematch or a restored server. */
const RECENT_MS = 7 * 24 * 3600_000;
const LONGEST_SERIES = 1000;

export class Friends {
  /**
   * Says which person here someone from another device is, other than those given; nothing if that stays unknown.
   * The screens put in one that asks.
   * @type {(stranger: Omit<Person, "id">, taken: number[]) => Promise<number | undefined>}
   */
  whoIs = (stranger, taken) => identify(this.library, stranger, async () => "new", taken);
  /** The keys of a game that may have been created though no answer came. @type {Seat | undefined} */
  #uncreated;
  /** @type {Promise<void> | undefined} */
  #refreshing;
  #hasRefreshed = false;

  /**
   * @param {Library} library
   * @param {Server} server
   */
  constructor(library, server) {
    this.library = library;
    this.server = server;
    this.seats = new SeatList(library);
  }

  /** @param {string} id */
  forget(id) {
    this.seats.remove(id);
    if (this.library.bookmark?.game === id) this.library.openLocal();
    this.library.changed();
  }

  /**
   * @param {GameView} view
   * @param {Seat} [seat]
   */
  async #matchOf(view, seat) {
    const game = new OnlineGame(this, view, seat);
    await game.take(view);
    return whenAnswerable(() => onlineMatch(game), { rules: view.rules, seed: "0" });
  }

  /**
   * @param {string} id
   * @param {string} [token]
   * @returns {Promise<GameView>}
   */
  async #view(id, token) {
    try {
      return await this.server.call(gamePath(id), { token });
    } catch (error) {
      if (isRefusal(error, "not-found"))
        for (const seat of this.seats.all) if (seat.id === id) this.seats.keep({ ...seat, status: "expired" });
      this.library.changed();
      throw error;
    }
  }

  /**
   * The game as this device may see it.
   * @param {string} id
   * @param {Keys} [moved] A seat from another device. It is sent nowhere before it is seen to fit this game.
   */
  async #fetch(id, moved) {
    const own = this.seats.inGame(id);
    const view = await this.#view(id, own?.token);
    // A seat that this device holds is never replaced by a link's.
    if (own && chairsIn(view, own).length > 0) {
      const [person, ...beside] = (await this.#identify(view, own, peopleOf(own))) ?? peopleOf(own);
      if (beside.length > (own.beside?.length ?? 0)) this.seats.keep({ ...own, person, beside });
      return this.#matchOf(view, own);
    }
    if (!moved) {
      if (!own && view.state === "invited") this.#avoidFaces(view.faces);
      return this.#matchOf(view, own);
    }
    if (chairsIn(view, moved).length === 0) throw new ApiError("wrong-seat");
    const [person, ...beside] = (await this.#identify(view, moved, [])) ?? [];
    if (person === undefined) return this.#matchOf(view, own);
    const seat = { ...NO_SEAT, ...moved, id, person, beside, time: Date.now() };
    this.seats.keep(seat);
    this.library.people.choose(person);
    return this.#matchOf(await this.#view(id, seat.token), seat);
  }

  /**
   * The people whose chairs a seat's keys hold. The server shows the name, face and mark of each.
   * @param {GameView} view
   * @param {Keys} keys
   * @param {number[]} known Those of the first chairs.
   */
  async #identify(view, keys, known) {
    const people = [...known];
    for (const { seat } of chairsIn(view, keys).slice(known.length)) {
      const stranger = { name: view.players[seat], face: view.faces[seat], tag: view.persons[seat] };
      const person = await this.whoIs(stranger, people);
      if (person === undefined) return undefined;
      people.push(person);
    }
    return people;
  }

  /**
   * Everyone begins with the same face, so a newcomer to the game takes another than their host's.
   * @param {string[]} faces
   */
  #avoidFaces(faces) {
    const { people, person } = this.library;
    const taken = [...faces, ...people.all.map(({ face }) => face)];
    const face = FACES.filter((other) => !taken.includes(other)).pop();
    if (face && !person.tag && this.library.isUnused(person) && faces.includes(person.face))
      people.change(person.id, { face });
  }

  /** @type {(id: string, moved?: Keys) => Promise<void>} */
  open(id, moved) {
    return this.library.showFetched(() => this.#fetch(id, moved));
  }

  /**
   * Opens the game that some digits stand for.
   * @param {string} code
   * @returns {Promise<string | undefined>} If they are a room's, its id.
   */
  async openCode(code) {
    const { match } = this.library;
    const { id, room } = await this.server.call(`codes/${code}`);
    if (!room && this.library.match === match) await this.open(id);
    return room;
  }

  /**
   * Sits down in a room's game, or takes the seat back after an absence. Whoever is too late for that watches.
   * @param {string} id
   * @param {Pick<Seat, "token" | "person" | "rules">} member
   */
  takeReserved(id, member) {
    return this.library.showFetched(async () => {
      const own = this.seats.all.find((seat) => seat.id === id && seat.token === member.token);
      try {
        return await this.#seatEveryone(own ?? { ...newSeat(), ...member, id }, gamePath(id, "/seat"));
      } catch (error) {
        if (!(error instanceof ApiError) || isTemporary(error)) throw error;
        return this.#fetch(id);
      }
    });
  }

  /**
   * The request that seats the n-th person here. Within a series they keep the mark that their friends know.
   * @type {(seat: Seat, n: number) => { token: string, body: object }}
   */
  #entry(seat, n) {
    const { people } = this.library;
    const { id, name, face } = people.find(peopleOf(seat)[n]);
    const { token, pledge } = chairOf(seat, n);
    return { token, body: { pledge, name, face, person: seat.tags?.[n] || people.tagOf(id) } };
  }

  /**
   * Seats everyone at this device. The seat is stored first, so that it is not lost with an answer.
   * @param {Seat} seat
   * @param {string} path The request that seats the first of them,
   * @param {object} [setup] and what it adds to its body.
   */
  async #seatEveryone(seat, path, setup) {
    if (seat.id) this.seats.keep(seat);
    const first = this.#entry(seat, 0);
    /** @type {GameView} */
    let view = await this.server.call(path, { token: first.token, body: { ...first.body, ...setup } });
    const taken = { ...seat, id: view.id, rules: view.rules, time: Date.now() };
    const kept = this.seats.reread(taken) ?? taken;
    this.seats.keep(kept);
    for (let n = 1; n < peopleOf(seat).length; n++) {
      await this.server.call(gamePath(view.id, "/seat"), this.#entry(kept, n));
      view = await this.#view(view.id, kept.token);
    }
    return this.#matchOf(view, kept);
  }

  /**
   * Makes an invitation.
   * @param {string} rules
   * @param {{ people?: number[], computers?: number[], options?: GameOptions }} [table] Computers by player number.
   */
  create(rules, { people = [this.library.person.id], computers, options } = {}) {
    return this.library.showFetched(async () => {
      this.#uncreated ??= newSeat();
      const seat = { ...this.#uncreated, person: people[0], beside: people.slice(1) };
      const match = await this.#seatEveryone(seat, "games", { rules, computers, options });
      this.#uncreated = undefined;
      return match;
    });
  }

  /**
   * The keys with which to go on from a finished game. A secret that was ever sent is never used again.
   * @param {Seat} earlier
   * @returns {Seat}
   */
  #seatAfter(earlier) {
    const { token, key, person, beside, tags, options } = earlier;
    const derived = rematchSecret(earlier);
    const isSpent = this.seats.all.some(({ secret, promised }) => secret === derived && promised !== "");
    return { ...NO_SEAT, token, key, person, beside, tags, options, secret: isSpent ? randomHex() : derived };
  }

  /** @param {GameView} view */
  #sit(view) {
    return this.library.showFetched(async () => {
      const { id } = view;
      const [own, earlier] = [this.seats.inGame(id), this.seats.before(view)];
      /** @param {Seat} seat */
      const sitWith = (seat) =>
        this.#seatEveryone({ ...seat, id, rules: view.rules, time: Date.now() }, gamePath(id, "/seat"));
      const sitAnew = () => {
        const fresh = earlier ? this.#seatAfter(earlier) : { ...newSeat(), person: this.library.person.id };
        return sitWith(own ? { ...fresh, secret: randomHex() } : fresh);
      };
      try {
        // The same keys serve after a lost answer, after another tab sat down, and after the server went back.
        if (!own || (own.promised && !mayKeepPromise(await this.#view(id), own))) return await sitAnew();
        // It refuses a secret that was revealed before the seat was freed.
        return await sitWith(own).catch((error) =>
          isRefusal(error, "bad-request") ? sitAnew() : Promise.reject(error),
        );
      } catch (error) {
        if (!isRefusal(error, "seat-taken", "game-over")) throw error;
        return this.#fetch(id);
      }
    });
  }

  /**
   * Offers the next game, or accepts the offer.
   * @param {OnlineGame} game
   */
  #rematch({ view, seat }) {
    return this.library.showFetched(async () => {
      const { rematch } = await this.#view(view.id);
      const next = rematch && (await this.#view(rematch.id));
      const own = next && this.seats.inGame(next.id);
      if (next && (next.state !== "invited" || (own && chairsIn(next, own).length > 0))) return this.#latest(view.id);
      const match = await this.#seatEveryone(this.#seatAfter(seat), gamePath(view.id, "/rematch"));
      const earlier = this.seats.reread(seat);
      if (earlier) this.seats.keep({ ...earlier, next: match.online.view.id, status: "over" });
      return match;
    });
  }

  /**
   * The last game of a series. Keys are carried along it, since another device may have played on with them.
   * @param {string} id
   */
  async #latest(id) {
    let view = await this.#view(id);
    for (let games = 0; view.rematch && games < LONGEST_SERIES; games++) {
      const earlier = this.seats.inGame(view.id);
      if (earlier) await new OnlineState(this, view, earlier).take(view);
      view = await this.#view(view.rematch.id);
      if (!earlier || this.seats.inGame(view.id)) continue;
      const seat = { ...this.#seatAfter(earlier), id: view.id, time: Date.now() };
      if (chairsIn(view, seat).length > 0) this.seats.keep(seat);
    }
    return this.#fetch(view.id);
  }

  /**
   * Takes one of the ways on. Sending a link, watching and playing need nothing of the library.
   * @param {OnlineMatch} match
   * @param {import("./online-status.js").Way} way
   */
  async follow(match, way) {
    const game = match.online;
    const { view } = game;
    const goBack = () => (view.previous ? this.open(view.previous) : this.forget(view.id));
    switch (way) {
      case "sit":
        return this.#sit(view);
      case "rematch":
      case "accept":
        return this.#rematch(game);
      case "latest":
        return this.library.showFetched(() => this.#latest(view.id));
      case "previous":
        return this.open(view.previous ?? view.id);
      case "new":
        return this.create(view.rules, { options: game.options });
      case "cancel":
        await game.act("cancel");
        return goBack();
      case "stand-up":
        for (const { seat, pledge, token } of [...game.chairs].reverse())
          await game.act("free", { seat: seat + 1, pledge }, token);
        return goBack();
      case "resign":
        for (const { token } of game.chairs) await game.act("resign", {}, token);
        return;
      case "drop":
        for (const [seat, isOverdue] of view.droppable.entries())
          if (isOverdue) await game.act("drop", { seat: seat + 1 });
        return;
      case "later":
      case "elsewhere":
        return this.library.openLocal();
      case "forget":
        return this.forget(view.id);
    }
  }

  /** @type {(match: OnlineMatch, seat: number) => Promise<void>} */
  free(match, seat) {
    const game = match.online;
    return game.act("free", { seat: seat + 1, pledge: pledgesBySeat(game.view)[seat] });
  }

  /** Asks after the games that are not on the table: whose turn it is, and which have ended, gone or come back. */
  refresh() {
    this.#refreshing ??= this.#refreshEach().finally(() => {
      this.#refreshing = undefined;
    });
    return this.#refreshing;
  }

  /** @param {Seat} seat */
  #mayHaveChanged(seat) {
    const isRecent = seat.time > Date.now() - RECENT_MS;
    if (seat.status === "cancelled" || seat.id === this.library.bookmark?.game) return false;
    if (seat.settled) return isRecent && this.library.seats.some(({ id }) => id === seat.id);
    return seat.status !== "expired" || isRecent || !this.#hasRefreshed;
  }

  async #refreshEach() {
    for (const seat of this.seats.all.filter((seat) => this.#mayHaveChanged(seat))) {
      try {
        // Without the token, or the friend would see this player at the table.
        const view = await this.#view(seat.id);
        await new OnlineState(this, view, seat).takeOffTable(view);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.isTemporary) return this.library.changed();
      }
    }
    this.#hasRefreshed = true;
    this.library.changed();
  }
}
