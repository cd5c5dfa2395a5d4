// The card that a pupil shows or shares at the end of a game.
import "../../../css/classroom.css";
import { drawn } from "../../art/element.js";
import { portraitSVG } from "../../art/portraits.js";
import { describeRules } from "../../engine/engine.js";
import { answersIn, tally } from "../../games/maths/answers.js";
import { library } from "../../games/this-device.js";
import { h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { download, share } from "../../lib/share.js";
import { factText } from "../../table/maths/words.js";
import { actions, button, dateOf, nameField } from "../widgets.js";
import { showPractice } from "./practice.js";
import { resultCardPicture } from "./result-picture.js";

/** @import { Match } from "../../games/match.js" */
/** @typedef {{ name: string, face: string, game: string, date: string, count: string, caption: string, missedTitle: string, missed: string[] }} ResultCard */

/** @param {string} rules */
export function titleOf(rules) {
  const { score, deck } = describeRules(rules);
  return `${t(`maths.${score}`)}, ${t(`maths.setup.deck.${deck.length}`)}`;
}

/** @param {string[]} texts */
export const factList = (texts) =>
  h(
    "ul",
    { class: "facts" },
    texts.map((text) => h("li", {}, text)),
  );

/** @type {(match: Match, seat: number) => HTMLElement | false} */
function resultOf(match, seat) {
  const { asked, right, missed } = tally(answersIn(match.notes), seat);
  if (asked === 0) return false;
  const { face, person = library.person.id } = match.seats[seat];
  const { name } = library.people.find(person);
  const time = library.record.all.find(({ seed }) => seed === match.deal?.seed)?.time ?? Date.now();
  /** @type {ResultCard} */
  const card = {
    name: name || (match.you ? "" : t("player.numbered", { n: seat + 1 })),
    face,
    game: titleOf(match.rules.text),
    date: dateOf(time),
    count: t("maths.count", { right, asked }),
    caption: t("maths.first-time"),
    missedTitle: t(missed.length > 0 ? "maths.missed" : "maths.flawless"),
    missed: missed.map(factText),
  };
  const signature = h("strong", {}, card.name);
  const sign = () => {
    card.name = library.people.find(person).name;
    setText(signature, card.name);
  };
  const shareCard = async () => {
    const file = await resultCardPicture(card);
    await share({ files: [file] }, () => download(file));
  };
  return h(
    "section",
    {},
    h(
      "div",
      { class: "result-card" },
      drawn(portraitSVG(face, "happy")),
      h("p", {}, signature, " ", h("b", {}, card.count), " ", card.caption),
      h("div", {}, h("strong", {}, card.missedTitle), missed.length > 0 && factList(card.missed)),
      h("small", {}, card.game, h("br"), card.date),
    ),
    actions(
      missed.length > 0 &&
        button("replay", t("maths.practise"), () => showPractice(missed, person, Boolean(match.options.keypad))),
      button("share", t("class.share"), shareCard),
    ),
    !name && nameField(person, t("maths.sign"), sign),
  );
}

/** A card for each player who answered on this device. @param {Match} match */
export const resultCards = (match) => [0, 1].map((seat) => resultOf(match, seat));
