import { retryPause } from "../lib/retry.js";
import { gamePath } from "./api-error.js";
import { LongPoll } from "./long-poll.js";

/** The server pings about every 20 seconds. */
const SILENCE_MS = 50_000;
const OPENING_MS = 10_000;
/** Some proxies neither pass a socket nor refuse it, so polling begins after this long. */
const SLOW_OPENING_MS = 2000;

/** A game's live views. It reconnects by itself, and polls for as long as no socket will open. */
export class Connection {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {LongPoll | undefined} */
  #poll;
  #timers = { socket: 0, poll: 0 };
  #failures = 0;
  #closing = new AbortController();

  /**
   * @param {Server} server
   * @param {string} id
   * @param {string | undefined} token
   * @param {GameListener} listener
   */
  constructor(server, id, token, listener) {
    this.server = server;
    this.id = id;
    this.token = token;
    this.listener = listener;
    // A phone that wakes up holds a socket that only looks alive.
    const { signal } = this.#closing;
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    addEventListener("online", () => this.#connect(), { signal });
    addEventListener("offline", () => this.#retry(true), { signal });
    this.#connect();
  }

  #hangUp() {
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #connect() {
    this.#hangUp();
    const address = this.server.url(gamePath(this.id, "/live")).replace(/^http/, "ws");
    this.#socket = new WebSocket(address, this.token ? ["war.v1", `bearer.${this.token}`] : ["war.v1"]);
    this.#socket.onclose = () => this.#retry();
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#timers.socket = setTimeout(() => this.#retry(), OPENING_MS);
    this.#timers.poll = setTimeout(() => this.#startPolling(), SLOW_OPENING_MS);
  }

  /** @param {GameView & { type?: string, seat: number, reaction: string }} message */
  #receive(message) {
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
    this.#timers.socket = setTimeout(() => this.#retry(), SILENCE_MS);
    if (message.type === "reaction") this.listener.reaction(message.seat - 1, message.reaction);
    if (message.type !== undefined) return;
    this.#failures = 0;
    this.#stopPolling();
    this.server.onAnswer();
    this.listener.view(message);
  }

  /** @param {boolean} [isOffline] Then a request that is being held is dead too. */
  #retry(isOffline = false) {
    this.#hangUp();
    // Where polling works, a socket that does not is seldom tried, so that a roomful of phones does not flood a proxy.
    const pause = this.#failures > 4 ? SILENCE_MS : retryPause(this.#failures);
    this.#failures++;
    this.#timers.socket = setTimeout(() => this.#connect(), pause);
    if (isOffline) this.#stopPolling();
    this.#startPolling();
  }

  #startPolling() {
    const { server, id, token, listener } = this;
    let version = 0;
    this.#poll ??= new LongPoll(
      (signal, mayWait) => server.call(gamePath(id, mayWait ? `?after=${version}` : ""), { token, signal }),
      {
        view(/** @type {GameView} */ view) {
          version = view.version;
          listener.view(view);
          for (const { seat, reaction } of view.reactions ?? []) listener.reaction(seat - 1, reaction);
        },
        lost: (error) => listener.lost(error),
      },
    );
  }

  #stopPolling() {
    this.#poll?.close();
    this.#poll = undefined;
  }

  close() {
    this.#closing.abort();
    this.#hangUp();
    this.#stopPolling();
  }
}
