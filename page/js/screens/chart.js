import "../../css/chart.css";
import { h, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { roundFrom } from "../table/seating.js";
import { chartShapes, chartSpeech, STROKES } from "./chart-shapes.js";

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
      { class: "inline" },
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
      { class: "legend inline" },
      seats.map((seat, colour) => key(line("M0 5H19", colour), names[seat])),
      key(svg("path", { class: "war-marks", d: "M14 1l5 8h-10z" }), t("chart.wars")),
    ),
  );
}
