// The one owner of the player's games, series and record, and of which game is on the table.
// Screens only ask it. It knows nothing of the DOM.
import { CAST } from "../art/cast.js";
import { describeRules, faultOf } from "../engine/engine.js";
import { randomHex } from "../lib/random.js";
import { FIRST_OPPONENT, peopleFormat } from "../storage/people.js";
import { PRACTICE } from "../storage/practice.js";
import { RECORD } from "../storage/record.js";
import { isBegun, peopleIn, SAVES } from "../storage/saves.js";
import { isOpen, peopleOf, SEATS } from "../storage/seats.js";
import { LocalTransport } from "./local.js";
import { Match } from "./match.js";
import { characters, People } from "./people.js";
import { GameRecord } from "./record.js";
import { ReplayTransport } from "./replay.js";
import { SavedGames } from "./saved-games.js";

/**
 * A child must not land on the grown-ups' table, so their game comes back even when it is over.
 * @param {SavedGame} game
 */
const isReopened = (game) => !game.over || Boolean(game.options.child);

/** @type {(seat: Seat) => boolean} */
export const isNews = (seat) => seat.status === "your-turn" || seat.status === "rematch-offered";

export class Library {
  /** The game on the table. @type {Match | undefined} */
  match;
  /** Called when that becomes another. @type {(match: Match) => void} */
  onShow = () => {};
  /** The character who takes a seat that nobody was chosen for. */
  opponent = () => FIRST_OPPONENT;
  people;
  record;
  saves;
  practice;
  documents;
  /** The documents themselves, for backups. */
  stored;
  #makeServer;
  /** @type {Promise<import("./friends.js").Friends> | undefined} */
  #friends;
  /** @type {Set<() => void>} */
  #watchers = new Set();
  /** Rises whenever another game is asked for, so that a slow answer does not replace a later choice. */
  #requestID = 0;
  /** The game that a replay was opened from. @type {Bookmark | undefined} */
  #beforeReplay;
  /** Drawn ahead, so that the server can be asked for its opening. */
  #nextSeed = randomHex();

  /**
   * @param {import("../storage/documents.js").Documents} documents
   * @param {() => Promise<Server>} makeServer
   */
  constructor(documents, makeServer) {
    const changed = () => this.changed();
    this.documents = documents;
    this.#makeServer = makeServer;
    this.stored = {
      people: documents.open(peopleFormat(documents)),
      record: documents.open(RECORD),
      saves: documents.open(SAVES),
      seats: documents.open(SEATS),
      practice: documents.open(PRACTICE),
    };
    this.people = new People(this.stored.people, changed);
    this.record = new GameRecord(this.stored.record, changed);
    this.practice = this.stored.practice;
    this.saves = new SavedGames(this.stored.saves, this.record);
    for (const stored of [this.stored.people, this.stored.record]) stored.onChangeElsewhere = changed;
    for (const stored of [this.stored.saves, this.stored.seats]) stored.onChangeElsewhere = () => this.followOtherTab();
  }

  /**
   * @param {() => void} changed Called when anything but the cards on the table may have changed.
   * @returns {() => void} Stops that.
   */
  watch(changed) {
    this.#watchers.add(changed);
    return () => this.#watchers.delete(changed);
  }

  changed() {
    for (const watcher of [...this.#watchers]) watcher();
  }

  /** The games by link. Their code loads when first needed. */
  friends() {
    this.#friends ??= Promise.all([import("./friends.js"), this.#makeServer()]).then(
      ([{ Friends }, server]) => new Friends(this, server),
    );
    this.#friends.catch(() => {
      this.#friends = undefined;
    });
    return this.#friends;
  }

  /** Whoever is playing now. */
  get person() {
    return this.people.current;
  }

  /**
   * Whether nobody has yet used a person's place: it has no name, and nothing was played in it.
   * @param {Person} person
   */
  isUnused({ id, name }) {
    return (
      name === "" &&
      !this.record.all.some(({ person, you }) => person === id || (you === 0 && id === 2)) &&
      !this.games.some(({ players }) => players.includes(id)) &&
      !this.stored.seats.read().some((seat) => peopleOf(seat).includes(id))
    );
  }

  /** Whether this device holds anything that could be lost. */
  get isUsed() {
    return this.stored.people.read().some((person) => !this.isUnused(person));
  }

  /** The games on this device that were begun or belong to a series, the latest first. */
  get games() {
    return this.saves.all.filter((game) => isBegun(game) || game.earlier > 0);
  }

  /** This device's online games, the latest first; of a series, only the last. */
  get seats() {
    const seats = this.stored.seats.read();
    return seats.filter(({ next }) => !seats.some(({ id, status }) => id === next && status !== "cancelled"));
  }

  /** Whether a friend waits in a game that is not on the table. */
  get hasNews() {
    return this.seats.some((seat) => isNews(seat) && seat.id !== this.bookmark?.game);
  }

  /** @returns {Bookmark | undefined} What reopens the game on the table; for a replay, the one that it came from. */
  get bookmark() {
    const { saved, online } = this.match ?? {};
    return saved ? { save: saved.id } : online ? { game: online.view.id } : this.#beforeReplay;
  }

  /** The id by which the record knows the game on the table. An online game has it once it is over. */
  get gameID() {
    return this.match?.online ? this.match.deal?.seed : this.match?.saved?.game;
  }

  /** @param {Match} match */
  #show(match) {
    this.#requestID++;
    this.#beforeReplay = match.isReplay ? this.bookmark : undefined;
    this.match?.close();
    this.match = match;
    match.save();
    this.onShow(match);
    this.changed();
  }

  /**
   * Puts a game on the table when it arrives, unless the player has chosen another meanwhile.
   * @param {() => Promise<Match>} fetch
   */
  async showFetched(fetch) {
    const request = ++this.#requestID;
    const match = await fetch();
    if (request === this.#requestID) this.#show(match);
    else match.close();
  }

  /** Brings the table in line with what another tab has saved. */
  followOtherTab() {
    const mine = this.match?.saved;
    const stored = mine && this.saves.find(mine.id);
    if (mine && stored && stored.game !== mine.game) this.#open(stored);
    else this.match?.transport.followSave?.();
    this.changed();
  }

  /** @param {SavedGame} game */
  #open(game) {
    this.#show(new Match(new LocalTransport(game, this)));
  }

  /**
   * Opens a saved game, or returns false if it is gone. One that the engine refuses is set aside.
   * @param {string} id
   */
  resume(id) {
    const game = this.saves.find(id);
    if (!game) return false;
    if (!faultOf(game) && describeRules(game.rules).players === game.players.length) {
      this.#open(game);
      return true;
    }
    if (this.documents.setAside(SAVES.key, JSON.stringify(game))) this.saves.forget(id);
    return false;
  }

  /**
   * Opens a saved game that a player chose. If it is one person's, that person is playing now.
   * @param {string} id
   */
  takeUp(id) {
    const [person, another] = peopleIn(this.saves.find(id) ?? { players: [] });
    if (person !== undefined && another === undefined) this.people.choose(person);
    this.resume(id);
  }

  /**
   * Starts a game; with no seed, a fresh one. A seed that the same people have under way resumes.
   * @param {Partial<SavedGame> & Pick<SavedGame, "rules">} choice By default the current person plays characters.
   */
  start(choice) {
    const { text, kind, players: seats, hasChoices } = describeRules(choice.rules);
    // The preset has no toss, so that old saves and links of Tactics deal as they did.
    const rules = kind === "tactics" && choice.seed === undefined ? describeRules(`${text} lead=toss`).text : text;
    const { seed = this.#nextSeed, options = {} } = choice;
    // Where the opponent's choices shape the game, a deal code means the same opponent for everyone.
    const usual = hasChoices && choice.seed !== undefined ? FIRST_OPPONENT : this.opponent();
    const opponent = options.child ? CAST[0].id : usual;
    const players = choice.players ?? [this.person.id, ...characters(opponent, seats - 1)];
    let { origin = choice.seed === undefined ? "fresh" : "code" } = choice;
    // A day has one first try, though an older page gave the same day another seed.
    const day = /^daily-.{10}/.exec(seed)?.[0];
    if (day && (origin === "daily" || origin === "retry") && !choice.moves)
      origin = this.record.of(peopleIn({ players })[0]).some((game) => game.seed.startsWith(day)) ? "retry" : "daily";
    const underWay =
      !choice.moves && this.saves.underWay({ rules, origin, players, options }).find((game) => game.seed === seed);
    if (underWay) return this.#open(underWay);
    const id = randomHex().slice(0, 16);
    this.#open({
      ...{ id, game: origin === "fresh" ? seed : id, wins: players.map(() => 0), earlier: 0, time: 0 },
      ...{ moves: [], round: 0, step: 0, turned: 0, over: false, aided: false, notes: {} },
      ...choice,
      ...{ rules, seed, origin, players, options },
    });
    this.#nextSeed = randomHex();
  }

  /**
   * The game that an address will most likely open, and its round. This needs no engine.
   * @param {{ rules: string, seed?: string }} [named]
   * @param {Bookmark} [bookmark]
   */
  likelyGame(named, bookmark) {
    const wanted = named ? this.saves.all.find(({ seed }) => seed === named.seed) : this.saves.latestOf(this.person.id);
    const saved = this.saves.find(bookmark?.save) ?? (wanted && isReopened(wanted) ? wanted : undefined);
    const rules = named?.rules ?? saved?.rules ?? "classic";
    return { rules, seed: saved?.seed ?? named?.seed ?? this.#nextSeed, round: saved?.round };
  }

  /**
   * Call after a change of person or opponent. An untouched game goes to those who are chosen now. A begun game stays
   * with its player, and leaves the table, so that nobody plays on under another's name.
   */
  reseat() {
    const { match, person } = this;
    const seat = this.seats.find(({ id }) => match?.online && id === this.bookmark?.game);
    if (seat && !peopleOf(seat).includes(person.id)) this.openLocal();
    if (!match?.saved) return;
    const { saved } = match;
    const { rules, seed, options, players, origin, notes } = saved;
    if (isBegun(saved) || saved.earlier > 0 || peopleIn(saved).length > 1) {
      if (players.includes(person.id)) return;
      this.openLocal();
      this.reseat();
    } else if (origin !== "fresh")
      this.start({ rules, seed, options, origin, notes, players: [person.id, ...players.slice(1)] });
    // In a game with choices the character was chosen for their strength, and stays.
    else this.start({ rules, options, players: match.rules.hasChoices ? [person.id, players[1]] : undefined });
  }

  /** Goes on to the next game of the series on the table. Someone who has taken over starts a series of their own. */
  rematch() {
    const { match, person } = this;
    if (!match?.saved || !match.position.result) return;
    const { id, game, rules, players, options, earlier, origin } = match.saved;
    const stored = this.saves.find(id);
    if (peopleIn({ players }).length === 1 && !players.includes(person.id))
      this.start({
        rules,
        options,
        players: players.map((player) => (typeof player === "number" ? person.id : player)),
      });
    else if (stored && stored.game !== game) this.#open(stored);
    else if (origin === "retry") this.start({ rules, players, options });
    else this.start({ id, rules, players, options, wins: match.series, earlier: earlier + 1 });
  }

  /**
   * @param {Deal} deal
   * @param {Sitter[]} [seats] Who played it, if that is known.
   */
  replay(deal, seats) {
    this.#show(new Match(new ReplayTransport(deal, seats)));
  }

  /**
   * Opens what a link or a code names, or says which part of it is wrong.
   * @param {import("./links.js").Named & { kind: "deal" }} named
   * @param {Sitter[]} [seats] For a reloaded replay: who played,
   * @param {Bookmark} [from] and the way back.
   */
  openDeal({ rules, seed, moves, isReplay, options: { together, ...options } }, seats, from) {
    const fault = faultOf({ rules, seed: seed ?? "0", moves: isReplay ? moves : undefined });
    if (fault) return fault;
    if (!this.match) this.#beforeReplay = from;
    if (isReplay && seed !== undefined) return void this.replay({ rules, seed, moves }, seats);
    const { text, players: count } = describeRules(rules);
    const people = this.people.some(together ? count : 1);
    // A pupil who taps the class's link again expects the lesson that they left.
    const begun =
      seed === undefined &&
      this.saves.underWay({ rules: text, origin: "fresh", players: people, options }).find(isBegun);
    if (begun) this.#open(begun);
    else this.start({ rules, seed, options, players: together ? people : undefined });
  }

  /**
   * Deletes a game and its series for good. The record keeps what was finished.
   * @param {string} id
   */
  discard(id) {
    this.saves.forget(id);
    if (this.bookmark?.save === id) this.openLocal();
    this.changed();
  }

  /** Opens the current person's latest game if it is unfinished, or else a new classic one. */
  openLocal() {
    const latest = this.saves.latestOf(this.person.id);
    if (!latest || !isReopened(latest) || !this.resume(latest.id)) this.start({ rules: "classic" });
  }

  /** Whether the unfinished game that was played last is an online one. */
  get isOnlineLatest() {
    const { id } = this.person;
    const local = this.games.find(({ players }) => players.includes(id));
    const seat = this.seats.find((seat) => isOpen(seat) && peopleOf(seat).includes(id));
    return seat !== undefined && (!local || !isReopened(local) || seat.time >= local.time);
  }

  /** Goes back from a replay to the game that it was opened from. */
  async leaveReplay() {
    const { save, game } = this.bookmark ?? {};
    if (game) await (await this.friends()).open(game);
    else if (!save || !this.resume(save)) this.openLocal();
  }
}
