import { fill, h, setChildren } from "../lib/dom.js";
import { Board } from "./board.js";
import { colourOf, layoutOf, roundFrom, seatingOf } from "./seating.js";

/** @import { Seating } from "./seating.js" */

/** A board with a bench of players on each side of the felt, and a bar that shows who leads. */
export class SeatedBoard extends Board {
  seating = seatingOf(2, 0, [0]);
  #benches = { near: h("div", { class: "bench near" }), far: h("div", { class: "bench far" }) };
  #leadBar = h("div", { class: "lead-bar", "aria-hidden": "true" });

  /**
   * @param {string} className
   * @param {import("./board.js").Parts} parts
   */
  constructor(className, { bar, controls, panels }) {
    super(className);
    this.panels = panels;
    const { near, far } = this.#benches;
    this.element.prepend(bar.element, this.#leadBar, far, this.felt, near, controls?.element ?? "");
  }

  get seats() {
    return roundFrom(this.seating.count, 0);
  }

  /** @param {number} seat */
  colourOf(seat) {
    return colourOf(seat, this.seating.count, this.seating.first);
  }

  /** @param {number} seat */
  panelOf(seat) {
    return this.panels[this.colourOf(seat)];
  }

  /** Seats the players, and clears the table. @param {Seating} seating */
  arrange(seating) {
    this.seating = seating;
    this.element.dataset.seats = String(seating.count);
    for (const side of /** @type {const} */ (["near", "far"]))
      setChildren(
        this.#benches[side],
        seating[side].map((seat) => this.panelOf(seat).element),
      );
    this.cards.reset();
    if (this.element.isConnected) this.measure();
  }

  /** Chooses the layout for this screen. */
  measure() {
    const { seating } = this;
    const isTouch = matchMedia("(pointer: coarse)").matches;
    const layout = layoutOf(seating, { width: innerWidth, height: innerHeight, isTouch });
    const turned = layout === "rows" && isTouch ? seating.far.filter((seat) => seating.people.includes(seat)) : [];
    this.element.dataset.layout = layout;
    this.element.classList.toggle("two-way", turned.length > 0);
    for (const seat of this.seats) {
      const near = seating.near.includes(seat);
      const compact = layout === "line" || (near ? seating.near : seating.far).length > 1;
      this.setTraits(seat, { near, far: !near, compact, turned: turned.includes(seat) });
    }
    for (const panel of this.panels) panel.fitName();
  }

  /**
   * @param {number} seat
   * @param {Record<string, boolean>} traits Classes for that seat's elements.
   */
  setTraits(seat, traits) {
    for (const [name, isOn] of Object.entries(traits)) this.panelOf(seat).element.classList.toggle(name, isOn);
  }

  /** @param {{ seat?: number, size: number }[]} shares From the left. One with no seat is nobody's yet. */
  showLead(shares) {
    if (this.#leadBar.children.length !== shares.length) fill(this.#leadBar, ...shares.map(() => h("div")));
    let rest = 1;
    const total = shares.reduce((sum, { size }) => sum + size, 0);
    // Each share is a whole bar, slid to the left over those after it.
    for (const [i, { seat, size }] of [...shares].reverse().entries()) {
      const bar = /** @type {HTMLElement} */ (this.#leadBar.children[i]);
      bar.className = seat === undefined ? "" : `seat-${this.colourOf(seat)}`;
      bar.style.transform = `translateX(${(rest - 1) * 100}%)`;
      rest -= size / total;
    }
  }
}
