import assert from "node:assert/strict";
import { test } from "node:test";
import { ApiError } from "../js/games/api-error.js";
import { readTyped, seatLink } from "../js/games/links.js";
import { rivalsOf } from "../js/games/totals.js";
import { needsServer, Phone, person, playOut, playRound, seatedPair } from "./devices.js";

const online = (name, run) => test(name, needsServer, run);
const game = ({ match }) => match.online;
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

online("a screen that fails on one view does not stop the game from taking in the next", async () => {
  const [anna, boris] = await seatedPair("classic");
  const stop = anna.library.watch(() => assert.fail("cannot draw"));
  await assert.rejects(anna.look(), /cannot draw/);
  stop();
  await playRound(anna, boris);
  assert.equal(anna.match.position.round, 1);
});

online("resigning before the deal counts nowhere, and after it counts", async () => {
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
  assert.deepEqual([anna.match.series, anna.games.length], [[1, 0], 1]);
});

online("a rematch reaches a friend who has gone elsewhere, in the list and by its link", async () => {
  const [anna, boris] = await finishedPair();
  boris.library.start({ rules: "classic" });
  await anna.follow("rematch");
  assert.deepEqual(anna.match.names, ["Anna", "Boris"]);
  await boris.refresh();
  assert.deepEqual([statuses(boris), boris.library.seats[0].others], [["rematch-offered"], ["Anna"]]);

  const stranger = person("Vera");
  await stranger.open(game(anna).view.id);
  await boris.open(game(anna).view.id);
  assert.deepEqual([game(stranger).status, game(boris).status], ["reserved", "offered"]);
  await boris.follow("sit");
  assert.deepEqual([game(boris).status, boris.match.you, boris.library.seats.length], ["playing", 2, 1]);
});

online("a cancelled invitation tells a late friend, who can invite in turn", async () => {
  const [anna, boris] = [person("Anna"), person("Boris")];
  const id = await anna.invite("pyanitsa");
  await boris.open(id);
  await anna.follow("cancel");
  assert.deepEqual([anna.match.online, anna.library.seats], [undefined, []]);
  await boris.follow("sit");
  assert.deepEqual([game(boris).status, game(boris).ways], ["cancelled", ["new"]]);
  await boris.follow("new");
  assert.deepEqual([game(boris).status, boris.match.rules.text], ["inviting", "pyanitsa"]);
});

online("a series goes on after a rematch is withdrawn", async () => {
  const [anna, boris] = await finishedPair();
  const { series } = anna.match;
  await anna.follow("rematch");
  await anna.follow("cancel");
  await boris.look();
  assert.deepEqual([game(anna).ways, game(boris).ways, game(boris).view.withdrawn], [["rematch"], ["rematch"], 1]);
  await boris.follow("rematch");
  await anna.look();
  await anna.follow("accept");
  assert.deepEqual([game(anna).status, anna.match.series], ["playing", series]);
});

online("the host frees a stranger's seat, and the game is fair all the same", async () => {
  const [anna, stranger] = await seatedPair();
  const boris = person("Boris");
  await stranger.match.flip();
  await boris.open(game(anna).view.id);
  assert.equal(game(boris).status, "watching");
  await (await anna.library.friends()).free(anna.match, 1);
  await Promise.all([stranger.look(), boris.look()]);
  assert.deepEqual([game(stranger).status, game(boris).status], ["freed", "invited"]);

  const spent = game(stranger).seat.secret;
  await stranger.follow("sit");
  assert.notEqual(game(stranger).seat.secret, spent);
  await anna.look();
  await playOut(anna, stranger);
  assert.deepEqual([game(anna).verdict, game(stranger).verdict], ["fair", "fair"]);
});

online("a seat is not lost with the answer that gave it", async () => {
  const [anna, boris] = [person("Anna"), person("Boris")];
  await boris.open(await anna.invite());
  boris.phone.network = "deaf";
  await assert.rejects(boris.follow("sit"), ApiError);
  boris.phone.network = "up";
  await boris.reload();
  assert.deepEqual([boris.match.you, game(boris).status], [2, "playing"]);
});

online("a seat link gives the seat, also to a tab that watches, and a wrong one gives nothing", async () => {
  const [anna, boris] = await seatedPair();
  const { id } = game(anna).view;
  const { token, secret, key } = game(boris).seat;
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
  const first = game(anna).view.id;
  for (let game = 0; game < 2; game++) {
    await anna.follow("rematch");
    await boris.follow("rematch");
    await anna.look();
    await playOut(anna, boris);
  }
  const last = game(anna).view.id;
  await boris.open(first);
  assert.deepEqual(game(boris).ways, ["latest"]);
  await boris.follow("latest");
  assert.deepEqual([game(boris).view.id, boris.match.you, boris.games.length], [last, 2, 3]);
});

online("a flip that comes after the friend has resigned leaves no complaint", async () => {
  const [anna, boris] = await seatedPair("classic");
  await playRound(anna, boris);
  await boris.follow("resign");
  await anna.match.flip();
  await anna.look();
  assert.deepEqual([game(anna).obstacle, anna.match.position.result.winner], ["", 1]);
  assert.doesNotMatch(new ApiError("never-heard-of").message, /never-heard-of/);
});

online("a slow link does not replace the game that was chosen meanwhile", async () => {
  const [anna, boris] = [person("Anna"), person("Boris")];
  const id = await anna.invite();
  const opening = (await boris.library.friends()).open(id);
  boris.library.start({ rules: "quick" });
  await opening;
  assert.equal(boris.match.online, undefined);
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
  assert.equal(game(anna).status, "playing");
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
  assert.deepEqual([game(boris).status, game(boris).ways], ["left", ["watch", "elsewhere"]]);
  assert.equal(game(boris).news, "left");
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
    game(anna).chairs.map(({ token }) => token),
  );
  await anna.follow("later");
  assert.deepEqual(tokens(), []);
});

online("an offer of a rematch shows on the table, for as long as it stands", async () => {
  const [anna, boris] = await finishedPair();
  await anna.follow("rematch");
  await boris.look();
  assert.deepEqual(game(boris).presence, ["offers a rematch", ""]);
  await anna.follow("cancel");
  await boris.look();
  assert.deepEqual(game(boris).presence, ["", ""]);
});

online("a seat link that was cut short says so, and does not offer the friend's seat", async () => {
  const anna = person("Anna");
  await anna.invite();
  const { id, seat } = readTyped(seatLink(game(anna).view.link, game(anna).seat).slice(0, -9));
  await assert.rejects(person("Anna").open(id, seat), { code: "wrong-seat" });
});

online("a table that has waited too long is told that it need not", async () => {
  const [anna] = await tableOfFour();
  assert.equal(game(anna).news, "");
  await game(anna).receive({ ...game(anna).view, droppable: [false, false, true, false] });
  assert.deepEqual([game(anna).news, game(anna).ways.includes("drop")], ["kept-waiting", true]);
});

online("a cancelled invitation is announced once, however often the server repeats it", async () => {
  const [anna, boris] = [person("Anna"), person("Boris")];
  await boris.open(await anna.invite());
  await anna.follow("cancel");
  let jumps = 0;
  game(boris).connect({ change: (mustRedraw) => mustRedraw && jumps++ });
  await boris.look();
  await boris.look();
  assert.deepEqual([jumps, game(boris).news], [1, "cancelled"]);
});

/** Has a tab's server answer the requests about one game otherwise, until the returned function is called. */
function intercept(tab, answer) {
  tab.server.call = async (path) => answer(path);
  return () => delete tab.server.call;
}

const notFound = () => Promise.reject(new ApiError("not-found"));

online("a game that the server once did not find is still recorded when it is back", async () => {
  const [anna, boris] = await seatedPair("quick limit=1");
  await anna.match.flip();
  anna.library.start({ rules: "classic" });
  const restore = intercept(anna, notFound);
  await anna.refresh();
  assert.deepEqual(statuses(anna), ["expired"]);
  restore();
  await playRound(boris);
  await anna.refresh();
  assert.deepEqual([statuses(anna), anna.games.length], [["over"], 1]);
});

online("a seat that version 2 gave up as expired is recorded after all", async () => {
  const [anna] = await finishedPair();
  const { earlier, rewinds, tags, ...seat } = game(anna).seat;
  const seats = [{ ...seat, status: "expired", settled: true, time: 1 }];
  const tab = new Phone({ "war.seats": JSON.stringify({ version: 2, seats }) }).newTab();
  await tab.refresh();
  assert.deepEqual([statuses(tab), tab.games.length], [["over"], 1]);
});

online("a moved seat brings its person, whoever is playing on the tablet", async () => {
  const [anna, boris] = await seatedPair();
  const tablet = person("Vera");
  await tablet.open(game(anna).view.id, keysOf(boris));
  await playOut(anna, tablet);
  await anna.follow("rematch");
  await tablet.follow("rematch");
  await anna.look();
  await playOut(anna, tablet);
  const { people, record } = tablet.library;
  assert.deepEqual(
    people.all.map(({ id, name }) => [name, record.of(id).length]),
    [
      ["Vera", 0],
      ["Boris", 2],
    ],
  );
  assert.equal(rivalsOf(anna.games).length, 1);
});

online("a moved seat is not taken if nobody says whose it is", async () => {
  const [anna, boris] = await seatedPair();
  const tablet = person("Vera");
  (await tablet.library.friends()).whoIs = async () => undefined;
  await tablet.open(game(anna).view.id, keysOf(boris));
  assert.deepEqual([game(tablet).status, tablet.library.seats], ["watching", []]);
});

online("two people move together, and both sit down in the rematch", async () => {
  const [anna, boris, vera] = await tableOfFour();
  const tablet = new Phone().newTab();
  await tablet.open(game(anna).view.id, keysOf(anna));
  await playOut(tablet, boris, vera);
  for (const tab of [boris, vera, tablet]) await tab.follow("rematch");
  assert.deepEqual([game(tablet).status, tablet.library.record.all.map(({ person }) => person)], ["playing", [1, 2]]);
});

function keysOf(tab) {
  const { token, secret, key } = game(tab).seat;
  return { token, secret, key };
}

online("whoever leaves a table of four before the deal ends the game for nobody", async () => {
  const [anna, boris, vera] = await tableOfFour();
  await playRound(anna, boris);
  await vera.follow("resign");
  await anna.look();
  assert.deepEqual([game(anna).verdict, game(anna).ways, anna.games], ["undealt", ["rematch"], []]);
});

online("resigning with a hand dealt is a lost game", async () => {
  const [anna, boris] = await seatedPair("tactics");
  await playRound(anna, boris);
  await boris.follow("resign");
  assert.deepEqual(
    boris.games.map(({ winner, rounds, left }) => [winner, rounds, left]),
    [[1, 0, [2]]],
  );
});

online("a player who is out is not offered to resign", async () => {
  const [, boris] = await tableOfFour();
  await game(boris).receive({ ...game(boris).view, cards: [20, 20, 0, 12] });
  assert.deepEqual(game(boris).ways, ["watch", "elsewhere"]);
});

online("the guest gets the host's keypad", async () => {
  const [anna, boris] = [person("Anna"), person("Boris")];
  await boris.open(await anna.invite("maths", { options: { keypad: true } }));
  await boris.follow("sit");
  assert.deepEqual([game(anna).options, game(boris).options], [{ keypad: true }, { keypad: true }]);
});

online("guests who arrive together have different faces, the same on every phone", async () => {
  const tabs = [person("Anna"), new Phone().newTab(), new Phone().newTab()];
  const id = await tabs[0].invite("classic players=3");
  for (const tab of tabs.slice(1)) await tab.open(id);
  for (const tab of tabs.slice(1)) await tab.follow("sit");
  for (const tab of tabs) await tab.look();
  const [faces, ...others] = tabs.map((tab) => game(tab).sitters.map(({ face }) => face));
  assert.deepEqual([new Set(faces).size, others], [3, [faces, faces]]);
});

const LONG_ENOUGH = "classic down=0 limit=5";

online("a view that is only late is no rewind", async () => {
  const [anna, boris] = await seatedPair(LONG_ENOUGH);
  const late = game(anna).view;
  await playRound(anna, boris);
  await game(anna).receive(late);
  assert.deepEqual([game(anna).view.round, game(anna).rewinds], [1, 0]);
});

for (const isReloaded of [false, true])
  online(
    `a server that goes back is noticed ${isReloaded ? "on a reload" : "at once"}, and the game is fair`,
    async () => {
      const [anna, boris] = await seatedPair(LONG_ENOUGH);
      await playRound(anna, boris);
      const backup = game(anna).view;
      await playRound(anna, boris);
      await playRound(anna, boris);
      const goOn = intercept(anna, () => backup);
      await (isReloaded ? anna.open(backup.id) : game(anna).receive(backup));
      assert.deepEqual([game(anna).rewinds, game(anna).rounds.length, anna.match.position.round], [1, 1, 1]);
      goOn();
      await boris.follow("resign");
      await anna.look();
      assert.deepEqual([game(anna).verdict, anna.games.length], ["fair", 1]);
    },
  );

online("a server that goes back to deal other cards is caught", async () => {
  const [[anna, boris], [vera, gleb]] = [await seatedPair(LONG_ENOUGH), await seatedPair(LONG_ENOUGH)];
  await playRound(vera, gleb);
  const { round, last } = game(vera).view;
  await game(anna).receive({ ...game(anna).view, version: 99, round, last });
  await anna.look();
  await playOut(anna, boris);
  assert.deepEqual([game(anna).rewinds, game(anna).verdict, anna.games], [1, "rounds", []]);
});

online("a server that goes back to change a pledge gets no secret", async () => {
  const [anna, boris] = await seatedPair(LONG_ENOUGH);
  const { view } = game(anna);
  await playRound(anna, boris);
  const forged = { ...view, pledges: ["0".repeat(64), ...view.pledges.slice(1)] };
  intercept(anna, (path) => (path.endsWith("/flip") ? assert.fail("the secret was sent") : forged));
  await game(anna).receive(forged);
  await game(anna).flip();
  assert.equal(game(anna).status, "pledges-changed");
});

for (const [again, verdict] of [
  [0, "fair"],
  [1, "replayed"],
])
  online(`a move that is taken back and made ${again ? "otherwise" : "again"} ends as ${verdict}`, async () => {
    const [anna, boris] = await seatedPair("tactics");
    await playRound(anna, boris);
    const [{ hand }, before] = [game(anna).view, game(boris).view];
    await game(boris).receive({ ...game(boris).view, version: 99, moves: [hand[0]] });
    await game(boris).receive(before);
    await game(anna).play(hand[again]);
    await anna.follow("resign");
    await boris.look();
    assert.deepEqual([game(boris).rewinds, game(boris).verdict, boris.games.length], [1, verdict, 1]);
  });
