import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { achievementsOf } from "../js/games/achievements.js";
import { totalsOf } from "../js/games/totals.js";
import { Documents } from "../js/storage/documents.js";
import { Phone } from "./devices.js";

const fixture = (name) => readFileSync(new URL(`testdata/${name}`, import.meta.url), "utf8");
const released = () => JSON.parse(fixture("storage-v1.json"));

function opensWhole({ library, documents }) {
  assert.deepEqual(
    library.games.slice(-3).map(({ players, round, step, wins, origin }) => [players, round, step, wins, origin]),
    [
      [[1, "robot"], 2, 1, [0, 0], "code"],
      [[1, 2], 1, 0, [1, 0], "fresh"],
      [[1, "robot"], 1, 0, [2, 0], "fresh"],
    ],
  );
  assert.deepEqual(
    library.people.all.map(({ name }) => name),
    ["Маша", "Петя"],
  );
  const games = library.record.of(1).slice(0, 4);
  assert.deepEqual(totalsOf(games), { games: 4, wins: 3, streak: 3, bestStreak: 3, longest: 166, biggestWar: 18 });
  assert.deepEqual(
    achievementsOf(games).map(({ id }) => id),
    ["first-win", "no-aces", "blitz", "together"],
  );
  for (const { opponent, over, ...seat } of JSON.parse(released()["war.seats"]).seats) {
    const now = library.seats.find(({ id }) => id === seat.id);
    assert.deepEqual({ ...now, ...seat }, now);
    assert.deepEqual([now.others, now.status], [[opponent], over ? "over" : "playing"]);
  }
  assert.deepEqual([...documents.troubles], []);
}

for (const version of [1, 2]) {
  test(`storage of version ${version} opens whole`, () =>
    opensWhole(new Phone(JSON.parse(fixture(`storage-v${version}.json`))).newTab()));
}

test("version 2 keeps seats, moves, options, answers and practice", () => {
  const { library } = new Phone(JSON.parse(fixture("storage-v2.json"))).newTab();
  const [lesson, child, tactics, three] = library.games;
  assert.deepEqual([child.options, child.round], [{ child: true }, 2]);
  assert.deepEqual([three.players, three.earlier, three.round], [[1, 2, "fox"], 1, 3]);
  library.resume(tactics.id);
  const row = library.record.of(1).at(-1);
  assert.deepEqual(
    [library.match.position.result.cards, row.moves, row.aided],
    [row.cards, tactics.moves.join(" "), true],
  );
  assert.deepEqual(library.record.withNotes(1)[0].notes, lesson.notes);
  assert.deepEqual(Object.keys(library.practice.read()[1]), [lesson.notes.answers[0].fact]);
});

test("what a tab of the released page stores beside ours is taken in", () => {
  const phone = new Phone(released());
  const tab = phone.newTab();
  tab.library.start({ rules: "quick limit=1" });
  tab.play();

  // Meeting a newer version, that page starts each document afresh under KEY.v1.
  const old = Object.fromEntries(Object.entries(released()).map(([key, text]) => [key, JSON.parse(text)]));
  const [game, row] = [old["war.games"].games[0], old["war.record"].games[0]];
  const seat = { ...old["war.seats"].seats[0], id: "another" };
  phone.storage["war.games.v1"] = JSON.stringify({ version: 1, games: [{ ...game, round: 9, step: 0 }] });
  phone.storage["war.record.v1"] = JSON.stringify({ version: 1, games: [row, row.with(3, "another seed")] });
  phone.storage["war.seats.v1"] = JSON.stringify({ version: 1, seats: [seat] });

  const { games, record, seats } = phone.newTab().library;
  assert.deepEqual([games.length, games.find(({ seed }) => seed === "war").round], [4, 9]);
  assert.deepEqual([record.all.length, seats.length], [6, 3]);
  assert.deepEqual(
    Object.keys(phone.storage).filter((key) => key.endsWith(".v1")),
    [],
  );

  phone.storage["war.games.v1"] = JSON.stringify({ version: 1, games: [game] });
  assert.equal(phone.newTab().library.games.find(({ seed }) => seed === "war").round, 9);
});

test("upgrades run one after another, from whichever version is stored", () => {
  const add =
    (letter) =>
    ({ text }) => ({ text: text + letter });
  const format = {
    key: "k",
    upgrades: [add("b"), add("c")],
    empty: "",
    read: ({ text }) => text,
    write: (text) => ({ text }),
  };
  const values = [1, 2, 3].map((version) => {
    const { storage } = new Phone({ k: JSON.stringify({ version, text: "a" }) });
    return new Documents(() => storage).open(format).read();
  });
  assert.deepEqual(values, ["abc", "ac", "a"]);
});

const good = released()["war.games"];
for (const [name, text, trouble] of [
  ["cut short", good.slice(0, 90), "damaged"],
  ["of the wrong types", good.replace('"round":2', '"round":"2"'), "damaged"],
]) {
  test(`saves that are ${name} are kept as they were, and play goes on`, async () => {
    const tab = new Phone({ "war.games": text }).newTab();
    tab.library.openLocal();
    assert.deepEqual([...tab.documents.troubles], [trouble]);
    await tab.play(1).reload();
    assert.equal(tab.match.position.round, 1);
    assert.equal(Object.values(tab.phone.storage).filter((kept) => kept === text).length, 1);
  });
}

test("a save with unknown rules is set aside alone", () => {
  const tab = new Phone({ "war.games": good.replace('"classic"', '"poker"') }).newTab();
  tab.library.openLocal();
  assert.deepEqual([tab.library.games.length, tab.documents.aside.length, tab.match.rules.text], [2, 1, "classic"]);
});

test("a full storage is reported for as long as it is full", () => {
  const tab = new Phone().newTab();
  tab.phone.storage.leaveRoom(10);
  tab.library.openLocal();
  assert.deepEqual([...tab.play(1).documents.troubles], ["unsaved"]);
  tab.phone.storage.leaveRoom(1e6);
  assert.deepEqual([...tab.play(1).documents.troubles], []);
  assert.equal(tab.phone.newTab().library.games[0].round, 2);
});

test("a page that meets a newer document leaves it alone, and asks for a reload", () => {
  const newer = '{"version":99,"tables":[]}';
  const tab = new Phone({ "war.games": newer }).newTab();
  tab.library.openLocal();
  assert.deepEqual([...tab.play(1).documents.troubles], ["newer"]);
  assert.deepEqual({ ...tab.phone.storage }, { "war.games": newer });
});

test("version 2's games of one day's deal each keep their own row, however often they are opened", async () => {
  const tab = new Phone(JSON.parse(fixture("storage-v2-daily.json"))).newTab();
  const { library } = tab;
  const rows = library.games
    .filter(({ origin }) => origin === "daily")
    .map(
      ({ id }) =>
        library.resume(id) && library.record.rowsOf(library.gameID).map(({ person, cards }) => [person, cards]),
    );
  assert.deepEqual(rows, [[], [[1, [28, 24]]], [[2, [22, 30]]]]);
  await tab.reload();
  assert.deepEqual([tab.library.record.all.length, tab.library.seats.length], [4, 2]);
});

test("today's documents open as they were written", () => {
  const items = JSON.parse(fixture("storage-v3.json"));
  const { library, documents, phone } = new Phone(items).newTab();
  for (const stored of Object.values(library.stored)) stored.write(stored.read());
  assert.deepEqual([...documents.troubles], []);
  for (const [key, text] of Object.entries(items))
    assert.deepEqual(JSON.parse(phone.storage[key]), JSON.parse(text), key);
});
