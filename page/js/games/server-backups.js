// Backups that go through the game's own server: the sealed copy, and the move to a new phone. See docs/hosting.md.
import { taskQueue } from "../lib/queue.js";
import { parseOrNull } from "../storage/checks.js";
import { COPY } from "../storage/copy.js";
import { ApiError } from "./api-error.js";
import { readBackup, writeBackup } from "./backup.js";
import { importBackup } from "./import.js";

/** @import { Library } from "./library.js" */

/** A sync reads and then writes, and does both again if another tab wrote in between. */
const MOST_STEPS = 5;

export class ServerBackups {
  #library;
  #fetch;
  #state;
  /** The text that the server is known to hold. */
  #sent = "";
  #hasRead = false;
  #hasRepaired = false;
  #areCookiesBlocked = false;
  /** Requests about the copy go one at a time. */
  #inTurn = taskQueue();

  /**
   * @param {Library} library
   * @param {(path: string, init: RequestInit) => Promise<Response>} fetch Of a path under api/.
   */
  constructor(library, fetch) {
    this.#library = library;
    this.#fetch = fetch;
    this.#state = library.documents.open(COPY);
  }

  get hasCopy() {
    return this.#state.read().etag !== "";
  }

  get isOff() {
    return this.#state.read().isOff;
  }

  /**
   * @param {string} path
   * @param {RequestInit} init
   * @param {number[]} [expected] Statuses that are answers, besides success.
   */
  async #request(path, init, expected = []) {
    const response = await this.#fetch(path, init).catch(() => undefined);
    const text = await response?.text().catch(() => undefined);
    if (!response || text === undefined) throw new ApiError("offline");
    if (response.ok || expected.includes(response.status))
      return { status: response.status, etag: response.headers.get("ETag") ?? "", text };
    throw new ApiError(response.status === 413 ? "no-room" : (parseOrNull(text)?.code ?? "offline"));
  }

  /** @param {string} etag */
  #noteETag(etag) {
    if (etag !== this.#state.read().etag) this.#state.write({ ...this.#state.read(), etag });
  }

  /**
   * Takes in a copy that this storage has not seen, then brings the copy up to date. A copy that cannot be taken in
   * throws BadBackup, and is left as it is.
   * @param {boolean} isNeeded Whether to make a copy if there is none.
   * @returns {Promise<number>} How many games came back.
   */
  sync(isNeeded) {
    return this.#inTurn(async () => {
      const { documents } = this.#library;
      let restored = 0;
      for (let step = 0; step < MOST_STEPS; step++) {
        if (this.isOff || this.#areCookiesBlocked || documents.troubles.has("newer")) break;
        const text = writeBackup(this.#library);
        // What was damaged here may be whole in the copy.
        const needsRepair = documents.troubles.has("damaged") && !this.#hasRepaired;
        if (!this.#hasRead || needsRepair) {
          restored += await this.#read(needsRepair ? "" : this.#state.read().etag);
          this.#hasRepaired ||= needsRepair;
        } else if (text === this.#sent || !(this.hasCopy || (isNeeded && this.#library.isUsed))) break;
        else await this.#write(text);
      }
      return restored;
    });
  }

  /** @param {string} known The ETag of a copy that need not be sent. Asking also renews the cookie. */
  async #read(known) {
    const { status, etag, text } = await this.#request(
      "copy",
      { headers: known ? { "If-None-Match": known } : {} },
      [304, 404],
    );
    const restored = status === 200 ? await this.#restore(text) : 0;
    if (status !== 304) {
      this.#noteETag(status === 200 ? etag : "");
      this.#sent = "";
    }
    this.#hasRead = true;
    return restored;
  }

  /**
   * The copy is this browser's own, so nobody is asked: whoever began to play before it arrived, under no name, is
   * the person who would have been playing had nothing been cleared.
   * @param {string} text
   */
  async #restore(text) {
    const backup = readBackup(text);
    const { id: current } = this.#library.person;
    const added = await importBackup(this.#library, backup, async (stranger, candidates) => {
      /** @type {(person: Person) => boolean} */
      const isSame = ({ id, name }) =>
        name ? name === stranger.name : id === current && stranger === backup.people[0];
      return candidates.find(isSame)?.id ?? "new";
    });
    return added ?? 0;
  }

  /** @param {string} text */
  async #write(text) {
    const known = this.#state.read().etag;
    const headers = { "Content-Type": "application/json", ...(known && { "If-Match": known }) };
    const { status, etag } = await this.#request("copy", { method: "PUT", headers, body: text }, [412]);
    this.#hasRead = status !== 412;
    this.#sent = this.#hasRead ? text : "";
    if (!this.#hasRead) return;
    this.#noteETag(etag);
    if (known) return;
    // Without its cookie a copy can never be found again, and each write would leave another on the server.
    await this.#read(etag);
    this.#areCookiesBlocked = !this.hasCopy;
  }

  /** Deletes the copy, and makes no other until it is switched on again. */
  switchOff() {
    return this.#inTurn(async () => {
      await this.#request("copy", { method: "DELETE" });
      this.#state.write({ etag: "", isOff: true });
      this.#sent = "";
    });
  }

  switchOn() {
    this.#state.write({ etag: "", isOff: false });
  }

  /** @type {(path: string, body: string) => Promise<string>} */
  async #post(path, body) {
    return (await this.#request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body })).text;
  }

  /** @returns {Promise<{ key: string, minutes: number }>} What another device needs to fetch everything, and for how long. */
  async offerTransfer() {
    return JSON.parse(await this.#post("transfers", writeBackup(this.#library)));
  }

  /** @param {string} key */
  async fetchTransfer(key) {
    return readBackup(await this.#post("transfers/take", JSON.stringify({ key })));
  }

  /** Makes a key useless. If the server does not hear of it, the key expires by itself. @param {string} key */
  async endTransfer(key) {
    await this.#post("transfers/done", JSON.stringify({ key })).catch(() => {});
  }
}
