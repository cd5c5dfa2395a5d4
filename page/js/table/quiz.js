// What the child's table and the maths table share: both turn some cards, and then ask about them.
import "../../css/quiz.css";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { Board } from "./board.js";
import { centreOf } from "./layout.js";
import { Motion } from "./motion.js";

/** A card, and the empty element that keeps room for it. @typedef {Partial<LaidCard> & { slot: Element }} SlotCard */

/** Both are shares of a card's width: how far a card at stake shows from behind the next, and a card in a pile. */
const STAKE_OFFSET = 0.05;
const PILE_SIZE = 0.3;

export const crown = () => h("span", { class: "laurel" }, icon("crown"));

/**
 * A board for two, whose cards lie among words and buttons.
 * @template {import("./layings.js").Layings} Game
 */
export class QuizBoard extends Board {
  #width = 0;

  /**
   * @param {string} className
   * @param {Game} game
   */
  constructor(className, game) {
    super(`quiz-table ${className}`);
    this.game = game;
  }

  /**
   * A seat's cards in the laying that shows, and the element that stands for its pile.
   * @type {(seat: number) => { cards: SlotCard[], pile: Element }}
   */
  sideOf(_seat) {
    return { cards: [], pile: this.felt };
  }

  measure() {
    this.layCards();
  }

  /** Puts each card in its slot. The cards that tied before it lie beneath, face down. */
  layCards(motion = Motion.instant()) {
    const { phase, shown } = this.game;
    const [round, laying] = [shown?.round.round ?? 1, shown?.index ?? 0];
    this.felt.classList.toggle("war", phase === "war" || (phase === "open" && laying > 0));
    const sides = [0, 1].map((seat) => this.sideOf(seat));
    const width = Math.max(1, ...sides.flatMap(({ cards }) => cards.map(({ slot }) => slot.clientWidth)));
    const piles = sides.map(({ pile }) => ({ ...centreOf(this.boxOf(pile)), width: width * PILE_SIZE }));
    const laid = sides.flatMap(({ cards }, seat) =>
      cards.flatMap(({ slot, ...card }, i) => {
        const { x, y, width: size } = centreOf(this.boxOf(slot));
        const to = phase === "verdict" ? piles[(shown?.round.winner || seat + 1) - 1] : undefined;
        return Array.from({ length: laying + 1 }, (_, level) => {
          const depth = Math.min(laying - level, 2);
          const spot = { x, y: y - depth * STAKE_OFFSET * width, width: Math.round(size), tilt: -2 * depth };
          const key = `${round}/${level}/${seat}/${i}`;
          return { key, code: "", spot, from: piles[seat], to, level: level + 1, marks: [], ...(depth === 0 && card) };
        });
      }),
    );
    if (width !== this.#width) this.cards.reset(width);
    this.#width = width;
    this.cards.show(laid, motion);
  }
}

/**
 * What an arrow key does in a row of buttons: it moves the focus along.
 * @type {(event: KeyboardEvent, row: Element) => (() => void) | undefined}
 */
export function arrowAction({ code }, row) {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[code];
  const buttons = [...row.querySelectorAll("button")].filter((button) => !button.disabled);
  const now = buttons.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  return step ? () => buttons.at(now < 0 ? Math.min(step, 0) : (now + step) % buttons.length)?.focus() : undefined;
}
