import { describeRules } from "../engine/engine.js";
import { t } from "../lib/i18n.js";

/**
 * What the table needs of a game, whether it is played here or on a server.
 * @abstract
 */
export class Match {
  /** The player who is called "you", or 0. */
  you = 0;
  /** The position that the player has been shown. @type {Position} */
  position;
  /** The position after the next round, once that round may be shown. @type {Position | undefined} */
  next;
  /** How many layings of the next round have been turned. */
  step = 0;
  /** Who has flipped for the next round. */
  flipped = [false, false];
  /** Whether the result belongs in the record. */
  counts = false;
  /** What vouches for the deal until the seed is shown. */
  fingerprint = "";
  /** Called when anything but the position changes. */
  onChange = () => {};
  /** @type {(seat: number, reaction: string) => void} */
  onReaction = () => {};
  /** Called when the position changes by other means than a round being shown. */
  onJump = () => {};

  /**
   * @param {"computer" | "two" | "replay" | "online"} mode
   * @param {string} rules
   * @param {Position} position
   */
  constructor(mode, rules, position) {
    this.mode = mode;
    this.rules = describeRules(rules);
    this.position = position;
  }

  /** The seat at the bottom of the screen. */
  get near() {
    return Math.max(this.you - 1, 0);
  }

  /** @returns {string[]} The names that players chose; empty where they chose none. */
  get names() {
    return ["", ""];
  }

  /** @returns {Deal | undefined} The deal, if this device knows it yet. */
  get deal() {
    return undefined;
  }

  /** @returns {number[]} Games won by each seat, this one included. */
  get series() {
    return [0, 0];
  }

  /** @returns {string[]} A few words on each player's connection. */
  get presence() {
    return ["", ""];
  }

  /** @returns {Line} What the table says before the first round. */
  get opening() {
    return { title: t("start.title"), note: t("start.note") };
  }

  /** @returns {string} What keeps the game from going on, if anything. */
  get obstacle() {
    return "";
  }

  /**
   * A round that has been shown.
   * @param {number} _number
   * @returns {Round}
   */
  roundAt(_number) {
    throw new TypeError("abstract");
  }

  /** Every round up to the position. */
  shownRounds() {
    return Array.from({ length: this.position.round }, (_, i) => this.roundAt(i + 1));
  }

  /**
   * The card that last won a round for a seat, up to the given round.
   * @param {number} seat
   * @param {number} upTo
   */
  lastWinningCard(seat, upTo) {
    for (let number = upTo; number > 0; number--) {
      const { winner, layings } = this.roundAt(number);
      if (winner === seat + 1) return layings.at(-1)?.showing[seat];
    }
  }

  /** Asks for the next round; onChange follows. */
  flip() {}

  /** Notes that one more laying was turned, and ended in a tie. */
  advanceStep() {
    this.step++;
    this.save();
  }

  /** Notes that the next round was shown to its end. */
  advanceRound() {
    this.position = this.next ?? this.position;
    this.next = undefined;
    this.step = 0;
    this.save();
  }

  save() {}

  close() {
    this.onChange = () => {};
    this.onJump = () => {};
  }
}
