// A chart of bars with their intervals, and the same figures as a table. The bars lie on their sides, so that
// their names stay readable on a narrow screen.
import { fill, h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { table } from "../widgets.js";
import { amountText, intervalText, numberText, valueText } from "./format.js";

/** Where a number lies on a chart's scale, from 0 to 1. @type {(number: number, chart: BarChart) => number} */
export const placeOn = (number, { max }) => Math.min(number / max, 1) || 0;

/** @param {BarChart} chart */
export const ticksOf = ({ max, unit }) =>
  [0, max / 2, max].map((tick) => (unit === "percent" ? amountText(tick, unit) : numberText(tick, tick % 1 ? 1 : 0)));

/** @param {Bar} bar */
function barElement({ label, series = 0, guess }) {
  const marks = ["fill", guess !== undefined && "guess", "interval"].map(
    (mark) => mark && h("i", { class: `lab-${mark}` }),
  );
  return h(
    "div",
    { class: `lab-bar seat-${series}` },
    h("span", {}, label),
    h("span", { class: "lab-value" }, h("b"), " ", h("small")),
    h("div", { class: "lab-track" }, marks),
  );
}

/**
 * Draws a chart in a figure. Bars that are there already move to their new lengths.
 * @param {HTMLElement} figure
 * @param {BarChart} chart
 */
export function drawChart(figure, chart) {
  const { title, bars, unit } = chart;
  const shape = JSON.stringify([title, bars.map(({ label }) => label)]);
  if (figure.dataset.shape !== shape)
    fill(
      figure,
      h("figcaption", {}, title),
      bars.map(barElement),
      h("div", { class: "lab-scale", "aria-hidden": "true" }),
    );
  figure.dataset.shape = shape;
  fill(
    figure.children[bars.length + 1],
    ticksOf(chart).map((tick) => h("span", {}, tick)),
  );
  for (const [i, bar] of bars.entries()) {
    const row = /** @type {HTMLElement} */ (figure.children[i + 1]);
    const [value, interval] = row.children[1].children;
    setText(value, valueText(bar, unit));
    setText(interval, intervalText(bar, unit));
    row.classList.toggle("unknown", Number.isNaN(bar.value));
    for (const mark of /** @type {const} */ (["value", "low", "high", "guess"]))
      row.style.setProperty(`--${mark}`, `${100 * placeOn(bar[mark] ?? 0, chart)}%`);
  }
}

export function legend() {
  /** @type {(mark: string) => HTMLElement} */
  const key = (mark) =>
    h(
      "span",
      { class: "inline" },
      h("span", { class: "lab-sample" }, h("i", { class: `lab-${mark}` })),
      t(`lab.legend.${mark}`),
    );
  return h("p", { class: "legend inline" }, key("interval"), key("guess"));
}

/** @param {BarChart} chart */
export function figuresTable({ title, unit, bars }) {
  const lines = bars.map((bar) => {
    const games = numberText(bar.games);
    const basis = bar.count === undefined ? games : t("lab.table.of", { count: numberText(bar.count), games });
    return [bar.label, basis, valueText(bar, unit), intervalText(bar, unit)];
  });
  return table(["", t("lab.table.games"), t("lab.table.result"), t("lab.table.interval")], lines, title);
}
