// What every kind of game must do in the page. Each is played on its own table, by pressing whatever it offers.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { mock, test } from "node:test";
import { faultOf, positionAt } from "../js/engine/engine.js";
import { useMessages } from "../js/lib/i18n.js";
import { cuckoo } from "./cuckoo/kind.js";
import { dice, needsServer, Phone, person, seatedPair } from "./devices.js";
import { KINDS, kindOf, pass, tableOf } from "./table.js";

KINDS.push(cuckoo);
const catalogue = new URL("../../internal/words/i18n/catalogue/en/", import.meta.url);
const files = [
  ...readdirSync(catalogue)
    .filter((name) => /^(page|game)/.test(name))
    .map((name) => new URL(name, catalogue)),
  new URL("cuckoo/words.json", import.meta.url),
];
useMessages("en", Object.assign({}, ...files.map((file) => JSON.parse(readFileSync(file)))));
const errors = mock.method(console, "error");

/** A long game is cut short, so that the suite stays quick. */
const shortened = ({ rules, rounds, options }) =>
  rounds[1] > 30 && !options && !faultOf({ rules: `${rules} limit=12`, seed: "1" }) ? `${rules} limit=12` : rules;

/** Presses one of the buttons of play twice, since a card in a hand takes two taps. */
async function pressSomething(screen, roll) {
  const isLive = (button) => !button.hidden && !button.disabled && button.getAttribute("aria-disabled") !== "true";
  const buttons = [".flip", ".hand-card", ".pick", ".offer"].flatMap((kind) => screen.find(kind)).filter(isLive);
  const button = buttons[roll(buttons.length)];
  for (const pause of [500, 3000]) {
    if (button?.isConnected && isLive(button) && !screen.match.position.result) button.click();
    await pass(pause);
  }
}

/** Notes the faces in the page and the cards in the match's positions, with how far the match has come. */
function glance({ match, faces }) {
  const { position, next } = match;
  const inViews = JSON.stringify([position.views, next?.views]).match(/(?<=")(\d+|[JQKA])[CDHS](?=")/g) ?? [];
  return { cards: [...faces, ...inViews], round: (next ?? position).round, moves: [...match.moves] };
}

/** Holds each glance to what the engine lets that player know. */
function assertNothingHidden(glances, deal, you) {
  for (const { cards, round, moves } of glances) {
    const known = [...moves];
    for (let made = 0; made <= moves.length; made++) {
      const { hand = [], seen = [] } = positionAt({ ...deal, moves: moves.slice(0, made) }, round + 1, you).view ?? {};
      known.push(...hand, ...seen);
    }
    for (let number = 1; number <= round; number++) known.push(...positionAt(deal, number).last.table.flat());
    assert.deepEqual(
      cards.filter((card) => !known.includes(card)),
      [],
    );
  }
}

for (const kind of KINDS) {
  const [game] = kind.tile.games;
  const [rules, { options }] = [shortened(game), game];

  test(`${kind.id}: a game is played to its end through reloads, shows nothing hidden, and replays`, async () => {
    const [tab, roll, glances] = [new Phone().newTab(), dice(1), []];
    tab.library.start({ rules, options, seed: "38", origin: "fresh" });
    assert.equal(kindOf(tab.match), kind);
    let screen = await tableOf(tab.match);
    for (let presses = 1; !tab.match.position.result; presses++) {
      assert.ok(presses < 500, "the game does not get on");
      await pressSomething(screen, roll);
      glances.push(glance(screen));
      if (presses % 5 > 0) continue;
      const { position, step } = tab.match;
      await tab.reload();
      assert.deepEqual([tab.match.position, tab.match.step], [position, step]);
      screen = await tableOf(tab.match);
    }
    const { deal, position } = tab.match;
    assert.deepEqual(position.result, positionAt(deal, Number.POSITIVE_INFINITY).result);
    assert.deepEqual(
      tab.games.map(({ winner, rounds }) => [winner, rounds]),
      [[position.result.winner, position.result.rounds]],
    );
    assertNothingHidden(glances, deal, 1);

    tab.library.replay(deal);
    screen = await tableOf(tab.match);
    screen.find(".faster")[0].click();
    await pass(200_000);
    assert.deepEqual([tab.match.position.result, screen.opened], [position.result, []]);
    screen.table.controls.step(-1);
    assert.equal(tab.match.position.index, position.index - 1);
    screen.table.onBack();
    assert.deepEqual([screen.opened, errors.mock.callCount()], [["leave-replay"], 0]);
  });

  test(`${kind.id}: it has a picture and rules to read`, async () => {
    const { library } = new Phone().newTab();
    library.start({ rules, options });
    const { HowToPlay } = await kind.loadRules();
    assert.match(game.picture(), /^<svg /);
    assert.ok(new HowToPlay(library.match.rules).sections().some((section) => section?.textContent));
    assert.equal(errors.mock.callCount(), 0);
  });

  if (kind.tile.startsAtOnce || kind.tile.open) continue;
  test(
    `${kind.id}: online, both players and a watcher reach one result, and see nothing hidden`,
    needsServer,
    async () => {
      const tabs = [...(await seatedPair(rules)), person("Vera")];
      await tabs[2].open(tabs[0].match.online.view.id);
      const [screens, glances, roll] = [[], [[], [], []], dice(2)];
      for (const { match } of tabs) screens.push(await tableOf(match, { beside: screens.length > 0 }));
      for (let turn = 0; !tabs.every(({ match }) => match.position.result); turn++) {
        assert.ok(turn < 2000, "the game does not get on");
        const seat = turn % 3;
        await tabs[seat].server.poll();
        await pass(3000);
        if (seat < 2) await pressSomething(screens[seat], roll);
        // If the last round is a war, a watcher is held at its tie until they tap.
        else if (tabs[0].match.position.result && !tabs[2].match.position.result) await screens[2].flip();
        glances[seat].push(glance(screens[seat]));
      }
      const { deal } = tabs[0].match;
      const { winner, cards } = positionAt(deal, Number.POSITIVE_INFINITY).result;
      for (const [seat, { match, games }] of tabs.entries()) {
        assert.deepEqual([match.position.result.winner, match.position.result.cards], [winner, cards]);
        assert.equal(games.length, Number(seat < 2));
        assertNothingHidden(glances[seat], deal, match.you);
      }
      assert.equal(errors.mock.callCount(), 0);
    },
  );
}
