import "../../../css/child.css";
import { drawn } from "../../art/element.js";
import { portraitSVG } from "../../art/portraits.js";
import { biggerSVG, handSVG, litPipsSVG, towersSVG } from "../../art/signs.js";
import { fill, h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { settings } from "../../storage/settings.js";
import { centreOf } from "../../table/layout.js";
import { nameOf } from "../../table/narration.js";
import { crown, QuizBoard } from "../../table/quiz.js";
import { rankName } from "../../table/ranks.js";
import { heapStars, Stars } from "./stars.js";
import { WayOut } from "./way-out.js";

/** @import { Motion } from "../../table/motion.js" */
/** @import { ChildGame } from "./game.js" */

/** The seats from left to right: the character's card, then the child's, under the thumb. */
export const ACROSS = [1, 0];

/**
 * What the child sees. Nothing in it needs reading; every word is for a screen reader.
 * @extends {QuizBoard<ChildGame>}
 */
export class ChildView extends QuizBoard {
  stars = new Stars();
  /** A small card for each that a player has. */
  #piles = [0, 1].map(() => h("span", { class: "pile-cards", role: "img" }));
  /** One lies under each seat's card, and takes its taps. */
  picks = [0, 1].map(() => h("button", { class: "pick card-slot" }));
  go = h("button", { class: "flip go" });
  repeat = h("button", { class: "repeat" }, icon("sound"));
  #heading = h("h1", { class: "hidden-visually" });
  #between = h("span", { class: "between", "aria-hidden": "true" });
  #heap = h("div", { class: "star-heap" });
  #friends = h("div", { class: "friends" });
  #prompt = h("div", { class: "prompt" });
  pair = h("div", { class: "pair-of-cards", role: "group", tabindex: -1 }, this.picks[1], this.#between, this.picks[0]);
  /** How many of each card's pips have been counted. @type {number[]} */
  #counts = [];

  /**
   * @param {import("../../table/board.js").Parts} parts
   * @param {ChildGame} game
   * @param {() => void} leave
   */
  constructor({ panels }, game, leave) {
    super("child", game);
    this.wayOut = new WayOut(leave);
    this.repeat.prepend(panels[1].portrait.element);
    this.felt.setAttribute("data-rapid", "");
    this.felt.append(this.pair, this.#friends, this.#heap, h("div", { class: "foot" }, this.#prompt, this.go));
    const top = h("div", { class: "child-top" }, this.wayOut.element, this.stars.element);
    const near = h("div", { class: "corner near" }, this.#piles[0], panels[0].portrait.element);
    const far = h("div", { class: "corner far" }, this.repeat, this.#piles[1]);
    this.element.prepend(this.#heading, top, far, this.felt, near);
  }

  /** @param {Motion} [motion] Given during play, when even the last cards of a game stay in sight. */
  show(motion) {
    const { phase, shown, stars, isTie, match } = this.game;
    this.element.dataset.phase = phase === "over" && motion ? "last-look" : phase;
    setText(this.#heading, t("child.title"));
    this.wayOut.restyle();
    this.stars.show(stars);
    this.repeat.setAttribute("aria-label", t("child.repeat"));
    this.pair.setAttribute("aria-label", t("child.question"));
    fill(this.#between, phase !== "open" && shown && isTie && icon("equal"));
    for (const seat of ACROSS) {
      const [n, code] = [match.position.cards[seat], shown?.laying.showing[seat]];
      fill(this.#piles[seat], ...Array.from({ length: n }, () => h("i")));
      this.#piles[seat].setAttribute("aria-label", `${nameOf(match, seat)}: ${t("count.cards", { n })}`);
      this.picks[seat].disabled = phase !== "open";
      this.picks[seat].setAttribute("aria-label", code ? rankName(code) : t("child.face-down"));
      this.picks[seat].classList.toggle("beaten", phase === "verdict" && !this.#hasWon(seat));
    }
    fill(this.#prompt, phase === "open" && drawn(biggerSVG()));
    if (phase === "over") this.#showEnding();
    this.go.hidden = phase === "open";
    this.go.setAttribute("aria-label", t(phase === "over" ? "child.again" : "flip"));
    const sign = phase === "over" ? icon("replay") : phase === "war" ? icon("swords") : icon("play");
    fill(this.go, sign, h("span", { class: "tap-hand" }, drawn(handSVG())));
    this.#counts = [];
    this.layCards(motion);
  }

  #showEnding() {
    const { match, stars } = this.game;
    const friends = ACROSS.map((seat) =>
      h(
        "span",
        {},
        drawn(portraitSVG(match.seats[seat].face, "happy")),
        match.position.result?.winner === seat + 1 && crown(),
      ),
    );
    fill(this.#friends, friends);
    heapStars(this.#heap, stars);
  }

  /** @param {number} seat */
  #hasWon(seat) {
    const { phase, shown } = this.game;
    return (phase === "verdict" || phase === "over") && shown?.round.winner === seat + 1;
  }

  /** @type {QuizBoard<ChildGame>["sideOf"]} */
  sideOf(seat) {
    const [code, slot] = [this.game.shown?.laying.showing[seat] ?? "", this.picks[seat]];
    const overlay = this.#counts[seat] ? litPipsSVG(code, this.#counts[seat], settings.fourColour) : undefined;
    const hasWon = this.#hasWon(seat);
    /** @type {import("../../table/quiz.js").SlotCard} */
    const card = { slot, code, overlay, marks: [`seat-${seat}`, hasWon ? "won" : ""], badges: hasWon ? ["crown"] : [] };
    return { cards: this.element.dataset.phase === "over" ? [] : [card], pile: this.#piles[seat] };
  }

  /** Brings a star from a seat's card to its place. @type {(star: Element, seat: number, motion: Motion) => void} */
  flyStar(star, seat, motion) {
    const [from, to] = [this.picks[seat], star].map((element) => centreOf(this.boxOf(element)));
    const onCard = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(3)`;
    motion.animate(star, { transform: [onCard, "none"], opacity: [0.2, 1] }, { ms: 380 });
  }

  /** Lights the pips counted so far, and builds a tower for each card. @param {number[]} counts */
  showCount(counts) {
    this.#counts = counts;
    fill(this.#prompt, drawn(towersSVG(ACROSS.map((seat) => counts[seat]))));
    this.layCards();
  }
}
