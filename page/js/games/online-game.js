import { CAST } from "../art/cast.js";
import { engineReady } from "../engine/loader.js";
import { hasMessage, t } from "../lib/i18n.js";
import { taskQueue } from "../lib/queue.js";
import { retryPause } from "../lib/retry.js";
import { ApiError, gamePath, isRefusal, isTemporary } from "./api-error.js";
import { OnlineState } from "./online-state.js";
import { waysOn } from "./online-status.js";

/**
 * @typedef {{ round?: number, move?: number, card?: string }} Move A flip has a round, and a chosen move a number.
 * @typedef {object} TableListener
 * @property {(mustRedraw: boolean) => void} change The table is redrawn if its seats changed or the game went back.
 * @property {(seat: number, reaction: string) => void} reaction
 */

/** @type {GameListener} */
const IGNORE = { view() {}, reaction() {}, lost() {} };

/** An online game on the table: it follows the server, sends this device's moves, and says who is there. */
export class OnlineGame extends OnlineState {
  /** Called when the player tries to move and cannot. */
  onBlocked = () => {};
  /** The move that is on its way, until the server has it. @type {Move | undefined} */
  unsent;
  /** @type {TableListener | undefined} */
  #table;
  /** @type {{ close(): void }[]} */
  #connections = [];
  #isClosed = false;
  /** The code of the failure that holds the game up, if any. */
  #failure = "";
  /** Views are taken in one at a time, because one may have to wait for missing rounds. */
  #inTurn = taskQueue();

  /** The seat's own are those of a game that was made before the server kept them. */
  get options() {
    return { ...this.seat.options, ...this.view.options };
  }

  get ways() {
    return waysOn(this);
  }

  /** What the table cannot say by itself, and the player must be shown unasked; empty if nothing. */
  get news() {
    const { status, view } = this;
    if (view.room && view.state === "invited") return "";
    if (status === "playing") return view.droppable.includes(true) ? "kept-waiting" : "";
    return status === "watching" || status === "over" ? "" : status;
  }

  /** @returns {Sitter[]} */
  get sitters() {
    const { view, faces } = this;
    return this.players.map((player, seat) => {
      const sitter = { ...this.library.people.sitter(player), hasLeft: view.left[seat] };
      if (!view.seated[seat]) return { ...sitter, kind: /** @type {const} */ ("empty") };
      if (sitter.kind === "computer") return sitter;
      // Everyone is shown as the others see them, but no person may pass for a character.
      const face = CAST.some(({ id }) => id === faces[seat]) ? "" : faces[seat] || sitter.face;
      return { ...sitter, face, name: view.players[seat] };
    });
  }

  /** A few words on each seat's connection. */
  get presence() {
    const { view } = this;
    return this.sitters.map(({ kind }, seat) => {
      const offersRematch = view.rematch?.state === "offered" && view.rematch.by === seat + 1;
      if (kind === "friend" && offersRematch) return t("presence.rematch");
      if (view.result) return "";
      if (view.left[seat]) return t("presence.left");
      if (view.absent?.[seat]) return t("presence.absent");
      if (kind === "here" || kind === "computer") return "";
      if (kind === "empty") return t(view.reserved[seat] ? "presence.asked" : "presence.empty");
      return t(`presence.${view.flipped[seat] ? "flipped" : view.present[seat] ? "here" : "away"}`);
    });
  }

  /** @returns {Line | undefined} What the table says before round 1, unless this device is playing. */
  get opening() {
    const { status, view } = this;
    if (status === "playing") return undefined;
    if (status === "watching") return { title: t("start.watching") };
    if (view.state !== "invited") return { title: t(`online.${status}`) };
    if (view.room) return { title: t("friend.wait.room") };
    return { title: t(view.seated.length > 2 ? "friend.wait.many" : "friend.wait"), note: t("friend.wait.note") };
  }

  /** What keeps the game from going on; empty if nothing. */
  get obstacle() {
    if (this.isGone) return t("obstacle.gone");
    return (
      this.#failure && t(hasMessage(`obstacle.${this.#failure}`) ? `obstacle.${this.#failure}` : "obstacle.server")
    );
  }

  /** Whether a room has stopped waiting for this player, and plays their cards. */
  get isAbsent() {
    return !this.view.result && Boolean(this.view.absent?.[this.you - 1]);
  }

  comeBack() {
    return this.act("seat", { pledge: this.chairs[0].pledge });
  }

  /** The chairs here whose move the server waits for. */
  get #awaited() {
    return this.chairs.filter(({ seat }) => this.view.waiting[seat]);
  }

  /** @param {TableListener} table */
  connect(table) {
    const { server, view, seat, chairs } = this;
    this.#table = table;
    this.#connections = [
      server.follow(view.id, seat.token || undefined, {
        view: (next) => this.receive(next),
        reaction: (from, reaction) => hasMessage(`reaction.${reaction}`) && table.reaction(from, reaction),
        lost: (error) => {
          this.#noteFailure(error);
          this.#tell();
        },
      }),
      // The server sees a seat at the table only while that seat's own token follows the game.
      ...chairs.slice(1).map(({ token }) => server.follow(view.id, token, IGNORE)),
    ];
  }

  close() {
    this.#isClosed = true;
    this.#table = undefined;
    for (const connection of this.#connections) connection.close();
  }

  /**
   * Takes in a view, from the socket or from an answer.
   * @param {GameView} view
   * @returns {Promise<void>}
   */
  receive(view, failures = 0) {
    return this.#inTurn(async () => {
      if (this.#isClosed) return;
      const { view: before, rewinds } = this;
      try {
        await this.take(view);
        this.#failure = "";
      } catch (error) {
        if (isTemporary(error)) setTimeout(() => this.receive(view, failures + 1), retryPause(failures));
        this.#noteFailure(error);
      }
      const { state, seated, round, moves = [] } = this.view;
      const hasRewound = this.rewinds > rewinds;
      const hasArrived = round >= (this.unsent?.round ?? Infinity) || moves.length >= (this.unsent?.move ?? Infinity);
      // In a game with choices a flip only asks for the deal, so no round is played when it arrives.
      const isDealt = this.unsent?.round !== undefined && Boolean(this.view.view);
      if (hasRewound || hasArrived || isDealt || this.#awaited.length === 0) this.unsent = undefined;
      const isNewlyCancelled = state === "cancelled" && before.state !== "cancelled";
      this.#tell(hasRewound || isNewlyCancelled || seated.join() !== before.seated.join());
      // In a room the secret goes without a tap, since a player who never sent it would lose the game to a character.
      if (this.view.room && !this.view.dealt && this.status === "playing") this.flip();
    });
  }

  #tell(mustRedraw = false) {
    this.#table?.change(mustRedraw);
    this.library.changed();
  }

  /** @param {unknown} error */
  #noteFailure(error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "not-found") this.expire();
    // Any other refusal means that the game has moved on, which the next view shows.
    else if (error.isTemporary || error.code === "damaged") this.#failure = error.code;
  }

  /** Flips for everyone here who is awaited. In a game with choices, this only asks for the deal. */
  async flip() {
    // The secret leaves this device only once every pledge is fixed, stored, and checked by its own engine.
    await engineReady();
    if (this.isAbsent) await this.comeBack().catch((error) => this.#noteFailure(error));
    if (!this.view.view && this.#mayMove()) await this.#start({ round: this.view.round + 1 });
  }

  /** @param {string} card A card, or another of the legal moves. */
  async play(card) {
    const { view, moves = [] } = this.view;
    if (view?.legal?.includes(card) && this.#mayMove()) await this.#start({ move: moves.length + 1, card });
  }

  #mayMove() {
    if (this.view.result || this.status === "watching") return false;
    if (this.status === "playing" && (this.unsent || this.#awaited.length === 0)) return false;
    if (this.status === "playing" && this.holdToPledges()) return true;
    this.onBlocked();
    return false;
  }

  /** @param {Move} move */
  #start(move) {
    this.unsent = move;
    this.#table?.change(false);
    return this.#send(move, 0);
  }

  /**
   * Sends a move until the server has it. It resolves after the first try, and repeating one changes nothing.
   * @type {(move: Move, failures: number) => Promise<void>}
   */
  async #send(move, failures) {
    if (this.#isClosed || this.unsent !== move) return;
    try {
      for (const { token, secret } of this.#awaited)
        await this.post(move.card ? "play" : "flip", move.round === 1 ? { ...move, secret } : move, token);
    } catch (error) {
      if (isTemporary(error)) setTimeout(() => this.#send(move, failures + 1), retryPause(failures));
      else if (this.unsent === move) this.unsent = undefined;
      this.#noteFailure(error);
      this.#tell();
    }
  }

  /**
   * Acts from a seat, and takes in the view that answers.
   * @param {string} action
   * @param {object} body
   */
  async post(action, body, token = this.seat.token) {
    const answer = await this.server.call(gamePath(this.view.id, `/${action}`), { token, body });
    // Only the socket's views are in order about who is present, so an answer counts only if it is newer.
    if (answer.version > this.view.version) await this.receive(answer);
  }

  /**
   * Acts from a seat. If the server refuses because the game has moved on, the table is shown how.
   * @param {string} action
   * @param {object} [body]
   * @param {string} [token]
   */
  async act(action, body = {}, token = undefined) {
    try {
      await this.post(action, body, token);
    } catch (error) {
      if (!(error instanceof ApiError) || error.isTemporary) throw error;
      await this.receive(await this.server.call(gamePath(this.view.id), { token: this.seat.token }));
      if (!isRefusal(error, "game-over")) throw error;
    }
  }

  /**
   * A reaction that does not arrive is not worth a message.
   * @param {string} reaction
   */
  async react(reaction) {
    await this.post("react", { reaction }).catch(() => {});
  }
}
