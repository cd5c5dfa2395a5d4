import { h } from "../lib/dom.js";

/** Everyone's share of the cards. Each is a whole bar, slid to the left over those after it. */
export class LeadBar {
  #bars = [h("div"), h("div"), h("div"), h("div")];
  element = h("div", { class: "rope", "aria-hidden": "true" }, [...this.#bars].reverse());

  /** @param {{ colour: number, cards: number }[]} shares From the left. */
  show(shares) {
    /** @param {number} n */
    const sumOf = (n) => shares.slice(0, n).reduce((sum, { cards }) => sum + cards, 0);
    for (const [i, bar] of this.#bars.entries()) {
      const colour = i < shares.length ? `seat-${shares[i].colour}` : "";
      if (bar.className !== colour) bar.className = colour;
      bar.style.transform = `translateX(${(sumOf(i + 1) / sumOf(shares.length) - 1) * 100}%)`;
    }
  }
}
