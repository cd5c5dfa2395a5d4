// One of an experiment's first games, played before the player's eyes: slowly at first, then ever faster.
import { fill, h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { isMotionReduced } from "../../storage/settings.js";
import { button, miniCard } from "../widgets.js";
import { counted } from "./format.js";
import { pause } from "./run.js";

const SLOW_ROUNDS = 2;
const SLOW_MS = 450;
const FAST_FRAMES = 18;
const FAST_MS = 70;
const ENDING_MS = 900;

/** The rounds to show, each with how long it stays. @type {(rounds: number) => number[][]} */
function frames(rounds) {
  const slow = Array.from({ length: Math.min(SLOW_ROUNDS, rounds - 1) }, (_, i) => [i, SLOW_MS]);
  const fast = Array.from({ length: isMotionReduced() ? 0 : FAST_FRAMES }, (_, i) => [
    slow.length + Math.floor((rounds - 1 - slow.length) * (i / FAST_FRAMES) ** 2),
    FAST_MS,
  ]);
  return [...slow, ...fast, [rounds - 1, ENDING_MS]];
}

/** @param {Batch} game */
function endingOf({ wins, cut }) {
  if (cut) return t("lab.watch.cut");
  const player = wins.indexOf(1);
  return player === 0 ? t("lab.watch.draw") : t("lab.watch.won", { player });
}

export class Watch {
  #title = h("b", { class: "one-line" });
  #detail = h("span", { class: "one-line" });
  #seats = h("div", { class: "lab-seats inline" });
  #lead = h("div", { class: "lab-lead" });
  #skip = h("div");
  #shown = 0;
  isSkipped = true;
  element = h(
    "div",
    { class: "lab-watch on-felt", hidden: true },
    this.#seats,
    h("p", {}, this.#title, this.#detail),
    this.#skip,
    this.#lead,
  );

  /** @param {boolean} isWanted Whether to show the games of the run that is starting. */
  prepare(isWanted) {
    this.isSkipped = !isWanted;
    this.element.hidden = true;
    this.#shown = 0;
    fill(
      this.#skip,
      button("speed", t("lab.watch.skip"), () => this.prepare(false)),
    );
  }

  /** @type {(game: Batch, series: Series, signal: AbortSignal) => Promise<void>} */
  async show(game, series, signal) {
    const { rounds = [] } = game;
    const n = ++this.#shown;
    const about = series.describe?.(game) ?? series.name;
    for (const [index, ms] of frames(rounds.length)) {
      if (this.isSkipped || signal.aborted) return;
      const { showing, cards } = rounds[index];
      const isLast = index === rounds.length - 1;
      this.element.hidden = false;
      setText(this.#title, `${t("lab.watch.game", { n })} · ${about}`);
      setText(
        this.#detail,
        isLast ? `${counted("lab.rounds", index + 1)}. ${endingOf(game)}` : t("bar.round", { round: index + 1 }),
      );
      fill(
        this.#seats,
        cards.map((count, seat) =>
          h("span", { class: `inline seat-${seat}` }, miniCard(showing[seat]), h("b", {}, `${count}`)),
        ),
      );
      const parts = cards.map((_, seat) => h("i", { class: `seat-${seat}` }));
      for (const [seat, part] of parts.entries()) part.style.flexGrow = `${cards[seat]}`;
      fill(this.#lead, parts);
      await pause(ms);
    }
  }
}
