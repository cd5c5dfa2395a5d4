import { drawn } from "../../art/element.js";
import { valueIn } from "../../games/rules-name.js";
import { armLater } from "../../lib/arming.js";
import { fill, h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { centreOf, fullWidth, spreadIn } from "../../table/layout.js";
import { Motion } from "../../table/motion.js";
import { nameOf } from "../../table/narration.js";
import { Pile } from "../../table/pile.js";
import { faceOf } from "../../table/portrait.js";
import { SeatedBoard } from "../../table/seated-board.js";
import { seatingOf } from "../../table/seating.js";
import { isCovered } from "../../table/table.js";
import { COIN_SVG } from "./art.js";
import { frameOf, showsVerdict } from "./frames.js";
import { Hand } from "./hand.js";
import { fanOf, spotOf } from "./layout.js";
import { idsOf, SEATS, scoreOf } from "./moment.js";
import { flyCoins, Purses } from "./purses.js";
import { RankStrip, ranksLeft } from "./ranks-left.js";
import { AIRBORNE, TOSS_MS, toss } from "./toss.js";
import { choiceName, pursesSpeech } from "./words.js";

/** @import { IconName } from "../../lib/icons.js" */
/** @import { Sight } from "./frames.js" */
/** @import { Side } from "./layout.js" */
/** @import { TreasureTable } from "./table.js" */
/**
 * Buttons that lie over a hand. One that would show a hidden hand never takes the focus by itself.
 * @typedef {{ seat: number, isGuarded?: boolean, buttons: { icon: IconName, label: string, act: () => void }[] }} Gate
 */

const RAISE_MS = 140;
const LEVELS = { won: 1, stake: 5, fighter: 50, hand: 60 };
/** @type {Record<string, IconName>} */
const BADGES = { won: "crown", "would-win": "crown", "would-war": "swords", hinted: "sparkle" };

/** What the player used last. Browsers only guess at it when a script moves the focus. */
let lastInput = "";
for (const type of ["pointerdown", "keydown"]) {
  const note = () => {
    lastInput = type;
  };
  addEventListener(type, note, { capture: true });
}

/** One player's half of the felt. @type {(table: TreasureTable, colour: number) => { draw: Pile, won: Pile, hand: Hand, slot: HTMLElement, handZone: HTMLElement, battle: HTMLElement }} */
function makeSide(table, colour) {
  const name = colour ? "far" : "near";
  const [draw, won, hand] = [new Pile("draw"), new Pile("captured"), new Hand(table)];
  const slot = h("div", { class: `slot seat-${colour}` });
  for (const { element } of [draw, won]) element.classList.add(name);
  const handZone = h("div", { class: `hand-zone ${name}` }, hand.element, table.panels[colour].perch);
  return { draw, won, hand, slot, handZone, battle: h("div", { class: `battle ${name}` }, slot) };
}

/** Draws any moment of the game. It decides nothing. */
export class TreasureView extends SeatedBoard {
  #lesson = h("p", { class: "speech lesson" });
  #gate = h("div", { class: "gate", role: "group", tabindex: -1 });
  #gateShown = "";
  #words = h("div", { class: "words" }, this.captions[0], this.#lesson);
  #purses = new Purses();
  #strip = new RankStrip();
  #goal = h("b");
  /** For what flies over everything else. */
  #air = h("div", { class: "air", "aria-hidden": "true" });
  /** By seat. @type {Side[]} */
  #spots = [];
  /** @type {[TreasureMoment, Sight] | undefined} */
  #shown;
  /** The cards that can be chosen, by their ids. @type {Map<string | undefined, LaidCard>} */
  #held = new Map();
  #sides;
  #table;
  #match;

  /** @param {TreasureTable} table */
  constructor(table) {
    super("treasure-table", table);
    this.#table = table;
    this.#match = table.match;
    this.#sides = SEATS.map((colour) => makeSide(table, colour));
    for (const { draw, won, handZone, battle } of [...this.#sides].reverse())
      this.felt.append(draw.element, won.element, handZone, battle);
    this.felt.append(this.#strip.element, this.#purses.element, this.#words, this.#gate);
    this.element.append(h("div", { class: "goal", "aria-hidden": "true" }, drawn(COIN_SVG), this.#goal), this.#air);
    this.element.classList.toggle("for-coins", valueIn(table.match.rules, "stakes") === "coins");
    this.felt.addEventListener("click", (event) => {
      if (!event.composedPath().some((node) => node instanceof HTMLButtonElement)) table.press();
    });
    for (const type of ["focusin", "focusout"]) this.felt.addEventListener(type, () => this.#ringFocus());
    this.panels[1].element.classList.add("buttonless");
  }

  /** @param {number} seat */
  sideOf(seat) {
    return this.#sides[this.colourOf(seat)];
  }

  /** Seats the players, and clears the table. @param {import("../../games/match.js").Match} match */
  seat({ near, isShared, isReplay }) {
    this.offer();
    this.#shown = undefined;
    this.#spots = [];
    this.element.classList.toggle("two-hands", isShared || isReplay);
    for (const { draw, won } of this.#sides) for (const pile of [draw, won]) pile.cover();
    this.arrange(seatingOf(2, near, [near]));
  }

  measure() {
    super.measure();
    const spots = SEATS.map((seat) => {
      const { handZone, battle, draw, won } = this.sideOf(seat);
      const [box, isFar] = [this.boxOf(battle), this.colourOf(seat) === 1];
      const [drawSpot, wonSpot] = [draw, won].map(({ top }) => centreOf(this.boxOf(top)));
      const zone = { ...box, centre: centreOf(box).x, mirrored: !isFar };
      return { hand: this.boxOf(handZone), battle: zone, draw: drawSpot, won: wonSpot, isFar };
    });
    if (JSON.stringify(spots) === JSON.stringify(this.#spots)) return;
    this.#spots = spots;
    this.cards.reset(Math.max(...spots.flatMap((side) => [fullWidth(side.battle), fanOf(side, 1).width])));
    if (this.#shown) this.show(...this.#shown, Motion.instant());
  }

  /** @type {(moment: TreasureMoment, sight: Sight, motion: Motion) => void} */
  show(moment, sight, motion) {
    const { last, turn, hands, result } = moment;
    const frame = frameOf(moment, sight);
    const heir = showsVerdict(moment) && last?.winner ? last.winner - 1 : -1;
    const spreads = SEATS.map((seat) => {
      const stakes = frame.find((card) => card.seat === seat && card.place === "stake")?.count ?? 0;
      return spreadIn(this.#spots[seat].battle, stakes, this.#match.rules.down + 1);
    });
    this.#shown = [moment, sight];
    const laid = frame.map((card) => this.#lay(card, spotOf(this.#spots[card.seat], card, spreads[card.seat]), heir));
    this.#held = new Map(frame.flatMap(({ id, seat }, i) => (id && seat === turn ? [[id, laid[i]]] : [])));
    this.cards.show(laid, motion);
    for (const seat of SEATS) {
      const { draw, won, hand, slot } = this.sideOf(seat);
      const { fighter } = spreads[seat];
      const { left, top } = this.#spots[seat].battle;
      const held = (seat === turn && sight.choices) || hands[seat].map((card) => ({ card, outcome: "" }));
      const ids = idsOf(hands[seat]);
      const isTaken = frame.some((card) => card.seat === seat && card.place === "fighter");
      draw.show(moment.piles[seat]);
      won.show(moment.captured[seat] - (seat === heir ? (last?.table.flat().length ?? 0) : 0));
      Object.assign(slot.style, {
        left: `${fighter.x - left}px`,
        top: `${fighter.y - top}px`,
        width: `${fighter.width}px`,
      });
      slot.dataset.state = isTaken ? "taken" : seat === turn ? "awaited" : "";
      hand.show(this.#spots[seat], {
        label: t("tactics.hand", { name: nameOf(this.#match, seat) }),
        cards:
          sight.open[seat] && !result ? held.map((choice, i) => ({ card: ids[i], label: choiceName(choice) })) : [],
        isLive: Boolean(sight.choices) && seat === turn,
        raised: sight.raised ?? "",
      });
      this.setTraits(seat, { "has-turn": seat === turn });
    }
    this.#showScore(moment, motion);
    if (!sight.keepsSecrets) this.#showRanksLeft(moment);
    this.#ringFocus();
  }

  /** Each player's bar runs from their end towards the goal in the middle. @type {(moment: TreasureMoment, motion: Motion) => void} */
  #showScore(moment, motion) {
    const { treasure } = moment;
    const score = scoreOf(moment);
    for (const seat of SEATS)
      this.panelOf(seat).showTotal(score[seat], treasure && t("count.coins", { n: score[seat] }));
    const [near, far] = [this.seating.first, 1 - this.seating.first].map((seat) => ({
      seat,
      size: Math.min(score[seat], treasure?.goal ?? score[seat]),
    }));
    const whole = treasure ? 2 * treasure.goal : this.#match.rules.deck.length;
    this.showLead([near, { size: whole - near.size - far.size }, far]);
    setText(this.#goal, treasure?.goal ?? "");
    this.#purses.element.hidden = !treasure;
    if (treasure) this.#purses.show(treasure, pursesSpeech(treasure), motion);
  }

  /** @param {TreasureMoment} moment */
  #showRanksLeft(moment) {
    const { rules, near, isShared } = this.#match;
    const armies = SEATS.map((seat) => this.#table.armyOf(seat));
    const names = valueIn(rules, "deal") === "even" ? SEATS.map((seat) => nameOf(this.#match, seat)) : undefined;
    const rival = 1 - (isShared && moment.turn >= 0 ? moment.turn : near);
    this.#strip.show(ranksLeft(rules.deck, armies, moment), { near, rival, names });
  }

  /** Sends a round's coins from the purses to the players' scores. @type {(paid: number[], motion: Motion) => void} */
  payOut(paid, motion) {
    const from = centreOf(this.boxOf(this.#purses.middle));
    for (const seat of SEATS) {
      const score = this.panelOf(seat).element.querySelector(".total");
      if (score) flyCoins(this.#air, paid[seat], from, centreOf(this.boxOf(score)), motion);
    }
  }

  /** The coin lands where the leader's card will, and the words wait for that. @type {(leader: number, motion: Motion) => void} */
  toss(leader, motion) {
    const { seats } = this.#match;
    const sides = [leader, 1 - leader].map((seat) => ({ face: faceOf(seats, seat), colour: this.colourOf(seat) }));
    toss(this.#air, sides, centreOf(this.#spots[leader].battle), motion);
    motion.animate(this.#words, { opacity: [0, 1] }, { ms: 200, delay: TOSS_MS * AIRBORNE });
  }

  /** @type {(card: TreasureCard, spot: Spot, heir: number) => LaidCard} */
  #lay({ key, code, seat, place, index, marks }, spot, heir) {
    const { draw, won } = this.#spots[seat];
    const isOnTable = place === "fighter" || place === "stake";
    return {
      key,
      code,
      spot,
      from: place === "won" ? won : draw,
      to: isOnTable ? this.#spots[heir < 0 ? seat : heir].won : undefined,
      level: LEVELS[place] + index,
      marks: [`in-${place}`, ...marks],
      badges: marks.flatMap((mark) => BADGES[mark] ?? []),
      ms: marks.includes("raised") ? RAISE_MS : undefined,
      turnDelay: place === "stake" ? index * 60 : 40,
    };
  }

  /** @param {Motion} motion */
  deal(motion) {
    const [near, far] = this.#spots.map(({ battle }) => ({ ...centreOf(battle), width: fullWidth(battle) }));
    const piles = this.#spots.map(({ draw }) => draw);
    this.cards.deal({ x: (near.x + far.x) / 2, y: (near.y + far.y) / 2, width: near.width * 0.9 }, piles, motion);
  }

  /** Has a card follow a finger. @type {(id: string, by: { x: number, y: number }) => void} */
  drag(id, by) {
    const { key, spot } = this.#held.get(id) ?? {};
    if (key && spot) this.cards.drag(key, { x: spot.x + by.x, y: spot.y + by.y, width: spot.width });
  }

  #ringFocus() {
    const id = this.#sides.map(({ hand }) => hand.focusedCard).find(Boolean);
    this.cards.ring(lastInput === "pointerdown" ? undefined : this.#held.get(id)?.key);
  }

  /** Lays a lesson, or the reason for a hint, over the caption. @param {string} lesson Or none. */
  teach(lesson) {
    setText(this.#lesson, lesson);
    this.element.classList.toggle("teaching", lesson !== "");
  }

  /** Lays buttons over a hand, or takes them away. @param {Gate} [gate] */
  offer(gate) {
    const shown = JSON.stringify(gate ?? "");
    if (shown === this.#gateShown) return;
    const buttons = gate?.buttons.map(({ icon: name, label, act }) =>
      h("button", { class: "flip", onclick: act }, icon(name), h("span", {}, label)),
    );
    this.#gateShown = shown;
    this.#gate.className = `gate ${gate && this.colourOf(gate.seat) ? "far seat-1" : "near seat-0"}`;
    this.#gate.classList.toggle("guarded", Boolean(gate?.isGuarded));
    fill(this.#gate, buttons);
    if (gate) armLater(this.#gate);
  }

  /** Gives the focus to what is to be pressed next, unless the player has taken it elsewhere. @param {number} seat */
  lendFocus(seat) {
    const { activeElement, body } = document;
    if (!lastInput || isCovered() || (activeElement !== body && !this.felt.contains(activeElement))) return;
    const [button] = /** @type {HTMLCollectionOf<HTMLElement>} */ (this.#gate.children);
    if (!button && seat >= 0 && this.sideOf(seat).hand.focused < 0) this.sideOf(seat).hand.focus("");
    else if (button && !this.#gate.contains(activeElement))
      (this.#gate.classList.contains("guarded") ? this.#gate : button).focus();
  }
}
