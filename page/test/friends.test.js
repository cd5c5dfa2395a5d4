import assert from "node:assert/strict";
import { test } from "node:test";
import { achievementsOf } from "../js/games/achievements.js";
import { ApiError } from "../js/games/api-error.js";
import { readTyped, seatLink } from "../js/games/links.js";
import { rivalsOf } from "../js/games/totals.js";
import { needsServer, Phone, person, playOut, playRound, seatedPair } from "./devices.js";

const online = (name, run) => test(name, needsServer, run);
const statuses = (tab) => tab.library.seats.map(({ status }) => status);

async function finishedPair() {
  const pair = await seatedPair();
  await playOut(...pair);
  return pair;
}

online("a game is recorded for someone who left before it ended", async () => {
  const [anna, boris] = await seatedPair("quick limit=1");
  await anna.match.flip();
  anna.library.start({ rules: "classic" });
  await playRound(boris);
  await anna.refresh();
  await anna.refresh();
  assert.deepEqual([anna.games.length, boris.games.length, statuses(anna)], [1, 1, ["over"]]);
  assert.equal(rivalsOf(anna.games)[0].player.name, "Boris");
});

online("the friend's game is the one to open, and says when the friend waits", async () => {
  const [anna, boris] = await seatedPair();
  await boris.match.flip();
  const tab = anna.phone.newTab();
  await tab.refresh();
  assert.deepEqual([tab.library.isOnlineLatest, tab.library.hasNews, statuses(tab)], [true, true, ["your-turn"]]);
});

online("resigning before the deal counts nowhere, and soon after it earns nothing", async () => {
  const [anna, boris] = await seatedPair("classic");
  await boris.follow("resign");
  await anna.look();
  assert.deepEqual([anna.match.series, anna.games, boris.games], [[0, 0], [], []]);

  await anna.follow("rematch");
  await boris.follow("rematch");
  await anna.look();
  await playRound(anna, boris);
  await boris.follow("resign");
  await anna.look();
  assert.deepEqual([anna.match.series, anna.games.length, achievementsOf(anna.games)], [[1, 0], 1, []]);
});

online("a rematch reaches a friend who has gone elsewhere, in the list and by its link", async () => {
  const [anna, boris] = await finishedPair();
  boris.library.start({ rules: "classic" });
  await anna.follow("rematch");
  assert.deepEqual(anna.match.names, ["Anna", "Boris"]);
  await boris.refresh();
  assert.deepEqual([statuses(boris), boris.library.seats[0].others], [["rematch-offered"], ["Anna"]]);

  const stranger = person("Vera");
  await stranger.open(anna.match.view.id);
  await boris.open(anna.match.view.id);
  assert.deepEqual([stranger.match.standing, boris.match.standing], ["reserved", "offered"]);
  await boris.follow("sit");
  assert.deepEqual([boris.match.standing, boris.match.you, boris.library.seats.length], ["playing", 2, 1]);
});

online("a cancelled invitation tells a late friend, who can invite in turn", async () => {
  const [anna, boris] = [person("Anna"), person("Boris")];
  const id = await anna.invite("pyanitsa");
  await boris.open(id);
  await anna.follow("cancel");
  assert.deepEqual([anna.match.mode, anna.library.seats], ["computer", []]);
  await boris.follow("sit");
  assert.deepEqual([boris.match.standing, boris.match.ways], ["cancelled", ["new"]]);
  await boris.follow("new");
  assert.deepEqual([boris.match.standing, boris.match.rules.text], ["inviting", "pyanitsa"]);
});

online("a series goes on after a rematch is withdrawn", async () => {
  const [anna, boris] = await finishedPair();
  const { series } = anna.match;
  await anna.follow("rematch");
  await anna.follow("cancel");
  await boris.look();
  assert.deepEqual([anna.match.ways, boris.match.ways, boris.match.view.withdrawn], [["rematch"], ["rematch"], 1]);
  await boris.follow("rematch");
  await anna.look();
  await anna.follow("accept");
  assert.deepEqual([anna.match.standing, anna.match.series], ["playing", series]);
});

online("the host frees a stranger's seat, and the game is fair all the same", async () => {
  const [anna, stranger] = await seatedPair();
  const boris = person("Boris");
  await stranger.match.flip();
  await boris.open(anna.match.view.id);
  assert.equal(boris.match.standing, "watching");
  await (await anna.library.friends()).free(anna.match, 1);
  await Promise.all([stranger.look(), boris.look()]);
  assert.deepEqual([stranger.match.standing, boris.match.standing], ["freed", "invited"]);

  const spent = stranger.match.game.seat.secret;
  await stranger.follow("sit");
  assert.notEqual(stranger.match.game.seat.secret, spent);
  await anna.look();
  await playOut(anna, stranger);
  assert.deepEqual([anna.match.game.verdict, stranger.match.game.verdict], ["fair", "fair"]);
});

online("a seat is not lost with the answer that gave it", async () => {
  const [anna, boris] = [person("Anna"), person("Boris")];
  await boris.open(await anna.invite());
  boris.phone.network = "deaf";
  await assert.rejects(boris.follow("sit"), ApiError);
  boris.phone.network = "up";
  await boris.reload();
  assert.deepEqual([boris.match.you, boris.match.standing], [2, "playing"]);
});

online("a seat link gives the seat, also to a tab that watches, and a wrong one gives nothing", async () => {
  const [anna, boris] = await seatedPair();
  const { id } = anna.match.view;
  const { token, secret, key } = boris.match.game.seat;
  const tablet = new Phone().newTab();
  await tablet.open(id);
  await assert.rejects(tablet.open(id, { token, secret: key, key }), { code: "wrong-seat" });
  await tablet.open(id, { token, secret, key });
  await playOut(anna, tablet);
  assert.deepEqual([tablet.match.you, tablet.games.length], [2, 1]);
});

online("an expired game is marked, and can be removed", async () => {
  const [anna] = await seatedPair();
  anna.library.start({ rules: "classic" });
  const { storage } = anna.phone;
  storage.setItem("war.seats", storage.getItem("war.seats").replace(anna.library.seats[0].id, "longgone"));
  await anna.refresh();
  assert.deepEqual([statuses(anna), anna.library.isOnlineLatest], [["expired"], false]);
  (await anna.library.friends()).forget("longgone");
  assert.deepEqual(anna.library.seats, []);
});

online("an old game leads to the latest of its series", async () => {
  const [anna, boris] = await finishedPair();
  const first = anna.match.view.id;
  for (let game = 0; game < 2; game++) {
    await anna.follow("rematch");
    await boris.follow("rematch");
    await anna.look();
    await playOut(anna, boris);
  }
  const last = anna.match.view.id;
  await boris.open(first);
  assert.deepEqual(boris.match.ways, ["latest"]);
  await boris.follow("latest");
  assert.deepEqual([boris.match.view.id, boris.match.you, boris.games.length], [last, 2, 3]);
});

online("a flip that comes after the friend has resigned leaves no complaint", async () => {
  const [anna, boris] = await seatedPair("classic");
  await playRound(anna, boris);
  await boris.follow("resign");
  await anna.match.flip();
  await anna.look();
  assert.deepEqual([anna.match.obstacle, anna.match.position.result.winner], ["", 1]);
  assert.doesNotMatch(new ApiError("never-heard-of").message, /never-heard-of/);
});

online("a slow link does not replace the game that was chosen meanwhile", async () => {
  const [anna, boris] = [person("Anna"), person("Boris")];
  const id = await anna.invite();
  const opening = (await boris.library.friends()).open(id);
  boris.library.start({ rules: "quick" });
  await opening;
  assert.equal(boris.match.mode, "computer");
});

online("two on one tablet play a friend and a computer, and each gets the game", async () => {
  const [anna, boris] = [person("Anna"), person("Boris")];
  await boris.open(await anna.invite("classic players=4 limit=3", { people: [1, 2], computers: [4] }));
  await boris.follow("sit");
  await anna.look();
  assert.deepEqual(
    anna.match.seats.map(({ kind }) => kind),
    ["here", "here", "friend", "computer"],
  );
  await playOut(anna, boris);
  assert.deepEqual(
    anna.library.record.all.map(({ person, you }) => [person, you]),
    [
      [1, 1],
      [2, 2],
    ],
  );
  await boris.follow("rematch");
  await anna.follow("rematch");
  assert.equal(anna.match.standing, "playing");
});

/** Anna and her sister share a tablet; Boris and Vera have a phone each. */
async function tableOfFour() {
  const tabs = [person("Anna"), person("Boris"), person("Vera")];
  const id = await tabs[0].invite("quick players=4 limit=3", { people: [1, 2] });
  for (const tab of tabs.slice(1)) {
    await tab.open(id);
    await tab.follow("sit");
  }
  for (const tab of tabs) await tab.look();
  return tabs;
}

online("whoever resigns from a table of four is free to go, and is recorded last", async () => {
  const [anna, boris, vera] = await tableOfFour();
  await playRound(anna, boris, vera);
  await boris.follow("resign");
  assert.deepEqual([boris.match.hasLeft, boris.match.ways], [true, ["watch", "elsewhere"]]);
  assert.equal(boris.match.news, "left");
  assert.deepEqual([statuses(boris), boris.library.isOnlineLatest], [["left"], false]);
  await boris.follow("elsewhere");
  await playOut(anna, vera);
  await boris.refresh();
  assert.deepEqual([statuses(boris), boris.games[0].places[2]], [["over"], 4]);
});

online("two at one device are told when only they are awaited", async () => {
  const [anna, boris, vera] = await tableOfFour();
  await playRound(boris);
  await anna.look();
  assert.deepEqual(statuses(anna), ["playing"]);
  await playRound(vera);
  await anna.look();
  assert.deepEqual(statuses(anna), ["your-turn"]);
});

online("everyone at one device follows the game, so none of them is shown as away", async () => {
  const [anna] = await tableOfFour();
  const tokens = () => [...anna.server.followed].map(({ token }) => token);
  assert.equal(new Set(tokens()).size, 2);
  assert.deepEqual(
    tokens(),
    anna.match.game.chairs.map(({ token }) => token),
  );
  await anna.follow("later");
  assert.deepEqual(tokens(), []);
});

online("an offer of a rematch shows on the table, for as long as it stands", async () => {
  const [anna, boris] = await finishedPair();
  await anna.follow("rematch");
  await boris.look();
  assert.deepEqual(boris.match.presence, ["offers a rematch", ""]);
  await anna.follow("cancel");
  await boris.look();
  assert.deepEqual(boris.match.presence, ["", ""]);
});

online("a seat link that was cut short says so, and does not offer the friend's seat", async () => {
  const anna = person("Anna");
  await anna.invite();
  const { id, seat } = readTyped(seatLink(anna.match.view.link, anna.match.game.seat).slice(0, -9));
  await assert.rejects(person("Anna").open(id, seat), { code: "wrong-seat" });
});

online("a table that has waited too long is told that it need not", async () => {
  const [anna] = await tableOfFour();
  assert.equal(anna.match.news, "");
  await anna.match.receive({ ...anna.match.view, droppable: [false, false, true, false] });
  assert.equal(anna.match.news, "stranded");
});

online("a cancelled invitation is announced once, however often the server repeats it", async () => {
  const [anna, boris] = [person("Anna"), person("Boris")];
  await boris.open(await anna.invite());
  await anna.follow("cancel");
  let jumps = 0;
  boris.match.onJump = () => jumps++;
  await boris.look();
  await boris.look();
  assert.deepEqual([jumps, boris.match.news], [1, "cancelled"]);
});
