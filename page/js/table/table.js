import "../../css/parts.css";
import "../../css/table.css";
import { armLater } from "../lib/arming.js";
import { stayAwake } from "../lib/awake.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { settings } from "../storage/settings.js";
import { Controls } from "./controls.js";
import { Motion } from "./motion.js";
import { nameOf, score, spoken } from "./narration.js";
import { Panel } from "./panel.js";
import { faceOf } from "./portrait.js";
import { Reactions } from "./reactions.js";
import { colourOf } from "./seating.js";
import { TopBar, toggleMute } from "./top-bar.js";

/** @import { Match } from "../games/match.js" */
/** @typedef {"menu" | "shelf" | "rules" | "invite" | "finish" | "end" | "leave-replay" | "grown-ups"} Screen */
/** @typedef {"off" | "auto" | "fast" | "wars"} Gear How the table plays by itself. */

/** However fast the taps come, a war and its outcome each stay this long. */
const WAR_HOLD_MS = 650;
const FASTEST_WAR = 1.5;
const FAST_GEAR = 4;
const AUTO_PAUSE_MS = 420;
const END_PAUSE_MS = 1100;
const CELEBRATION_HOLD_MS = 900;

export const isCovered = () => document.querySelector("dialog[open]") !== null;
const loadCelebration = () => import("./celebration.js").catch(() => {});
const isUnseen = () => document.hidden || isCovered();

/**
 * What every table does: its bar, keys, announcements, the players' faces, pacing and the ending. Each match gets
 * a new one. A kind of game extends it, sets `view`, and writes `draw` and `showNext`.
 */
export class Table {
  /** @type {{ element: HTMLElement, close?(): void }} */
  view = { element: h("main") };
  /** The movement that a tap would complete. */
  motion = Motion.instant();
  isAnimating = false;
  /** @type {Gear} */
  gear = "off";
  /** Keys of the table's own, by `event.code`, so that they work in a Russian layout too. @type {Record<string, () => unknown>} */
  keys = {};
  /** What the browser's Back button does here. With none, it leaves the site. @type {(() => void) | undefined} */
  onBack;
  #status = h("p", { class: "hidden-visually", role: "status" });
  #announced = "";
  #closing = new AbortController();
  #timer = 0;
  #holdUntil = 0;
  #readUntil = 0;
  #hasAsked = false;
  #isDealt = false;
  /** An ending is celebrated only when play on this table led to it. @type {"skipped" | "played" | "shown"} */
  #ending = "skipped";
  /** @type {{ finish(): void } | undefined} */
  #celebration;

  /**
   * @param {Match} match
   * @param {(screen: Screen) => void} open
   */
  constructor(match, open) {
    this.match = match;
    this.open = open;
    if (match.isReplay) this.onBack = () => open("leave-replay");
    this.bar = new TopBar(open);
    /** By colour: the near player's, then the others' round the table. */
    this.panels = match.seats.map((_, colour) => new Panel(colour));
    this.reactions = new Reactions(match, (seat) => this.panelOf(seat));
    this.controls = new Controls(this);
  }

  /** Shows the match as it stands, with no movement. */
  draw() {}

  /** Shows the way from `match.position` to `match.next`, and advances the match. @returns {void | Promise<void>} */
  showNext() {}

  /** Shows who or what the table is waiting for. */
  showWaiting() {}

  /** Deals the opening position, which is already drawn. */
  deal() {}

  /** Whether `match.next` is to be shown without a further tap. */
  get isNextDue() {
    return this.#hasAsked || this.match.isWatching;
  }

  /** How long what was just shown stays before the table moves on by itself, in milliseconds. */
  get readingTime() {
    return AUTO_PAUSE_MS / this.speed;
  }

  /** Whether the result opens unasked. A replay is for looking at the play, so there it waits. */
  get endsByItself() {
    return !this.match.isReplay;
  }

  /** The gears that the control for going faster offers, in order. @returns {(Gear | "finish")[]} */
  get gears() {
    return this.match.isReplay ? ["auto", "fast"] : [];
  }

  /** The round whose cards are on the table, finished or not. */
  get round() {
    return this.match.position.round + Math.min(this.match.step, 1);
  }

  /** What the bar says in place of the game's name and the round. @returns {{ name?: string, detail?: string }} */
  get title() {
    return {};
  }

  /** What the S key announces. */
  get status() {
    return spoken([t("bar.round", { round: this.round }), score(this.match, this.match.position.cards)]);
  }

  /** A few words beside a player's score. @param {number} seat */
  asideOf(seat) {
    return this.match.online?.presence[seat] ?? "";
  }

  get element() {
    return this.view.element;
  }

  get speed() {
    return this.gear === "off" || this.gear === "auto" ? settings.speed : Math.max(FAST_GEAR, 2 * settings.speed);
  }

  get isClosed() {
    return this.#closing.signal.aborted;
  }

  /** @param {number} seat */
  panelOf(seat) {
    return this.panels[colourOf(seat, this.panels.length, this.match.near)];
  }

  /** Called once the element is in the page. */
  start() {
    const { match } = this;
    this.element.append(this.#status);
    addEventListener("keydown", (event) => this.#heedKey(event), { signal: this.#closing.signal });
    match.onChange = () => this.rest();
    match.onJump = () => {
      this.#ending = "skipped";
      this.#hasAsked = false;
      this.redraw();
    };
    match.onReaction = (seat, reaction) => {
      this.panelOf(seat).speech.react(reaction);
      this.mention(`${nameOf(match, seat)}: ${t(`reaction.${reaction}`)}`);
    };
    armLater(this.controls.element);
    this.redraw();
    match.start();
  }

  close() {
    this.#closing.abort();
    this.#stopPlaying();
    this.view.close?.();
    stayAwake("auto", false);
  }

  #stopPlaying() {
    clearTimeout(this.#timer);
    this.motion.cancel();
    this.motion = Motion.instant();
    this.isAnimating = false;
    this.#holdUntil = 0;
    this.#celebration?.finish();
  }

  /** Drops whatever is being played, and draws everything anew: after a jump, or in another language or deck. */
  redraw() {
    const { match } = this;
    this.#stopPlaying();
    this.reactions.reset();
    this.refresh();
    this.draw();
    const isOpening = !this.#isDealt && match.isDealt && !match.isBegun && !match.position.result;
    this.#isDealt ||= match.isDealt;
    this.rest();
    if (!isOpening || this.isAnimating) return;
    this.motion = new Motion();
    this.deal();
  }

  /** Redraws all that lies round the cards. */
  refresh() {
    const { match } = this;
    const { seats } = match;
    this.bar.show(match, this.round, this.title);
    this.controls.show();
    this.element.classList.toggle("with-controls", this.controls.element.hasChildNodes());
    stayAwake("auto", this.gear !== "off");
    for (const seat of seats.keys())
      this.panelOf(seat).show({ name: nameOf(match, seat), face: faceOf(seats, seat), aside: this.asideOf(seat) });
  }

  /** @param {string} [text] What screen readers say of the play; by default the same again. */
  announce(text = this.#announced) {
    this.#announced = text;
    this.mention(text);
  }

  /** @param {string} text Said in passing, and not repeated. */
  mention(text) {
    // A live region speaks only when it changes.
    this.#status.textContent = text !== "" && text === this.#status.textContent ? `${text}\u00a0` : text;
  }

  /** @param {KeyboardEvent} event */
  #heedKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || isCovered()) return;
    // A key that is held down must not play turn after turn.
    const isRepeat = event.repeat && !/^(Arrow|Tab)/.test(event.code);
    const act = this.actionOf(event);
    if (act || (isRepeat && event.key === "Enter")) event.preventDefault();
    if (act && !isRepeat) act();
  }

  /** What a key does, if anything. @type {(event: KeyboardEvent) => (() => unknown) | undefined} */
  actionOf({ code, target }) {
    const isOnTable = target === document.body || (target instanceof Element && target.matches("[data-rapid]"));
    /** @type {Table["keys"]} */
    const keys = {
      KeyF: () => this.press(),
      KeyA: () => this.shiftUp(),
      KeyR: () => this.announce(),
      KeyS: () => this.mention(this.status),
      KeyM: toggleMute,
      ...this.keys,
    };
    return keys[isOnTable && /^(Space|Enter|NumpadEnter)$/.test(code) ? "KeyF" : code];
  }

  /** Starts a stretch of movement. A war is never too fast to follow. */
  startMotion(isWar = false) {
    this.motion = new Motion(isWar ? Math.min(this.speed, FASTEST_WAR) : this.speed);
    return this.motion;
  }

  /** Keeps taps from moving the table on, so that what has just appeared is seen. */
  hold(ms = WAR_HOLD_MS) {
    this.#holdUntil = performance.now() + ms;
  }

  get isHolding() {
    return performance.now() < this.#holdUntil;
  }

  /** Keeps the table from moving on by itself for a while. @param {number} ms */
  pauseFor(ms) {
    this.#readUntil = performance.now() + ms;
  }

  /** A tap on the table stops autoplay, completes a movement, or else moves on. */
  press() {
    if (this.takesTap()) this.moveOn();
  }

  /** Lets a tap do whatever comes before moving on, and returns whether it is left over for that. */
  takesTap() {
    const wasBusy = this.isAnimating || this.gear !== "off";
    if (this.gear !== "off") this.setGear("off");
    if (this.isHolding && !this.isAnimating) return false;
    this.motion.hurry();
    if (!wasBusy && this.match.position.result) this.end();
    return !wasBusy && !this.match.position.result;
  }

  /** Shows the next position, or asks for it. */
  async moveOn() {
    const { match } = this;
    clearTimeout(this.#timer);
    this.pauseFor(0);
    this.#hasAsked = !match.next;
    if (!match.next) return match.flip();
    this.motion.hurry();
    this.isAnimating = true;
    this.#ending = "played";
    if (match.next.result) loadCelebration();
    await this.showNext();
    if (this.isClosed) return;
    this.isAnimating = false;
    this.pauseFor(match.position.result ? END_PAUSE_MS : this.readingTime);
    this.rest();
  }

  /** Decides what happens next, after any change. */
  rest() {
    const { match } = this;
    if (match.position.result) this.gear = "off";
    if (this.isAnimating) return this.refresh();
    clearTimeout(this.#timer);
    this.#hasAsked ||= match.flipped[match.near];
    const wait = this.#readUntil - performance.now();
    const isDue = Boolean(match.next) && this.isNextDue;
    if (isDue && wait <= 0) return void this.moveOn();
    this.showWaiting();
    this.refresh();
    if (isDue) this.#timer = setTimeout(() => this.moveOn(), wait);
    else if (this.gear !== "off") this.#timer = setTimeout(() => this.#autoplay(), wait);
    else if (match.position.result && this.#ending !== "shown" && this.endsByItself)
      this.#timer = setTimeout(() => this.end(), this.#ending === "played" ? wait : 0);
  }

  #autoplay() {
    if (isUnseen()) this.#timer = setTimeout(() => this.#autoplay(), AUTO_PAUSE_MS);
    else if (this.gear !== "wars" || !this.match.skipToWar()) this.moveOn();
  }

  get nextGear() {
    return this.gears[this.gears.indexOf(this.gear) + 1] ?? "off";
  }

  /** The one control for going faster. Its last step cannot be taken back, so that asks first. */
  shiftUp() {
    const { nextGear, match } = this;
    if (this.gears.length === 0) return;
    if (match.position.result) return match.isReplay ? match.jumpTo(0) : this.end();
    if (nextGear === "finish") this.open("finish");
    this.setGear(nextGear === "finish" ? "off" : nextGear);
  }

  /** @param {Gear} gear */
  setGear(gear) {
    this.gear = gear;
    this.rest();
  }

  /** What the celebration shows. @param {Result} result */
  endingOf(result) {
    return this.reactions.endingOf(result);
  }

  showResult() {
    this.open("end");
  }

  /** Celebrates a game that was played to its end here, and then shows the result. */
  async end() {
    if (this.#celebration) return this.#celebration.finish();
    const { result } = this.match.position;
    const isCelebrated = this.#ending === "played" && result?.reason !== "resigned" && !this.match.isReplay;
    clearTimeout(this.#timer);
    this.#ending = "shown";
    if (result && isCelebrated && !isUnseen()) await this.#celebrate(result);
    if (!this.isClosed && this.#ending === "shown") this.showResult();
  }

  /** Resolves when the celebration is over or skipped, or if its code cannot be fetched. @param {Result} result */
  async #celebrate(result) {
    this.hold(CELEBRATION_HOLD_MS);
    /** @type {Promise<void>} */
    const skipped = new Promise((finish) => {
      this.#celebration = { finish };
    });
    const code = await Promise.race([loadCelebration(), skipped]);
    if (code) {
      const ending = this.endingOf(result);
      const celebration = code.celebrate(ending);
      if (ending.note !== undefined) this.mention(spoken([ending.title, ending.note]));
      this.#celebration = celebration;
      await celebration.done;
    }
    this.#celebration = undefined;
  }
}
