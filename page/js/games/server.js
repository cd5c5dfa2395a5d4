// The server's HTTP interface: see docs/online-api.md.
import { ApiError } from "./api-error.js";
import { Connection } from "./connection.js";

const PATIENCE_MS = 10_000;
/** The server holds a long poll for up to 20 seconds. */
const POLL_PATIENCE_MS = 30_000;

/** Its failures are ApiErrors. */
export class HTTPServer {
  /** Called whenever the server has done as asked. */
  onAnswer = () => {};
  #page;

  /** @param {string | undefined} page The page's address; absent on an exported site. */
  constructor(page) {
    this.#page = page;
  }

  /** @param {string} path */
  url(path) {
    return new URL(`api/${path}`, this.#page).href;
  }

  /**
   * A GET, or a POST if there is a body.
   * @type {(path: string, request?: { token?: string, body?: object, signal?: AbortSignal }) => Promise<Json>}
   */
  async call(path, { token, body, signal } = {}) {
    if (!this.#page) throw new ApiError("no-server");
    const headers = new Headers(body ? { "Content-Type": "application/json" } : {});
    if (token) headers.set("Authorization", `Bearer ${token}`);
    const patience = new AbortController();
    const giveUp = () => patience.abort();
    const timer = setTimeout(giveUp, /[?&]after=/.test(path) ? POLL_PATIENCE_MS : PATIENCE_MS);
    signal?.addEventListener("abort", giveUp);
    const options = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal: patience.signal };
    const response = await fetch(this.url(path), options).catch(() => undefined);
    const answer = await response?.json().catch(() => undefined);
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
    if (!response?.ok || !answer) throw new ApiError(answer?.code ?? "offline");
    this.onAnswer();
    return answer;
  }

  /**
   * Sends a game's views as they come, until closed.
   * @type {(id: string, token: string | undefined, listener: GameListener) => { close(): void }}
   */
  follow(id, token, listener) {
    return new Connection(this, id, token, listener);
  }
}
