import { armLater } from "../lib/arming.js";
import { fill, h, setText } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { CardLayer } from "./card-layer.js";
import { Motion } from "./motion.js";
import { Panel } from "./panel.js";

/** The line between the cards. */
class Caption {
  #title = h("b");
  #note = h("span");

  /** @param {string} side */
  constructor(side) {
    this.element = h(
      "p",
      { class: `caption ${side}`, "aria-hidden": side === "far" && "true" },
      this.#title,
      this.#note,
    );
  }

  /**
   * @param {Line} line
   * @param {Motion} motion
   */
  show({ title, note = "", war = false }, motion) {
    if (war && title !== this.#title.textContent) {
      motion.animate(this.#title, [{ transform: "scale(1.7)", opacity: 0 }, { transform: "none" }], { ms: 320 });
    }
    setText(this.#title, title);
    setText(this.#note, note);
  }
}

/** The table as it is seen. It shows what it is given, and decides nothing. */
export class Stage {
  cards = new CardLayer();
  /** The near player's, then the far one's. */
  sides = [new Panel("near"), new Panel("far")];
  halves = [h("div", { class: "half near" }), h("div", { class: "half far" })];
  #captions = [new Caption("near"), new Caption("far")];
  #rope = h("div", { class: "rope-near" });
  #status = h("p", { class: "hidden-visually", role: "status" });
  #announced = "";
  #near = 0;
  /** @type {Frame | undefined} */
  #frame;

  /**
   * @param {HTMLElement} bar
   * @param {HTMLElement} controls
   */
  constructor(bar, controls) {
    const middle = h("div", { class: "middle" }, this.#captions[1].element, this.#captions[0].element);
    this.felt = h("div", { class: "felt" }, this.halves[1], middle, this.halves[0]);
    const rope = h("div", { class: "rope", "aria-hidden": "true" }, this.#rope);
    const [near, far] = this.sides.map((side) => side.element);
    this.element = h(
      "main",
      { class: "table" },
      bar,
      rope,
      far,
      this.felt,
      near,
      controls,
      this.cards.element,
      this.#status,
    );
    const observer = new ResizeObserver(() => this.#measure());
    for (const element of [this.element, ...this.halves]) observer.observe(element);
  }

  /** @param {number} seat */
  sideOf(seat) {
    return seat === this.#near ? 0 : 1;
  }

  /** @param {number} seat */
  panel(seat) {
    return this.sides[this.sideOf(seat)];
  }

  /** For each seat, whether a face-down card is standing in for its next one. */
  get waitingSeats() {
    return [0, 1].map((seat) => Boolean(this.#frame?.cards.some((card) => card.seat === seat && !card.code)));
  }

  /**
   * Sets the table for a kind of game, and redraws every card.
   * @param {string} mode
   * @param {number} near The seat at the bottom.
   */
  arrange(mode, near) {
    this.element.dataset.mode = mode;
    this.#near = near;
    for (const side of this.sides) side.restyle();
    this.#measure();
  }

  #measure() {
    const origin = this.element.getBoundingClientRect();
    /** @param {Element} element */
    const boxOf = (element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { left: left - origin.left, top: top - origin.top, width, height };
    };
    /** @param {Element} element */
    const spotOf = (element) => {
      const { left, top, width, height } = boxOf(element);
      return { x: left + width / 2, y: top + height / 2, width };
    };
    const halves = [0, 1].map((seat) => boxOf(this.halves[this.sideOf(seat)]));
    this.cards.reset(
      halves.map((half, seat) => ({
        half: { ...half, mirrored: half.left > halves[1 - seat].left + 1 },
        draw: spotOf(this.panel(seat).draw.top),
        captured: spotOf(this.panel(seat).captured.top),
      })),
    );
    if (this.#frame) this.cards.show(this.#frame, Motion.instant());
  }

  /**
   * @param {Frame} frame
   * @param {Motion} motion
   */
  show(frame, motion) {
    const won = this.#frame?.cards.find(
      ({ mark, key }) => mark === "won" && !frame.cards.some((card) => card.key === key),
    );
    if (won) this.panel(won.seat).setTopCaptured(won.code);
    this.#frame = frame;
    this.cards.show(frame, motion);
    for (const [seat, piles] of frame.piles.entries()) this.panel(seat).showPiles(piles, motion);
    const share = frame.piles[this.#near].total / (frame.piles[0].total + frame.piles[1].total);
    this.#rope.style.transform = `translateX(${(share - 1) * 100}%)`;
  }

  /** Shows two cards face down, before anything is known of the game. */
  showDeal() {
    const cards = [0, 1].map((seat) => ({ key: `deal/${seat}`, seat, up: false }));
    this.#frame = { cards, piles: [], stakes: [0, 0], row: 1, heirs: [0, 1] };
    this.#measure();
  }

  /**
   * Shows a frame that does not follow from the one before.
   * @param {Frame} frame
   */
  cutTo(frame) {
    this.#frame = undefined;
    this.dropQuestion();
    this.#measure();
    this.show(frame, Motion.instant());
  }

  /**
   * @param {Line} line
   * @param {Motion} motion
   */
  say(line, motion) {
    for (const caption of this.#captions) caption.show(line, motion);
    this.felt.classList.toggle("war", Boolean(line.war));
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
    this.#status.textContent = isRepeat ? `${text.trim()}${text.endsWith("\u00a0") ? "" : "\u00a0"}` : text;
  }

  /**
   * Lays a button over each player's card, until the right one is pressed.
   * @param {string[]} labels By seat.
   * @param {(seat: number) => boolean} isRight
   */
  ask(labels, isRight) {
    const buttons = [this.#near, 1 - this.#near].map((seat) => {
      const choose = () => isRight(seat) && this.dropQuestion();
      return h("button", {
        class: "choice",
        "aria-label": t("bigger.choice", { rank: labels[seat] }),
        onclick: choose,
      });
    });
    for (const [side, button] of buttons.entries()) this.halves[side].append(button);
    armLater(this.felt);
    if (this.sides[0].button.matches(":focus-visible")) buttons[0].focus();
  }

  dropQuestion() {
    const hadFocus = this.halves.some((half) => half.contains(document.activeElement));
    for (const half of this.halves) fill(half);
    if (hadFocus) this.focusFlip();
  }

  focusFlip() {
    this.sides[0].button.focus({ preventScroll: true, focusVisible: this.element.matches(":has(:focus-visible)") });
  }
}
