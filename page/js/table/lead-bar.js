import { h } from "../lib/dom.js";

const COLOURS = [3, 2, 1, 0];

/** Everyone's share of the cards. Each colour is a whole bar, slid to the left over those after it. */
export class LeadBar {
  #bars = COLOURS.map((colour) => h("div", { class: `seat-${colour}` }));
  element = h("div", { class: "rope", "aria-hidden": "true" }, this.#bars);

  /** @param {number[]} counts In the order of the seats' colours. */
  show(counts) {
    /** @param {number} n */
    const sumOf = (n) => counts.slice(0, n).reduce((sum, count) => sum + count, 0);
    for (const [i, colour] of COLOURS.entries()) {
      this.#bars[i].hidden = colour >= counts.length;
      this.#bars[i].style.transform = `translateX(${(sumOf(colour + 1) / sumOf(counts.length) - 1) * 100}%)`;
    }
  }
}
