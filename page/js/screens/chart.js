import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const MOST_POINTS = 400;
const MOST_WAR_MARKS = 150;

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
export function chartShapes({ counts, total, wars }, width, height) {
  const rounds = Math.max(counts.length - 1, 1);
  const x = (/** @type {number} */ round) => ((round / rounds) * width).toFixed(1);
  const y = (/** @type {number} */ cards) => ((1 - cards / total) * height).toFixed(1);
  const shown = thinned([...counts.keys()], MOST_POINTS);
  const lines = [0, 1].map(
    (seat) => `M${shown.map((round) => `${x(round)} ${y(seat ? total - counts[round] : counts[round])}`).join("L")}`,
  );
  const marks = thinned(wars, MOST_WAR_MARKS);
  return {
    lines,
    grid: [0, total / 2, total].map((cards) => `M0 ${y(cards)}H${width}`).join(""),
    warLines: marks.map(({ round }) => `M${x(round)} 0V${height}`).join(""),
    warMarks: marks
      .map(({ round }) => `M${x(round)} ${height + height / 40}l${height / 32} ${height / 18}h${-height / 16}z`)
      .join(""),
  };
}

/**
 * Both players' cards round by round, with the wars marked.
 * @param {Recap} recap
 * @param {string[]} names By seat.
 * @param {number} near
 */
export function chart(recap, names, near) {
  const [width, height] = [310, 112];
  const rounds = recap.counts.length - 1;
  const { lines, grid, warLines, warMarks } = chartShapes(recap, width, height);
  /** @type {(x: number, y: number, text: string | number, anchor?: string) => SVGElement} */
  const label = (x, y, text, anchor = "end") => svg("text", { x, y, "text-anchor": anchor }, String(text));
  const description = t("chart.spoken", {
    rounds: t("count.rounds", { n: rounds }),
    wars: t("count.wars", { n: recap.wars.reduce((sum, { ties }) => sum + ties, 0) }),
  });
  /** @type {(kind: string, text: string) => HTMLElement} */
  const key = (kind, text) => h("span", { class: `key ${kind}` }, h("bdi", {}, text));

  return h(
    "figure",
    { class: "chart" },
    svg(
      "svg",
      { viewBox: `-22 -8 ${width + 28} ${height + 34}`, role: "img", "aria-label": description },
      svg("path", { class: "grid", d: grid }),
      svg("path", { class: "war-lines", d: warLines }),
      svg("path", { class: "war-marks", d: warMarks }),
      svg("path", { class: "line far", d: lines[1 - near] }),
      svg("path", { class: "line near", d: lines[near] }),
      [0, 0.5, 1].map((share) => label(-6, height * (1 - share) + 4, recap.total * share)),
      label(0, height + 23, t("chart.deal"), "start"),
      label(width, height + 23, t("bar.round", { round: rounds })),
    ),
    h("figcaption", {}, key("near", names[near]), key("far", names[1 - near]), key("war", t("chart.wars"))),
  );
}
