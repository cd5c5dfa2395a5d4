import "../../../css/maths.css";
import { fractionBar } from "../../art/counters.js";
import { drawn } from "../../art/element.js";
import { armLater } from "../../lib/arming.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { Portrait } from "../../table/portrait.js";
import { arrowAction } from "../../table/quiz.js";
import { choicesFor } from "./questions.js";
import { questionText, scoreSpeech, scoreText } from "./words.js";

const MOST_DIGITS = 3;

/** @typedef {{ near: number, keypad: boolean, players?: { name: string, face: string }[] }} Setting */

/** The buttons under the thumb with which a question is answered. */
export class Pad {
  element = h("div", { class: "pad", role: "group", tabindex: -1 });
  /** Returns whether the reply was right. @type {(reply: Score | number) => boolean} */
  onReply = () => false;
  /** @type {(digits: string) => void} */
  onType = () => {};
  /** Undefined unless the keypad shows. @type {string | undefined} */
  #typed;

  /** @type {(question: Question, setting: Setting) => void} */
  ask(question, setting) {
    const hasKeypad = question.about === "score" && setting.keypad && question.operation !== "fraction";
    const kind =
      question.about === "winner"
        ? "winners"
        : hasKeypad
          ? "keypad"
          : question.operation === "fraction"
            ? "bars"
            : "numbers";
    const buttons = hasKeypad
      ? this.#keys()
      : question.about === "winner"
        ? this.#winners(question, setting)
        : this.#scores(question, setting);
    this.offer(`${kind} seat-${Number(question.seat !== setting.near)}`, questionText(question), buttons);
    this.#typed = hasKeypad ? "" : undefined;
  }

  /** @type {(kind: string, label: string, controls: import("../../lib/dom.js").Child[]) => void} */
  offer(kind, label, controls) {
    this.#typed = undefined;
    this.element.className = `pad ${kind}`;
    this.element.setAttribute("aria-label", label);
    fill(this.element, controls);
    armLater(this.element);
  }

  /** Says no to an answer. @param {import("../../table/motion.js").Motion} motion */
  shake(motion) {
    const keyframes = [0, -7, 6, -4, 0].map((x) => ({ transform: `translateX(${x}px)` }));
    motion.animate(this.element, keyframes, { ms: 320, easing: "linear" });
  }

  /** What a key does, if anything. @type {(event: KeyboardEvent) => (() => void) | undefined} */
  actionOf(event) {
    const { key, target } = event;
    const typed = this.#typed;
    if (typed !== undefined && /^\d$/.test(key)) return () => this.#type(typed + key, true);
    if (typed !== undefined && key === "Backspace") return () => this.#type(typed.slice(0, -1), true);
    if (typed !== undefined && key === "Enter" && !(target instanceof HTMLButtonElement)) return () => this.#submit();
    return arrowAction(event, this.element);
  }

  /** For a pad that is not on a table. @param {KeyboardEvent} event */
  takeKey(event) {
    const act = this.actionOf(event);
    if (act) event.preventDefault();
    act?.();
  }

  /** @type {(reply: Score | number, label: string, ...content: import("../../lib/dom.js").Child[]) => HTMLElement} */
  #choice(reply, label, ...content) {
    const button = h("button", { class: "flip answer", "aria-label": label }, content);
    button.addEventListener("click", () => {
      if (this.onReply(reply)) return;
      this.element.focus();
      button.disabled = true;
      armLater(this.element);
    });
    return button;
  }

  /** @type {(question: Question, setting: Setting) => HTMLElement[]} */
  #scores(question, { near }) {
    const { operation, seat } = question;
    return choicesFor(question).map((score) => {
      const content =
        operation === "fraction" ? drawn(fractionBar(score, Number(seat !== near))) : scoreText(operation, score);
      return this.#choice(score, scoreSpeech(operation, score), content);
    });
  }

  /** @type {(question: Question, setting: Setting) => HTMLElement[]} */
  #winners({ operation, duel }, { near, players }) {
    const [far, own] = [1 - near, near].map((seat) => {
      const score = scoreText(operation, duel.scores[seat]);
      const portrait = players && new Portrait();
      portrait?.show(players?.[seat].face ?? "");
      const button = this.#choice(
        seat + 1,
        players ? `${players[seat].name}: ${score}` : score,
        portrait?.element,
        score,
      );
      button.classList.add(`seat-${Number(seat !== near)}`);
      return button;
    });
    const tie = this.#choice(0, t("maths.equal"), icon("equal"), h("small", {}, t("maths.equal")));
    tie.classList.add("tie");
    return [far, tie, own];
  }

  #keys() {
    /** @type {(label: string, content: import("../../lib/dom.js").Child, edit: (typed: string) => string, kind?: string) => HTMLElement} */
    const key = (label, content, edit, kind = "") => {
      const button = h("button", { class: `flip answer ${kind}`, "aria-label": label }, content);
      button.addEventListener("click", ({ detail }) => this.#type(edit(this.#typed ?? ""), detail > 0));
      return button;
    };
    return [
      ...[..."1234567890"].map((digit) => key(digit, digit, (typed) => typed + digit)),
      key(t("maths.erase"), icon("erase"), (typed) => typed.slice(0, -1), "erase"),
      h(
        "button",
        { class: "flip answer submit", "aria-label": t("maths.submit"), onclick: () => this.#submit() },
        icon("check"),
      ),
    ];
  }

  /**
   * @param {string} digits
   * @param {boolean} takesFocus So that Enter gives the answer, rather than pressing the last button again. Only
   *   someone who steps through the buttons with the keyboard needs the focus to stay.
   */
  #type(digits, takesFocus) {
    this.#typed = digits.replace(/^0(?=\d)/, "").slice(0, MOST_DIGITS);
    this.onType(this.#typed);
    if (takesFocus) this.element.focus();
  }

  #submit() {
    if (!this.#typed) return;
    const num = Number(this.#typed);
    this.#typed = "";
    this.onReply({ num, den: 1 });
  }
}
