import "../../css/parts.css";
import "../../css/table.css";
import { armLater } from "../lib/arming.js";
import { stayAwake } from "../lib/awake.js";
import { t } from "../lib/i18n.js";
import { catchUp, putOff } from "./backlog.js";
import { prepareDeck } from "./card-art.js";
import { Controls } from "./controls.js";
import { Director } from "./director.js";
import { isOut, seatsOf } from "./frames.js";
import { listenForKeys, PEOPLES_KEYS } from "./keys.js";
import { LiveOdds } from "./live-odds.js";
import { Motion } from "./motion.js";
import { nameOf, score } from "./narration.js";
import { faceOf } from "./portrait.js";
import { onPress } from "./press.js";
import { seatingOf } from "./seating.js";
import { wakeSound } from "./sound.js";
import { Stage } from "./stage.js";
import { TopBar } from "./top-bar.js";

/** @import { DealtMatch } from "../games/dealt.js" */
/** @import { Match } from "../games/match.js" */
/** @import { Button } from "./seat-view.js" */
/** @typedef {"menu" | "shelf" | "rules" | "fairness" | "invite" | "finish" | "end" | "leave-replay" | "grown-ups" | "unplayed"} Screen */

/** Flip turns into a skip under a finger that may be tapping at an easy pace. */
const SKIP_REST_MS = 1200;

/** The main screen: it joins the stage, its bars and the player's input to one match at a time. */
export class Table {
  /** @type {Director | undefined} */
  director;
  /** @type {LiveOdds | undefined} */
  #odds;
  #tappedEarly = false;
  #offersSkip = false;

  /** @param {(screen: Screen) => void} open */
  constructor(open) {
    this.open = open;
    this.bar = new TopBar(open);
    this.controls = new Controls(open);
    this.stage = new Stage(this.bar.element, this.controls.element);
    this.element = this.stage.element;

    for (const [colour, view] of this.stage.views.entries()) onPress(view.button, () => this.#pressButton(colour));
    this.stage.felt.addEventListener("click", ({ target }) => {
      const colour = this.stage.views.findIndex(({ place }) => place.contains(/** @type {Node} */ (target)));
      this.controls.noteFlipTap();
      this.press(colour < 0 ? -1 : this.#seatOf(colour));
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
    this.stage.arrange(seatingOf(2, 0, [0]), []);
    this.stage.say({ title: t("start.loading") }, Motion.instant());
    const [near, far] = this.stage.views;
    near.showPlayer({ name: t("player.you"), face: "", aside: "", button: { label: t("flip"), icon: "flip" } });
    far.showPlayer({ name: "", face: "", aside: "", button: undefined });
    this.stage.focusFlip();
  }

  /** @param {Match} match */
  play(match) {
    this.leave();
    const director = new Director(this.stage, match);
    this.director = director;
    this.#odds = new LiveOdds(match, () => putOff(() => this.#update()));
    director.onUpdate = () => putOff(() => this.#update());
    director.onEnd = () => this.open("end");
    match.onReaction = (seat, reaction) => this.#showReaction(seat, reaction);
    this.restyle();
    armLater(this.controls.element);
    this.stage.focusFlip();
    if (this.#tappedEarly && match.mode !== "online") director.press();
    else director.deal();
    this.#tappedEarly = false;
  }

  leave() {
    this.director?.close();
    this.director = undefined;
    stayAwake("auto", false);
    for (const view of this.stage.views) view.hush();
  }

  /** Redraws everything, after a change of language or of the deck's look. */
  restyle() {
    if (!this.director) return this.showLoading();
    this.bar.restyle();
    for (const view of this.stage.views) view.hush();
    this.director.redraw();
    catchUp();
    prepareDeck(this.director.match.rules.deck);
  }

  /** Redraws the bars and names, after any other change of settings. */
  refresh() {
    this.bar.restyle();
    this.#update();
  }

  /** @param {number} [seat] Whose part of the table was pressed, or -1 for nobody's; by default everyone's. */
  press(seat) {
    if (this.director) this.director.press(seat);
    else this.#tappedEarly = true;
  }

  /** @param {number} person Counted among the people on this device. */
  pressFor(person) {
    const seat = this.director?.people[person];
    if (seat !== undefined) this.press(seat);
  }

  /** @param {number} colour */
  #seatOf(colour) {
    const { first, count } = this.stage.seating;
    return (first + colour) % count;
  }

  /** @param {number} colour */
  #pressButton(colour) {
    if (this.#offersSkip) return /** @type {DealtMatch} */ (this.match).finish();
    this.controls.noteFlipTap();
    this.press(this.#seatOf(colour));
  }

  announceStatus() {
    if (!this.director) return;
    const { match, round } = this.director;
    this.stage.mention(`${t("bar.round", { round })}. ${score(match, match.position.cards)}.`);
  }

  /** @type {(director: Director, seat: number) => Button | undefined} */
  #buttonOf(director, seat) {
    const { match, people, due, isResting } = director;
    if (!people.includes(seat)) return undefined;
    if (match.position.result && isResting) return { label: t("flip.result"), icon: "trophy" };
    if (this.#offersSkip) return { label: t("flip.skip"), icon: "finish" };
    if (director.isWatching)
      return { label: t("flip.peek"), icon: "flip", state: director.isHeld ? undefined : "idle" };

    const isShared = match.mode === "two";
    const isWaiting = director.pressed.includes(seat) || (match.flipped[seat] && !match.next);
    const isSpare = isShared && due.length > 0 && !due.includes(seat) && (isResting || isOut(match.position, seat));
    return {
      label: t("flip"),
      icon: "flip",
      spoken: isShared ? `${t("flip")}: ${nameOf(match, seat)}` : undefined,
      key: isShared ? PEOPLES_KEYS[people.indexOf(seat)].label : undefined,
      state: isWaiting ? "waiting" : director.isAsking || isSpare ? "idle" : undefined,
    };
  }

  #update() {
    const { director } = this;
    if (!director) return;
    const { match, people, isResting } = director;
    if (isResting) this.#odds?.refresh();
    this.bar.show(match, director.round);
    this.controls.show(director);
    stayAwake("auto", director.auto);
    const offersSkip = director.isLeftBehind && match.isLocal && (isResting || this.#offersSkip);
    if (offersSkip && !this.#offersSkip)
      for (const seat of people) armLater(this.stage.seat(seat).button, SKIP_REST_MS);
    this.#offersSkip = offersSkip;
    const { seats, presence } = match;
    for (const seat of seatsOf(match.position)) {
      const percent = people.includes(seat) && !isOut(match.position, seat) ? this.#odds?.percent(seat) : undefined;
      this.stage.seat(seat).showPlayer({
        name: nameOf(match, seat),
        face: faceOf(seats, seat),
        aside: percent === undefined ? (presence[seat] ?? "") : t("odds.chance", { percent }),
        button: this.#buttonOf(director, seat),
      });
    }
  }

  /**
   * @param {number} seat
   * @param {string} reaction
   */
  #showReaction(seat, reaction) {
    this.stage.seat(seat).speech.react(reaction);
    if (this.match) this.stage.mention(`${nameOf(this.match, seat)}: ${t(`reaction.${reaction}`)}`);
  }
}
