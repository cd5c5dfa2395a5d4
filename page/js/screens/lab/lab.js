// The laboratory: a question, a guess and an experiment.
import "../../../css/lab.css";
import { armLater } from "../../lib/arming.js";
import { fill, h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { notify } from "../../lib/notice.js";
import { isMotionReduced } from "../../storage/settings.js";
import { Sheet } from "../sheet.js";
import { button, choices, folded, hint, rows, section } from "../widgets.js";
import { drawChart, figuresTable, legend } from "./bars.js";
import { WATCHED } from "./batches.js";
import { guessSlider, SETTINGS } from "./controls.js";
import { changed, GAMES, linkFields, newSeed, readLinkFields } from "./experiment.js";
import { saveCSV, savePicture } from "./files.js";
import { counted, numberText } from "./format.js";
import { showLink, showWorksheet } from "./lesson.js";
import { judgeGuess } from "./questions.js";
import { Run } from "./run.js";
import { LONGEST } from "./tally.js";
import { Watch } from "./watch.js";

const ADDRESS_AFTER_MS = 400;

class Lab {
  /** @type {Record<QuestionID, number[]>} */
  #guesses = { aces: [50], length: [100], bedtime: [50, 50], hand: [50], luck: [50] };
  /** The questions whose first games have been shown. */
  #watched = new Set();
  #watch = new Watch();
  #figures = [h("figure"), h("figure")];
  #answer = h("p", { class: "lab-answer inset", role: "status" });
  #note = hint("");
  #tables = rows();
  #progress = h("progress");
  #count = h("span");
  #results = h("div", { class: "lab-results rows" });
  #addressTimer = 0;
  #isDrawDue = false;

  /** @param {Experiment} experiment */
  constructor(experiment) {
    this.run = new Run(experiment);
    /** Luck is asked of one game, whatever rules the other questions are given meanwhile. */
    this.luck = experiment.deal ? { question: experiment.question, rules: experiment.rules } : undefined;
    this.#watch.prepare(false);
    this.sheet = new Sheet("lab", () => this.#draw());
    this.sheet.onClose = () => {
      this.run.stop();
      clearTimeout(this.#addressTimer);
    };
    this.#keepAddress();
  }

  get #experiment() {
    return this.run.experiment;
  }

  get #charts() {
    return this.run.charts(this.#guesses[this.#experiment.question]);
  }

  /** A reload comes back to the experiment. Safari refuses frequent changes to the history. */
  #keepAddress() {
    const keep = () => this.sheet.setAddress({ view: "lab" }, linkFields(this.#experiment));
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(keep, ADDRESS_AFTER_MS);
  }

  /** Results belong to one experiment, so any change clears them. @param {Partial<Experiment>} changes */
  #change(changes) {
    this.run.stop();
    this.#watch.prepare(false);
    this.run = new Run(changed(this.#experiment, changes));
    this.#keepAddress();
    this.sheet.redraw();
  }

  /** @type {(changes: Partial<Experiment>, isWatched?: boolean) => Promise<void>} */
  async #start(changes, isWatched = !this.#watched.has(this.#experiment.question) && !isMotionReduced()) {
    this.#change(changes);
    const { run } = this;
    this.#watched.add(run.experiment.question);
    this.#watch.prepare(isWatched);
    const playing = run.play({
      isPaced: !isMotionReduced(),
      watch: (...game) => this.#watch.show(...game),
      onProgress: () => this.#drawSoon(),
    });
    this.#swapButton();
    this.#results.scrollTop = 0;
    this.#results.scrollIntoView({ block: "start" });
    await playing.catch((error) => notify(t("lab.failed", { error: error.message }), { local: true }));
    if (this.run !== run) return;
    this.#watch.prepare(false);
    this.#swapButton();
  }

  /** Run and Stop take turns in one place, so a double tap must not press both. */
  #swapButton() {
    this.sheet.redraw();
    const main = this.sheet.dialog.querySelector(".lab-run");
    if (main) armLater(main);
  }

  #drawSoon() {
    if (this.run.played > WATCHED && !this.#watch.isSkipped) this.#watch.prepare(false);
    if (this.#isDrawDue) return;
    this.#isDrawDue = true;
    requestAnimationFrame(() => this.#drawResults());
  }

  #drawResults() {
    const { run } = this;
    const charts = this.#charts;
    const [{ bars, unit }] = charts;
    this.#isDrawDue = false;
    for (const [i, figure] of this.#figures.entries()) {
      figure.hidden = !charts[i];
      if (charts[i]) drawChart(figure, charts[i]);
    }
    Object.assign(this.#progress, { max: run.experiment.games, value: run.played });
    const progress = { count: numberText(run.played), games: numberText(run.experiment.games) };
    setText(
      this.#count,
      run.state === "done" ? counted("lab.games", run.played) : t(`lab.progress.${run.state}`, progress),
    );
    setText(this.#note, run.boundNote);
    if (run.state === "playing" && this.#tables.childElementCount > 0 && !this.#tables.closest("[open]")) return;
    fill(this.#tables, charts.map(figuresTable));
    if (run.state === "playing" || run.played === 0) return fill(this.#answer);
    const guessed = bars.filter(({ guess }) => guess !== undefined);
    const verdicts = guessed.map((bar) => `${guessed.length > 1 ? `${bar.label}. ` : ""}${judgeGuess(bar, unit)}`);
    const lines = [
      h("b", {}, run.question.answer(run.experiment, bars)),
      ...verdicts.map((text) => h("span", {}, text)),
    ];
    // Writing it anew would have a screen reader say it again.
    if (this.#answer.textContent !== lines.map((line) => line.textContent).join("")) fill(this.#answer, lines);
  }

  #setUp() {
    const experiment = this.#experiment;
    const guesses = this.#guesses[experiment.question];
    /** @type {QuestionID[]} */
    const questions = ["aces", "length", "bedtime", "hand"];
    const [{ unit }] = this.#charts;
    const sliders = this.run.question.prompts(experiment).map((prompt, i) =>
      guessSlider(prompt, unit, guesses[i], (guess) => {
        guesses[i] = guess;
        this.#drawResults();
      }),
    );
    const settings = SETTINGS[experiment.question](experiment, (changes) => this.#change(changes));
    const guess = section(t("lab.guess"), sliders);
    const isAboutCards = this.run.series[0].hands !== undefined;
    return h(
      "div",
      { class: "lab-setup rows" },
      choices({
        legend: t("lab.question"),
        kind: "lab-questions",
        values: this.luck ? [this.luck.question, ...questions] : questions,
        chosen: experiment.question,
        label: (question) => t(`lab.${question}`),
        choose: (question) => this.#change((question === "luck" && this.luck) || { question }),
      }),
      isAboutCards ? [...settings, guess] : [guess, ...settings],
    );
  }

  #tools() {
    const { run } = this;
    const tools = [
      button("link", t("lab.link"), () => showLink(run.experiment)),
      button("list", t("lab.worksheet"), () => showWorksheet(run.experiment)),
      button("play", t("lab.watch"), () => this.#start({}, true)),
      button("download", t("lab.csv"), () => saveCSV(run, this.#charts)),
      button("share", t("lab.picture"), () => savePicture(run, this.#charts)),
    ];
    const hasResults = run.played > 0 && run.state !== "playing";
    for (const [i, tool] of tools.entries()) tool.disabled = i < 3 ? !run.isPossible : !hasResults;
    return h("div", { class: "modes" }, tools);
  }

  #runButton() {
    const { run } = this;
    if (run.state === "playing") return button("pause", t("lab.stop"), () => run.stop(), "large lab-run");
    const isRepeat = run.state === "done";
    const label = isRepeat ? t("lab.again") : counted("lab.run", run.experiment.games);
    const start = () => this.#start(isRepeat ? { seed: newSeed() } : {});
    return Object.assign(button("play", label, start, "primary large lab-run"), { disabled: !run.isPossible });
  }

  #draw() {
    const { games, seed } = this.#experiment;
    const method = ["interval", "games"].map((part) =>
      h("p", {}, t(`lab.method.${part}`, { longest: numberText(LONGEST) })),
    );
    this.#progress.setAttribute("aria-label", t("lab.progress"));
    fill(
      this.#results,
      h("div", { class: "lab-progress inline" }, h("h3", {}, t("lab.experiment")), this.#count, this.#progress),
      this.#watch.element,
      this.#answer,
      h("div", { class: "lab-charts rows" }, this.#figures),
      legend(),
      this.#note,
      folded(t("lab.table"), this.#tables),
      folded(t("lab.method"), method, hint(t("lab.seed", { seed }))),
      this.#tools(),
    );
    fill(this.#tables);
    this.#drawResults();
    const howMany = choices({
      legend: t("lab.how-many"),
      kind: "lab-games",
      hidesLegend: true,
      values: GAMES,
      chosen: games,
      label: (n) => numberText(n),
      choose: (n) => this.#change({ games: n }),
    });
    return { title: t("lab.title"), body: [this.#setUp(), this.#results], footer: [howMany, this.#runButton()] };
  }
}

/** @param {string} [fields] What follows the # in an experiment's link. */
export function showLab(fields = "") {
  const { experiment, wrong } = readLinkFields(fields);
  new Lab(experiment);
  if (wrong.length > 0) notify(t("lab.bad-link", { fields: wrong.join(", ") }), { local: true });
}

/** Asks how lucky a seat's cards were. @type {(deal: Deal, seat: number) => void} */
export const showLuck = ({ rules, seed }, seat) => showLab(linkFields({ question: "luck", rules, deal: seed, seat }));

// Another experiment's link differs from this one's only after the #, so the browser does not load it anew.
addEventListener("hashchange", ({ newURL }) => {
  const { hash, searchParams } = new URL(newURL);
  const isOpen = document.querySelector("dialog.lab") !== null;
  if (isOpen && searchParams.get("view") === "lab" && hash.length > 1 && newURL === location.href)
    showLab(hash.slice(1));
});
