// For a class: an experiment's link, and its worksheet.
import { isLoopback, linkTo } from "../../lib/device.js";
import { h } from "../../lib/dom.js";
import { lang, t } from "../../lib/i18n.js";
import { qrCode } from "../../lib/qr.js";
import { classCode } from "../class-code.js";
import { Sheet } from "../sheet.js";
import { button, choices, hint, table } from "../widgets.js";
import { ticksOf } from "./bars.js";
import { GAMES, linkFields } from "./experiment.js";
import { numberText } from "./format.js";
import { Run } from "./run.js";

/** @param {Parameters<typeof linkFields>[0]} experiment */
const linkOf = (experiment) => `${linkTo({ view: "lab", lang })}#${linkFields(experiment)}`;

/** @param {Experiment} experiment */
export function showLink(experiment) {
  let games = "same";
  new Sheet("class-code", (sheet) => {
    const link = linkOf(games === "same" ? experiment : { ...experiment, seed: undefined });
    const whose = choices({
      legend: t("lab.link.games"),
      values: ["same", "own"],
      chosen: games,
      label: (value) => t(`lab.link.${value}`),
      choose(value) {
        games = value;
        sheet.redraw();
      },
    });
    return classCode(t(`lab.${experiment.question}`), link, whose);
  });
}

/** One page to fill in by hand. Its link has no seed, so that pupils have different results to compare. @param {Experiment} experiment */
function worksheet(experiment) {
  const run = new Run(experiment);
  const prompts = run.question.prompts(experiment);
  // The guesses mark the bars to write down, and give a chart of rounds a scale that fits most rules.
  const [chart] = run.charts([500, 500]);
  const guessed = chart.bars.filter(({ guess }) => guess !== undefined);
  const link = linkOf({ ...experiment, games: GAMES[0], seed: undefined });
  /** @type {(text: string) => HTMLElement} */
  const line = (text) => h("p", { class: "blank" }, h("span", {}, text));
  /** @type {(step: string, ...content: (HTMLElement | HTMLElement[])[]) => HTMLElement} */
  const step = (name, ...content) => h("li", {}, h("b", {}, t(`lab.sheet.${name}`)), ...content);

  const columns = guessed.flatMap(({ label }) =>
    guessed.length > 1 ? [label, t("lab.table.interval")] : [label, t("lab.table.interval"), t("lab.sheet.inside")],
  );
  const blanks = GAMES.map((games) => [numberText(games), ...columns.map(() => "")]);
  const tenths = () => Array.from({ length: 10 }, () => h("i"));
  const grid = h(
    "div",
    { class: "blank-chart" },
    chart.bars.flatMap(({ label }) => [h("span", {}, label), h("div", {}, tenths())]),
    h("span"),
    h(
      "p",
      {},
      ticksOf(chart).map((tick) => h("span", {}, tick)),
    ),
  );
  return h(
    "div",
    { class: "worksheet" },
    h(
      "div",
      { class: "worksheet-head" },
      h(
        "div",
        {},
        h("h3", {}, t(`lab.${experiment.question}`)),
        h("p", {}, `${t("app.title")} · ${run.subject}`),
        line(t("lab.sheet.name")),
      ),
      qrCode(link, t("class.code")),
    ),
    h(
      "ol",
      { class: "steps" },
      step("guess", prompts.map(line), line(t("lab.sheet.why"))),
      step("run", table([t("lab.table.games"), ...columns], blanks)),
      step("draw", h("p", {}, chart.title), grid),
      step(
        "think",
        ...["neighbour", "interval", experiment.question].map((topic) => [
          h("p", {}, t(`lab.sheet.think.${topic}`)),
          line(""),
        ]),
      ),
    ),
    h("code", {}, link),
  );
}

/** @param {Experiment} experiment */
export function showWorksheet(experiment) {
  // A dialog prints only the part that is in view, so the printer gets a copy of its own.
  const printed = h("div", { class: "for-print" }, worksheet(experiment));
  const sheet = new Sheet("lab-worksheet", () => ({
    title: t("lab.worksheet"),
    body: [isLoopback && hint(t("class.local")), worksheet(experiment)],
    footer: [button("download", t("lab.sheet.print"), () => print(), "primary")],
  }));
  document.body.append(printed);
  document.documentElement.classList.add("printing");
  sheet.onClose = () => {
    printed.remove();
    document.documentElement.classList.toggle("printing", document.querySelector(".for-print") !== null);
  };
}
