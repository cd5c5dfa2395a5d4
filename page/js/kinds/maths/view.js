import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { back } from "../../table/card-art.js";
import { about, awaiting, nameOf, spoken } from "../../table/narration.js";
import { QuizBoard } from "../../table/quiz.js";
import { tally } from "./answers.js";
import { explanationOf } from "./explain.js";
import { Pad } from "./pad.js";
import { Row } from "./row.js";
import { comparisonText, questionText } from "./words.js";

/** @import { Lesson } from "./lesson.js" */

const CARDS_A_LAYING = 4;

/** What stands between the two sums. @type {(lesson: Lesson) => Line} */
function lineOf(lesson) {
  const { match, shown, phase, operation } = lesson;
  const [question] = lesson.questions;
  if (question)
    return {
      title: questionText(question),
      note: lesson.pupils.length > 1 ? t("maths.turn", { name: nameOf(match, question.seat) }) : "",
    };
  if (lesson.isWaiting) return { title: awaiting(match, [1 - match.near]) };
  const note = t(match.notes.room ? "room.teacher-sees" : `maths.${operation}.about`);
  if (!shown) return match.online?.opening ?? { title: t(`maths.${operation}`), note };
  const comparison = comparisonText(operation, /** @type {Duel} */ (shown.laying));
  const n = CARDS_A_LAYING * (shown.index + 1);
  if (phase === "war") return { title: `${comparison}. ${t("war.name.1")}`, note: t("war.stake", { n }) };
  const { winner } = shown.round;
  return { title: comparison, note: winner ? about(match, winner - 1, "maths.takes", { n }) : t("maths.returned") };
}

/**
 * The maths table as it stands at any moment of a lesson. Its lists go by side: near, then far.
 * @extends {QuizBoard<Lesson>}
 */
export class MathsView extends QuizBoard {
  pad = new Pad();
  #rows = [new Row(0), new Row(1)];
  #stars = [0, 1].map(() => h("span", { class: "star-count", role: "img" }));
  #piles = [0, 1].map(() => h("span", { class: "card-slot" }));
  #panels;

  /**
   * @param {import("../../table/board.js").Parts} parts
   * @param {Lesson} lesson
   */
  constructor({ bar, panels }, lesson) {
    super("maths", lesson);
    this.#panels = panels;
    for (const [side, { element }] of panels.entries()) {
      element.classList.add(side ? "far" : "near");
      element.append(this.#stars[side], this.#piles[side]);
    }
    const [near, far] = panels.map(({ element }) => element);
    this.felt.append(this.#rows[1].element, this.captions[0], this.#rows[0].element);
    this.element.prepend(bar.element, far, this.felt, near, this.pad.element);
  }

  /** @param {number} seat */
  rowOf(seat) {
    return this.#rows[seat ^ this.game.match.near];
  }

  /** @param {number} seat */
  sideOf(seat) {
    return { cards: this.rowOf(seat).cards, pile: this.#piles[seat ^ this.game.match.near] };
  }

  /** The cards that each has taken, and a star for each right answer. */
  showScores() {
    const { match, pupils, answers, questions } = this.game;
    for (const [side, panel] of this.#panels.entries()) {
      const seat = side ^ match.near;
      const [n, taken] = [tally(answers, seat).right, match.position.captured[seat]];
      panel.showTotal(taken, t("maths.taken", { n: taken }));
      panel.element.classList.toggle("asked", pupils.length > 1 && questions[0]?.seat === seat);
      fill(this.#piles[side], back());
      fill(this.#stars[side], icon("star"), String(n));
      this.#stars[side].hidden = !pupils.includes(seat);
      this.#stars[side].setAttribute("aria-label", t("child.stars", { n }));
    }
  }

  /**
   * @param {number} misses Wrong tries at the question that is being asked.
   * @param {import("../../table/motion.js").Motion} [motion]
   */
  showSums(misses, motion) {
    const lesson = this.game;
    const { match, shown, phase, operation, questions } = lesson;
    const [question] = questions;
    const duel = /** @type {Duel | undefined} */ (shown?.laying);
    for (const [side, row] of this.#rows.entries()) {
      const seat = side ^ match.near;
      const isSolved =
        lesson.pupils.includes(seat) && !questions.some((open) => open.about === "score" && open.seat === seat);
      /** @type {"hidden" | "asked" | "known" | "won"} */
      let state = duel ? "known" : "hidden";
      if (question?.about === "score" && !isSolved) state = question.seat === seat ? "asked" : "hidden";
      else if (!question && phase !== "war" && shown?.round.winner === seat + 1) state = "won";
      row.show({ name: nameOf(match, seat), operation, duel, seat, state });
    }
    const line = lineOf(lesson);
    if (question && misses > 0) {
      const { picture, text } = explanationOf(question, misses, match.near);
      this.#rows[Number(question.about === "winner" || question.seat === match.near)].showPicture(picture, text);
      Object.assign(line, { title: t("maths.again"), note: text });
    }
    this.say(line);
    this.layCards(motion);
  }

  /** Both sums and the line between them, for a screen reader. */
  get speech() {
    const sums = this.#rows.flatMap(({ element }) =>
      element.classList.contains("helping") ? [] : element.getAttribute("aria-label"),
    );
    const line = [...this.captions[0].children].map(({ textContent }) => textContent);
    return spoken([...sums, ...line].map((text) => text ?? ""));
  }
}
