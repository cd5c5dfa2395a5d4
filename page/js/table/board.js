import { h, setText } from "../lib/dom.js";
import { CardLayer } from "./card-layer.js";
import { Motion } from "./motion.js";

/** @import { Panel } from "./panel.js" */
/** @typedef {{ bar: { element: HTMLElement }, controls?: { element: HTMLElement }, panels: Panel[] }} Parts */

/**
 * The screen of any card game: a felt, a caption, and the cards over them.
 * A kind of game extends it, adds its own parts, and says in `measure` where its cards can lie.
 */
export class Board {
  cards = new CardLayer();
  felt = h("div", { class: "felt" });
  /** The second is for those who sit across the device. */
  captions = [{ class: "caption" }, { class: "caption turned", "aria-hidden": "true" }].map((attributes) =>
    h("p", attributes, h("b"), h("span")),
  );
  /** Measuring can resize what is observed, which a browser allows only in the next frame. */
  #observer = new ResizeObserver(() => requestAnimationFrame(() => this.element.isConnected && this.measure()));

  /** @param {string} className */
  constructor(className) {
    this.element = h("main", { class: `table ${className}` }, this.cards.element);
    for (const element of [this.element, this.felt]) this.#observer.observe(element);
  }

  close() {
    this.#observer.disconnect();
  }

  /** Reads where the style sheets have left room for cards, and redraws the cards if that has changed. */
  measure() {}

  /** Where an element is, measured as the card layer measures. @type {(element: Element) => Box} */
  boxOf(element) {
    const origin = this.element.getBoundingClientRect();
    const { left, top, width, height } = element.getBoundingClientRect();
    return { left: left - origin.left, top: top - origin.top, width, height };
  }

  /** @type {(line: Line, motion?: Motion) => void} */
  say({ title, note = "", war = false }, motion = Motion.instant()) {
    this.felt.classList.toggle("war", war);
    for (const [heading, detail] of this.captions.map(({ children }) => children)) {
      if (war && title !== heading.textContent)
        motion.animate(heading, { transform: ["scale(1.7)", "none"], opacity: [0, 1] }, { ms: 320 });
      setText(heading, title);
      setText(detail, note);
    }
  }
}
