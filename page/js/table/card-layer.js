import { drawn } from "../art/element.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { back, face } from "./card-art.js";
import { CARD_ASPECT } from "./layout.js";

/** @import { Motion } from "./motion.js" */
/** @typedef {{ element: HTMLElement, sides: HTMLElement[], badges: HTMLElement, laid: LaidCard }} Card */

export const MOVE_MS = 280;
export const TURN_MS = 260;
/** How long the deck takes to be flicked into the piles. */
export const DEAL_MS = 780;
const FLICKED_CARDS = 12;
const COLLECT_MS = 340;
const SPRING = "cubic-bezier(.3, 1.8, .6, 1)";
const turnedBy = (/** @type {number} */ degrees) => ({
  transform: `perspective(900px) rotateY(${degrees}deg)`,
  opacity: 1,
});

/** The cards in sight. It is given one list of them after another, and works out the movement between the two. */
export class CardLayer {
  element = h("div", { class: "card-layer", "aria-hidden": "true" });
  /** By key. @type {Map<string, Card>} */
  #cards = new Map();
  #width = 1;

  /** Clears the table. Cards are drawn at one width, and scaled down from it. */
  reset(width = this.#width) {
    this.#width = width;
    this.element.style.setProperty("--card-width", `${width}px`);
    this.#cards.clear();
    fill(this.element);
  }

  /** @param {Spot} spot */
  #transformTo({ x, y, width, tilt = 0 }) {
    const corner = [x - this.#width / 2, y - (this.#width * CARD_ASPECT) / 2].map((px) => `${Math.round(px)}px`);
    return `translate(${corner}) rotate(${tilt.toFixed(1)}deg) scale(${(width / this.#width).toFixed(3)})`;
  }

  /** @type {(cards: LaidCard[], motion: Motion) => void} */
  show(cards, motion) {
    const gone = [...this.#cards.values()].filter(({ laid }) => !cards.some(({ key }) => key === laid.key));
    for (const { laid } of gone) this.#cards.delete(laid.key);
    for (const laid of cards) {
      let card = this.#cards.get(laid.key);
      const twin = gone.findIndex((other) => laid.from === other.laid.from && !other.laid.to);
      // A card that is played from a closed hand, or turned over in one, is one of those that were there.
      if (!card && twin >= 0) [card] = gone.splice(twin, 1);
      card ??= this.#add(laid);
      this.#cards.set(laid.key, card);
      this.#change(card, laid, motion);
    }
    for (const [i, card] of gone.entries()) this.#collect(card, motion, (i * 120) / gone.length);
  }

  /** @type {(laid: LaidCard) => Card} */
  #add(laid) {
    const sides = [h("div", { class: "card-back" }, back()), h("div", { class: "card-face" })];
    const badges = h("div", { class: "badges" });
    const element = this.element.appendChild(h("div", {}, sides, badges));
    return { element, sides, badges, laid: { ...laid, spot: laid.from, code: "", badges: [] } };
  }

  /** @type {(card: Card, laid: LaidCard, motion: Motion) => void} */
  #change(card, laid, motion) {
    const { element, sides, badges, laid: before } = card;
    const { code, overlay, marks, level, badges: signs = [] } = laid;
    const [from, transform] = [this.#transformTo(before.spot), this.#transformTo(laid.spot)];
    card.laid = laid;
    element.className = ["card", code && "up", ...marks].join(" ");
    Object.assign(element.style, { transform, zIndex: level });
    if (from !== transform) motion.animate(element, [{ transform: from }, { transform }], { ms: laid.ms ?? MOVE_MS });
    if (code !== before.code || overlay !== before.overlay) {
      fill(sides[1], code && face(code), overlay && drawn(overlay));
      element.dataset.card = code;
    }
    if (code && code !== before.code) this.#turnUp(card, motion, laid.turnDelay ?? 60);
    if (signs.join() === (before.badges ?? []).join()) return;
    fill(badges, ...signs.map((name) => h("i", { class: `badge-${name}` }, icon(name))));
    for (const sign of badges.children)
      motion.animate(sign, { transform: ["scale(0)", "none"] }, { ms: MOVE_MS, easing: SPRING });
  }

  /** @type {(card: Card, motion: Motion, delay: number) => void} */
  #turnUp({ sides }, motion, delay) {
    const ms = TURN_MS / 2;
    motion.animate(sides[0], [turnedBy(0), turnedBy(-90)], { ms, delay, easing: "ease-in" });
    motion.animate(sides[1], [turnedBy(90), turnedBy(0)], { ms, delay: delay + ms, easing: "ease-out" });
  }

  /** @type {(card: Card, motion: Motion, delay: number) => void} */
  #collect({ element, laid: { spot, to } }, motion, delay) {
    const transform = this.#transformTo(to ?? spot);
    element.classList.add("leaving");
    Object.assign(element.style, { transform, zIndex: 0 });
    const keyframes = { transform: [this.#transformTo(spot), transform], opacity: [1, to ? 1 : 0] };
    motion.animate(element, keyframes, { ms: COLLECT_MS, delay, done: () => element.remove() });
  }

  /** A face-down card that is in no list, and stays until the table is cleared. @param {Spot} spot */
  addSpare(spot) {
    const card = h("div", { class: "card leaving" }, h("div", { class: "card-back" }, back()));
    card.style.transform = this.#transformTo(spot);
    return this.element.appendChild(card);
  }

  /**
   * Sends a face-down card along a path, at whose end it vanishes.
   * @type {(path: Spot[], motion: Motion, timing: { ms: number, delay: number }) => void}
   */
  fly(path, motion, timing) {
    const card = this.addSpare(path[path.length - 1]);
    const keyframes = path.map((spot) => ({ transform: this.#transformTo(spot), easing: "ease-in-out" }));
    motion.animate(card, keyframes, { ...timing, easing: "linear", done: () => card.remove() });
  }

  /**
   * Flicks the deck into the piles, and then brings the cards that are shown out of those.
   * @type {(deck: Spot, piles: Spot[], motion: Motion) => void}
   */
  deal(deck, piles, motion) {
    for (let n = FLICKED_CARDS - 1; n >= 0; n--) {
      const from = { ...deck, tilt: [0, 5, -7][n % 3] };
      const delay = (n * (DEAL_MS - MOVE_MS)) / (FLICKED_CARDS - 1);
      this.fly([from, { ...piles[n % piles.length], tilt: 180 }], motion, { ms: MOVE_MS, delay });
    }
    for (const [i, card] of [...this.#cards.values()].entries()) {
      const [pile, transform] = [this.#transformTo(card.laid.from), this.#transformTo(card.laid.spot)];
      const keyframes = { transform: [pile, pile, transform], opacity: [0, 1, 1], offset: [0, 0.01, 1] };
      const delay = DEAL_MS - 100 + i * 40;
      motion.animate(card.element, keyframes, { ms: MOVE_MS, delay });
      if (card.laid.code) this.#turnUp(card, motion, delay + 60);
    }
  }

  /** Rocks some cards to draw the eye. @type {(isChosen: (card: LaidCard) => boolean, motion: Motion) => void} */
  rock(isChosen, motion) {
    const keyframes = [0, -4, 4, -2, 0].map((degrees) => ({ transform: `rotate(${degrees}deg)` }));
    const chosen = [...this.#cards.values()].filter(({ laid }) => isChosen(laid));
    for (const side of chosen.flatMap(({ sides }) => sides)) motion.animate(side, keyframes, { ms: 360 });
  }

  /** Shows which card has the keyboard's focus. @param {string} [focused] Its key. */
  ring(focused) {
    for (const [key, { element }] of this.#cards) element.toggleAttribute("data-focused", key === focused);
  }

  /** Puts a card under a finger at once. The next list moves it on from there. @type {(key: string, spot: Spot) => void} */
  drag(key, spot) {
    const card = this.#cards.get(key);
    if (!card) return;
    for (const animation of card.element.getAnimations()) animation.finish();
    card.laid = { ...card.laid, spot };
    Object.assign(card.element.style, { transform: this.#transformTo(spot), zIndex: 99 });
  }
}
