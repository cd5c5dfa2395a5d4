// Missed facts, asked again with no game around them.
import { drawn } from "../../art/element.js";
import { portraitSVG } from "../../art/portraits.js";
import { Drill } from "../../games/maths/drill.js";
import { library } from "../../games/this-device.js";
import { armLater } from "../../lib/arming.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { withPractice } from "../../storage/practice.js";
import { explanationOf } from "../../table/maths/explain.js";
import { Pad } from "../../table/maths/pad.js";
import { Row } from "../../table/maths/row.js";
import { questionText } from "../../table/maths/words.js";
import { play } from "../../table/sound.js";
import { redrawSheets, Sheet } from "../sheet.js";
import { button } from "../widgets.js";

/** @type {(person: number, facts: string[]) => void} */
function noteLearnt(person, facts) {
  const { practice } = library;
  practice.write(withPractice(practice.read(), person, Object.fromEntries(facts.map((fact) => [fact, Date.now()]))));
}

/** @type {(facts: string[], person: number, keypad: boolean) => void} */
export function showPractice(facts, person, keypad) {
  const drill = new Drill(facts);
  const pad = new Pad();
  const [own, other] = [new Row(0), new Row(1)];
  const say = h("p", { class: "say", role: "status" });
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
      footer: [button("check", t("maths.done"), () => open.close(), "primary")],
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
    if (learnt.length > known) noteLearnt(person, learnt.slice(known));
    misses++;
    if (isRight) askNext();
    else if (question) show(question);
    return isRight;
  };
  sheet.dialog.addEventListener("keydown", (event) => drill.left > 0 && pad.takeKey(event));
  sheet.onClose = redrawSheets;
  askNext();
}
