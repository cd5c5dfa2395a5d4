import "../../../css/treasure.css";
import { askWorker } from "../../engine/workers.js";
import { challengeTitle } from "../../games/challenge.js";
import { dayOfGame, formatDay, today } from "../../games/daily.js";
import { valueIn } from "../../games/rules-name.js";
import { library } from "../../games/this-device.js";
import { h, setText } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { DEAL_MS } from "../../table/card-layer.js";
import { tool } from "../../table/controls.js";
import { Motion } from "../../table/motion.js";
import { outcomeOf, spoken } from "../../table/narration.js";
import { play as sound } from "../../table/sound.js";
import { Table } from "../../table/table.js";
import { Choice, RapidTapGuard } from "./choice.js";
import { showsVerdict } from "./frames.js";
import { Lessons } from "./lessons.js";
import { momentAfter, momentOf, SEATS, withCardLaid } from "./moment.js";
import { animateMove } from "./move-animation.js";
import { costOfHint, gateOf, promptOf } from "./prompts.js";
import { TOSS_MS } from "./toss.js";
import { TreasureView } from "./view.js";
import { cardName, moveSpeech, pursesSpeech, restingLine, scoreSpeech, turnWords } from "./words.js";

/** A move or a decided round lies this long before someone else's card follows it. */
const READING_MS = { move: 0, replayed: 450, round: 620, watchedWar: 2200 };

const lessons = new Lessons(library);

/**
 * A round as the players' faces take it. They go by who holds more cards, so the lead in coins stands in for that.
 * @type {(round: Round, treasure?: Treasure) => Round}
 */
function byCoins(round, treasure) {
  const coins = round.facts?.coins;
  if (!coins || !treasure) return round;
  return { ...round, cards: SEATS.map((seat) => Math.max(treasure.goal + (coins[seat] - coins[1 - seat]) / 2, 2)) };
}

/** The table for Treasure and Tactics. It shows the moves one by one, and lets a person here choose a card. */
export class TreasureTable extends Table {
  view = new TreasureView(this);
  /** The last moment that was shown whole, and whatever is on the table now. */
  moment = this.#momentAt(this.match.position);
  shown = this.moment;
  /** The turn of a person here, while the table waits for it. @type {Choice | undefined} */
  choice;
  keys = {
    Escape: () => (this.choice?.raised ? this.raise("") : this.look(-1)),
    KeyH: () => this.hint(),
    ArrowLeft: () => this.#raiseNext(-1),
    ArrowRight: () => this.#raiseNext(1),
  };
  /** The buttons in the near player's panel. */
  aids = h("div", { class: "aids" });
  #hintButton = tool("sparkle", "", () => this.hint());
  #rapidTaps = new RapidTapGuard();
  /** Of two people who hide their hands, the one who is looking. */
  #looking = -1;
  /** The last round whose war the player has finished looking at. */
  #warSeen = 0;
  /** What a screen reader has yet to be told. @type {string[]} */
  #untold = [];
  /** The turn that it was last told of. */
  #toldOf = "";

  start() {
    this.aids.append(this.#hintButton);
    this.panels[0].element.append(this.aids);
    this.reactions.weigh = (round) => byCoins(round, this.moment.treasure);
    super.start();
    // The worker is slow to start, so it does that while the player looks at the cards.
    askWorker("presets");
  }

  /** @param {Position} position */
  #momentAt(position) {
    return momentOf(position, (number) => this.match.roundAt(number));
  }

  /** The cards that a seat began with. After a deal at random, only both seats' together are right. @param {number} seat */
  armyOf(seat) {
    return this.match.rules.deck.filter((card) => /[DHR]$/.test(card) === (seat === 0));
  }

  /**
   * Awaited once a chosen pair has met: at the declaration of a war, or at a verdict before the coins fly.
   * @type {(moment: TreasureMoment, motion: Motion) => Promise<void>}
   */
  async afterLaying(_moment, _motion) {}

  /** Whether a seat's cards are chosen on this device. @param {number} seat */
  isChosenHere(seat) {
    return !this.match.isReplay && this.match.here.includes(seat);
  }

  /** A card that was chosen here, until the server has stored it. */
  get unsent() {
    const unsent = this.match.online?.unsent;
    return unsent && "card" in unsent && unsent.move === this.moment.moves + 1 ? unsent.card : "";
  }

  /** Whether a war lies open that someone else's lead would sweep away before the player has looked at it. */
  get isHeldAtWar() {
    const { moment, match } = this;
    const isWar = showsVerdict(moment) && moment.last?.layings.length !== 1 && this.#warSeen < moment.round;
    return isWar && match.you !== 0 && !this.isChosenHere(moment.turn) && match.next !== undefined;
  }

  get isNextDue() {
    return !this.isHeldAtWar;
  }

  get readingTime() {
    const { moment, match } = this;
    const isWatchedWar = moment.last?.layings.length !== 1 && match.you === 0;
    const pause = showsVerdict(moment) ? (isWatchedWar ? "watchedWar" : "round") : match.isReplay ? "replayed" : "move";
    return READING_MS[pause] / this.speed;
  }

  get round() {
    return this.shown.moves > 0 ? this.shown.round + Number(!showsVerdict(this.shown)) : 0;
  }

  get title() {
    const { match, shown, round } = this;
    if (match.isReplay)
      return {
        detail: shown.moves > 0 ? t("replay.move-of", { move: shown.moves, moves: match.moves.length }) : undefined,
      };
    const remark = match.saved?.origin === "retry" ? t("tactics.retry") : match.aided && t("tactics.aided");
    const day = match.deal && dayOfGame(match.deal);
    const dayName = !day ? undefined : day === today() ? t("shelf.daily") : formatDay(day);
    return {
      name: challengeTitle(match.saved) ?? dayName,
      detail: remark ? `${t("bar.round", { round: Math.max(round, 1) })} · ${remark}` : undefined,
    };
  }

  get status() {
    const { match, moment } = this;
    const { round, led, turn, piles, held } = moment;
    return spoken([
      t("bar.round", { round: round + Number(turn >= 0) }),
      scoreSpeech(match, moment),
      turn >= 0 && moment.treasure && pursesSpeech(moment.treasure),
      turn >= 0 && t("tactics.left", { n: piles[turn] + held[turn] }),
      led && turn >= 0 && moveSpeech(match, 1 - turn, led),
      turnWords(match, moment),
    ]);
  }

  /** @param {number} seat */
  asideOf(seat) {
    const { result, piles, held, treasure } = this.shown;
    if (treasure) {
      const n = treasure.goal - treasure.coins[seat];
      return super.asideOf(seat) || (result || n <= 0 ? "" : t("treasure.to-go", { n }));
    }
    const n = result || seat !== this.match.near ? 0 : piles[seat] + held[seat];
    return super.asideOf(seat) || (n > 0 ? t("tactics.left", { n }) : "");
  }

  refresh() {
    const { match } = this;
    const isPlaying = match.here.length > 0 && match.isDealt && !this.moment.result;
    this.#hintButton.classList.toggle("unused", !isPlaying || !match.transport.advise);
    setText(this.#hintButton.children[1], t("tactics.hint"));
    super.refresh();
  }

  draw() {
    const { match } = this;
    const moment = this.#momentAt(match.position);
    if (moment.moves !== this.moment.moves) this.#looking = -1;
    this.moment = moment;
    this.choice = undefined;
    this.#warSeen = moment.round;
    this.#untold = moment.moves > 0 ? [restingLine(match, moment).title, scoreSpeech(match, moment)] : [];
    this.view.seat(match);
    this.show(moment, Motion.instant());
    if (moment.wars > 0) this.reactions.seeWar(SEATS, false);
  }

  deal() {
    const isTossed = valueIn(this.match.rules, "lead") === "toss";
    this.view.deal(this.motion);
    if (isTossed) this.view.toss(this.moment.turn, this.motion);
    this.reactions.greet();
    this.pauseFor(isTossed ? TOSS_MS : 2 * DEAL_MS);
    sound("deal");
  }

  /** Whether a seat's cards are face up. @param {number} seat */
  #isOpen(seat) {
    if (!this.match.isShared) return this.match.isReplay || this.isChosenHere(seat);
    return this.match.notes.hands === "open" || seat === this.#looking;
  }

  /** @type {(moment: TreasureMoment, motion: Motion, keepsSecrets?: boolean) => void} */
  show(moment, motion, keepsSecrets = false) {
    const { cards: choices, raised, hinted } = this.choice ?? {};
    const open = SEATS.map((seat) => this.#isOpen(seat));
    this.shown = moment;
    this.view.show(moment, { open, choices, raised, hinted, keepsSecrets }, motion);
    this.refresh();
  }

  /** Keeps sentences for the announcement that is made when the table next waits. @param {string[]} sentences */
  log(...sentences) {
    this.#untold.push(...sentences);
  }

  async showNext() {
    const { match, moment } = this;
    const target = this.#momentAt(/** @type {Position} */ (match.next));
    const after = momentAfter(moment, target, match.moves);
    this.choice = undefined;
    // A hidden hand closes with every move, so that both players can look at how it turns out.
    this.#looking = -1;
    this.view.offer();
    if (after) await animateMove(this, moment, after);
    this.moment = after ?? target;
    if (this.moment.moves === target.moves) match.advanceRound();
    if (!after) this.draw();
  }

  showWaiting() {
    const { match, view } = this;
    if (!match.next) this.moment = this.#momentAt(match.position);
    const { moment, unsent } = this;
    const isDue = this.isChosenHere(moment.turn) && this.#isOpen(moment.turn) && !unsent && !match.next;
    if (!isDue) this.choice = undefined;
    else if (this.choice?.moves !== moment.moves) this.choice = new Choice(match.rules, moment);
    if (this.choice) this.pauseFor(0);
    const motion = new Motion(this.speed);
    this.show(unsent ? withCardLaid(moment, unsent) : moment, motion);
    view.say(promptOf(this), motion);
    view.teach(this.#advice);
    view.offer(gateOf(this));
    view.lendFocus(this.choice?.seat ?? -1);
    if (moment.turn >= 0 && !showsVerdict(moment) && !match.isReplay)
      this.panelOf(moment.turn).portrait.feel("thinking");
    this.#announceTurn();
  }

  #announceTurn() {
    const { moment, match } = this;
    const turn = `${moment.moves} ${moment.turn}`;
    const isUnfinished = match.seats[moment.turn]?.kind === "computer" && !match.isReplay && !this.isHeldAtWar;
    if ((turn === this.#toldOf && this.#untold.length === 0) || isUnfinished || this.unsent) return;
    this.#toldOf = turn;
    const next = moment.result ? outcomeOf(match, moment.result) : turnWords(match, moment);
    const purses = !moment.result && moment.treasure && pursesSpeech(moment.treasure);
    this.announce(spoken([...this.#untold.splice(0).filter((told) => told !== next), next, purses, this.#advice]));
  }

  #announcePrompt() {
    const { title, note } = promptOf(this);
    this.announce(spoken([title, note]));
  }

  get #person() {
    return this.match.seats[this.moment.turn]?.person ?? 0;
  }

  get #lesson() {
    const { choice, moment } = this;
    // A lesson lies over the caption, which must first tell a war's outcome, or in Tactics any round's.
    if (showsVerdict(moment) && (moment.last?.wars || (!moment.treasure && moment.round > 1))) return undefined;
    return choice && lessons.due(this.#person, choice.cards, moment);
  }

  /** The reason for the hint while its card is raised, or with no card raised a lesson. */
  get #advice() {
    const { raised, hinted, why, isWarned } = this.choice ?? {};
    const sentence = isWarned ? undefined : raised ? raised === hinted && why : this.#lesson;
    return sentence ? t(sentence.key, sentence.values) : "";
  }

  /** Turns up the hand of one of two people on this device. @param {number} seat -1 closes it again. */
  look(seat) {
    this.motion.hurry();
    this.#looking = seat;
    this.#rapidTaps.begin();
    this.rest();
  }

  /** A tap on nothing in particular completes what is being shown, or puts back a raised card or a hidden hand. */
  press() {
    const { choice, match } = this;
    if (!choice) this.#rapidTaps.begin();
    if (this.isHolding || !this.takesTap()) return;
    if (choice) return this.keys.Escape();
    if (this.isHeldAtWar) this.#warSeen = this.moment.round;
    if (match.next || match.isReplay) this.moveOn();
  }

  /** @type {Table["actionOf"]} */
  actionOf(event) {
    const number = Number(/^(?:Digit|Numpad)([1-6])$/.exec(event.code)?.[1]);
    // The replay's slider has its own use for the arrows.
    if (event.target instanceof HTMLInputElement && event.code.startsWith("Arrow")) return undefined;
    return number ? () => this.#raiseAt(number - 1) : super.actionOf(event);
  }

  /** @param {1 | -1} by */
  #raiseNext(by) {
    if (this.match.isReplay) return this.controls.step(by);
    const { cards = [], raised } = this.choice ?? {};
    const index = cards.findIndex(({ id }) => id === raised);
    this.#raiseAt(((index < 0 ? Math.min(by, 0) : index + by) + cards.length) % cards.length);
  }

  /** @param {number} index */
  #raiseAt(index) {
    const card = this.choice?.cards[index]?.id;
    if (!card) return;
    this.raise(card);
    this.view.sideOf(this.moment.turn).hand.focus(card);
  }

  /** @param {string} card Or none. */
  raise(card) {
    const { choice } = this;
    if (!choice || (card && !choice.find(card)) || (choice.raised === card && !choice.isWarned)) return;
    this.motion.hurry();
    Object.assign(choice, { raised: card, isWarned: false });
    this.rest();
  }

  /** The first tap raises a card, and the second plays it. @param {string} card */
  tap(card) {
    const { choice } = this;
    if (!choice) return this.press();
    if (!this.#rapidTaps.takes() && choice.raised === card && !choice.isWarned) return this.drop(card, true);
    this.raise(card);
    if (choice.raised === card) this.#announcePrompt();
  }

  /** @type {(card: string, by: { x: number, y: number }) => void} */
  drag(card, by) {
    this.raise(card);
    if (this.choice?.raised === card) this.view.drag(card, by);
  }

  /** @type {(card: string, isPlayed: boolean) => void} */
  drop(card, isPlayed) {
    const [chosen, lesson] = [this.choice?.find(card), this.#lesson];
    if (!chosen) return;
    if (!isPlayed) return this.rest();
    if (lesson) lessons.pass(this.#person, lesson, this.moment);
    this.#rapidTaps.begin();
    sound("snap");
    this.match.play(chosen.card);
  }

  /** Raises the card to play, and says why. Where that forfeits a trophy, the first tap only says so. */
  async hint() {
    const { choice, match } = this;
    if (!choice || this.#rapidTaps.takes()) return;
    if (costOfHint(match) && !choice.isWarned) {
      choice.isWarned = true;
      this.#rapidTaps.begin();
      this.rest();
      return this.#announcePrompt();
    }
    const { card, why } = (await match.hint()) ?? {};
    if (!card || this.choice !== choice || this.isClosed) return;
    Object.assign(choice, { hinted: card, why, raised: card, isWarned: false });
    this.rest();
    this.view.sideOf(choice.seat).hand.focus(card);
    this.announce(spoken([t("tactics.hint.spoken", { card: cardName(card) }), this.#advice]));
    sound("star");
  }
}
