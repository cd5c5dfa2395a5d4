// Sending a challenge, and receiving one.
import {
  acceptChallenge,
  begunAnswer,
  challengeFrom,
  challengeIn,
  dayOfChallenge,
  finishedAnswer,
} from "../games/challenge.js";
import { codeIn, readChallenge, writeChallenge } from "../games/challenge-code.js";
import { formatDay, resultOfDay } from "../games/daily.js";
import { dealQuery } from "../games/links.js";
import { rulesName } from "../games/rules-name.js";
import { scoreOf, scoreText } from "../games/scores.js";
import { library } from "../games/this-device.js";
import { isLoopback, linkTo } from "../lib/device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { copy, share } from "../lib/share.js";
import { scoreCard, showComparison, verdictOf } from "./comparison.js";
import { avatar } from "./faces.js";
import { Sheet } from "./sheet.js";
import { personChip, watchSeats } from "./who-plays.js";
import { actions, button, described, hint, nameField, row } from "./widgets.js";

/** @import { Challenge } from "../games/challenge-code.js" */
/** @import { Match } from "../games/match.js" */

const QUERY = { view: "challenge" };

/** "Treasure against Bolt" @param {Challenge} challenge */
const gameName = ({ deal, character }) =>
  t("challenge.against", { rules: rulesName(deal.rules), name: t(`cast.${character}.gen`) });

/** @param {string} text */
const send = (text) => share({ text }, () => copy(text));

/** @type {(game: Challenge, person: number) => void} */
function showSending(game, person) {
  const link = () => `${linkTo(QUERY)}#${writeChallenge({ ...game, name: library.people.find(person).name })}`;
  const score = scoreText(scoreOf(game.deal, game.you), game);
  const message = `${gameName(game)}: ${score}. ${t("challenge.message")}`;
  new Sheet("send-challenge", () => ({
    title: t("challenge.send"),
    body: [
      h("div", { class: "briefing inline" }, avatar(game.face, "smug"), h("p", {}, message)),
      nameField(person, t("challenge.name")),
      hint(t("challenge.holds")),
      isLoopback && hint(t("invite.loopback")),
    ],
    footer: [
      actions(
        button("copy", t("challenge.copy"), () => copy(link())),
        button("share", t("challenge.share"), () => send(`${t("app.title")}. ${message}\n${link()}`), "primary"),
      ),
    ],
  }));
}

/**
 * The row that sends a finished game against a character. With no choices there is no score to beat, so such a game is
 * sent only as its deal.
 * @param {Match} match
 */
export function challengeRows(match) {
  const { deal, isSolo, rules, options, seats, near } = match;
  const game = challengeFrom(match);
  const { person = library.person.id } = seats[near];
  const label = t(challengeIn(match.saved) ? "challenge.send-back" : "challenge.send");
  if (game) return [row("swords", label, t("challenge.send.hint"), () => showSending(game, person))];
  if (!isSolo || !deal || rules.hasChoices) return [];
  const sendDeal = () => send(`${t("app.title")}. ${rulesName(deal.rules)}\n${linkTo(dealQuery(deal, options))}`);
  return [row("link", t("challenge.deal"), t("challenge.deal.hint"), sendDeal)];
}

/** For a finished game that answers a challenge: who did better, and the way to both games. @param {Match} match */
export function challengeVerdict(match) {
  const [theirs, own] = [challengeIn(match.saved), challengeFrom(match)];
  if (!theirs || !own) return undefined;
  const compare = () => showComparison(own, theirs);
  return row(avatar(theirs.face), verdictOf(own, theirs), t("challenge.compare"), compare, "challenge-verdict");
}

/** It gives away the score, and none of the moves. @type {(challenge: Challenge, code: string) => import("./sheet.js").Content} */
function invitation(challenge, code) {
  const own = finishedAnswer(library, challenge);
  const day = dayOfChallenge(challenge);
  const isFirstTry = day && !resultOfDay(library, day);
  const note = isFirstTry ? t("challenge.is-daily", { day: formatDay(day) }) : t("challenge.how");
  const dare = t(own ? "challenge.played" : "challenge.dare");
  const accept = () => acceptChallenge(library, challenge, code);
  const action = begunAnswer(library, challenge) ? "shelf.daily.begun" : "challenge.accept";
  return {
    title: t("challenge.title"),
    body: [
      scoreCard(challenge, challenge.name || t("player.friend")),
      described(avatar(challenge.character, "smug"), dare, gameName(challenge), "briefing"),
      !own && hint(note),
    ],
    footer: [
      personChip(),
      own
        ? button("list", t("challenge.compare"), () => showComparison(own, challenge), "primary large")
        : button("swords", t(action), accept, "primary large"),
    ],
  };
}

/** @param {string} hash What follows the # in the link. */
export function openChallenge(hash) {
  const code = codeIn(hash);
  const challenge = readChallenge(code);
  // Another challenge differs from this address only after the #, so the browser does not load it anew.
  const openAnother = () => {
    const other = location.hash.slice(1);
    if (other !== code) openChallenge(other);
  };
  const sheet = new Sheet("challenge", (sheet) =>
    typeof challenge === "string"
      ? {
          title: t("challenge.fault"),
          body: [h("p", {}, t(`challenge.fault.${challenge}`))],
          footer: [button("check", t("close"), () => sheet.close(), "primary")],
        }
      : invitation(challenge, code),
  ).follow(() => [library.person, library.record.all.length]);
  // Until it is accepted the challenge is stored nowhere, so the address keeps it for a reload.
  sheet.setAddress(QUERY, code);
  const reseat = watchSeats();
  addEventListener("hashchange", openAnother);
  sheet.onClose = () => {
    removeEventListener("hashchange", openAnother);
    reseat();
  };
}
