import { nextWar } from "../engine/engine.js";
import { whenAnswerable } from "../engine/loader.js";

/**
 * One game of any kind, and how far a table has shown it. The transport under it knows where the game really
 * stands: on this device, in a replay or on a server. A game is a row of positions, one after each round, or
 * in a game with choices one after each move.
 */
export class Match {
  /** The position that the player has been shown. @type {Position} */
  position;
  /** The one after it, once that may be shown. @type {Position | undefined} */
  next;
  /** How many layings of the next round have been turned. */
  step = 0;
  /** How many rounds were shown on the table rather than skipped. */
  turned;
  /** Whether a hint was taken. */
  aided;
  /** What a table keeps with the game, such as a child's answers. The record gets a copy. */
  notes;
  /** Called when anything changes but `position`. */
  onChange = () => {};
  /** Called when the table must be drawn anew, because the position has jumped or the players have changed. */
  onJump = () => {};
  /** @type {(seat: number, reaction: string) => void} */
  onReaction = () => {};
  onSave = () => {};
  /** Counts requests, so that of those that wait for the engine only the latest is carried out. */
  #requestId = 0;

  /** @param {Transport} transport */
  constructor(transport) {
    const { round, step, turned, aided, notes } = transport.progress;
    this.transport = transport;
    this.rules = transport.rules;
    /** How the game wants to be shown; links carry it. */
    this.options = transport.options;
    this.online = transport.online;
    this.turned = turned;
    this.aided = aided;
    this.notes = notes;
    this.position = this.place(this.rules.hasChoices ? transport.latest : round, step);
    transport.connect(this);
  }

  /** The save of a game on this device. */
  get saved() {
    return this.transport.saved;
  }

  get isReplay() {
    return !this.online && !this.saved;
  }

  /** Whether one person plays against characters, with no server. */
  get isSolo() {
    return !this.online && !this.isReplay && this.here.length === 1;
  }

  /** Whether several people play on this device, with no server. */
  get isShared() {
    return !this.online && !this.isReplay && this.here.length > 1;
  }

  /** Whether this device only looks on at an online game. */
  get isWatching() {
    return Boolean(this.online && (this.you === 0 || this.online.status === "left" || this.isOut));
  }

  /** Whether the game goes on although nobody here has a card left. */
  get isOut() {
    const { cards, result } = this.position;
    return !this.isReplay && !result && cards.length > 2 && this.here.every((seat) => cards[seat] === 0);
  }

  /** Whether every seat is taken, and there are cards to show. */
  get isDealt() {
    return this.seats.every(({ kind }) => kind !== "empty") && (!this.rules.hasChoices || "views" in this.position);
  }

  get isBegun() {
    return this.position.index + this.step > 0;
  }

  /** The player who is called "you", or 0. */
  get you() {
    return this.online?.you ?? (this.isSolo ? this.here[0] + 1 : 0);
  }

  get seats() {
    return this.transport.seats;
  }

  /** The seats of the people at this device. */
  get here() {
    return this.seats.flatMap(({ kind }, seat) => (kind === "here" ? [seat] : []));
  }

  /** The seat at the bottom of the screen. */
  get near() {
    return this.online?.you ? this.online.you - 1 : (this.here[0] ?? 0);
  }

  /** Empty where a player chose none. */
  get names() {
    return this.seats.map(({ name }) => name);
  }

  /** The deal, if this device knows it yet. */
  get deal() {
    return this.transport.deal;
  }

  /** The moves chosen so far, shown here or not. */
  get moves() {
    return this.transport.moves;
  }

  /** What vouches for the deal until the seed is shown. */
  get fingerprint() {
    return this.transport.fingerprint;
  }

  /** Games won by each seat, this one included. */
  get series() {
    return this.transport.series ?? this.seats.map(() => 0);
  }

  /** Whether the result belongs in the record. */
  get counts() {
    return Boolean(this.transport.counts);
  }

  /** Who has flipped for a round that the server has yet to play. */
  get flipped() {
    return (!this.next && this.transport.flipped) || this.position.cards.map(() => false);
  }

  /** The index of the last position. Not for an online game, whose future is secret. */
  get length() {
    return this.transport.at(Number.POSITIVE_INFINITY).index;
  }

  /** A round that has been shown. @param {number} number */
  roundAt(number) {
    return this.transport.roundAt(number);
  }

  /** Every round up to the position. */
  shownRounds() {
    return Array.from({ length: this.position.round }, (_, i) => this.roundAt(i + 1));
  }

  /**
   * Moves without saving or telling the table.
   * @param {number} index
   * @param {number} step
   */
  place(index, step) {
    const position = this.transport.at(index);
    const next = step > 0 || position.index < this.transport.latest ? this.transport.after(position) : undefined;
    this.position = position;
    this.step = Math.min(step, (next?.last?.layings.length ?? 1) - 1);
    this.next = next;
    return position;
  }

  /** Begins whatever goes on by itself, such as a character's first move. */
  start() {
    return this.transport.start?.();
  }

  /** @param {() => void} action Done at once, unless it needs an engine that is still downloading. */
  #request(action) {
    const id = ++this.#requestId;
    whenAnswerable(() => id === this.#requestId && action());
  }

  /** Asks for the next position, where that takes no choice; onChange follows. */
  flip() {
    if (this.online) return this.rules.hasChoices && this.isDealt ? undefined : this.online.flip();
    this.#request(() => {
      this.next = this.transport.after(this.position);
      if (this.next) this.onChange();
    });
  }

  /**
   * Makes a move for the person whose turn it is. It does nothing if the game has moved on from the position.
   * @param {string} move
   */
  async play(move) {
    const isLegal = this.position.views?.some(({ legal }) => legal?.includes(move));
    if (isLegal && !this.next) await this.transport.play?.(move);
  }

  /** The move to advise, and why. Asking marks the game, whether or not the answer is waited for. */
  async hint() {
    this.aided = true;
    this.save();
    return this.transport.advise?.();
  }

  /** Notes that one more laying was turned, and ended in a tie. */
  advanceStep() {
    this.step++;
    this.save();
  }

  /** Notes that the way to the next position was shown to its end. */
  advanceRound() {
    if (!this.next) return;
    this.turned += this.next.round - this.position.round;
    this.position = this.next;
    this.step = 0;
    this.next = this.position.index < this.transport.latest ? this.transport.after(this.position) : undefined;
    this.save();
  }

  /** @param {number} index */
  jumpTo(index) {
    this.#request(() => {
      this.place(Math.max(index, 0), 0);
      this.save();
      this.onJump();
    });
  }

  finish() {
    if (!this.online) this.jumpTo(Number.POSITIVE_INFINITY);
  }

  /** Jumps to the round before the next war and flips, or returns false during a war or after the last. */
  skipToWar() {
    if (this.step > 0) return false;
    let hasWar = true;
    this.#request(() => {
      const war = nextWar(/** @type {Deal} */ (this.deal), this.position.round);
      hasWar = war > this.position.round && this.roundAt(war).wars > 0;
      if (!hasWar) return;
      this.jumpTo(war - 1);
      this.flip();
    });
    return hasWar;
  }

  /** @param {object} notes Replace those of the same names. */
  note(notes) {
    this.notes = { ...this.notes, ...notes };
    this.save();
  }

  save() {
    this.transport.save?.();
    this.onSave();
  }

  close() {
    this.#requestId++;
    Object.assign(this, { onChange() {}, onJump() {}, onSave() {} });
    this.transport.close?.();
  }
}
