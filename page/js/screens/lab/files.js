// An experiment's results as a spreadsheet and as a picture.

import { box } from "../../art/svg.js";
import { lang, t } from "../../lib/i18n.js";
import { download } from "../../lib/share.js";
import { ALARM_COLOUR, COLOURS, MARGIN, Poster, SEAT_COLOURS, WIDTH } from "../poster.js";
import { placeOn, ticksOf } from "./bars.js";
import { csvOf } from "./csv.js";
import { amountText, counted, intervalText, valueText } from "./format.js";

/** @import { Run } from "./run.js" */

const [TOP, CHART_HEIGHT, BAR_HEIGHT, FOOT] = [290, 130, 92, 110];
const BAR_WIDTH = WIDTH - 2 * MARGIN;

/** @type {(run: Run, extension: string) => string} */
const fileName = ({ experiment, played }, extension) =>
  `war-${experiment.question}-${played}-${experiment.seed}.${extension}`;

/** @type {(run: Run, charts: BarChart[]) => unknown} */
export const saveCSV = (run, charts) =>
  download(new File([csvOf(run, charts, lang)], fileName(run, "csv"), { type: "text/csv" }));

/** @type {(poster: Poster, chart: BarChart, bar: Bar, y: number) => void} */
function drawBar(poster, chart, bar, y) {
  const x = (/** @type {number} */ number) => MARGIN + BAR_WIDTH * placeOn(number, chart);
  const interval = intervalText(bar, chart.unit);
  const guess = bar.guess === undefined ? "" : ` · ${t("lab.legend.guess")} ${amountText(bar.guess, chart.unit)}`;
  const figure = valueText(bar, chart.unit) + (interval && `  (${interval})`);
  poster.text(bar.label + guess, { align: "left", x: MARGIN, y: y - 10, size: 30, room: BAR_WIDTH - 360 });
  poster.text(figure, { align: "right", x: MARGIN + BAR_WIDTH, y: y - 10, size: 30, room: 340 });
  poster.fill(box(MARGIN, y, BAR_WIDTH, 40, 0), COLOURS.shade);
  poster.fill(box(MARGIN, y, x(bar.value) - MARGIN, 40, 0), SEAT_COLOURS[bar.series ?? 0]);
  if (interval) {
    const whiskers = `M${x(bar.low)} ${y + 8}v24m0-12H${x(bar.high)}m0-12v24`;
    poster.stroke(whiskers, COLOURS.shade, 10);
    poster.stroke(whiskers, COLOURS.ink, 4);
  }
  if (bar.guess === undefined) return;
  const diamond = `M${x(bar.guess)} ${y - 4}l15 24-15 24-15-24z`;
  poster.fill(diamond, ALARM_COLOUR);
  poster.stroke(diamond, COLOURS.shade, 4);
}

/** @type {(poster: Poster, chart: BarChart, top: number) => void} */
function drawChart(poster, chart, top) {
  poster.text(chart.title, { align: "left", x: MARGIN, y: top + 30, size: 38, colour: COLOURS.gold });
  for (const [i, bar] of chart.bars.entries()) drawBar(poster, chart, bar, top + 92 + i * BAR_HEIGHT);
  const y = top + 76 + chart.bars.length * BAR_HEIGHT;
  for (const [i, tick] of ticksOf(chart).entries()) {
    const align = /** @type {const} */ (["left", "center", "right"])[i];
    poster.text(tick, { align, x: MARGIN + (i * BAR_WIDTH) / 2, y, size: 26, colour: COLOURS.soft });
  }
}

/** @type {(run: Run, charts: BarChart[]) => Promise<void>} */
export async function savePicture(run, charts) {
  const { question, seed } = run.experiment;
  const heights = charts.map(({ bars }) => CHART_HEIGHT + bars.length * BAR_HEIGHT);
  const height = heights.reduce((sum, part) => sum + part, TOP + FOOT);
  const poster = new Poster(`${t("app.title")} · ${t("lab.title")}`, height);
  poster.text(t(`lab.${question}`), { y: 190, size: 68, colour: COLOURS.gold });
  poster.text(`${run.subject} · ${counted("lab.games", run.played)}`, { y: 246, size: 34 });
  let top = TOP;
  for (const [i, chart] of charts.entries()) {
    drawChart(poster, chart, top);
    top += heights[i];
  }
  const foot = [t("lab.picture.intervals"), t("lab.seed", { seed })].join(" ");
  poster.text(run.boundNote, { y: height - 92, size: 26, colour: COLOURS.soft });
  poster.text(foot, { y: height - 56, size: 26, colour: COLOURS.soft });
  await poster.share(fileName(run, "png"));
}
