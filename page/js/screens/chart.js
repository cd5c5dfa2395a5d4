import "../../css/chart.css";
import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { roundFrom } from "../table/seating.js";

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

/**
 * Everyone's cards round by round, with the wars marked.
 * @param {Recap} recap
 * @param {string[]} names By seat.
 * @param {number} near
 */
export function chart(recap, names, near) {
  const [width, height] = [310, 112];
  const { lines, levels, grid, warLines, warMarks } = chartShapes(recap, width, height);
  const seats = roundFrom(lines.length, near);
  /** @type {(x: number, y: number, text: string | number, anchor?: string) => SVGElement} */
  const label = (x, y, text, anchor = "end") => svg("text", { x, y, "text-anchor": anchor }, String(text));
  /** @type {(d: string, colour: number) => SVGElement} */
  const line = (d, colour) => {
    const { width, dash } = STROKES[colour];
    return svg("path", {
      class: `line seat-${colour}`,
      d,
      "stroke-width": width,
      "stroke-dasharray": dash.join() || "none",
    });
  };
  /** @type {(sample: SVGElement, text: string) => HTMLElement} */
  const key = (sample, text) =>
    h(
      "span",
      { class: "key" },
      svg("svg", { width: 19, height: 10, "aria-hidden": "true" }, sample),
      h("bdi", {}, text),
    );

  return h(
    "figure",
    { class: "chart" },
    svg(
      "svg",
      { viewBox: `-22 -8 ${width + 28} ${height + 34}`, role: "img", "aria-label": chartSpeech(recap) },
      svg("path", { class: "grid", d: grid }),
      svg("path", { class: "war-lines", d: warLines }),
      svg("path", { class: "war-marks", d: warMarks }),
      seats.map((seat, colour) => line(lines[seat], colour)).reverse(),
      levels.map(({ cards, y }) => label(-6, y + 4, cards)),
      label(0, height + 23, t("chart.deal"), "start"),
      label(width, height + 23, t("bar.round", { round: recap.lines[0].length - 1 })),
    ),
    h(
      "figcaption",
      {},
      seats.map((seat, colour) => key(line("M0 5H19", colour), names[seat])),
      key(svg("path", { class: "war-marks", d: "M14 1l5 8h-10z" }), t("chart.wars")),
    ),
  );
}
