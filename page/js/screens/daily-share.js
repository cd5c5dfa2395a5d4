// A day's result as a line or a picture. Neither names a card.

import { positionAt } from "../engine/engine.js";
import { DAILY_OPPONENT } from "../games/daily.js";
import { dealOf } from "../games/record.js";
import { library } from "../games/this-device.js";
import { penFor } from "../lib/canvas.js";
import { pageURL } from "../lib/dom.js";
import { capitalised, t } from "../lib/i18n.js";
import { copy, download, share } from "../lib/share.js";
import { pngOf, portraitSprite } from "./poster.js";

/** A round is a disc, and a war a square, so that the marks differ by more than colour. */
const SIGNS = { won: "🟡", lost: "⚫", "won war": "🟨", "lost war": "⬛", "drawn war": "⬜" };
const MARKS_A_ROW = 8;
const SIZE = 1080;

/** @param {PastGame} game */
export const outcomeOfDay = ({ winner, you }) => (winner === you ? "won" : winner === 0 ? "drawn" : "lost");

/** @param {PastGame} game */
export const scoreOfDay = (game) =>
  [`${t(`daily.${outcomeOfDay(game)}`)} ${game.cards?.join("\u00a0:\u00a0") ?? ""}`, game.aided && t("daily.aided")]
    .filter(Boolean)
    .join(", ");

/** @type {(game: PastGame) => (keyof typeof SIGNS)[]} */
export const roundMarks = (game) =>
  Array.from({ length: game.rounds }, (_, i) => {
    const { winner, wars } = /** @type {Round} */ (positionAt(dealOf(game), i + 1).last);
    if (winner === 0) return "drawn war";
    return /** @type {const} */ (`${winner === game.you ? "won" : "lost"}${wars ? " war" : ""}`);
  });

/** @type {(game: PastGame, day: string) => Promise<void>} */
export function shareLine(game, day) {
  const signs = roundMarks(game).map((mark, i) => (i % MARKS_A_ROW === 0 ? "\n" : "") + SIGNS[mark]);
  const text = `${t("app.title")}, ${day}: ${scoreOfDay(game)}${signs.join("")}\n${pageURL({ view: "daily" })}`;
  return share({ text }, () => copy(text));
}

/** @type {(game: PastGame, day: string) => Promise<void>} */
export async function sharePicture(game, day) {
  const pen = penFor(SIZE, SIZE);
  /** @type {(text: string, y: number, size: number, colour: string) => void} */
  const write = (text, y, size, colour) => {
    Object.assign(pen, {
      font: `800 ${size}px ui-rounded, system-ui, sans-serif`,
      fillStyle: colour,
      textAlign: "center",
    });
    pen.fillText(text, SIZE / 2, y, SIZE - 120);
  };
  pen.fillStyle = "#11574a";
  pen.fillRect(0, 0, SIZE, SIZE);
  write(`${t("app.title")} · ${t("shelf.daily")}`, 110, 52, "#fffaf0");
  write(day, 190, 64, "#f4c152");

  const isWon = outcomeOfDay(game) === "won";
  const { face } = library.people.find(game.person);
  pen.drawImage(await portraitSprite(face, isWon ? "happy" : "gracious", 280), 190, 240);
  pen.drawImage(await portraitSprite(DAILY_OPPONENT, isWon ? "shocked" : "happy", 280), 610, 240);
  write(capitalised(scoreOfDay(game)), 630, 84, "#fffaf0");

  for (const [i, mark] of roundMarks(game).entries()) {
    const [x, y] = [225 + (i % MARKS_A_ROW) * 90, 730 + Math.floor(i / MARKS_A_ROW) * 90];
    pen.fillStyle = mark.startsWith("won") ? "#f4c152" : mark === "drawn war" ? "#b9d2cb" : "#08201e";
    pen.beginPath();
    if (mark.endsWith("war")) pen.rect(x - 36, y - 36, 72, 72);
    else pen.arc(x, y, 36, 0, 2 * Math.PI);
    pen.fill();
  }
  const file = await pngOf(pen.canvas, "cards-of-war-daily.png");
  await share({ files: [file] }, () => download(file));
}
