// Missed facts, asked again with no game around them.
import { drawn } from "../../art/element.js";
import { portraitSVG } from "../../art/portraits.js";
import { library } from "../../games/this-device.js";
import { armLater } from "../../lib/arming.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { redrawSheets, Sheet } from "../../screens/sheet.js";
import { actions, button } from "../../screens/widgets.js";
import { withPractice } from "../../storage/practice.js";
import { face } from "../../table/card-art.js";
import { play } from "../../table/sound.js";
import { Drill } from "./drill.js";
import { explanationOf } from "./explain.js";
import { Pad } from "./pad.js";
import { Row } from "./row.js";
import { questionText } from "./words.js";

/** @type {(person: number, facts: string[]) => void} */
function noteLearnt(person, facts) {
  const { practice } = library;
  practice.write(withPractice(practice.read(), person, Object.fromEntries(facts.map((fact) => [fact, Date.now()]))));
}

/**
 * Asks some of the facts, and then offers the rest.
 * @param {string[]} facts
 * @param {number | undefined} person Whose progress it goes into, if anyone's.
 * @param {boolean} keypad
 */
export function showPractice(facts, person, keypad) {
  const drill = new Drill(facts);
  const rest = facts.slice(drill.length);
  const pad = new Pad();
  const [own, other] = [new Row(0), new Row(1)];
  const say = h("p", { class: "caption", role: "status" });
  const felt = h("div", { class: "felt" }, other.element, say, own.element);
  let misses = 0;

  /** @param {Question} question */
  const show = (question) => {
    const { about, operation, duel } = question;
    const help = misses > 0 && explanationOf(question, misses, 0);
    own.show({ name: "", operation, duel, seat: 0, state: about === "score" ? "asked" : "known" });
    if (help) other.showPicture(help.picture, help.text);
    else if (about === "winner") other.show({ name: "", operation, duel, seat: 1, state: "known" });
    else other.showPicture(portraitSVG("owl", "thinking"), t("cast.owl"));
    // A sheet has no card layer, so here the cards lie in the slots themselves.
    for (const { slot, code = "", marks = [] } of [...own.cards, ...other.cards])
      fill(slot, h("span", { class: ["card-face", ...marks].join(" ") }, face(code)));
    const asked = about === "winner" ? t("child.question") : questionText(question);
    say.replaceChildren(
      h("b", {}, help ? t("maths.again") : asked),
      " ",
      help ? help.text : t("maths.left", { n: drill.left }),
    );
  };
  const sheet = new Sheet("practice", (open) => {
    const title = t("maths.practice");
    if (drill.left > 0) return { title, body: [felt], footer: [pad.element] };
    const count = t("maths.count", { right: drill.learnt.length, asked: drill.length });
    const summary = h("p", { role: "status" }, h("b", {}, count), " ", t("maths.first-time"));
    return {
      title,
      body: [h("div", { class: "result-card" }, drawn(portraitSVG("owl", "happy")), summary)],
      footer: [
        actions(
          button("check", t("maths.done"), () => open.close(), rest.length > 0 ? "" : "primary"),
          rest.length > 0 &&
            button("play", t("practice.more", { n: rest.length }), () => showPractice(rest, person, keypad), "primary"),
        ),
      ],
    };
  });
  const askNext = () => {
    const { question } = drill;
    misses = 0;
    if (!question) {
      sheet.redraw();
      armLater(sheet.dialog);
      return sheet.dialog.querySelector("h2")?.focus();
    }
    show(question);
    pad.ask(question, { near: 0, keypad });
    pad.element.focus();
  };
  pad.onType = (digits) => own.showTyped(digits);
  pad.onReply = (reply) => {
    const { question, learnt } = drill;
    const known = learnt.length;
    const isRight = drill.answer(reply);
    play(isRight ? "star" : "again");
    if (person !== undefined && learnt.length > known) noteLearnt(person, learnt.slice(known));
    misses++;
    if (isRight) askNext();
    else if (question) show(question);
    return isRight;
  };
  sheet.dialog.addEventListener("keydown", (event) => drill.left > 0 && pad.takeKey(event));
  sheet.onClose = redrawSheets;
  askNext();
}
