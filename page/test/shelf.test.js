import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, describeRules, faultOf, mediumMoves, presets } from "../js/engine/engine.js";
import { calendarOf, dayOf, playDay, triesOf } from "../js/games/daily.js";
import { beatenIn, rewardsFrom, rewardsOf } from "../js/games/rewards.js";
import { Setup } from "../js/games/setup.js";
import { SHELF } from "../js/games/shelf.js";
import { Phone } from "./devices.js";

test("the shelf's lengths are the engine's medians", () => {
  for (const [rules, rounds] of new Map(SHELF.map((game) => [game.rules, game.rounds]))) {
    const sample = ask("lengths", rules, 1000);
    const median = sample[sample.length >> 1];
    assert.ok(Math.abs(median - rounds) <= rounds / 10, `${rules}: ${median}, not ${rounds}`);
  }
});

test("several people play until the first is out, unless they choose otherwise", () => {
  const setup = new Setup(new Phone().newTab().library, "pyanitsa", ["computer", "computer"]);
  assert.equal(setup.rules, "pyanitsa players=3");
  setup.seat(1, "here");
  assert.deepEqual([setup.rules, setup.players], ["pyanitsa players=3 until=first-out", [1, 2, "fox"]]);
  setup.change("until", "last");
  assert.equal(setup.rules, "pyanitsa players=3");
  setup.resize(2);
  assert.equal(setup.rules, "pyanitsa");
});

test("someone who is taken off the list leaves the screen of seats", () => {
  const { library } = new Phone().newTab();
  const vera = library.people.add({ name: "Вера" });
  const setup = new Setup(library, "classic", ["here"]);
  library.people.remove(2);
  setup.put(1, library.person.id);
  assert.deepEqual(setup.players, [1, vera.id]);
});

test("no taps on the screen of seats make rules that the engine refuses", () => {
  for (const preset of presets()) {
    for (const seats of [2, 3, 4]) {
      const setup = new Setup(new Phone().newTab().library, preset, Array(seats - 1).fill("here"));
      for (const { key, values } of describeRules(setup.rules).choices.filter(({ key }) => key !== "players")) {
        const now = describeRules(setup.rules).choices.find((rule) => rule.key === key);
        if (now && values.length > 0) setup.change(key, now.values.at(-1));
        assert.equal(faultOf({ rules: setup.rules, seed: "0" }), undefined, setup.rules);
        assert.equal(describeRules(setup.rules).players, seats, setup.rules);
      }
      assert.equal(new Set(setup.players).size, seats);
    }
  }
});

function playToTheEnd({ match }) {
  match.moves = mediumMoves(match.deal);
  match.finish();
}

test("a day's deal is the same on any phone, and only its first try counts", () => {
  const tabs = [new Phone().newTab(), new Phone().newTab()];
  for (const { library } of tabs) playDay(library, "2026-12-24");
  assert.deepEqual([tabs[0].match.deal, tabs[0].match.names], [tabs[1].match.deal, tabs[1].match.names]);

  const [tab] = tabs;
  playToTheEnd(tab);
  const [first] = tab.games;
  playDay(tab.library, "2026-12-24");
  assert.equal(tab.match.counts, false);
  playToTheEnd(tab);
  assert.deepEqual([tab.games, [...triesOf(tab.library).finished.keys()]], [[first], ["2026-12-24"]]);

  tab.library.people.choose(2);
  playDay(tab.library, "2026-12-24");
  assert.equal(tab.match.counts, true);
});

test("days go by the local date, and weeks start where the language starts them", () => {
  assert.equal(dayOf(new Date(2027, 0, 5, 23, 59)), "2027-01-05");
  assert.deepEqual(calendarOf(2026, 11, 1).slice(0, 2), ["", "2026-12-01"]);
  assert.deepEqual([calendarOf(2028, 1, 0).indexOf("2028-02-01"), calendarOf(2028, 1, 0).at(-1)], [2, "2028-02-29"]);
});

test("only a win with no help climbs the ladder and earns its prize", () => {
  const win = {
    person: 1,
    mode: "computer",
    rules: "tactics",
    seed: "a",
    you: 1,
    winner: 1,
    rounds: 20,
    players: [1, "bear"],
  };
  for (const spoilt of [{ aided: true }, { winner: 2 }, { rules: "classic" }, { seed: "daily-2026-12-24" }])
    assert.equal(beatenIn([{ ...win, ...spoilt }]).has("bear"), false);
  const games = [{ ...win, seed: "first", players: [1, "chick"] }, win];
  assert.deepEqual(
    [rewardsOf(games), rewardsFrom(games, "a")].map((rewards) => rewards.map(({ name }) => name)),
    [["ocean", "oak"], ["oak"]],
  );
});
