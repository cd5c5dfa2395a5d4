// A lesson as it is projected. It shows no marks and ranks no child.
import { drawn } from "../../art/element.js";
import { explanationOf } from "../../kinds/maths/explain.js";
import { isFact, questionOf } from "../../kinds/maths/questions.js";
import { factText } from "../../kinds/maths/words.js";
import { h } from "../../lib/dom.js";
import { lang, t } from "../../lib/i18n.js";
import { icon } from "../../lib/icons.js";
import { avatar } from "../faces.js";
import { region } from "../region.js";
import { crowd } from "./crowd.js";

const MISTAKES_SHOWN = 3;
/** After two misses the picture has its numbers. */
const MISSES = 2;

/** @param {RoomMember[]} members */
export const byName = (members) => [...members].sort((a, b) => a.label.localeCompare(b.label, lang));

/** @param {RoomMember} member */
function progressOf({ work }) {
  const { done = 0, total = 0, finished = false } = work ?? {};
  const value = finished ? 1 : total && done / total;
  return [finished && icon("check"), h("progress", { value, "aria-label": t("room.progress", { done, total }) })];
}

/** @param {ClassMistake} mistake */
const mistakeCard = ({ fact, pupils, given }) =>
  h(
    "li",
    { class: "centred on-felt" },
    h("b", {}, factText(fact)),
    h("small", {}, t("room.missed-by", { n: pupils }), given && ` · ${t("room.given", { given })}`),
    drawn(explanationOf(questionOf(fact), MISSES, 0).picture),
  );

/** @param {ClassMistake[]} mistakes */
export const mistakeList = (mistakes) => h("ul", { class: "mistake-list" }, mistakes.map(mistakeCard));

export function lessonBoard() {
  const [pupils, mistakes] = [region("room-pane rows"), region("room-pane rows mistakes")];
  /** @param {RoomView} view */
  return ({ members = [], missed = [] }) => {
    const worst = missed.filter(({ fact }) => isFact(fact)).slice(0, MISTAKES_SHOWN);
    const finished = members.filter(({ work }) => work?.finished).length;
    return [
      pupils(
        members.map(({ label, work }) => [label, work?.done, work?.finished]),
        () => [
          h("h3", {}, t("room.finished", { done: finished, total: members.length })),
          crowd(byName(members), { tallest: 5, after: progressOf }),
        ],
      ),
      mistakes(worst, () => [
        h("h3", {}, t("room.mistakes")),
        worst.length > 0
          ? mistakeList(worst)
          : h("p", { class: "room-empty centred" }, avatar("owl", "happy"), t("room.mistakes.none")),
      ]),
    ];
  };
}
