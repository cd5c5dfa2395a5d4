import { armLater } from "../lib/arming.js";
import { t } from "../lib/i18n.js";
import { Controls } from "./controls.js";
import { Director } from "./director.js";
import { listenForKeys } from "./keys.js";
import { LiveOdds } from "./live-odds.js";
import { Motion } from "./motion.js";
import { nameOf, score } from "./narration.js";
import { onPress } from "./press.js";
import { wakeSound } from "./sound.js";
import { Stage } from "./stage.js";
import { TopBar } from "./top-bar.js";

/** @import { Match } from "../games/match.js" */
/** @typedef {"menu" | "rules" | "fairness" | "react" | "invite" | "finish" | "end"} Screen */

const REACTION_MS = 3500;

/** The main screen: it joins the stage, its bars and the player's input to one match at a time. */
export class Table {
  /** @type {Director | undefined} */
  director;
  /** @type {LiveOdds | undefined} */
  #odds;
  #tappedEarly = false;
  #reactionTimers = [0, 0];

  /** @param {(screen: Screen) => void} open */
  constructor(open) {
    this.open = open;
    this.bar = new TopBar(open);
    this.controls = new Controls(open);
    this.stage = new Stage(this.bar.element, this.controls.element);

    for (const [side, panel] of this.stage.sides.entries()) onPress(panel.button, () => this.#pressSide(side));
    this.stage.felt.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element) || target.closest(".choice")) return;
      const side = this.stage.halves.findIndex((half) => half.contains(target));
      if (side >= 0 || this.match?.mode !== "two") this.#pressSide(Math.max(side, 0));
    });
    for (const type of ["pointerup", "keydown"]) addEventListener(type, wakeSound, { capture: true });
    listenForKeys(this);
  }

  get match() {
    return this.director?.match;
  }

  /** Shows the table while the engine is on its way. */
  showLoading() {
    this.bar.restyle();
    this.bar.show(undefined);
    this.stage.arrange("computer", 0);
    this.stage.showDeal();
    this.stage.say({ title: t("start.loading") }, Motion.instant());
    this.stage.sides[0].showPlayer({ name: t("player.you"), aside: "", button: t("flip"), waiting: false });
    this.stage.sides[1].showPlayer({ name: "", aside: "", button: undefined, waiting: false });
    this.stage.focusFlip();
  }

  /** @param {Match} match */
  play(match) {
    this.director?.close();
    const director = new Director(this.stage, match);
    this.director = director;
    this.#odds = new LiveOdds(match, () => this.#update());
    director.onUpdate = () => this.#update();
    director.onEnd = () => this.open("end");
    match.onReaction = (seat, reaction) => this.#showReaction(seat, reaction);
    this.restyle();
    armLater(this.controls.element);
    this.stage.focusFlip();
    if (this.#tappedEarly && match.mode !== "online") director.press();
    this.#tappedEarly = false;
  }

  /** Redraws everything, after a change of language or of the deck's look. */
  restyle() {
    if (!this.director) return this.showLoading();
    this.bar.restyle();
    this.controls.build(this.director);
    this.director.redraw();
  }

  /** Redraws the bars and names, after any other change of settings. */
  refresh() {
    this.bar.restyle();
    this.#update();
  }

  /** @param {number} [seat] */
  press(seat) {
    if (this.director) this.director.press(seat);
    else this.#tappedEarly = true;
  }

  /** @param {number} side */
  #pressSide(side) {
    this.controls.noteFlipTap();
    this.press(this.stage.sideOf(0) === side ? 0 : 1);
  }

  announceStatus() {
    if (!this.director) return;
    const { match, round } = this.director;
    this.stage.mention(`${t("bar.round", { round })}. ${score(match, match.position.cards)}.`);
  }

  #update() {
    const { director } = this;
    if (!director) return;
    const { match } = director;
    if (director.isResting) this.#odds?.refresh();
    this.bar.show(match, director.round);
    this.controls.show(director);
    for (const seat of [0, 1]) {
      const name = nameOf(match, seat);
      const hasButton = seat === match.near || match.mode === "two";
      const percent = hasButton ? this.#odds?.percent(seat) : undefined;
      const label = t(match.position.result && director.isResting ? "flip.result" : "flip");
      this.stage.panel(seat).showPlayer({
        name,
        aside: percent === undefined ? match.presence[seat] : t("odds.chance", { percent }),
        button: hasButton && (match.mode !== "online" || match.you !== 0 || match.position.result) ? label : undefined,
        spokenButton: match.mode === "two" ? `${label}: ${name}` : undefined,
        idle: director.isAsking,
        waiting: director.pressed[seat] || (match.flipped[seat] && !match.next),
      });
    }
  }

  /**
   * @param {number} seat
   * @param {string} reaction
   */
  #showReaction(seat, reaction) {
    const panel = this.stage.panel(seat);
    panel.react(t(`reaction.${reaction}`));
    if (this.match) this.stage.mention(`${nameOf(this.match, seat)}: ${t(`reaction.${reaction}`)}`);
    clearTimeout(this.#reactionTimers[seat]);
    this.#reactionTimers[seat] = setTimeout(() => panel.react(""), REACTION_MS);
  }
}
