// Phones and their tabs with no browser: the real library over a storage in memory, and the real server if one is named.
import "./engine.js";
import { ApiError, gamePath } from "../js/games/api-error.js";
import { Library } from "../js/games/library.js";
import { HTTPServer } from "../js/games/server.js";
import { ServerBackups } from "../js/games/server-backups.js";
import { Documents } from "../js/storage/documents.js";

export const serverURL = process.env.WAR_TEST_SERVER;
export const needsServer = { skip: !serverURL && "needs a server: run npm test" };

/** As in localStorage, the items are the object's own properties. */
class MemoryStorage {
  #room = Number.POSITIVE_INFINITY;

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (text.length > this.#room && text.length > (this[key]?.length ?? 0))
      throw new RangeError("the quota is used up");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }

  leaveRoom(room) {
    this.#room = room;
  }
}

export class Phone {
  tabs = [];
  /** "down" loses requests, and "deaf" loses their answers. */
  network = "up";
  /** As a browser's, the cookie outlasts a clearing of the storage. */
  cookie = "";

  constructor(items = {}, server = serverURL) {
    this.server = server;
    this.storage = Object.assign(new MemoryStorage(), items);
  }

  newTab() {
    const tab = new Tab(this);
    this.tabs.push(tab);
    return tab;
  }

  /** What Safari does to a site that was not visited for a week. */
  clearStorage() {
    for (const tab of [...this.tabs]) tab.close();
    this.storage = new MemoryStorage();
  }

  async fetch(path, init) {
    if (this.network === "down") throw new TypeError("offline");
    const response = await fetch(`${this.server}/api/${path}`, {
      ...init,
      headers: { ...init.headers, Cookie: this.cookie },
    });
    this.cookie = response.headers.get("Set-Cookie")?.split(";")[0] ?? this.cookie;
    if (this.network === "deaf") throw new TypeError("offline");
    return response;
  }

  /** Delivers the storage events, which a browser does late or, for a frozen tab, never. */
  tellTabs() {
    for (const tab of this.tabs) tab.documents.changedElsewhere(null);
  }
}

/** A server whose views come when the test asks for them. */
class SteppedServer extends HTTPServer {
  followed = new Set();

  constructor(phone) {
    super(phone.server);
    this.phone = phone;
  }

  async call(path, request) {
    if (this.phone.network === "down") throw new ApiError("offline");
    const answer = await super.call(path, request);
    if (this.phone.network === "deaf") throw new ApiError("offline");
    return answer;
  }

  follow(id, token, listener) {
    const game = { id, token, listener };
    this.followed.add(game);
    return { close: () => this.followed.delete(game) };
  }

  async poll() {
    for (const { id, token, listener } of this.followed)
      await this.call(gamePath(id), { token }).then(listener.view, listener.lost);
  }
}

class Tab {
  constructor(phone) {
    this.phone = phone;
    this.#load();
  }

  #load() {
    this.documents = new Documents(() => this.phone.storage);
    this.server = new SteppedServer(this.phone);
    this.library = new Library(this.documents, async () => this.server);
    this.backups = new ServerBackups(this.library, (path, init) => this.phone.fetch(path, init));
  }

  get match() {
    return this.library.match;
  }

  get games() {
    return this.library.record.of(this.library.person.id);
  }

  close() {
    this.match?.close();
    this.phone.tabs = this.phone.tabs.filter((tab) => tab !== this);
  }

  async reload() {
    const { save, game } = this.library.bookmark ?? {};
    this.match?.close();
    this.#load();
    this.library.saves.completeRecord();
    if (game) await this.open(game).catch(() => this.library.openLocal());
    else if (!save || !this.library.resume(save)) this.library.openLocal();
  }

  /** Turns the next round as a table does, if there is one to turn. */
  turn() {
    const { match } = this;
    if (!match.next) return;
    while (!match.rules.hasChoices && match.step < match.next.last.layings.length - 1) match.advanceStep();
    match.advanceRound();
  }

  /** Plays rounds of a game on this device. */
  play(rounds = Number.POSITIVE_INFINITY) {
    for (let round = 0; round < rounds && !this.match.position.result; round++) {
      this.match.flip();
      this.turn();
    }
    return this;
  }

  async invite(rules = "quick limit=2", table = undefined) {
    await (await this.library.friends()).create(rules, table);
    return this.match.online.view.id;
  }

  async open(id, seat) {
    await (await this.library.friends()).open(id, seat);
  }

  async follow(way) {
    await (await this.library.friends()).follow(this.match, way);
  }

  async look() {
    await this.server.poll();
    while (this.match.next) this.turn();
  }

  async refresh() {
    await (await this.library.friends()).refresh();
  }
}

/** A new phone with one tab, whose person has a name. */
export function person(name) {
  const tab = new Phone().newTab();
  tab.library.people.rename(1, name);
  return tab;
}

/** Everyone flips, then everyone looks. */
export async function playRound(...tabs) {
  for (const tab of tabs) await tab.match.flip();
  for (const tab of tabs) await tab.look();
}

export async function playOut(...tabs) {
  while (!tabs[0].match.online.view.result) await playRound(...tabs);
}

/** Anna has invited, and Boris has sat down. */
export async function seatedPair(rules) {
  const [anna, boris] = [person("Anna"), person("Boris")];
  await boris.open(await anna.invite(rules));
  await boris.follow("sit");
  await anna.look();
  return [anna, boris];
}

/** Numbers from 0 to below n, the same for one seed. */
export function dice(seed) {
  let state = seed;
  return (n) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * n);
  };
}
