import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { nameOf, spoken } from "../../table/narration.js";
import { faceOf } from "../../table/portrait.js";
import { play } from "../../table/sound.js";
import { isCovered, Table } from "../../table/table.js";
import { Lesson } from "./lesson.js";
import { MathsView } from "./view.js";

const READING_MS = 2500;

/** The table of Maths War, for every way of playing it. */
export class MathsTable extends Table {
  #lesson = new Lesson(this.match);
  view = new MathsView(this, this.#lesson);
  #flip = h("button", { class: "flip", "data-rapid": true, onclick: () => this.press() });
  /** Wrong tries at the question that is being asked. */
  #misses = 0;
  /** The question that the pad was built for, so that news from elsewhere does not take a half-typed answer away. @type {string | undefined} */
  #padKey;
  #hasTurnedCards = false;

  get isNextDue() {
    return super.isNextDue && this.#lesson.phase !== "open";
  }

  get readingTime() {
    return READING_MS / this.speed;
  }

  /** The last sums stay on the table until the player asks for the result. */
  get endsByItself() {
    return super.endsByItself && (!this.#hasTurnedCards || this.match.position.result?.reason === "resigned");
  }

  get round() {
    return this.#lesson.shown?.round.round ?? 0;
  }

  get status() {
    return this.view.speech;
  }

  start() {
    const { pad } = this.view;
    pad.onReply = (reply) => this.#reply(reply);
    pad.onType = (digits) => this.view.rowOf(this.#lesson.questions[0]?.seat ?? 0).showTyped(digits);
    super.start();
  }

  /** @type {Table["actionOf"]} */
  actionOf(event) {
    return (this.#lesson.phase === "open" && this.view.pad.actionOf(event)) || super.actionOf(event);
  }

  press() {
    if (this.#lesson.phase !== "open") super.press();
  }

  refresh() {
    super.refresh();
    this.view.showScores();
  }

  draw() {
    this.#padKey = undefined;
    this.view.cards.reset();
  }

  /** @param {import("../../table/motion.js").Motion} [motion] */
  showWaiting(motion) {
    const { match } = this;
    const lesson = this.#lesson;
    // Cards with nothing to ask, as in a replay, take effect at once.
    if (lesson.questions.length === 0) lesson.settle();
    const [question] = lesson.questions;
    const isNew = lesson.questionKey !== this.#padKey;
    const isOver = lesson.phase === "over";
    this.#padKey = lesson.questionKey;
    if (question && !isNew) return;
    this.#misses = 0;
    this.view.showSums(0, motion);
    fill(this.#flip, icon(lesson.isWaiting ? "clock" : "flip"), t(isOver ? "flip.result" : "flip"));
    this.#flip.classList.toggle("waiting", lesson.isWaiting);
    this.#flip.hidden = match.isWatching && !isOver;
    if (!isNew) return;
    const { pad } = this.view;
    const players = [0, 1].map((seat) => ({ face: faceOf(match.seats, seat), name: nameOf(match, seat) }));
    if (question) pad.ask(question, { near: match.near, keypad: Boolean(match.options.keypad), players });
    else pad.offer("going", t("shelf.maths"), [this.#flip, this.controls.element]);
    if (!isCovered()) (question ? pad.element : this.#flip).focus();
  }

  showNext() {
    const lesson = this.#lesson;
    this.#hasTurnedCards = true;
    lesson.open();
    this.showWaiting(this.startMotion());
    play("snap");
    if (lesson.phase === "open") this.reactions.feel(() => "thinking");
    else this.#giveVerdict();
    this.announce(this.view.speech);
  }

  /** @param {Score | number} reply */
  #reply(reply) {
    const [lesson, view] = [this.#lesson, this.view];
    const [question] = lesson.questions;
    if (lesson.questionKey !== this.#padKey) {
      // Another tab has answered this question meanwhile.
      this.rest();
      return true;
    }
    const outcome = lesson.answer(reply);
    if (outcome === "wrong") {
      view.showSums(++this.#misses);
      view.pad.shake(this.startMotion());
      play("again");
      this.announce(view.speech);
      return false;
    }
    this.rest();
    play(outcome === "first" ? "star" : "take");
    if (lesson.phase === "open") this.reactions.feel((seat) => (seat === question.seat ? "happy" : "calm"));
    else this.#giveVerdict();
    this.announce(spoken([t("maths.right"), view.speech]));
    return true;
  }

  #giveVerdict() {
    const { phase, shown } = this.#lesson;
    if (phase === "war") play("war");
    this.reactions.feel((seat) => (phase === "war" ? "shocked" : shown?.round.winner === seat + 1 ? "happy" : "calm"));
  }
}
