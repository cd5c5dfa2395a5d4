// The scenes of a round, in the order and at the pace a player sees them.
import { t } from "../lib/i18n.js";
import { clearFrame, fightersIn, layingFrame, seatsOf, verdictFrame } from "./frames.js";
import { Motion, rippleMs, TURN_MS } from "./motion.js";
import { biggerQuestion, rankName, verdictLine, verdictSpeech, warLine, warSpeech } from "./narration.js";
import { play } from "./sound.js";

/** @import { Match } from "../games/match.js" */
/** @import { Audience } from "./audience.js" */
/** @import { Stage } from "./stage.js" */

const RECYCLE_MS = 520;
const REACTION_MS = 120;
const BREATH_MS = 10;
const DEAL_MS = 190;
const SUSPENSE_MS = 480;

/** One round of one match, played out on the stage. */
export class Scene {
  /**
   * @param {{ stage: Stage, match: Match, audience: Audience }} theatre
   * @param {Round} round
   * @param {Motion} motion
   */
  constructor({ stage, match, audience }, round, motion) {
    this.stage = stage;
    this.match = match;
    this.audience = audience;
    this.round = round;
    this.motion = motion;
    this.before = match.position;
  }

  /** @param {Parameters<typeof layingFrame>[2]} moment */
  #show(moment) {
    this.stage.show(layingFrame(this.before, this.round, moment), this.motion);
  }

  /** @param {Parameters<typeof play>[0]} effect */
  #play(effect) {
    this.motion.soon(() => !this.motion.isHurried && play(effect));
  }

  /**
   * Brings back the captured piles that are needed for a laying's next card.
   * @param {number} laying
   * @param {number} dealt
   */
  async #recycle(laying, dealt) {
    const seats = seatsOf(this.round).filter((seat) => this.round.layings[laying].recycled[seat] === dealt);
    if (seats.length === 0) return;
    if (laying === 0) {
      this.stage.show(clearFrame(this.before, this.stage.waitingSeats), this.motion);
      await this.motion.waitForMovement(300);
    }
    const how = this.match.rules.houseRules.find(({ key }) => key === "recycle")?.value;
    const line = laying === 0 ? { title: "" } : warLine(this.match, this.round, laying);
    const note = t(`recycle.${how}${seats.length > 1 ? ".several" : ""}`, { n: this.before.captured[seats[0]] });
    this.stage.say({ ...line, note }, this.motion);
    for (const seat of seats) this.stage.cards.recycle(seat, this.motion, RECYCLE_MS);
    this.#play("shuffle");
    await this.motion.waitForMovement(RECYCLE_MS);
  }

  /**
   * Turns the cards that fight: the opening flip, or a war's deciders.
   * @param {number} laying
   */
  async turn(laying) {
    // The engine and the save have just had their share of this frame.
    await this.motion.waitForMovement(BREATH_MS);
    if (laying === 0) {
      this.stage.say({ title: "" }, this.motion);
      await this.#recycle(0, 0);
    }
    this.#show({ laying, turned: true });
    this.#play("snap");
    await this.motion.waitForMovement(TURN_MS + 60);
  }

  /**
   * Lays a war's cards one by one, and stops with the deciders face down.
   * @param {number} laying
   */
  async declareWar(laying) {
    this.stage.say(warLine(this.match, this.round, laying), this.motion);
    this.motion.soon(() => play("war"));
    this.motion.soon(() => this.stage.announce(warSpeech(this.match, this.round, laying)));
    this.motion.soon(() => this.audience.seeWar(this.round, laying), REACTION_MS);
    await this.motion.wait(SUSPENSE_MS);
    const size = Math.max(...this.round.layings[laying].cards.map((cards) => cards.length));
    for (let dealt = 0; dealt < size; dealt++) {
      this.#show({ laying, dealt });
      await this.motion.wait(DEAL_MS);
      await this.#recycle(laying, dealt);
      this.#play("snap");
    }
    this.#show({ laying });
    this.stage.say(warLine(this.match, this.round, laying), this.motion);
    await this.motion.waitForMovement(DEAL_MS);
  }

  /**
   * Has a child pick the highest card.
   * @param {number} laying
   * @returns {Promise<void>}
   */
  askWhichIsBigger(laying) {
    const { showing } = this.round.layings[laying];
    const choices = fightersIn(this.round, laying).map((seat) => ({ seat, rank: rankName(showing[seat]) }));
    const { title, spoken } = biggerQuestion(choices.map(({ rank }) => rank));
    const hasOnlyPips = choices.every(({ seat }) => /^\d/.test(showing[seat]));
    const again = t(hasOnlyPips ? "bigger.again" : "bigger.look");
    this.stage.say({ title, war: laying > 0 }, this.motion);
    this.stage.announce(spoken);
    return new Promise((resolve) => {
      this.stage.ask(choices, (seat) => {
        if (seat === this.round.winner - 1) {
          resolve();
          return true;
        }
        this.stage.cards.nudge([seat], new Motion(1));
        this.stage.say({ title, note: again, war: laying > 0 }, this.motion);
        this.stage.mention(again);
        play("again");
        return false;
      });
    });
  }

  /** Marks the winner and, after a war, turns over what was won. */
  async giveVerdict() {
    const { round, match, stage, motion } = this;
    const response = this.audience.seeVerdict(round);
    const isGoodNews = match.you === 0 || match.you === round.winner;
    stage.show(verdictFrame(round, false), motion);
    if (round.wars > 0) motion.soon(() => play(isGoodNews ? "warWon" : "warLost"));
    else if (isGoodNews) motion.soon(() => play("take"));
    stage.say(verdictLine(match, round), motion);
    motion.soon(() => stage.announce(verdictSpeech(match, round, response.spoken)));
    if (round.wars === 0) return motion.soon(response.show, REACTION_MS);
    await motion.wait(SUSPENSE_MS);
    const spoils = verdictFrame(round, true);
    stage.show(spoils, motion);
    await motion.waitForMovement(Math.max(SUSPENSE_MS, ...spoils.cards.map((card) => rippleMs(card) + TURN_MS)));
    motion.soon(response.show);
  }
}
