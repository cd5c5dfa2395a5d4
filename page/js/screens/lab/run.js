// An experiment as it is played.
import { describeRules } from "../../engine/engine.js";
import { askAll } from "../../engine/workers.js";
import { rulesName } from "../../games/rules-name.js";
import { t } from "../../lib/i18n.js";
import { requestsFor } from "./batches.js";
import { numberText } from "./format.js";
import { handText } from "./hands.js";
import { QUESTIONS } from "./questions.js";
import { LONGEST, Tally } from "./tally.js";

/** The first batches would be over in a blink, and they are where the bars move most. */
const PACED_GAMES = 10_000;
const PACE_MS = 70;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Run {
  /** @type {"ready" | "playing" | "done" | "stopped"} */
  state = "ready";
  #stopper = new AbortController();

  /** @param {Experiment} experiment */
  constructor(experiment) {
    this.experiment = experiment;
    this.question = QUESTIONS[experiment.question];
    this.series = this.question.series(experiment);
    this.tallies = this.series.map(() => new Tally());
  }

  /** In each series. */
  get played() {
    return this.tallies[0].games;
  }

  /** Whether everyone has a card to play. */
  get isPossible() {
    return this.series.every(({ hands = [] }) => hands.every((hand) => hand.length > 0));
  }

  /** The rules in words, and the hand if one was picked. */
  get subject() {
    const { question, rules, hand } = this.experiment;
    const names = [...new Set(this.series.map((series) => rulesName(series.rules)))].join(" / ");
    return question === "hand" ? `${names} · ${handText(rules, hand)}` : names;
  }

  /** What to say of games that are given up, under rules that can run so long. */
  get boundNote() {
    const cut = this.tallies.reduce((sum, tally) => sum + tally.cut, 0);
    const longest = numberText(LONGEST);
    if (cut > 0) return t("lab.cut", { n: cut, count: numberText(cut), longest });
    return this.series.some(({ rules }) => describeRules(rules).canCycle) ? t("lab.bound", { longest }) : "";
  }

  /** @param {number[]} guesses */
  charts(guesses) {
    return this.question.charts(this.experiment, this.tallies, guesses);
  }

  /**
   * Counts the batches in their order, so that a run that is stopped does not favour short games.
   * @param {object} viewer
   * @param {boolean} viewer.isPaced
   * @param {(game: Batch, series: Series, signal: AbortSignal) => Promise<void>} viewer.watch Shows a game before it counts.
   * @param {() => void} viewer.onProgress
   */
  async play({ isPaced, watch, onProgress }) {
    const { signal } = this.#stopper;
    const { games, seed } = this.experiment;
    const answers = askAll(requestsFor(this.series, games, seed).flat(), signal);
    const stopped = new Promise((resolve) => signal.addEventListener("abort", () => resolve([])));
    this.state = "playing";
    try {
      while (answers.length > 0) {
        /** @type {Batch[]} */
        const batches = await Promise.race([Promise.all(answers.splice(0, this.series.length)), stopped]);
        for (const [i, batch] of batches.entries()) if (batch.rounds) await watch(batch, this.series[i], signal);
        if (signal.aborted) return;
        for (const [i, batch] of batches.entries()) this.tallies[i].add(batch);
        onProgress();
        if (isPaced && this.played < Math.min(games, PACED_GAMES)) await pause(PACE_MS);
      }
      this.state = "done";
    } finally {
      this.stop();
    }
  }

  stop() {
    if (this.state === "playing") this.state = "stopped";
    this.#stopper.abort();
  }
}
