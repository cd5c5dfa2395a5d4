import { fill, h } from "../lib/dom.js";
import { catchUp } from "./backlog.js";
import { Card, MOVE_MS } from "./card.js";
import { back } from "./card-art.js";
import { advanced, arrange, CARD_ASPECT, covering, fullWidth, reshared } from "./layout.js";

/** @import { Spot, Zone } from "./layout.js" */
/** @import { Motion } from "./motion.js" */

/** @typedef {{ zone: Zone, draw: Spot, captured: Spot }} Places One seat's places on the screen. */
/** One seat's cards of one round, by key. They leave the table together. @typedef {{ element: HTMLElement, cards: Map<string, Card>, spots: Spot[] }} Heap */

export const DEAL_MS = 950;
const DEALT_CARDS = 12;
const FINGER_PX = 44;
const COLLECT_MS = 340;
/** The room in a war for one who fights, one who has dropped out of it, and one who only watches. */
const [FIGHTER, VETERAN, ONLOOKER] = [2.4, 1.4, 1];

/** The cards in play. It is shown frame after frame, and moves each card from where it was. */
export class CardLayer {
  #table = h("div", { "aria-hidden": "true" });
  #choices = h("div");
  element = h("div", { class: "card-layer" }, this.#table, this.#choices);
  /** By seat. @type {Map<number, Heap>} */
  #heaps = new Map();
  /** @type {Places[]} */
  #places = [];
  /** Where each seat's top card lies. @type {Spot[]} */
  #fighters = [];
  /** @type {Map<number, HTMLElement>} */
  #offered = new Map();
  /** @type {Spot} */
  #deck = { x: 0, y: 0, width: 1 };
  #width = 1;
  #heirs = [0, 1];

  /**
   * Takes new measurements and clears the table.
   * @param {Places[]} places By seat.
   * @param {{ x: number, y: number }} deck Where the deck lies before the deal.
   */
  reset(places, deck) {
    const widths = places.map(({ zone }) => fullWidth(zone));
    this.#places = places;
    this.#width = Math.max(...widths);
    this.#deck = { ...deck, width: Math.min(...widths) * 0.85 };
    this.element.style.setProperty("--card-width", `${this.#width}px`);
    this.clear();
  }

  clear() {
    catchUp();
    this.#heaps.clear();
    fill(this.#table);
  }

  get #cards() {
    return [...this.#heaps.values()].flatMap(({ cards }) => [...cards.values()]);
  }

  /** @param {Spot} spot */
  #transformTo({ x, y, width }, tilt = 0) {
    const [left, top] = [x - this.#width / 2, y - (this.#width * CARD_ASPECT) / 2];
    return `translate(${left.toFixed(1)}px, ${top.toFixed(1)}px) rotate(${tilt}deg) scale(${(width / this.#width).toFixed(3)})`;
  }

  /**
   * A face-down card that belongs to no frame.
   * @param {string} transform
   */
  #extra(transform) {
    const card = h("div", { class: "card leaving" }, h("div", { class: "card-back" }, back()));
    card.style.transform = transform;
    return this.#table.appendChild(card);
  }

  /** The whole deck, before anything is known of the game. */
  showDeck() {
    for (const tilt of [-7, 5, 0]) this.#extra(this.#transformTo(this.#deck, tilt));
  }

  /**
   * Flicks cards from the deck to each pile in turn; then the cards on the table come out of the piles.
   * @param {Motion} motion
   */
  deal(motion) {
    const ms = 330;
    for (let n = DEALT_CARDS - 1; n >= 0; n--) {
      const transform = this.#transformTo(this.#places[n % this.#places.length].draw, 180);
      const card = this.#extra(transform);
      const keyframes = [{ transform: this.#transformTo(this.#deck, [0, 5, -7][n % 3]) }, { transform }];
      const delay = (n * (DEAL_MS - ms)) / (DEALT_CARDS - 1);
      motion.animate(card, keyframes, { ms, delay, easing: "ease-in-out", done: () => card.remove() });
    }
    for (const { element, placed, transform } of this.#cards) {
      const pile = this.#transformTo(this.#places[placed.seat].draw);
      const keyframes = [
        { transform: pile, opacity: 0 },
        { transform: pile, opacity: 1, offset: 0.01 },
        { transform, opacity: 1 },
      ];
      motion.animate(element, keyframes, { ms: MOVE_MS, delay: DEAL_MS });
    }
  }

  /**
   * @param {Frame} frame
   * @param {Motion} motion
   * @returns {number} How far down the line between the cards must move to make way for a war.
   */
  show(frame, motion) {
    for (const [seat, heap] of this.#heaps) {
      if (frame.cards.some(({ key }) => heap.cards.has(key))) heap.spots = [];
      else this.#collect(seat, heap, motion);
    }
    this.#heirs = frame.heirs;

    const room = frame.stakes.map((n, seat) => (frame.fighters.includes(seat) ? FIGHTER : n > 0 ? VETERAN : ONLOOKER));
    const homes = this.#places.map(({ zone }) => zone);
    const { zones, shift } = advanced(
      reshared(homes, room),
      room.map((share) => share > ONLOOKER),
    );
    const spreads = zones.map((zone, seat) => arrange(zone, frame.stakes[seat], frame.row));
    this.#fighters = spreads.map(({ fighter }) => fighter);
    for (const placed of frame.cards) {
      const { fighter, stake } = spreads[placed.seat];
      const spot = placed.stake === undefined ? fighter : stake(placed.stake);
      const isBeaten = placed.mark === "lost";
      const width = placed.idle
        ? Math.min(spot.width * 0.85, this.#deck.width * 0.75)
        : spot.width * (isBeaten ? 0.88 : 1);
      this.#place(placed, { ...spot, width }, isBeaten ? -3 : 0, motion);
    }
    this.#placeChoices();
    return shift;
  }

  /** @param {Map<number, HTMLElement>} buttons To lie over the cards, by seat. */
  offer(buttons) {
    this.#offered = buttons;
    fill(this.#choices, [...buttons.values()]);
    this.#placeChoices();
  }

  #placeChoices() {
    for (const [seat, { style }] of this.#offered) {
      const { x, y, width: cardWidth } = this.#fighters[seat];
      const width = Math.max(cardWidth, FINGER_PX);
      const box = { left: x - width / 2, top: y - (width * CARD_ASPECT) / 2, width, height: width * CARD_ASPECT };
      for (const [side, px] of Object.entries(box)) style.setProperty(side, `${px}px`);
    }
  }

  /** @type {(placed: Placed, spot: Spot, tilt: number, motion: Motion) => void} */
  #place(placed, spot, tilt, motion) {
    const { seat, key } = placed;
    const heap = this.#heaps.get(seat) ?? this.#startHeap(seat);
    const card = heap.cards.get(key) ?? new Card(placed, this.#transformTo(this.#places[seat].draw), heap.element);
    heap.cards.set(key, card);
    heap.spots.push(spot);
    card.show(placed, this.#transformTo(spot, tilt), motion);
  }

  /** @type {(seat: number) => Heap} */
  #startHeap(seat) {
    const heap = { element: this.#table.appendChild(h("div", { class: "heap" })), cards: new Map(), spots: [] };
    this.#heaps.set(seat, heap);
    return heap;
  }

  /**
   * Sweeps a heap onto its heir's pile. As one piece, it costs a frame no more after a war than after a plain round.
   * @type {(seat: number, heap: Heap, motion: Motion) => void}
   */
  #collect(seat, { element, spots }, motion) {
    this.#heaps.delete(seat);
    const [from, to] = [covering(spots), this.#places[this.#heirs[seat]].captured];
    const scale = to.width / from.width;
    const transform = `translate(${to.x - from.x * scale}px, ${to.y - from.y * scale}px) scale(${scale})`;
    motion.soon(() => {
      element.style.transform = transform;
      const done = () => motion.soon(() => element.remove());
      motion.animate(element, [{ transform: "none" }, { transform }], { ms: COLLECT_MS, done });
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
    const { zone, draw, captured } = this.#places[seat];
    const toward = { x: zone.left + zone.width / 2 - captured.x, y: zone.top + zone.height / 2 - captured.y };
    for (const fan of [-1.5, 0.5, -0.5, 1.5]) {
      const width = Math.min(captured.width * 2.4, fullWidth(zone) * 0.7);
      const aloft = { x: captured.x + toward.x * 0.9 + fan * width * 0.4, y: captured.y + toward.y * 0.9, width };
      const path = [this.#transformTo(captured), this.#transformTo(aloft, fan * 14), this.#transformTo(draw)];
      const card = this.#extra(path[2]);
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
    for (const card of this.#cards)
      if (seats.includes(card.placed.seat) && card.placed.stake === undefined) card.rock(motion);
  }
}
