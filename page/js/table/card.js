import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { back, face } from "./card-art.js";
import { rippleMs, TURN_MS } from "./motion.js";

/** @import { Motion } from "./motion.js" */

export const MOVE_MS = 280;
const SPRING = "cubic-bezier(.3, 1.8, .6, 1)";
const FLAT = "perspective(900px) rotateY(0deg)";
const EDGE_ON = { away: "perspective(900px) rotateY(-90deg)", toward: "perspective(900px) rotateY(90deg)" };

/** One card on the main table. It knows at once how it is to lie, and its element follows as frames allow. */
export class Card {
  #back = h("div", { class: "card-back" });
  #face = h("div", { class: "card-face" });
  element = h("div", { class: "card" }, this.#back, this.#face);
  #heap;

  /**
   * @param {Placed} placed
   * @param {string} transform Where it comes from.
   * @param {HTMLElement} heap What it is laid in.
   */
  constructor(placed, transform, heap) {
    /** @type {Placed} */
    this.placed = { ...placed, up: false, mark: undefined, idle: false };
    this.transform = transform;
    this.#heap = heap;
  }

  /** @type {(placed: Placed, transform: string, motion: Motion) => void} */
  show(placed, transform, motion) {
    const [before, from] = [this.placed, this.transform];
    this.placed = placed;
    this.transform = transform;
    const isAsBefore = transform === from && placed.mark === before.mark && placed.idle === before.idle;
    if (!isAsBefore || !this.element.parentNode) {
      motion.soon(() => {
        if (!this.element.parentNode) this.#lay();
        this.element.style.transform = transform;
        if (transform !== from) motion.animate(this.element, [{ transform: from }, { transform }], { ms: MOVE_MS });
        this.#mark(placed, before, motion);
      });
    }
    if (placed.up && !before.up) motion.soon(() => this.#turn(placed, motion), rippleMs(placed));
  }

  #lay() {
    this.#back.append(back());
    this.#heap.append(this.element);
  }

  /** @type {(placed: Placed, before: Placed, motion: Motion) => void} */
  #mark({ mark, idle }, before, motion) {
    for (const [name, isOn] of Object.entries({ won: mark === "won", lost: mark === "lost", idle }))
      this.element.classList.toggle(name, Boolean(isOn));
    if (mark !== "won" || before.mark === "won") return;
    const crown = this.#face.appendChild(h("div", { class: "crown" }, icon("crown")));
    motion.animate(crown, [{ transform: "scale(0)" }, { transform: "none" }], { ms: 280, easing: SPRING });
  }

  /** @type {(placed: Placed, motion: Motion) => void} */
  #turn({ code, stake }, motion) {
    if (!code) return;
    const [ms, delay] = [TURN_MS / 2, stake === undefined ? 60 : 0];
    this.#face.prepend(face(code));
    this.element.dataset.card = code;
    this.element.classList.add("up");
    const away = [FLAT, EDGE_ON.away].map((transform) => ({ transform, opacity: 1 }));
    const toward = [EDGE_ON.toward, FLAT].map((transform) => ({ transform }));
    motion.animate(this.#back, away, { ms, delay, easing: "ease-in" });
    motion.animate(this.#face, toward, { ms, delay: delay + ms, easing: "ease-out" });
  }

  /** @param {Motion} motion */
  rock(motion) {
    const keyframes = [0, -4, 4, -2, 0].map((degrees) => ({ transform: `rotate(${degrees}deg)` }));
    motion.animate(this.placed.up ? this.#face : this.#back, keyframes, { ms: 360, easing: "ease-in-out" });
  }
}
