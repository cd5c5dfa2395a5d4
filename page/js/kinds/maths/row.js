import { fractionBar } from "../../art/counters.js";
import { drawn } from "../../art/element.js";
import { fill, h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { crown } from "../../table/quiz.js";
import { SIGNS, scoreSpeech, scoreText, sumText, termsOf } from "./words.js";

/** One player's sum: two cards, the sign between them, and the score. */
export class Row {
  #side;
  #score = h("b", { class: "sum-total" });
  #slots = [0, 1].map(() => h("span", { class: "card-slot" }));
  element = h("div", { role: "img" });
  /** What belongs in the slots. @type {import("../../table/quiz.js").SlotCard[]} */
  cards = [];

  /** @param {number} side 0 for the near player, 1 for the far one. */
  constructor(side) {
    this.#side = side;
  }

  /**
   * @param {object} sum
   * @param {string} sum.name
   * @param {Operation} sum.operation
   * @param {Duel} [sum.duel] Without one the cards lie face down.
   * @param {number} sum.seat
   * @param {"hidden" | "asked" | "known" | "won"} sum.state
   */
  show({ name, operation, duel, seat, state }) {
    const terms = duel ? termsOf(operation, duel, seat) : [];
    const score = duel && (state === "known" || state === "won") ? duel.scores[seat] : undefined;
    const isBar = operation === "fraction";
    this.element.className = `equation seat-${this.#side} ${state} ${isBar ? "with-bar" : ""}`;
    if (!score) fill(this.#score, state === "asked" && "?");
    else
      fill(
        this.#score,
        scoreText(operation, score),
        isBar && drawn(fractionBar(score, this.#side)),
        state === "won" && crown(),
      );
    this.#score.classList.toggle("long", !isBar && (score?.num ?? 0) > 99);
    const sign = (/** @type {string} */ text) => h("b", { class: "sign" }, text);
    const [first, second] = this.#slots;
    this.cards = this.#slots.map((slot, i) => {
      // An ace shows no number of its own.
      return { slot, code: terms[i]?.code ?? "", marks: terms[i]?.value === 1 ? ["worth-one"] : [] };
    });
    fill(this.element, first, sign(SIGNS[operation]), second, !isBar && sign("="), this.#score);
    const sum = duel ? sumText(operation, duel, seat) : t("child.face-down");
    this.element.setAttribute(
      "aria-label",
      `${name && `${name}: `}${sum}${score ? ` = ${scoreSpeech(operation, score)}` : ""}`,
    );
  }

  /** @param {string} digits What has been typed on the keypad. */
  showTyped(digits) {
    setText(this.#score, digits || "?");
    this.#score.classList.toggle("long", digits.length > 2);
  }

  /** Gives the row's place to a picture. @type {(picture: string, label: string) => void} */
  showPicture(picture, label) {
    this.element.className = "equation helping";
    this.cards = [];
    fill(this.element, drawn(picture));
    this.element.setAttribute("aria-label", label);
  }
}
