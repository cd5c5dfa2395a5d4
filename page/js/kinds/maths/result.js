// What Maths War adds to a result: a card for each pupil to show or share.
import "../../../css/classroom.css";
import { drawn } from "../../art/element.js";
import { portraitSVG } from "../../art/portraits.js";
import { cleanName } from "../../games/people.js";
import { library } from "../../games/this-device.js";
import { h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { COLOURS, MARGIN, Poster, WIDTH } from "../../screens/poster.js";
import { actions, button, dateOf, field, nameInput } from "../../screens/widgets.js";
import { showPractice } from "./practice.js";
import { cardOf } from "./result-card.js";
import { factText, titleOf } from "./words.js";

/** @import { Match } from "../../games/match.js" */

const FACTS_A_ROW = 3;
const ROW_HEIGHT = 66;

/** @param {string[]} facts */
export const factList = (facts) =>
  h(
    "ul",
    { class: "facts" },
    facts.map((fact) => h("li", {}, factText(fact))),
  );

/** @param {string[]} missed */
const missedTitle = (missed) => t(missed.length > 0 ? "maths.missed" : "maths.flawless");

/** @param {{ sums: Tally, comparisons: Tally }} marks */
const markLines = (marks) =>
  /** @type {const} */ (["sums", "comparisons"]).map(
    (part) => `${t(`maths.${part}`)}: ${t("maths.count", { right: marks[part].right, asked: marks[part].asked })}`,
  );

/** @type {(card: ReturnType<typeof cardOf>, rules: string) => Promise<void>} */
async function sharePicture({ name, face, time, asked, right, missed, marks }, rules) {
  const height = 1040 + ROW_HEIGHT * Math.ceil(missed.length / FACTS_A_ROW);
  const poster = new Poster(t("shelf.maths"), height);
  await poster.portrait(face, "happy", { y: 140, size: name ? 300 : 370 });
  poster.text(name, { y: 510, size: 58 });
  poster.text(t("maths.count", { right, asked }), { y: 650, size: 130, colour: COLOURS.gold });
  poster.text(t("maths.first-time"), { y: 715, size: 48 });
  poster.text(markLines(marks).join(" · "), { y: 785, size: 40 });
  poster.text(missedTitle(missed), { y: 880, size: 40, colour: COLOURS.soft });
  const room = (WIDTH - 2 * MARGIN) / FACTS_A_ROW;
  for (const [i, fact] of missed.entries()) {
    const x = WIDTH / 2 + room * ((i % FACTS_A_ROW) - (Math.min(missed.length, FACTS_A_ROW) - 1) / 2);
    poster.text(factText(fact), { x, y: 950 + ROW_HEIGHT * Math.floor(i / FACTS_A_ROW), size: 46, room: room - 24 });
  }
  poster.text(`${titleOf(rules)} · ${dateOf(time)}`, { y: height - 66, size: 36, colour: COLOURS.soft });
  await poster.share("maths-war.png");
}

/** @type {(match: Match, seat: number) => HTMLElement | false} */
function resultCard(match, seat) {
  const card = () => cardOf(library, match, seat);
  const { name, face, person, time, asked, right, missed, marks } = card();
  if (asked === 0) return false;
  const signature = h("strong", {}, name);
  const input = nameInput(name);
  input.addEventListener("input", () => {
    match.note({ signatures: { ...match.notes.signatures, [seat]: cleanName(input.value) } });
    setText(signature, card().name);
  });
  const practise = () => showPractice(card().toPractise, person, Boolean(match.options.keypad));
  return h(
    "section",
    {},
    h(
      "div",
      { class: "result-card" },
      drawn(portraitSVG(face, "happy")),
      h("p", {}, signature, " ", h("b", {}, t("maths.count", { right, asked })), " ", t("maths.first-time")),
      h(
        "div",
        {},
        markLines(marks).map((line) => h("p", {}, line)),
      ),
      h("div", {}, h("strong", {}, missedTitle(missed)), missed.length > 0 && factList(missed)),
      h("small", {}, titleOf(match.rules.text), h("br"), dateOf(time)),
    ),
    actions(
      missed.length > 0 && button("replay", t("maths.practise"), practise),
      button("share", t("class.share"), () => sharePicture(card(), match.rules.text)),
    ),
    field(t("maths.sign"), input),
  );
}

/** @param {string} room */
function backToRoom(room) {
  const open = async () => (await import("../../screens/rooms/rooms.js")).openRoom(room);
  return button("people", t("way.room"), open, "primary");
}

/** Luck decides who takes the cards, so a loss is told gently. @type {ResultPart} */
export const resultPart = (match) => ({
  top: [0, 1].map((seat) => resultCard(match, seat)),
  isGentle: true,
  again: typeof match.notes.room === "string" ? backToRoom(match.notes.room) : undefined,
});
