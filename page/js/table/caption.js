import { h, setText } from "../lib/dom.js";

/** The line between the cards. */
export class Caption {
  #title = h("b");
  #note = h("span");

  /** @param {boolean} isTurned Whether it is a second copy, for those who sit across the device. */
  constructor(isTurned) {
    const attributes = isTurned ? { class: "caption turned", "aria-hidden": "true" } : { class: "caption" };
    this.element = h("p", attributes, this.#title, this.#note);
  }

  /**
   * @param {Line} line
   * @param {import("./motion.js").Motion} motion
   */
  show({ title, note = "", war = false }, motion) {
    if (war && title !== this.#title.textContent) {
      motion.animate(this.#title, { transform: ["scale(1.7)", "none"], opacity: [0, 1] }, { ms: 320 });
    }
    setText(this.#title, title);
    setText(this.#note, note);
  }
}
