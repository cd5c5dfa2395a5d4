import assert from "node:assert/strict";
import { test } from "node:test";
import { putOff } from "../js/table/backlog.js";
import { gameOf, pass, tableOf } from "./table.js";
import { work } from "./table-browser.js";

const tableFor = (seed, game) => tableOf(gameOf(seed, game));
const faceDown = ({ frame }) => frame.cards.filter(({ up }) => !up).length;

/** The same game as a server shows it: `played` rounds are known, and flipping only says so. */
function online(match, { you, played }) {
  const flipLocally = match.flip.bind(match);
  const state = { played };
  const seats = match.seats.map((sitter, seat) => ({ ...sitter, kind: seat === you - 1 ? "here" : "friend" }));
  const lookAhead = () => match.position.round < state.played && flipLocally();
  Object.defineProperties(match, { latestRound: { get: () => state.played }, seats: { value: seats } });
  const advance = match.advanceRound.bind(match);
  Object.assign(match, {
    mode: "online",
    you,
    flip() {
      match.flipped[you - 1] = true;
      match.onChange();
    },
    advanceRound() {
      advance();
      lookAhead();
    },
    serve(round) {
      state.played = round;
      if (match.next) match.onChange();
      else lookAhead();
    },
  });
  lookAhead();
  return match;
}

test("Next war says so when none is left, and changes nothing", async () => {
  const { director, match, stage } = await tableFor("war", { after: 5 });
  director.skipToWar();
  await pass(4000);
  assert.deepEqual([match.position.round, stage.line.note], [5, "No wars are left in this game"]);
});

test("Next war in a game's last war fights it", async () => {
  const { director, match, flip } = await tableFor("436", { after: 60 });
  await flip();
  assert.deepEqual([director.round, match.step], [61, 1]);
  director.skipToWar();
  await pass(1500);
  assert.ok(match.position.round === 61 || match.step === 2);
});

test("a double tap on Next war skips no war unseen", async () => {
  const { director } = await tableFor("2026-12-24");
  director.skipToWar();
  const { round } = director;
  await pass(250);
  director.skipToWar();
  await pass(4000);
  assert.equal(director.round, round);
});

test("the round is the one on the table, in a war and while a child is asked", async () => {
  const atWar = await tableFor("war", { after: 2 });
  await atWar.flip();
  assert.deepEqual([atWar.director.round, atWar.match.position.round], [3, 2]);

  const asked = await tableFor("war", { options: { askBigger: true } });
  await asked.flip();
  assert.deepEqual([asked.director.round, asked.director.isAsking, asked.match.position.round], [1, true, 0]);
});

test("a double tap on the bigger card leaves its win in view", async () => {
  const { director, stage, flip } = await tableFor("war", { options: { askBigger: true } });
  await flip();
  stage.choose(1);
  await pass(200);
  await flip();
  assert.deepEqual([director.round, stage.line.title], [1, "Nine beats three, +2"]);
});

test("a child is told to count only cards that have pips", async () => {
  const { stage, flip } = await tableFor("war", { options: { askBigger: true } });
  await flip();
  stage.choose(0);
  assert.equal(stage.line.note, "Count again!");
  stage.choose(1);
  await pass(2000);
  await flip();
  stage.choose(1);
  assert.deepEqual([stage.choices[0].rank, stage.line.note], ["king", "Look again!"]);
});

test("Auto goes off at the end, and stays off", async () => {
  const table = await tableFor("war", { rules: "quick limit=2" });
  table.director.setAuto(true);
  await pass(2500);
  assert.deepEqual([table.match.position.round, table.shownAuto], [2, false]);
  table.director.setAuto(true);
  assert.equal(table.shownAuto, false);
});

test("whoever flips first online is told to wait, in round 1 too", async () => {
  const { stage, flip } = await tableOf(online(gameOf("war"), { you: 1, played: 0 }));
  assert.equal(stage.line.title, "Tap to flip");
  await flip();
  assert.equal(stage.line.title, "Waiting for the other card…");
});

test("the cards are dealt once, when the last seat is taken", async () => {
  const { director, match, stage } = await tableOf(online(gameOf("war"), { you: 1, played: 0 }));
  match.seats[1].kind = "empty";
  director.deal();
  assert.equal(stage.deals, 0);
  match.seats[1].kind = "friend";
  match.onJump();
  match.onJump();
  assert.equal(stage.deals, 1);
});

test("whoever has left a game looks on, and one that ends undealt says so", async () => {
  const { director, match, stage } = await tableOf(online(gameOf("war"), { you: 1, played: 0 }));
  assert.equal(director.isWatching, false);
  Object.defineProperty(match, "hasLeft", { value: true });
  assert.equal(director.isWatching, true);
  match.position = { ...match.position, result: { winner: 0, rounds: 0 } };
  Object.defineProperty(match, "opening", { value: { title: "Cancelled" } });
  match.onJump();
  assert.equal(stage.line.title, "Cancelled");
  director.close();
});

test("a watcher sees a war's outcome only when the players have moved on, or by asking", async () => {
  const waiting = await tableOf(online(gameOf("war", { after: 2 }), { you: 0, played: 3 }));
  await pass(20_000);
  assert.deepEqual([faceDown(waiting.stage), waiting.director.isHeld], [8, true]);
  assert.match(waiting.stage.line.note, /Tap to peek/);
  waiting.match.serve(4);
  await pass(6000);
  assert.equal(waiting.match.position.round, 4);

  const peeking = await tableOf(online(gameOf("war", { after: 2 }), { you: 0, played: 3 }));
  await pass(5000);
  await peeking.flip();
  assert.deepEqual([faceDown(peeking.stage), peeking.stage.line.title], [0, "King beats queen, +10"]);
});

test("on one device a round waits for everyone who has a card, and a war for its fighters", async () => {
  const { director, match, flip } = await tableFor("war", {
    rules: "classic players=4 deck=54",
    players: [1, 2, 3, 4],
  });
  for (const seat of [0, 0, 1, 2]) await flip(seat);
  assert.equal(director.round, 0);
  await flip(3);
  assert.equal(director.round, 1);

  director.skipToWar();
  await pass(4000);
  assert.deepEqual([director.round, director.due], [3, [0, 3]]);
  for (const seat of [1, 2, 0]) await flip(seat);
  assert.equal(match.step, 1);
  await flip(3);
  assert.equal(match.position.round, 3);
});

test("whoever is out against computers is left behind, and the game can still be watched", async () => {
  const match = gameOf("war", { rules: "classic players=4" });
  let round = 1;
  while (!match.roundAt(round).out.includes(1)) round++;
  match.place(round - 1, 0);
  const { director, stage, flip } = await tableOf(match);
  while (match.position.round < round) await flip();
  assert.deepEqual([director.isLeftBehind, stage.marked[0]], [true, [0, "Out of cards!"]]);
  await flip();
  assert.equal(director.round, round + 1);
});

test("a win is celebrated once, mashing does not skip it, and a tap completes it", async () => {
  const table = await tableFor("war", { after: 65 });
  while (table.stage.celebrated.length === 0) {
    table.director.press();
    await pass(100);
  }
  table.director.press();
  await pass(1000);
  assert.equal(table.ends, 0);
  table.director.press();
  await pass(0);
  assert.deepEqual([table.ends, table.stage.moods], [1, ["happy", "gracious"]]);
  await pass(10_000);
  await table.flip();
  assert.deepEqual(
    [table.ends, table.stage.celebrated.map(({ kind, title }) => [kind, title])],
    [2, [["win", "You win!"]]],
  );
});

test("a loss is kind, and the winner owns up to luck", async () => {
  const table = await tableFor("war", { rules: "quick limit=1" });
  await table.flip();
  await pass(6000);
  const [{ kind, title, note, face }] = table.stage.celebrated;
  assert.deepEqual([kind, title, face, table.ends], ["loss", "Good game!", "robot", 1]);
  assert.match(note, /^Bolt: .*luck/);
});

test("Finish now shows the result at once, and leaving a celebration shows none", async () => {
  const skipped = await tableFor("war");
  skipped.match.finish();
  await pass(0);
  assert.deepEqual([skipped.ends, skipped.stage.celebrated], [1, []]);

  const left = await tableFor("war", { after: 65 });
  await left.flip();
  left.director.close();
  await pass(10_000);
  assert.deepEqual([left.ends, left.stage.celebrated.length], [0, 1]);
});

test("a character greets, owns up to luck early, is shocked at a lost ace, and speaks seldom", async () => {
  const { stage, match, flip } = await tableFor("war");
  for (let taps = 0; taps < 4; taps++) await flip();
  assert.deepEqual([stage.moods[1], stage.marked], ["shocked", [[0, "Ace captured!"]]]);
  assert.match(stage.heard.at(-1), /You: Ace captured! You 31, Bolt 21\.$/);
  while (!match.position.result) await flip();
  assert.equal(stage.said[0], "Beep! Cards loaded. Ready!");
  assert.ok(stage.said.includes("I checked: this game is 100% luck."));
  assert.ok(stage.said.length <= 2 + 66 / 7 && new Set(stage.said).size === stage.said.length, stage.said.join("\n"));
});

test("a flip asks for the bars to be redrawn once", async () => {
  const { director } = await tableFor("war");
  let updates = 0;
  director.onUpdate = () => updates++;
  director.press();
  assert.equal(updates, 1);
});

test("Auto lets a slow phone show what is waiting before it flips", async () => {
  const { director } = await tableFor("war");
  let made = 0;
  const slowChange = () => {
    work(5);
    made++;
  };
  for (let i = 0; i < 10; i++) putOff(slowChange);
  director.setAuto(true);
  await pass(60);
  assert.ok(made > 0 && made < 10, `${made} changes were made`);
  assert.equal(director.round, 0);
  await pass(300);
  assert.deepEqual([made, director.round], [10, 1]);
});
