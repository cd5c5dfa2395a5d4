import { t } from "../lib/i18n.js";
import { settings } from "../storage/settings.js";
import { clearFrame, layingFrame, verdictFrame } from "./frames.js";
import { Motion } from "./motion.js";
import { verdictLine, verdictSpeech, warLine, warSpeech } from "./narration.js";
import { Scene } from "./theatre.js";

/** @import { Match } from "../games/match.js" */
/** @import { Stage } from "./stage.js" */

/** However fast the taps come, a war and its outcome each stay this long. */
const WAR_HOLD_MS = 650;
/** A child who has found the bigger card sees it win, even after a double tap. */
const ANSWER_HOLD_MS = 900;
const FASTEST_WAR = 1.5;
const AUTO_PAUSE_MS = { round: 420, war: 1000 };
const END_PAUSE_MS = 1300;

/** Decides what a tap means, and when the table moves on by itself. */
export class Director {
  /** Called whenever the bars and panels may be out of date. */
  onUpdate = () => {};
  /** Called when the game has been shown to its end. */
  onEnd = () => {};
  /** Of two players on one device, who has pressed. */
  pressed = [false, false];
  auto = false;
  #stage;
  #motion = Motion.instant();
  /** @type {"resting" | "playing" | "asking"} */
  #state = "resting";
  #holdUntil = 0;
  #isUnanswered = false;
  #timer = 0;
  #endIsShown = false;

  /**
   * @param {Stage} stage
   * @param {Match} match
   */
  constructor(stage, match) {
    this.#stage = stage;
    this.match = match;
    match.onChange = () => (this.isResting ? this.#rest(this.#isNextDue ? 0 : undefined) : this.onUpdate());
    match.onJump = () => {
      this.#endIsShown = false;
      this.redraw();
    };
  }

  get isResting() {
    return this.#state === "resting";
  }

  get isAsking() {
    return this.#state === "asking";
  }

  /** The round whose cards are on the table, finished or not. */
  get round() {
    return this.match.position.round + (this.match.step > 0 || this.#isUnanswered ? 1 : 0);
  }

  close() {
    clearTimeout(this.#timer);
    this.#motion.cancel();
    this.match.close();
  }

  /** Drops whatever is being played, and shows the match as it stands. */
  redraw() {
    const { match } = this;
    this.#motion.cancel();
    this.#motion = Motion.instant();
    this.#holdUntil = 0;
    this.#isUnanswered = false;
    this.pressed = [false, false];
    this.#stage.arrange(match.mode, match.near);
    const [war, last] = [match.step > 0 && match.next?.last, match.position.last];
    const collected = match.position.round - (war ? 0 : 1);
    for (const seat of [0, 1]) this.#stage.panel(seat).setTopCaptured(match.lastWinningCard(seat, collected));
    if (war) {
      this.#stage.cutTo(layingFrame(match.position, war, { laying: match.step }));
      this.#stage.say(warLine(match, war, match.step), this.#motion);
      this.#stage.announce(warSpeech(match, war, match.step));
    } else if (last) {
      this.#stage.cutTo(verdictFrame(last, true));
      this.#stage.say(verdictLine(match, last), this.#motion);
      this.#stage.announce(verdictSpeech(match, last));
    } else {
      this.#stage.cutTo(clearFrame(match.position, [true, true]));
      this.#stage.say(match.opening, this.#motion);
      this.#stage.announce("");
    }
    this.#rest(0);
  }

  get #isWatching() {
    return this.match.mode === "online" && this.match.you === 0;
  }

  /** Whether a round that the player has flipped for is waiting to be shown. */
  get #isNextDue() {
    return this.match.next !== undefined && this.match.step === 0 && !this.#isWatching;
  }

  /** @param {number} [seat] Which of two players on one device pressed; by default both. */
  press(seat) {
    if (this.#state === "asking") return this.#stage.cards.nudge([0, 1], new Motion(1));
    if (this.#state === "playing") return this.#motion.hurry();
    if (performance.now() < this.#holdUntil) return;
    if (this.match.position.result) return this.#end();
    if (this.match.mode === "two" && seat !== undefined && !this.pressed[1 - seat]) {
      this.pressed[seat] = true;
      if (this.match.step > 0 || this.match.position.round === 0) this.#stage.cards.nudge([seat], new Motion(1));
      return this.#rest();
    }
    this.#goOn();
  }

  /** @param {boolean} on */
  setAuto(on) {
    this.auto = on && !this.match.position.result;
    if (on && this.#state === "asking") this.redraw();
    else if (this.#state === "resting") this.#rest(0);
    else this.onUpdate();
  }

  #goOn() {
    if (this.match.next) this.#play(/** @type {Round} */ (this.match.next.last));
    else this.match.flip();
  }

  /** @param {Round} round */
  async #play(round) {
    const { match } = this;
    const laying = match.step;
    const isLast = laying === round.layings.length - 1;
    const hasClearWinner = round.wars < round.layings.length && !round.layings[laying].upset;
    const asks =
      isLast && hasClearWinner && settings.askBigger && !this.auto && match.mode !== "replay" && !this.#isWatching;

    clearTimeout(this.#timer);
    this.#motion.hurry();
    this.#motion = new Motion(round.wars > 0 ? Math.min(settings.speed, FASTEST_WAR) : settings.speed);
    const scene = new Scene(this.#stage, match, round, this.#motion);
    this.#state = "playing";
    this.pressed = [false, false];
    // Saved before it is shown, so that a reload during the animation goes on from here.
    if (!isLast) match.advanceStep();
    else if (!asks) match.advanceRound();
    this.#isUnanswered = asks;
    this.onUpdate();

    await scene.turn(laying);
    if (asks) {
      this.#state = "asking";
      this.onUpdate();
      await scene.askWhichIsBigger(laying);
      this.#state = "playing";
      this.#isUnanswered = false;
      match.advanceRound();
    }
    const isMomentous = round.wars > 0 || match.position.result;
    this.#holdUntil = performance.now() + (asks ? ANSWER_HOLD_MS : isMomentous ? WAR_HOLD_MS : 0);
    await (isLast ? scene.giveVerdict() : scene.declareWar(laying + 1));
    this.#rest();
  }

  /** @param {number} [pause] Before the table moves on by itself; by default what suits the moment. */
  #rest(pause) {
    const { match } = this;
    clearTimeout(this.#timer);
    this.#state = "resting";
    if (match.position.result) this.auto = false;
    this.onUpdate();
    if (match.position.result) {
      // A replay is for looking at the rounds, so its ending waits to be asked for.
      if (!this.#endIsShown && match.mode !== "replay")
        this.#timer = setTimeout(() => this.#end(), pause ?? END_PAUSE_MS);
      return;
    }
    if (this.#isNextDue && pause === 0) return this.#goOn();

    const ready = match.mode === "two" ? this.pressed : match.flipped;
    const isWaiting = match.mode === "two" ? ready.includes(true) : ready[match.you - 1];
    if (isWaiting && match.step === 0) {
      this.#stage.show(clearFrame(match.position, ready), new Motion(settings.speed));
      this.#stage.say({ title: t("round.waiting") }, this.#motion);
    }
    if (this.auto || this.#isNextDue || (this.#isWatching && match.next))
      this.#timer = setTimeout(() => this.#autoplay(), pause ?? this.#autoPause);
  }

  get #autoPause() {
    const isWar = this.match.step > 0 || this.match.position.last?.wars;
    return isWar ? AUTO_PAUSE_MS.war / Math.min(settings.speed, FASTEST_WAR) : AUTO_PAUSE_MS.round / settings.speed;
  }

  #autoplay() {
    const isUnseen = document.hidden || document.querySelector("dialog[open]");
    if (isUnseen) this.#rest();
    else this.#goOn();
  }

  #end() {
    clearTimeout(this.#timer);
    this.#endIsShown = true;
    this.onEnd();
  }
}
