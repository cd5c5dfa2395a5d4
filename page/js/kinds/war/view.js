import { fill, h, setChildren, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { face } from "../../table/card-art.js";
import { DEAL_MS } from "../../table/card-layer.js";
import { centreOf, fullWidth, spreadIn } from "../../table/layout.js";
import { Motion } from "../../table/motion.js";
import { rankName } from "../../table/ranks.js";
import { SeatedBoard } from "../../table/seated-board.js";
import { roundFrom } from "../../table/seating.js";
import { play } from "../../table/sound.js";
import { Place } from "./place.js";
import { onPress } from "./press.js";
import { zonesAtWar } from "./zones.js";

/** @import { Frame, Placed } from "./frames.js" */
/** @import { Spread, Zone } from "../../table/layout.js" */

/** The cards at stake turn over one after another. This is a card's wait. @param {Placed} placed */
export const rippleMs = ({ stake, seat }) => (stake === undefined ? 60 : 20 + Math.min(stake, 10) * 44 + seat * 22);

/** Draws any frame of War. It decides nothing. */
export class WarView extends SeatedBoard {
  /** By colour, as the panels are. */
  places = this.panels.map((panel, colour) => new Place(panel, colour));
  #rows = { near: h("div", { class: "places near" }), far: h("div", { class: "places far" }) };
  #leftOut = h("div", { class: "left-out", role: "img" });
  #middle = h("div", { class: "middle" }, this.#leftOut, this.captions[1], this.captions[0]);
  /** By seat. @type {{ zone: Zone, draw: Spot, captured: Spot }[]} */
  #spots = [];
  /** Where the deck lies before the deal. */
  #deck = { x: 0, y: 0, width: 1 };
  /** @type {Frame | undefined} */
  #frame;

  /**
   * @param {import("../../table/board.js").Parts} parts
   * @param {(seat: number, isButton: boolean) => void} press The seat is -1 for a tap on nobody's part of the felt.
   */
  constructor(parts, press) {
    super("war-table", parts);
    /** @param {(place: Place) => boolean} isHit */
    const seatOf = (isHit) => this.seats.findIndex((seat) => isHit(this.placeOf(seat)));
    this.felt.append(this.#rows.far, this.#middle, this.#rows.near);
    this.felt.setAttribute("data-rapid", "");
    this.felt.addEventListener("click", ({ target }) => {
      const seat = seatOf(({ element }) => element.contains(/** @type {Node} */ (target)));
      press(seat, false);
    });
    for (const own of this.places) {
      const seat = () => seatOf((place) => place === own);
      onPress(own.button, () => press(seat(), true));
    }
  }

  /** @param {number} seat */
  placeOf(seat) {
    return this.places[this.colourOf(seat)];
  }

  /** The seats for which a face-down card is standing in for the next one. */
  get readySeats() {
    return this.#frame?.cards.filter(({ code }) => !code).map(({ seat }) => seat) ?? [];
  }

  /**
   * @param {SeatedBoard["seating"]} seating
   * @param {string[]} leftOut The cards that the deal left over.
   */
  arrange(seating, leftOut = []) {
    this.seating = seating;
    this.element.classList.toggle("shared", seating.people.length > 1);
    for (const side of /** @type {const} */ (["near", "far"]))
      setChildren(
        this.#rows[side],
        seating[side].map((seat) => this.placeOf(seat).element),
      );
    for (const { draw, captured, outSign } of this.places) {
      for (const pile of [draw, captured]) pile.cover();
      setText(outSign, t("seat.out"));
    }
    fill(this.#leftOut, ...leftOut.map((code) => h("i", {}, face(code))), h("span", {}, t("deal.left-out")));
    this.#leftOut.hidden = leftOut.length === 0;
    this.#leftOut.setAttribute("aria-label", `${t("deal.left-out")}: ${leftOut.map(rankName).join(", ")}`);
    this.#frame = undefined;
    this.#spots = [];
    super.arrange(seating);
  }

  /** @type {SeatedBoard["setTraits"]} */
  setTraits(seat, traits) {
    super.setTraits(seat, traits);
    for (const [name, isOn] of Object.entries(traits)) this.placeOf(seat).element.classList.toggle(name, isOn);
  }

  measure() {
    super.measure();
    const { layout } = this.element.dataset;
    for (const place of this.places) place.fit({ mayLabel: this.places.length === 2, isInLine: layout === "line" });
    const spots = this.seats.map((seat) => {
      const { element, zone, draw, captured } = this.placeOf(seat);
      const [box, centre] = [this.boxOf(zone), centreOf(this.boxOf(element)).x];
      return {
        zone: { ...box, centre, mirrored: centreOf(box).x < centre - 1 },
        draw: centreOf(this.boxOf(draw.top)),
        captured: centreOf(this.boxOf(captured.top)),
      };
    });
    if (JSON.stringify(spots) === JSON.stringify(this.#spots)) return;
    const widths = spots.map(({ zone }) => fullWidth(zone));
    const { y } = centreOf(this.boxOf(layout === "rows" ? this.#rows.far : this.places[0].zone));
    this.#spots = spots;
    this.#deck = { x: centreOf(this.boxOf(this.felt)).x, y, width: Math.min(...widths) * 0.85 };
    this.cards.reset(Math.max(...widths));
    if (this.#frame) this.show(this.#frame);
    else for (const tilt of [-7, 5, 0]) this.cards.addSpare({ ...this.#deck, tilt });
  }

  /** @type {(frame: Frame, motion?: Motion) => void} */
  show(frame, motion = Motion.instant()) {
    const won = this.#frame?.cards.find(({ mark, key }) => mark === "won" && !frame.cards.some((c) => c.key === key));
    if (won) this.placeOf(won.seat).captured.cover(won.code);
    if (!this.#frame) this.cards.reset();
    this.#frame = frame;
    const homes = this.#spots.map(({ zone }) => zone);
    const { zones, shift } = zonesAtWar(homes, frame);
    const spreads = zones.map((zone, seat) => spreadIn(zone, frame.stakes[seat], frame.row));
    const cards = frame.cards.map((placed) => this.#lay(placed, spreads[placed.seat], frame.heirs[placed.seat]));
    this.cards.show(cards, motion);
    this.#middle.style.transform = shift ? `translateY(${shift}px)` : "";
    this.#rows.near.classList.toggle("yielding", shift > 0);
    this.#rows.far.classList.toggle("yielding", shift < 0);
    this.#showCounts(frame);
  }

  /** @type {(placed: Placed, spread: Spread, heir: number) => LaidCard} */
  #lay(placed, spread, heir) {
    const { key, seat, code = "", up, stake, mark, idle } = placed;
    const spot = stake === undefined ? spread.fighter : spread.stake(stake);
    const width = idle
      ? Math.min(spot.width * 0.85, this.#deck.width * 0.75)
      : spot.width * (mark === "lost" ? 0.88 : 1);
    return {
      key,
      code: up ? code : "",
      spot: { ...spot, width, tilt: mark === "lost" ? -3 : 0 },
      from: this.#spots[seat].draw,
      to: this.#spots[heir].captured,
      level: 1 + (stake ?? 60),
      marks: [mark ?? "", idle ? "idle" : ""],
      badges: mark === "won" ? ["crown"] : [],
      turnDelay: rippleMs(placed),
    };
  }

  /** @param {Frame} frame */
  #showCounts({ cards, piles, fighters }) {
    const { count, first, near, far } = this.seating;
    const winner = cards.find(({ mark }) => mark === "won")?.seat;
    for (const [seat, { draw, captured, gain, total }] of piles.entries()) {
      const place = this.placeOf(seat);
      const isFighting = fighters.includes(seat);
      const spoken = t("pile.spoken", { total: t("count.cards", { n: total }), draw, captured: captured + gain });
      place.draw.show(draw);
      place.captured.show(captured);
      setText(place.gain, gain ? `+${gain}` : "");
      this.panelOf(seat).showTotal(total, spoken);
      this.setTraits(seat, {
        winning: count > 2 && seat === winner,
        fighting: count > 2 && isFighting && winner === undefined,
        resting: fighters.length > 0 && !isFighting && seat !== winner,
        out: count > 2 && total === 0,
        bare: !cards.some((card) => card.seat === seat),
      });
    }
    // In a line the shares run in the order of the seats, and otherwise from the near player's.
    const order = this.element.dataset.layout === "line" ? [...far, ...near] : roundFrom(count, first);
    this.showLead(order.map((seat) => ({ seat, size: piles[seat].total })));
  }

  /** Deals the opening frame, which is already shown, from one deck. @param {Motion} motion */
  deal(motion) {
    if (motion.isStill) return;
    const piles = this.#spots.map(({ draw }) => draw);
    this.cards.deal(this.#deck, piles, motion);
    for (const { draw } of this.places) motion.animate(draw.element, { opacity: [0, 1] }, { ms: 150, delay: 280 });
    motion.animate(this.#leftOut, { opacity: [0, 1] }, { ms: 300, delay: DEAL_MS });
    play("deal");
  }

  /**
   * Riffles a pile of won cards out over the table and into the draw pile.
   * @type {(seat: number, motion: Motion, ms: number) => void}
   */
  recycle(seat, motion, ms) {
    const { zone, draw, captured } = this.#spots[seat];
    const middle = centreOf(zone);
    const width = Math.min(captured.width * 2.4, fullWidth(zone) * 0.7);
    for (const fan of [-1.5, 0.5, -0.5, 1.5]) {
      const aloft = { x: middle.x + fan * width * 0.4, y: middle.y, width, tilt: fan * 14 };
      this.cards.fly([captured, aloft, draw], motion, { ms: ms * 0.8, delay: (fan + 1.5) * ms * 0.06 });
    }
  }

  /** Rocks the face-down cards that these seats are to turn. @type {(seats: number[], motion: Motion) => void} */
  nudge(seats, motion) {
    const due = this.#frame?.cards.filter(({ seat, stake, up }) => seats.includes(seat) && stake === undefined && !up);
    this.cards.rock(({ key }) => Boolean(due?.some((card) => card.key === key)), motion);
  }

  focusFlip() {
    this.places[0].button.focus({ preventScroll: true, focusVisible: false });
  }
}
