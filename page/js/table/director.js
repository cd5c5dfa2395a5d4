import { t } from "../lib/i18n.js";
import { settings } from "../storage/settings.js";
import { Audience } from "./audience.js";
import { isBehind } from "./backlog.js";
import { clearFrame, fightersIn, isOut, layingFrame, seatsOf, verdictFrame } from "./frames.js";
import { FASTEST_WAR, Motion, WAR_HOLD_MS } from "./motion.js";
import { endsInTie, verdictLine, verdictSpeech, warLine, warSpeech } from "./narration.js";
import { seatingOf } from "./seating.js";
import { Scene } from "./theatre.js";

/** @import { Match } from "../games/match.js" */
/** @import { DealtMatch } from "../games/dealt.js" */
/** @import { Stage } from "./stage.js" */

/** So do a card that a child has chosen rightly, and the start of a celebration. */
const PRAISE_HOLD_MS = 900;
const AUTO_PAUSE_MS = { round: 420, war: 1000 };
const END_PAUSE_MS = 1100;
const LOOK_AGAIN_MS = 16;

/** Decides what a tap means, and when the table moves on by itself. */
export class Director {
  /** Called whenever the bars and panels may be out of date. */
  onUpdate = () => {};
  /** Called when the game has been shown to its end. */
  onEnd = () => {};
  /** Of several players on one device, the seats that have pressed. @type {number[]} */
  pressed = [];
  auto = false;
  #stage;
  #audience;
  #motion = Motion.instant();
  /** @type {"resting" | "playing" | "asking" | "celebrating"} */
  #state = "resting";
  #holdUntil = 0;
  #timer = 0;
  #isDealt = false;
  /** Whether the round on the table is still to be counted, because a child has yet to answer. */
  #isUnanswered = false;
  /** An ending is celebrated only when its last round was played on the table. @type {"skipped" | "played" | "shown"} */
  #ending = "skipped";

  /**
   * @param {Stage} stage
   * @param {Match} match
   */
  constructor(stage, match) {
    this.#stage = stage;
    this.match = match;
    this.#audience = new Audience(stage, match);
    match.onChange = () => (this.isResting ? this.#rest(this.#isNextDue ? 0 : undefined) : this.onUpdate());
    match.onJump = () => {
      this.#ending = "skipped";
      this.redraw();
      this.deal();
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

  /** The seats that have a button on this device. */
  get people() {
    const { mode, near, seats, position } = this.match;
    return mode === "two" ? seatsOf(position).filter((seat) => seats[seat].kind === "here") : [near];
  }

  /** The people here who have a card to turn next. */
  get due() {
    const { position, step, next } = this.match;
    const fighters = step > 0 && next?.last && fightersIn(next.last, step);
    return this.people.filter((seat) => (fighters ? fighters.includes(seat) : !isOut(position, seat)));
  }

  /** Whether the game goes on without anyone on this device. */
  get isLeftBehind() {
    const { position, mode, seats } = this.match;
    const isPlaying = seats.some(({ kind }, seat) => kind === "here" && !isOut(position, seat));
    return mode !== "replay" && !position.result && !isPlaying;
  }

  get isWatching() {
    return this.match.mode === "online" && (this.match.you === 0 || this.match.hasLeft || this.isLeftBehind);
  }

  /** A watcher could spoil a war for players who still look at its face-down cards, so it waits for them. */
  get isHeld() {
    return this.isWatching && this.match.step > 0 && this.match.latestRound <= this.round;
  }

  /** Whether a round that the player has flipped for is waiting to be shown. */
  get #isNextDue() {
    return this.match.next !== undefined && this.match.step === 0 && !this.isWatching;
  }

  close() {
    clearTimeout(this.#timer);
    this.#motion.cancel();
    this.#audience.close();
    this.#state = "resting";
    this.#stage.stopCelebrating();
  }

  /** Drops whatever is being played, and shows the match as it stands. */
  redraw() {
    const { match } = this;
    const { position } = match;
    this.#motion.cancel();
    this.#motion = Motion.instant();
    this.#holdUntil = 0;
    this.#isUnanswered = false;
    this.pressed = [];
    this.#stage.stopCelebrating();
    this.#stage.arrange(seatingOf(position.cards.length, match.near, this.people), position.leftOut ?? []);
    const war = match.step > 0 && match.next?.last;
    const collected = position.round - (war ? 0 : 1);
    for (const seat of seatsOf(position)) this.#stage.seat(seat).setTopCaptured(match.lastWinningCard(seat, collected));
    if (war) {
      this.#stage.cutTo(layingFrame(position, war, { laying: match.step }));
      this.#stage.say(warLine(match, war, match.step), this.#motion);
      this.#stage.announce(warSpeech(match, war, match.step));
    } else if (position.last) {
      this.#stage.cutTo(verdictFrame(position.last, true));
      this.#stage.say(verdictLine(match, position.last), this.#motion);
      this.#stage.announce(verdictSpeech(match, position.last));
    } else {
      this.#stage.cutTo(clearFrame(position, position.cards.map(Boolean)));
      this.#stage.announce("");
    }
    this.#audience.settle();
    this.#rest(0);
  }

  /** Deals a game that has not begun, once everyone is seated. The first tap completes the deal, and flips. */
  deal() {
    const { position, seats } = this.match;
    if (this.#isDealt || seats.some(({ kind }) => kind === "empty")) return;
    this.#isDealt = true;
    if (this.round > 0 || !this.isResting || position.result) return;
    this.#motion = new Motion(1);
    this.#stage.deal(this.#motion);
  }

  /** @param {number} [seat] Which of several players on one device pressed; by default all. */
  press(seat) {
    const { match } = this;
    if (this.#state === "asking") return this.#stage.cards.nudge(seatsOf(match.position), new Motion(1));
    if (this.#state === "playing") return this.#motion.hurry();
    if (performance.now() < this.#holdUntil) return;
    if (match.position.result) return this.#end();
    this.#motion.hurry();
    if (match.mode === "two" && seat !== undefined) {
      const awaited = this.due.filter((other) => other !== seat && !this.pressed.includes(other));
      if (awaited.length > 0) {
        const isDue = this.due.includes(seat);
        if (isDue) this.pressed.push(seat);
        if (match.step > 0 || this.round === 0) this.#stage.cards.nudge(isDue ? [seat] : awaited, new Motion(1));
        return this.#rest();
      }
    }
    this.#goOn();
  }

  /** Skips to the next war. One that is being shown is never skipped, and the last one is fought. */
  skipToWar() {
    const match = /** @type {DealtMatch} */ (this.match);
    const isWarUnseen = this.#state === "playing" ? match.step > 0 : performance.now() < this.#holdUntil;
    if (!match.isLocal || isWarUnseen || match.position.result || match.skipToWar()) return;
    if (match.step > 0) return this.press();
    this.#stage.say({ title: "", note: t("war.none-left") }, this.#motion);
    this.#stage.mention(t("war.none-left"));
  }

  /** @param {boolean} on */
  setAuto(on) {
    this.auto = on && !this.match.position.result;
    if (this.auto && this.#state === "asking") this.redraw();
    else if (this.#state === "resting" && !this.match.position.result) this.#rest(0);
    else this.onUpdate();
  }

  #goOn() {
    if (this.match.next) this.#play(/** @type {Round} */ (this.match.next.last));
    else if (!this.isWatching) this.match.flip();
  }

  /** @param {Round} round */
  async #play(round) {
    const { match } = this;
    const laying = match.step;
    const isLast = laying === round.layings.length - 1;
    const hasClearWinner = !endsInTie(round) && !round.layings[laying].upset;
    const isPlaying = !this.auto && match.mode !== "replay" && !this.isWatching && !this.isLeftBehind;
    const asks = isLast && hasClearWinner && isPlaying && Boolean(settings.askBigger || match.options.askBigger);

    clearTimeout(this.#timer);
    this.#motion.hurry();
    this.#motion = new Motion(round.wars > 0 ? Math.min(settings.speed, FASTEST_WAR) : settings.speed);
    const scene = new Scene({ stage: this.#stage, match, audience: this.#audience }, round, this.#motion);
    this.#state = "playing";
    this.#isUnanswered = asks;
    this.pressed = [];
    // Saved before it is shown, so that a reload during the animation goes on from here.
    if (!isLast) match.advanceStep();
    else if (!asks) match.advanceRound();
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
    this.#holdUntil = performance.now() + (asks ? PRAISE_HOLD_MS : isMomentous ? WAR_HOLD_MS : 0);
    if (match.position.result && match.mode !== "replay") this.#ending = "played";
    await (isLast ? scene.giveVerdict() : scene.declareWar(laying + 1));
    this.#rest();
  }

  /** @param {number} [pause] Before the table moves on by itself; by default what suits the moment. */
  #rest(pause) {
    const { match } = this;
    clearTimeout(this.#timer);
    this.#state = "resting";
    if (match.position.result) this.auto = false;
    else if (this.#isNextDue && pause === 0) return this.#goOn();
    this.onUpdate();
    if (match.position.result) {
      if (this.round === 0) this.#stage.say(match.opening, this.#motion);
      // A replay is for looking at the rounds, so its ending waits to be asked for.
      if (this.#ending !== "shown" && match.mode !== "replay")
        this.#timer = setTimeout(() => this.#end(), pause ?? END_PAUSE_MS);
      return;
    }
    this.#showWait();
    if (this.isHeld) return;
    if (this.auto || this.#isNextDue || (this.isWatching && match.next))
      this.#timer = setTimeout(() => this.#autoplay(), pause ?? this.#autoPause);
  }

  /** Says who or what the table is waiting for. */
  #showWait() {
    const { match } = this;
    const { position, next, step } = match;
    if (this.isHeld && next?.last) {
      this.#stage.say({ ...warLine(match, next.last, step), note: t("watch.held") }, this.#motion);
    } else if (step === 0 && (this.pressed.length > 0 || match.flipped[match.you - 1])) {
      const ready = seatsOf(position).map((seat) => this.pressed.includes(seat) || match.flipped[seat]);
      if (position.round > 0) this.#stage.show(clearFrame(position, ready), new Motion(settings.speed));
      this.#stage.say({ title: t(ready.length > 2 ? "round.waiting.several" : "round.waiting") }, this.#motion);
    } else if (this.round === 0) {
      this.#stage.say(match.opening, this.#motion);
    }
  }

  get #autoPause() {
    const isWar = this.match.step > 0 || this.match.position.last?.wars;
    return isWar ? AUTO_PAUSE_MS.war / Math.min(settings.speed, FASTEST_WAR) : AUTO_PAUSE_MS.round / settings.speed;
  }

  /** A slow phone first finishes showing the last round. Going on would squeeze the rest into one frame. */
  #autoplay() {
    if (this.#stage.isUnseen) this.#rest();
    else if (isBehind()) this.#timer = setTimeout(() => this.#autoplay(), LOOK_AGAIN_MS);
    else this.#goOn();
  }

  async #end() {
    clearTimeout(this.#timer);
    const { result } = this.match.position;
    const isCelebrated = result && this.#ending === "played" && !this.#stage.isUnseen;
    this.#ending = "shown";
    if (this.#state === "celebrating") return this.#stage.stopCelebrating();
    if (isCelebrated) {
      this.#state = "celebrating";
      this.#holdUntil = performance.now() + PRAISE_HOLD_MS;
      await this.#stage.celebrate(this.#audience.endingOf(result));
      if (this.#state !== "celebrating") return;
      this.#state = "resting";
    }
    this.onEnd();
  }
}
