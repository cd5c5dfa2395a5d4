import { armLater } from "../../lib/arming.js";
import { t } from "../../lib/i18n.js";
import { Motion } from "../../table/motion.js";
import { awaiting, nameOf } from "../../table/narration.js";
import { seatingOf } from "../../table/seating.js";
import { Table } from "../../table/table.js";
import { clearFrame, fightersIn, layingFrame, verdictFrame } from "./frames.js";
import { PEOPLES_KEYS } from "./keys.js";
import { LiveOdds } from "./live-odds.js";
import { RoundAnimation } from "./round-animation.js";
import { WarView } from "./view.js";
import { verdictLine, verdictSpeech, warLine, warSpeech } from "./words.js";

const WAR_READING_MS = 800;
/** Flip turns into a skip under a finger that may be tapping at an easy pace. */
const SKIP_REST_MS = 1200;

/** The table of War, for two to four players. */
export class WarTable extends Table {
  view = new WarView(this, (seat, isButton) => (isButton && this.#offersSkip ? this.match.finish() : this.press(seat)));
  keys = Object.fromEntries(PEOPLES_KEYS.map(({ code }, i) => [code, () => this.#pressFor(i)]));
  #odds = new LiveOdds(this.match, () => this.isClosed || this.refresh());
  /** Of several players on one device, the seats that have pressed. @type {number[]} */
  #pressed = [];
  #offersSkip = false;

  /** The seats that have a button on this device. Online, one button flips for everyone here. */
  get #people() {
    return this.match.isShared ? this.match.here : [this.match.near];
  }

  /** The seats that have a card to turn next. */
  get #due() {
    const { position, step, next } = this.match;
    if (step > 0 && next?.last) return fightersIn(next.last, step);
    return this.view.seats.filter((seat) => position.cards[seat] > 0);
  }

  /** A watcher could spoil a war for players who still look at its face-down cards, so it waits for them. */
  get #isHeldAtWar() {
    const { isWatching, step, transport } = this.match;
    return isWatching && step > 0 && transport.latest <= this.round;
  }

  get isNextDue() {
    return this.match.step === 0 || (this.match.isWatching && !this.#isHeldAtWar);
  }

  get readingTime() {
    return this.match.step > 0 || this.match.position.last?.wars ? WAR_READING_MS : super.readingTime;
  }

  /** @returns {Table["gears"]} */
  get gears() {
    const { online, isReplay, isWatching } = this.match;
    if (isWatching) return [];
    return online || isReplay ? ["auto", "fast"] : ["auto", "fast", "wars", "finish"];
  }

  /** @param {number} seat */
  asideOf(seat) {
    const percent = this.#people.includes(seat) && this.match.position.cards[seat] > 0 && this.#odds.percent(seat);
    return percent ? t("odds.chance", { percent }) : super.asideOf(seat);
  }

  start() {
    super.start();
    this.view.focusFlip();
  }

  draw() {
    const { match, view } = this;
    const { position, step } = match;
    const war = step > 0 && match.next?.last;
    this.#pressed = [];
    view.arrange(seatingOf(position.cards.length, match.near, this.#people), position.leftOut);
    for (const seat of view.seats) view.placeOf(seat).captured.cover(this.#lastWinningCard(seat, this.round - 1));
    if (war) {
      view.show(layingFrame(position, war, { laying: step }));
      view.say(warLine(match, war, step));
      this.reactions.seeWar(fightersIn(war, step), false);
      this.announce(warSpeech(match, war, step));
    } else if (position.last) {
      view.show(verdictFrame(position.last, true));
      view.say(verdictLine(match, position.last));
      this.announce(verdictSpeech(match, position.last));
    } else view.show(clearFrame(position, view.seats));
  }

  /** @type {(seat: number, upToRound: number) => string | undefined} */
  #lastWinningCard(seat, upToRound) {
    for (let number = upToRound; number > 0; number--) {
      const { winner, layings } = this.match.roundAt(number);
      if (winner === seat + 1) return layings.at(-1)?.showing[seat];
    }
  }

  deal() {
    this.view.deal(this.motion);
    this.reactions.greet();
  }

  /** @param {number} person Counted among the people on this device. */
  #pressFor(person) {
    if (person < this.#people.length) this.press(this.#people[person]);
  }

  /** @param {number} [seat] Whose part of the table was pressed, or -1 for nobody's; by default everyone's. */
  press(seat) {
    if (!this.takesTap()) return;
    const due = this.#due.filter((other) => this.#people.includes(other));
    const awaited = due.filter((other) => other !== seat && !this.#pressed.includes(other));
    if (seat === undefined || !this.match.isShared || awaited.length === 0) return void this.moveOn();
    if (due.includes(seat)) this.#pressed.push(seat);
    this.view.nudge(due.includes(seat) ? [seat] : awaited, new Motion());
    this.rest();
  }

  async showNext() {
    const { match } = this;
    const round = /** @type {Round} */ (match.next?.last);
    const laying = match.step;
    const isLast = laying === round.layings.length - 1;
    const animation = new RoundAnimation(this, round, this.startMotion(round.wars > 0));
    this.#pressed = [];
    // Saved before it is shown, so that a reload during the animation goes on from here.
    if (isLast) match.advanceRound();
    else match.advanceStep();
    this.refresh();
    await animation.turn(laying);
    if (round.wars > 0 || match.position.result) this.hold();
    await (isLast ? animation.giveVerdict() : animation.declareWar(laying + 1));
  }

  showWaiting() {
    const { match, view } = this;
    const { position, next, step, flipped, seats } = match;
    const ready = view.seats.filter((seat) => this.#pressed.includes(seat) || flipped[seat]);
    const awaited = this.#due.filter((seat) => !ready.includes(seat) && seats[seat].kind !== "computer");
    const isWaiting = !position.result && awaited.length > 0 && (this.#pressed.length > 0 || flipped[match.you - 1]);
    const war = step > 0 && next?.last && warLine(match, next.last, step);
    if (war && (isWaiting || this.#isHeldAtWar))
      view.say({ ...war, note: isWaiting ? awaiting(match, awaited) : t("watch.held") });
    else if (isWaiting) {
      if (position.round > 0) view.show(clearFrame(position, ready), this.startMotion());
      view.say({ title: awaiting(match, awaited) });
    } else if (!match.isBegun) {
      const note = t(seats.length > 2 ? "start.note.many" : "start.note");
      view.say(match.online?.opening ?? { title: t("start.title"), note });
    }
    if (isWaiting && match.isShared) this.mention(awaiting(match, awaited));
  }

  refresh() {
    const { match, isAnimating } = this;
    if (!isAnimating) this.#odds.refresh();
    const offersSkip = match.isOut && !match.online && (!isAnimating || this.#offersSkip);
    if (offersSkip && !this.#offersSkip)
      for (const seat of this.#people) armLater(this.view.placeOf(seat).button, SKIP_REST_MS);
    this.#offersSkip = offersSkip;
    for (const seat of this.view.seats) this.view.placeOf(seat).showButton(this.#buttonOf(seat));
    super.refresh();
  }

  /** @type {(seat: number) => import("./place.js").Button | undefined} */
  #buttonOf(seat) {
    const { match, isAnimating } = this;
    const people = this.#people;
    if (!people.includes(seat)) return undefined;
    if (match.position.result && !isAnimating) return { label: t("flip.result"), icon: "trophy" };
    if (this.#offersSkip) return { label: t("flip.skip"), icon: "finish" };
    if (this.gear !== "off") return { label: t("controls.off"), icon: "pause" };
    if (match.isWatching) return { label: t("flip.peek"), icon: "flip", state: this.#isHeldAtWar ? undefined : "idle" };
    const due = this.#due.filter((other) => people.includes(other));
    const isSpare = due.length > 0 && !due.includes(seat) && (!isAnimating || match.position.cards[seat] === 0);
    return {
      label: t("flip"),
      icon: "flip",
      spoken: match.isShared ? `${t("flip")}: ${nameOf(match, seat)}` : undefined,
      key: match.isShared ? PEOPLES_KEYS[people.indexOf(seat)].label : undefined,
      state: this.#pressed.includes(seat) || match.flipped[seat] ? "waiting" : isSpare ? "idle" : undefined,
    };
  }
}
