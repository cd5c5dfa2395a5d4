import { armLater } from "../lib/arming.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { catchUp } from "./backlog.js";
import { Caption } from "./caption.js";
import { face } from "./card-art.js";
import { CardLayer, DEAL_MS } from "./card-layer.js";
import { LeadBar } from "./lead-bar.js";
import { Motion } from "./motion.js";
import { rankName } from "./ranks.js";
import { SeatView } from "./seat-view.js";
import { colourOf, layoutOf, roundFrom, seatingOf } from "./seating.js";
import { play } from "./sound.js";
import { surveyOf } from "./survey.js";

/** @import { Seating } from "./seating.js" */

/** The numbers follow the cards by a few frames, and the faces follow the numbers. */
const COUNT_AFTER_MS = 50;

/** @param {string} kind */
const bothSides = (kind) => ({ near: h("div", { class: `${kind} near` }), far: h("div", { class: `${kind} far` }) });

/**
 * Moves children only if they differ, because a button that is moved loses the focus.
 * @type {(parent: Element, children: Element[]) => void}
 */
function hold(parent, children) {
  const isSame = parent.children.length === children.length && children.every((c, i) => parent.children[i] === c);
  if (!isSame) fill(parent, children);
}

/** The table as it is seen. It shows what it is given, and decides nothing. */
export class Stage {
  cards = new CardLayer();
  /** By colour: the near player's, then the others' round the table. */
  views = [0, 1, 2, 3].map((colour) => new SeatView(colour));
  seating = seatingOf(2, 0, [0]);
  #benches = bothSides("bench");
  #places = bothSides("places");
  #captions = [new Caption(true), new Caption(false)];
  #leftOut = h("div", { class: "left-out", role: "img" });
  #middle;
  #leadBar = new LeadBar();
  #status = h("p", { class: "hidden-visually", role: "status" });
  #announced = "";
  #measured = "";
  /** @type {Frame | undefined} */
  #frame;
  stopCelebrating = () => {};

  /**
   * @param {HTMLElement} bar
   * @param {HTMLElement} controls
   */
  constructor(bar, controls) {
    const captions = this.#captions.map(({ element }) => element);
    this.#middle = h("div", { class: "middle" }, this.#leftOut, captions);
    this.felt = h("div", { class: "felt", "data-drum": true }, this.#places.far, this.#middle, this.#places.near);
    const parts = [bar, this.#leadBar.element, this.#benches.far, this.felt, this.#benches.near, controls];
    this.element = h("main", { class: "table war-table" }, parts, this.cards.element, this.#status);
    // Measuring can resize what is observed, which a browser allows only in the next frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
    for (const element of [this.element, this.felt]) observer.observe(element);
  }

  /** @param {number} seat */
  seat(seat) {
    return this.views[colourOf(seat, this.seating.count, this.seating.first)];
  }

  get #seats() {
    return roundFrom(this.seating.count, 0);
  }

  get isUnseen() {
    return document.hidden || document.querySelector("dialog[open]") !== null;
  }

  /** For each seat, whether a face-down card is standing in for its next one. */
  get waitingSeats() {
    return this.#seats.map((seat) => Boolean(this.#frame?.cards.some((card) => card.seat === seat && !card.code)));
  }

  /**
   * Seats the players, and clears the table.
   * @param {Seating} seating
   * @param {string[]} leftOut The cards that the deal left over.
   */
  arrange(seating, leftOut) {
    catchUp();
    this.seating = seating;
    this.element.dataset.seats = String(seating.count);
    this.element.classList.toggle("shared", seating.people.length > 1);
    for (const side of /** @type {const} */ (["near", "far"])) {
      const views = seating[side].map((seat) => this.seat(seat));
      hold(
        this.#benches[side],
        views.map(({ panel }) => panel),
      );
      hold(
        this.#places[side],
        views.map(({ place }) => place),
      );
      for (const view of views) view.restyle();
    }
    const minis = leftOut.map((code) => h("i", {}, face(code)));
    fill(this.#leftOut, minis, h("span", {}, t("deal.left-out")));
    this.#leftOut.hidden = leftOut.length === 0;
    this.#leftOut.setAttribute("aria-label", `${t("deal.left-out")}: ${leftOut.map(rankName).join(", ")}`);
    this.#frame = undefined;
    this.#measured = "";
    this.#measure();
  }

  #layOut() {
    const { seating } = this;
    const isTouch = matchMedia("(pointer: coarse)").matches;
    const layout = layoutOf(seating, { width: innerWidth, height: innerHeight, isTouch });
    const turned = layout === "rows" && isTouch ? seating.far.filter((seat) => seating.people.includes(seat)) : [];
    this.element.dataset.layout = layout;
    this.element.classList.toggle("two-way", turned.length > 0);
    for (const seat of this.#seats) {
      const near = seating.near.includes(seat);
      const compact = layout === "line" || (near ? seating.near : seating.far).length > 1;
      this.seat(seat).set({ near, far: !near, compact, turned: turned.includes(seat) });
    }
    for (const seat of this.#seats) this.seat(seat).fit({ mayLabel: seating.count === 2, isInLine: layout === "line" });
    return layout;
  }

  #measure() {
    if (!this.element.isConnected) return;
    const layout = this.#layOut();
    const { spotOf, placesOf } = surveyOf(this.element);
    const places = this.#seats.map((seat) => placesOf(this.seat(seat)));
    const measured = JSON.stringify(places);
    if (measured === this.#measured) return;
    this.#measured = measured;
    const deck = { x: spotOf(this.felt).x, y: spotOf(layout === "rows" ? this.#places.far : this.views[0].zone).y };
    this.cards.reset(places, deck);
    if (this.#frame) this.show(this.#frame, Motion.instant());
    else this.cards.showDeck();
  }

  /**
   * @param {Frame} frame
   * @param {Motion} motion
   */
  show(frame, motion) {
    const won = this.#frame?.cards.find(
      ({ mark, key }) => mark === "won" && !frame.cards.some((card) => card.key === key),
    );
    this.#frame = frame;
    const shift = this.cards.show(frame, motion);
    motion.soon(() => this.#makeWay(shift));
    if (won) motion.soon(() => this.seat(won.seat).setTopCaptured(won.code));
    motion.soon(() => this.#frame === frame && this.#showCounts(frame, motion), COUNT_AFTER_MS);
  }

  /** @param {number} shift How far down the line between the cards moves. */
  #makeWay(shift) {
    this.#middle.style.transform = shift ? `translateY(${shift}px)` : "";
    this.#places.near.classList.toggle("yielding", shift > 0);
    this.#places.far.classList.toggle("yielding", shift < 0);
  }

  /** @type {(frame: Frame, motion: Motion) => void} */
  #showCounts(frame, motion) {
    const { count } = this.seating;
    const winner = frame.cards.find(({ mark }) => mark === "won")?.seat;
    for (const [seat, piles] of frame.piles.entries()) {
      const isFighting = frame.fighters.includes(seat);
      this.seat(seat).showPiles(piles, motion);
      this.seat(seat).set({
        winning: count > 2 && seat === winner,
        fighting: count > 2 && isFighting && winner === undefined,
        resting: frame.fighters.length > 0 && !isFighting && seat !== winner,
        out: count > 2 && piles.total === 0,
        bare: !frame.cards.some((card) => card.seat === seat),
      });
    }
    this.#showLead(frame);
  }

  /** In a line the shares run in the order of the seats, and otherwise from the near player's. @param {Frame} frame */
  #showLead({ piles }) {
    const { count, first, near, far } = this.seating;
    const seats = this.element.dataset.layout === "line" ? [...far, ...near] : roundFrom(count, first);
    this.#leadBar.show(seats.map((seat) => ({ colour: colourOf(seat, count, first), cards: piles[seat].total })));
  }

  /**
   * Shows a frame that does not follow from the one before.
   * @param {Frame} frame
   */
  cutTo(frame) {
    this.#frame = undefined;
    this.dropQuestion();
    this.cards.clear();
    this.show(frame, Motion.instant());
  }

  /**
   * Deals the opening frame, which is already shown, from one deck.
   * @param {Motion} motion
   */
  deal(motion) {
    if (motion.isStill) return;
    this.cards.deal(motion);
    const appear = [{ opacity: 0 }, { opacity: 1 }];
    for (const seat of this.#seats) {
      const { draw } = this.seat(seat);
      motion.animate(draw.top, appear, { ms: 60, delay: DEAL_MS * 0.35 });
      motion.animate(draw.count, appear, { ms: 150, delay: DEAL_MS });
    }
    motion.animate(this.#leftOut, appear, { ms: 300, delay: DEAL_MS });
    play("deal");
  }

  /**
   * @param {Line} line
   * @param {Motion} motion
   */
  say(line, motion) {
    const captions = this.element.classList.contains("two-way") ? [motion, motion] : [Motion.instant(), motion];
    motion.soon(() => {
      for (const [i, caption] of this.#captions.entries()) caption.show(line, captions[i]);
      this.felt.classList.toggle("war", Boolean(line.war));
    });
  }

  /** @param {string} [text] What screen readers say of the play; by default the same again. */
  announce(text = this.#announced) {
    this.#announced = text;
    this.mention(text);
  }

  /** @param {string} text Said in passing, and not repeated. */
  mention(text) {
    // A live region speaks only when it changes.
    const isRepeat = text !== "" && text === this.#status.textContent;
    this.#status.textContent = isRepeat ? `${text}\u00a0` : text;
  }

  /**
   * Lays a button over each card that fights, until the right one is pressed.
   * @param {{ seat: number, rank: string }[]} choices
   * @param {(seat: number) => boolean} isRight
   */
  ask(choices, isRight) {
    const buttons = choices.map(({ seat, rank }) => {
      const onclick = () => isRight(seat) && this.dropQuestion();
      return h("button", { class: "choice", "aria-label": t("bigger.choice", { rank }), onclick });
    });
    for (const view of this.views) view.hush();
    this.cards.offer(new Map(choices.map(({ seat }, i) => [seat, buttons[i]])));
    for (const button of buttons) armLater(button);
    if (this.views.some(({ button }) => button.matches(":focus-visible"))) buttons[0].focus();
  }

  dropQuestion() {
    const hadFocus = this.cards.element.contains(document.activeElement);
    this.cards.offer(new Map());
    if (hadFocus) this.focusFlip();
  }

  focusFlip() {
    const focusVisible = this.element.querySelector(":focus-visible") !== null;
    this.views[0].button.focus({ preventScroll: true, focusVisible });
  }

  /**
   * Resolves when the celebration is over or stopped, or if it cannot be fetched.
   * @param {import("./celebration.js").Ending} ending
   * @returns {Promise<void>}
   */
  celebrate(ending) {
    this.mention(`${ending.title} ${ending.note ?? ""}`);
    return new Promise((resolve) => {
      let isStopped = false;
      this.stopCelebrating = () => {
        isStopped = true;
        resolve();
      };
      import("./celebration.js").then(({ celebrate }) => {
        if (isStopped) return;
        const { done, finish } = celebrate(ending);
        this.stopCelebrating = finish;
        done.then(resolve);
      }, this.stopCelebrating);
    });
  }
}
