import assert from "node:assert/strict";
import { test } from "node:test";
import { Phone } from "./devices.js";
import { gameOf, pass, pressKey, tableOf } from "./table.js";

const { hasVoice, say } = await import("../js/kinds/child/voice.js");
const { changeSettings } = await import("../js/storage/settings.js");

const childsGame = (seed) => gameOf(seed, { rules: "kids", options: { child: true } });

/** A finger's tap, which the page may swallow. */
function tap(element) {
  let isSwallowed = false;
  const stopPropagation = () => {
    isSwallowed = true;
  };
  const finger = { target: element, detail: 1, clientX: 50, clientY: 50, stopPropagation };
  const window = document.body.parentNode;
  for (const type of ["pointerdown", "click"]) window.fire(type, finger);
  if (!isSwallowed) element.click();
}

test("a child who taps steadily, at any pace, gets to the end", async () => {
  for (const pause of [150, 500, 650]) {
    const screen = await tableOf(childsGame("38"));
    for (let taps = 0; !screen.match.position.result; taps++) {
      assert.ok(taps < 200, `stuck at a tap every ${pause} ms`);
      tap(screen.find(".pick")[Math.floor(taps / 7) % 2]);
      await pass(pause);
    }
  }
});

test("the cards that tied stay under the child's next ones, face down, until the war is won", async () => {
  const screen = await tableOf(childsGame("38"));
  const onTable = () => [screen.faces.length, screen.faceDown];
  assert.deepEqual(onTable(), [0, 2]);
  for (const faceDown of [0, 2, 4]) {
    await screen.flip();
    assert.deepEqual(onTable(), [2, faceDown]);
  }
  await screen.flip(0);
  assert.deepEqual([screen.find(".card.won.seat-0").length, ...onTable()], [1, 2, 4]);
  await screen.flip();
  assert.deepEqual(onTable(), [2, 0]);
});

test("a picture that helps with a sum takes the place of the other player's cards, and gives it back", async () => {
  const screen = await tableOf(gameOf("7", { rules: "maths score=product", options: { keypad: true } }));
  await screen.flip();
  const dealt = screen.faces.sort();
  assert.deepEqual([dealt.length, screen.find(".card.worth-one").length], [4, 1]);
  const answer = async (digits) => {
    for (const key of [...digits, "Enter"]) pressKey(key);
    await pass(1000);
  };
  await answer("28");
  assert.deepEqual(screen.faces.map((code) => code[0]).sort(), ["3", "9"]);
  await answer("27");
  assert.deepEqual(screen.faces.sort(), dealt);
});

test("a child's game keeps Back, and reopens on the child's table when it is over", async () => {
  const phone = new Phone();
  const { library } = phone.newTab();
  library.start({ rules: "kids", options: { child: true } });
  library.match.finish();
  const reopened = phone.newTab().library;
  reopened.openLocal();
  const { table, opened } = await tableOf(reopened.match);
  table.onBack();
  assert.deepEqual([table.element.matches(".child"), table.element.dataset.phase, opened], [true, "over", []]);
});

test("Enter gives the answer after digits were clicked", async () => {
  const screen = await tableOf(gameOf("7", { rules: "maths score=product", options: { keypad: true } }));
  await screen.flip();
  for (const digit of "27") {
    const button = screen.find(".answer").find(({ textContent }) => textContent === digit);
    button.focus();
    button.fire("click", { detail: 1 });
  }
  pressKey("Enter");
  assert.match(screen.heard, /= 27\..*Who has more\?/);
});

test("the voice is a plain one of the device's own, however the browser lists it", () => {
  const voice = (voiceURI, lang, more) => ({ voiceURI, lang, localService: true, default: false, ...more });
  const chosenFrom = (...voices) => {
    let spoken;
    const speak = (utterance) => {
      spoken = `${utterance.voice.voiceURI} ${utterance.lang}`;
    };
    globalThis.speechSynthesis = { getVoices: () => voices, cancel() {}, speak };
    globalThis.SpeechSynthesisUtterance = class {};
    say("two");
    assert.equal(hasVoice(), spoken !== undefined);
    return spoken;
  };
  changeSettings({ muted: false });
  const safari = [
    ["com.apple.speech.synthesis.voice.Albert", "en-US"],
    ["com.apple.eloquence.en-US.Eddy", "en-US"],
    ["com.apple.voice.compact.en-AU.Karen", "en-AU"],
    ["com.apple.voice.compact.en-US.Samantha", "en-US"],
  ].map(([uri, lang]) => voice(uri, lang, { default: true }));
  assert.equal(chosenFrom(...safari), "com.apple.voice.compact.en-US.Samantha en-us");
  assert.equal(chosenFrom(voice("firefox", "rus-RU-f000"), voice("firefox", "eng-US-f000")), "firefox en-us");
  assert.equal(chosenFrom(voice("india", "en_in"), voice("states", "en_us")), "states en-us");
  assert.equal(chosenFrom(voice("other", "en-US"), voice("chosen", "en-GB", { default: true })), "chosen en-gb");
  assert.equal(chosenFrom(voice("far", "en-US", { localService: false }), safari[0]), undefined);
  changeSettings({ muted: true });
});
