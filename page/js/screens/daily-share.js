// A day's result, and that result as a message or a picture. Neither names a card, which would spoil the deal.

import { box, disc, star } from "../art/svg.js";
import { DAILY_OPPONENT, dailyTitle, MOST_STARS, parOf, starsOf } from "../games/daily.js";
import { dealOf } from "../games/record.js";
import { outcomeFor, roundsOf, scoreOf, scoreText } from "../games/scores.js";
import { library } from "../games/this-device.js";
import { linkTo } from "../lib/device.js";
import { h } from "../lib/dom.js";
import { capitalised, t } from "../lib/i18n.js";
import { copy, share } from "../lib/share.js";
import { goals, stars } from "./daily-stars.js";
import { COLOURS, Poster, WIDTH } from "./poster.js";
import { actions, button } from "./widgets.js";

/** A round is a disc, and a war a square, so that the marks differ by more than colour. */
const SIGNS = { won: "🟡", lost: "⚫", "won war": "🟨", "lost war": "⬛", "drawn war": "⬜" };
const MARKS_A_ROW = 9;

/** @param {PastGame} game */
const resultText = (game) => scoreText(scoreOf(dealOf(game), game.you), game);

/** @param {PastGame} game */
const roundMarks = (game) =>
  roundsOf(dealOf(game), game.you).map(
    ({ outcome, isWar }) => /** @type {keyof typeof SIGNS} */ (isWar ? `${outcome} war` : outcome),
  );

/** @param {PastGame} game */
function shareMessage(game) {
  const earned = starsOf(game);
  const rating = earned === undefined ? "" : ` ${"★".repeat(earned).padEnd(MOST_STARS, "☆")}`;
  const signs = roundMarks(game).map((mark, i) => (i % MARKS_A_ROW === 0 ? "\n" : "") + SIGNS[mark]);
  const heading = `${t("app.title")}. ${dailyTitle(game)}: ${resultText(game)}${rating}`;
  const text = `${heading}${signs.join("")}\n${linkTo({ view: "daily" })}`;
  return share({ text }, () => copy(text));
}

/** @param {PastGame} game */
async function sharePicture(game) {
  const earned = starsOf(game);
  const starsHeight = earned === undefined ? 0 : 140;
  const poster = new Poster(t("app.title"), WIDTH + starsHeight);
  const { face, name } = library.people.find(game.person);
  const isWon = outcomeFor(game) === "won";
  poster.text(dailyTitle(game), { y: 190, size: 64 });
  await poster.portrait(face, isWon ? "happy" : "gracious", { x: 330, y: 230, size: 280 });
  await poster.portrait(DAILY_OPPONENT, isWon ? "shocked" : "happy", { x: 750, y: 230, size: 280 });
  poster.text(name || t("picture.me"), { x: 330, y: 560, size: 42, room: 380 });
  poster.text(t(`cast.${DAILY_OPPONENT}`), { x: 750, y: 560, size: 42 });
  poster.text(capitalised(resultText(game)), { y: 685, size: 84, colour: COLOURS.gold });
  if (earned !== undefined)
    for (let i = 0; i < MOST_STARS; i++)
      poster.fill(star(WIDTH / 2 + (i - 1) * 135, 790, 5, 58, 28), i < earned ? COLOURS.gold : COLOURS.shade);
  for (const [i, mark] of roundMarks(game).entries()) {
    const x = WIDTH / 2 + ((i % MARKS_A_ROW) - (MARKS_A_ROW - 1) / 2) * 90;
    const y = 785 + starsHeight + Math.floor(i / MARKS_A_ROW) * 90;
    const colour = mark.startsWith("won") ? COLOURS.gold : mark === "drawn war" ? COLOURS.soft : "#08201e";
    poster.fill(mark.endsWith("war") ? box(x - 36, y - 36, 72, 72, 0) : disc(x, y, 36), colour);
  }
  await poster.share("cards-of-war-daily.png");
}

/** @param {PastGame} game A day's result. */
export function dailyResult(game) {
  const marks = roundMarks(game).map((mark) => h("i", { class: mark }));
  const [par, earned] = [parOf(game), starsOf(game)];
  return h(
    "div",
    { class: "daily-result rows" },
    earned !== undefined && stars(earned),
    h("b", {}, `${dailyTitle(game)}: ${resultText(game)}`),
    h("div", { class: "round-marks inline", "aria-hidden": "true" }, marks),
    par && goals(par, earned),
    actions(
      button("share", t("daily.share.line"), () => shareMessage(game)),
      button("cards", t("daily.share.picture"), () => sharePicture(game)),
    ),
  );
}
