// The chart of a game, for the page and for the shared picture.
import { t } from "../lib/i18n.js";

const MOST_POINTS = 400;
const MOST_WAR_MARKS = 150;

/** How each colour's line is drawn, the near player's first. */
export const STROKES = [
  { width: 2.4, dash: [] },
  { width: 1.2, dash: [] },
  { width: 1.6, dash: [5, 2] },
  { width: 1.6, dash: [1.6, 1.6] },
];

/**
 * @template T
 * @param {T[]} items
 * @param {number} most
 * @returns {T[]} Evenly spaced items, the first and the last among them.
 */
const thinned = (items, most) =>
  items.length <= most
    ? items
    : Array.from({ length: most }, (_, i) => items[Math.round((i * (items.length - 1)) / (most - 1))]);

/**
 * The chart's shapes within a box, as path data that both SVG and a canvas can draw.
 * @param {Recap} recap
 * @param {number} width
 * @param {number} height
 */
export function chartShapes({ lines, total, wars }, width, height) {
  const rounds = Math.max(lines[0].length - 1, 1);
  // Of three or four, often nobody comes near holding every card.
  const most = lines.flat().reduce((a, b) => Math.max(a, b));
  const top = lines.length === 2 ? total : Math.min(total, Math.ceil(most / 10) * 10);
  const levels = [0, Math.floor(top / 2), top];
  const x = (/** @type {number} */ round) => ((round / rounds) * width).toFixed(1);
  const y = (/** @type {number} */ cards) => ((1 - cards / top) * height).toFixed(1);
  const shown = thinned([...lines[0].keys()], MOST_POINTS);
  const marks = thinned(wars, MOST_WAR_MARKS);
  return {
    lines: lines.map((counts) => `M${shown.map((round) => `${x(round)} ${y(counts[round])}`).join("L")}`),
    levels: levels.map((cards) => ({ cards, y: Number(y(cards)) })),
    grid: levels.map((cards) => `M0 ${y(cards)}H${width}`).join(""),
    warLines: marks.map(({ round }) => `M${x(round)} 0V${height}`).join(""),
    warMarks: marks
      .map(({ round }) => `M${x(round)} ${height + height / 40}l${height / 32} ${height / 18}h${-height / 16}z`)
      .join(""),
  };
}

/** What a screen reader says of the chart. @param {Recap} recap */
export const chartSpeech = ({ lines, ties }) =>
  t("chart.everyone", { rounds: t("count.rounds", { n: lines[0].length - 1 }), wars: t("count.wars", { n: ties }) });
