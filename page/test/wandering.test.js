// People do anything, in any order. Whatever they do, nothing of theirs may be lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError } from "../js/games/api-error.js";
import { isWorthKeeping } from "../js/games/library.js";
import { readAddress } from "../js/games/links.js";
import { dice, needsServer, Phone, serverURL } from "./devices.js";

const WALKS = Number(process.env.WAR_TEST_WALKS ?? 12);
const STEPS = 150;
const RULES = ["quick limit=2", "kids limit=3", "classic players=3 limit=2"];

class World {
  phones = [new Phone(), new Phone(), new Phone()];
  /** Every online game that anyone has heard of. */
  links = [];
  /** For each phone: the local games that ended, and the furthest that each series has come. */
  finished = this.phones.map(() => new Set());
  series = this.phones.map(() => new Map());
  story = [];

  constructor(seed) {
    this.roll = dice(seed);
    for (const phone of this.phones) phone.newTab().library.openLocal();
  }

  pick(list) {
    return list[this.roll(list.length)];
  }

  /** What a person can do, with how often they do it. */
  deeds(tab) {
    const { library, match, phone } = tab;
    const isOnline = match.mode === "online";
    const recentLink = () => this.pick(this.links.slice(-3));
    const flip = async () => {
      await match.flip();
      tab.turn();
    };
    return {
      flip: [10, flip],
      "flip into a war": [1, () => match.next?.last.layings.length > match.step + 1 && match.advanceStep()],
      finish: [1, () => match.isLocal && match.finish()],
      start: [isOnline ? 1 : 2, () => library.start({ rules: this.pick(RULES) })],
      "deal link": [1, () => library.openDeal(readAddress(`?seed=${this.roll(3)}&rules=quick,limit=4`, ""))],
      rematch: [2, () => library.rematch()],
      replay: [1, () => (match.mode === "replay" ? library.leaveReplay() : match.deal && library.replay(match.deal))],
      "my games": [1, () => library.games.length > 0 && library.resume(this.pick(library.games).id)],
      "my seats": [3, () => library.seats.length > 0 && tab.open(this.pick(library.seats.slice(0, 3)).id)],
      reload: [2, () => tab.reload()],
      "second tab": [1, () => phone.tabs.length < 3 && phone.newTab().library.openLocal()],
      leave: [1, () => phone.tabs.length > 1 && tab.close()],
      "storage event": [2, () => phone.tellTabs()],
      invite: [1, () => tab.invite(this.pick(RULES))],
      link: [isOnline ? 1 : 6, () => this.links.length > 0 && tab.open(recentLink())],
      look: [isOnline ? 8 : 0, () => tab.look()],
      "likeliest way": [isOnline ? 8 : 0, () => tab.follow(match.ways[0])],
      "any way": [isOnline ? 2 : 0, () => tab.follow(this.pick(match.ways))],
      "free a seat": [isOnline && match.you === 1 ? 1 : 0, async () => (await library.friends()).free(match, 1)],
      refresh: [1, () => tab.refresh()],
      outage: [1, () => Object.assign(phone, { network: this.pick(["down", "deaf"]) })],
      "network back": [phone.network === "up" ? 0 : 12, () => Object.assign(phone, { network: "up" })],
    };
  }

  async step() {
    const who = this.roll(this.phones.length);
    const tab = this.pick(this.phones[who].tabs);
    const [name, [, deed]] = this.pick(
      Object.entries(this.deeds(tab)).flatMap((entry) => Array(entry[1][0]).fill(entry)),
    );
    this.story.push(`phone ${who}, ${tab.match.standing ?? tab.match.mode}: ${name}`);
    try {
      await deed();
    } catch (error) {
      // Only the network, or being too late for something, may make a step fail.
      const isExcused =
        error instanceof ApiError && (error.isPassing || error.code === "too-late" || name === "free a seat");
      if (!isExcused) throw error;
    }
    this.check(who);
  }

  check(who) {
    const phone = this.phones[who];
    for (const { match } of phone.tabs) {
      assert.ok(match, "a tab has nothing on its table");
      if (match.mode !== "online") continue;
      assert.ok(match.ways.length > 0, `no way on from ${match.standing}`);
      assert.ok(
        [undefined, "fair", "undealt"].includes(match.game.verdict),
        `an honest game was found ${match.game.verdict}`,
      );
      if (!this.links.includes(match.view.id)) this.links.push(match.view.id);
    }

    const fresh = phone.newTab();
    const { games, record } = fresh.library;
    fresh.close();
    for (const game of games) if (game.over && game.origin === "fresh") this.finished[who].add(game.seed);
    for (const { match } of phone.tabs) {
      const isStored = match.saved && games.some(({ seed }) => seed === match.saved.seed);
      if (isStored && match.counts && match.position.result) this.finished[who].add(match.deal.seed);
    }
    const local = record.all.filter(({ mode }) => mode !== "online").map(({ seed }) => seed);
    assert.deepEqual(local.sort(), [...this.finished[who]].sort());

    for (const [id, before] of this.series[who]) {
      const now = games.find((game) => game.id === id);
      assert.ok(now, "an unfinished game or a series is gone");
      assert.ok(now.earlier > before.earlier || (now.earlier === before.earlier && now.round >= before.round));
      assert.ok(now.wins.every((wins, seat) => wins >= before.wins[seat]));
    }
    this.series[who] = new Map(games.filter(isWorthKeeping).map((game) => [game.id, game]));
  }

  /** With the network back, each phone holds every seat that the server gave it, and every game that ended. */
  async checkAgainstServer() {
    const tally = { finished: 0, unfinished: 0 };
    const views = await Promise.all(this.links.map(async (id) => (await fetch(`${serverURL}/api/games/${id}`)).json()));
    for (const phone of this.phones) {
      phone.network = "up";
      for (const tab of [...phone.tabs]) tab.close();
      const tab = phone.newTab();
      await tab.refresh();
      const mine = views.filter(({ persons, seated }) =>
        persons.some((tag, seat) => seated[seat] && tag === tab.library.person.tag),
      );
      const recorded = tab.games.filter(({ mode }) => mode === "online").map(({ seed }) => seed);
      const ended = mine.filter(({ seed }) => seed).map(({ seed }) => seed);
      assert.deepEqual(recorded.sort(), ended.sort());
      tally.finished += ended.length;
      for (const { id } of mine.filter(({ result }) => !result)) {
        assert.ok(
          tab.library.seats.some((seat) => seat.id === id),
          "an unfinished online game is not listed",
        );
        await tab.open(id);
        assert.notEqual(tab.match.you, 0, "a seat is lost");
        tally.unfinished++;
      }
      tab.close();
    }
    return tally;
  }
}

test("random sequences of what people do lose nothing", needsServer, async (t) => {
  const seen = { local: 0, finished: 0, unfinished: 0 };
  for (let seed = 1; seed <= WALKS; seed++) {
    const world = new World(seed);
    try {
      for (let step = 0; step < STEPS; step++) await world.step();
      const { finished, unfinished } = await world.checkAgainstServer();
      seen.local += world.finished.reduce((sum, seeds) => sum + seeds.size, 0);
      seen.finished += finished;
      seen.unfinished += unfinished;
    } catch (error) {
      for (const phone of world.phones) for (const tab of [...phone.tabs]) tab.close();
      throw new Error(`walk ${seed}, after:\n${world.story.slice(-25).join("\n")}`, { cause: error });
    }
  }
  t.diagnostic(JSON.stringify(seen));
  assert.ok(
    Object.values(seen).every((count) => count > 0),
    `the walks saw too little: ${JSON.stringify(seen)}`,
  );
});
