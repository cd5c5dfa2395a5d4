import { pipsOf } from "../../art/pips.js";
import { library } from "../../games/this-device.js";
import { armLater } from "../../lib/arming.js";
import { t } from "../../lib/i18n.js";
import { Motion } from "../../table/motion.js";
import { arrowAction } from "../../table/quiz.js";
import { rankOf } from "../../table/ranks.js";
import { play, playCount } from "../../table/sound.js";
import { Table } from "../../table/table.js";
import { ChildGame } from "./game.js";
import { IN_A_ROW } from "./stars.js";
import { ACROSS, ChildView } from "./view.js";
import { hush, say } from "./voice.js";

const PRAISES = 4;
const COUNT_MS = 480;
const LAST_LOOK_MS = 1800;
/** A small child goes on tapping for longer than an adult. */
const REST_MS = 700;

/** @type {(code: string) => number} */
const pipCount = (code) => pipsOf(rankOf(code)).length;

/** The table of a child who plays alone. */
export class ChildTable extends Table {
  #game = new ChildGame(this.match);
  view = new ChildView(this, this.#game, () => this.open("grown-ups"));
  // The sheet opens after this key press, which would otherwise close it again.
  keys = { Escape: () => setTimeout(this.open, 0, "grown-ups"), KeyR: () => this.#repeat() };
  onBack = () => {};
  #lastSaid = "";

  start() {
    const { view } = this;
    view.repeat.addEventListener("click", () => this.#repeat());
    view.felt.addEventListener("click", ({ target }) => {
      const isIn = (/** @type {Element} */ element) => element.contains(/** @type {Node} */ (target));
      view.wayOut.release();
      if (this.element.dataset.phase === "over" && isIn(view.go)) library.rematch();
      else this.press(view.picks.findIndex(isIn));
    });
    super.start();
    const name = t(`cast.${this.match.seats[1].face}`);
    this.reactions.feel((seat) => (seat ? "happy" : "calm"));
    this.#tell(this.#game.phase === "over" ? t("child.press-again") : t("child.hello", { name }));
    armLater(this.element);
    view.go.focus();
  }

  close() {
    super.close();
    hush();
  }

  /** @type {Table["actionOf"]} */
  actionOf(event) {
    return arrowAction(event, this.view.pair) ?? super.actionOf(event);
  }

  draw() {
    const codes = this.#game.shown?.laying.showing ?? [];
    this.view.cards.reset();
    this.view.show();
    if (this.#game.wasMissed) this.view.showCount(codes.map(pipCount));
  }

  /** @param {string} text */
  #tell(text) {
    this.#lastSaid = text;
    this.announce(text);
    return say(text);
  }

  #repeat() {
    if (!this.isAnimating) this.#tell(this.#lastSaid);
  }

  /** @param {number} seat Whose card was tapped, if anyone's. */
  press(seat = -1) {
    if (!this.takesTap()) return;
    if (this.#game.phase !== "open") this.moveOn();
    else if (seat >= 0) this.#pick(seat);
    else this.view.cards.rock(() => true, new Motion());
  }

  showNext() {
    const [game, view] = [this.#game, this.view];
    this.motion = new Motion();
    game.open();
    const [[first, second], { isTie }] = [this.#numbers, game];
    if (isTie) game.settle();
    view.show(this.motion);
    armLater(this.element, REST_MS);
    play(isTie ? "war" : "snap");
    this.reactions.feel((seat) => (isTie ? "shocked" : seat ? "calm" : "thinking"));
    (isTie ? view.go : view.pair).focus();
    if (isTie) this.#conclude(t("child.same", { first, second }));
    else this.#tell(t("child.ask", { first, second }));
  }

  /** The cards' numbers as words, from left to right. */
  get #numbers() {
    return ACROSS.map((seat) => t(`child.number.${rankOf(this.#game.shown?.laying.showing[seat] ?? "")}`));
  }

  /** @param {number} seat */
  #pick(seat) {
    const [game, view] = [this.#game, this.view];
    const bigger = this.#numbers[ACROSS.indexOf(seat)];
    const outcome = game.pick(seat);
    this.motion = new Motion();
    armLater(this.element, REST_MS);
    if (outcome === "wrong") return void this.#count(seat);
    view.show(this.motion);
    view.go.focus();
    const star = outcome === "first" && view.stars.show(game.stars);
    if (star) view.flyStar(star, seat, this.motion);
    play(!star ? "take" : game.stars % IN_A_ROW ? "star" : "warWon");
    this.reactions.feel((other) => (other > seat ? "gracious" : "happy"));
    const praise = t(star ? `child.praise.${game.stars % PRAISES}` : "child.praise.counted");
    this.#conclude(`${praise} ${t(seat ? "child.my-cards" : "child.your-cards", { bigger })}`);
  }

  /** Counts the pips of both cards aloud, after a wrong pick. A tap completes it. @param {number} picked */
  async #count(picked) {
    const { motion, view } = this;
    const codes = this.#game.shown?.laying.showing ?? [];
    const counts = [0, 0];
    /** Lasts until the voice is done, but a tap or another game cuts it short. @param {Promise<void>} speech */
    const pause = async (speech) => {
      let isSaid = false;
      speech.then(() => {
        isSaid = true;
      });
      await motion.wait(COUNT_MS);
      while (!isSaid && !motion.isHurried) await motion.wait(60);
    };
    this.isAnimating = true;
    play("again");
    view.cards.rock(({ code }) => code === codes[picked], motion);
    this.reactions.feel(() => "thinking");
    view.showCount(counts);
    await pause(this.#tell(t("child.count")));
    for (const seat of ACROSS) {
      while (counts[seat] < pipCount(codes[seat])) {
        counts[seat]++;
        view.showCount(counts);
        if (motion.isHurried) continue;
        // The note sounds even with a voice, since Android lists voices that it cannot use.
        playCount(counts[seat]);
        await pause(say(t(`child.number.${counts[seat]}`)));
      }
      await motion.wait(COUNT_MS);
    }
    this.isAnimating = false;
    if (motion.isHurried) armLater(this.element);
    const [first, second] = this.#numbers;
    this.reactions.feel((seat) => (seat ? "calm" : "thinking"));
    this.#tell(t("child.ask", { first, second }));
  }

  /** Says how the cards fell. The last ones stay in sight for a while. @param {string} text */
  #conclude(text) {
    this.#tell(this.#game.phase === "war" ? `${text} ${t("war.name.1")}` : text);
    if (!this.match.position.result) return;
    this.pauseFor(LAST_LOOK_MS);
    this.rest();
  }

  /** @type {Table["endingOf"]} */
  endingOf({ winner }) {
    const kind = winner === 0 ? "draw" : winner === 1 ? "win" : "loss";
    const title = t(`child.${kind}`);
    this.#tell(`${title} ${t("child.collected", { n: this.#game.stars })} ${t("child.press-again")}`);
    return { kind, title, face: this.match.seats[kind === "win" ? 0 : 1].face, deck: this.match.rules.deck };
  }

  showResult() {
    this.draw();
    this.reactions.feel((seat) => (seat ? "gracious" : "happy"));
    armLater(this.element, REST_MS);
    this.view.go.focus();
  }
}
