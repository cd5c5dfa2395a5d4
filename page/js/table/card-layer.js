import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { back, face } from "./card-art.js";
import { arrange, CARD_ASPECT, fullWidth } from "./layout.js";

/** @import { Half, Spot } from "./layout.js" */
/** @import { Motion } from "./motion.js" */

/** @typedef {{ half: Half, draw: Spot, captured: Spot }} Places One seat's places on the screen. */
/** @typedef {{ element: HTMLElement, sides: HTMLElement[], placed: Placed, transform: string }} Card */

export const TURN_MS = 260;
const MOVE_MS = 280;
const COLLECT_MS = 340;

/** @type {(from: number, to: number) => Keyframe[]} */
const spin = (from, to) =>
  [from, (from + to) / 2, (from + to) / 2, to].map((degrees, i) => ({
    transform: `perspective(900px) rotateY(${degrees}deg)`,
    opacity: (i < 2 ? from : to) === 0 ? 1 : 0,
    offset: [0, 0.5, 0.5, 1][i],
  }));

/** The cards in play. It is shown frame after frame, and moves each card from where it was. */
export class CardLayer {
  element = h("div", { class: "card-layer", "aria-hidden": "true" });
  /** @type {Map<string, Card>} */
  #cards = new Map();
  /** @type {Places[]} */
  #places = [];
  #width = 1;
  #heirs = [0, 1];

  /**
   * Takes new measurements and clears the table.
   * @param {Places[]} places By seat.
   */
  reset(places) {
    this.#places = places;
    this.#width = fullWidth(places[0].half);
    this.element.style.setProperty("--card-width", `${this.#width}px`);
    this.#cards.clear();
    this.element.replaceChildren();
  }

  /** @param {Spot} spot */
  #transformTo({ x, y, width }, tilt = 0) {
    const [left, top] = [x - this.#width / 2, y - (this.#width * CARD_ASPECT) / 2];
    return `translate(${left.toFixed(1)}px, ${top.toFixed(1)}px) rotate(${tilt}deg) scale(${(width / this.#width).toFixed(3)})`;
  }

  /**
   * @param {Frame} frame
   * @param {Motion} motion
   */
  show(frame, motion) {
    const leaving = [...this.#cards.values()].filter(
      ({ placed }) => !frame.cards.some(({ key }) => key === placed.key),
    );
    for (const [index, card] of leaving.entries()) this.#collect(card, motion, (index * 120) / leaving.length);
    this.#heirs = frame.heirs;

    const spots = this.#places.map(({ half }, seat) => arrange(half, frame.stakes[seat], frame.row));
    for (const placed of frame.cards) {
      const card = this.#cards.get(placed.key) ?? this.#draw(placed);
      const spot = spots[placed.seat](placed.stake);
      const beaten = placed.mark === "lost";
      this.#move(
        card,
        this.#transformTo({ ...spot, width: spot.width * (beaten ? 0.88 : 1) }, beaten ? -3 : 0),
        motion,
      );
      this.#dress(card, placed, motion);
    }
  }

  /** @param {Placed} placed */
  #draw(placed) {
    const sides = [h("div", { class: "card-back" }, back()), h("div", { class: "card-face" })];
    const element = this.element.appendChild(h("div", { class: "card" }, sides));
    const transform = this.#transformTo(this.#places[placed.seat].draw);
    const card = { element, sides, placed: { ...placed, up: false, mark: undefined }, transform };
    this.#cards.set(placed.key, card);
    return card;
  }

  /**
   * @param {Card} card
   * @param {string} transform
   * @param {Motion} motion
   */
  #move(card, transform, motion) {
    if (transform === card.transform) return;
    card.element.style.transform = transform;
    motion.animate(card.element, [{ transform: card.transform }, { transform }], { ms: MOVE_MS });
    card.transform = transform;
  }

  /**
   * @param {Card} card
   * @param {Placed} placed
   * @param {Motion} motion
   */
  #dress(card, placed, motion) {
    const [backSide, faceSide] = card.sides;
    card.element.className = `card ${placed.up ? "up" : ""} ${placed.mark ?? ""}`;
    if (placed.code && placed.up && !card.placed.up) {
      faceSide.replaceChildren(face(placed.code));
      card.element.dataset.card = placed.code;
      const timing = {
        ms: TURN_MS,
        delay: placed.stake === undefined ? 60 : Math.min(placed.stake, 8) * 45,
        easing: "ease-in-out",
      };
      motion.animate(backSide, spin(0, -180), timing);
      motion.animate(faceSide, spin(180, 0), timing);
    }
    if (placed.mark === "won" && card.placed.mark !== "won") {
      const crown = faceSide.appendChild(h("div", { class: "crown" }, icon("crown")));
      motion.animate(crown, [{ transform: "scale(0)" }, { transform: "scale(1.25)" }, { transform: "none" }], {
        ms: 280,
      });
    }
    card.placed = placed;
  }

  /**
   * @param {Card} card
   * @param {Motion} motion
   * @param {number} delay
   */
  #collect({ element, placed, transform: from }, motion, delay) {
    this.#cards.delete(placed.key);
    const heir = this.#heirs[placed.seat];
    const transform = this.#transformTo(this.#places[heir].captured);
    element.style.transform = transform;
    element.classList.add("leaving");
    motion.animate(element, [{ transform: from }, { transform }], {
      ms: COLLECT_MS,
      delay,
      done: () => element.remove(),
    });
  }

  /**
   * Riffles a captured pile out over the table and into the draw pile.
   * @param {number} seat
   * @param {Motion} motion
   * @param {number} ms
   */
  recycle(seat, motion, ms) {
    if (motion.isStill) return;
    const { half, draw, captured } = this.#places[seat];
    const toward = { x: half.left + half.width / 2 - captured.x, y: half.top + half.height / 2 - captured.y };
    for (const fan of [-1.5, 0.5, -0.5, 1.5]) {
      const card = this.element.appendChild(
        h("div", { class: "card leaving" }, h("div", { class: "card-back" }, back())),
      );
      const width = Math.min(captured.width * 2.4, this.#width * 0.7);
      const aloft = { x: captured.x + toward.x * 0.9 + fan * width * 0.4, y: captured.y + toward.y * 0.9, width };
      const path = [this.#transformTo(captured), this.#transformTo(aloft, fan * 14), this.#transformTo(draw)];
      card.style.transform = path[2];
      const keyframes = path.map((transform) => ({ transform, easing: "ease-in-out" }));
      motion.animate(card, keyframes, {
        ms: ms * 0.8,
        delay: (fan + 1.5) * ms * 0.06,
        easing: "linear",
        done: () => card.remove(),
      });
    }
  }

  /**
   * Rocks the cards that fight, to draw the eye or to shake their head.
   * @param {number[]} seats
   * @param {Motion} motion
   */
  nudge(seats, motion) {
    for (const { sides, placed } of this.#cards.values()) {
      if (!seats.includes(placed.seat) || placed.stake !== undefined) continue;
      const keyframes = [0, -4, 4, -2, 0].map((degrees) => ({ transform: `rotate(${degrees}deg)` }));
      motion.animate(sides[placed.up ? 1 : 0], keyframes, { ms: 360, easing: "ease-in-out" });
    }
  }
}
