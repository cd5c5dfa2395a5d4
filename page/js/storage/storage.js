// Versioned documents in localStorage, which may be off, full or hold rubbish.

const ASIDE = "war.aside.";

/** @typedef {"damaged" | "newer" | "unsaved"} Trouble */

/** @type {Set<Trouble>} */
const troubles = new Set();
/** @type {((trouble: Trouble) => void) | undefined} */
let listener;

/**
 * Tells of each kind of trouble once, also of those met before this call.
 * @param {(trouble: Trouble) => void} tell
 */
export function onTrouble(tell) {
  listener = tell;
  for (const trouble of troubles) tell(trouble);
}

/** @param {Trouble} trouble */
function report(trouble) {
  if (!troubles.has(trouble)) listener?.(trouble);
  troubles.add(trouble);
}

/** @param {string} key */
function get(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
function put(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text */
export function parseOrNull(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Everything that was set aside, by its key. */
export function setAsideData() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(ASIDE));
  } catch {
    return [];
  }
}

/** @type {(value: unknown) => boolean} */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {(value: unknown) => boolean} */
export const isTime = (value) => isCount(value) && Number(value) < Date.UTC(10_000, 0);

/** @template T */
export class Stored {
  #key;
  #format;
  #value;
  /** @type {string | null} The stored text as this tab last read or wrote it. */
  #seen = null;
  /** True while the key holds damaged text that could not be copied aside. */
  #blocked = false;

  /**
   * @param {string} key
   * @param {object} format
   * @param {number} format.version
   * @param {T} format.empty
   * @param {(document: ReturnType<JSON["parse"]>) => T | false} format.read False or a throw means damage.
   * @param {(value: T) => object} format.write
   */
  constructor(key, format) {
    this.#key = key;
    this.#format = format;
    this.#value = format.empty;
  }

  /** The current value, with whatever other tabs have written. */
  read() {
    const text = get(this.#key);
    if (text === this.#seen) return this.#value;
    this.#seen = text;
    this.#blocked = false;
    this.#value = this.#format.empty;
    if (text === null) return this.#value;

    const document = parseOrNull(text);
    if (isCount(document?.version) && document.version > this.#format.version) return this.#stepAside();
    const value = this.#valueOf(document);
    if (value === false) this.setAside();
    else this.#value = value;
    return this.#value;
  }

  /** @param {ReturnType<JSON["parse"]>} document */
  #valueOf(document) {
    try {
      return document.version === this.#format.version && this.#format.read(document);
    } catch {
      return false;
    }
  }

  /**
   * Leaves a newer version's document where that version will look for it, and uses another key.
   * @returns {T}
   */
  #stepAside() {
    this.#key += `.v${this.#format.version}`;
    this.#seen = null;
    if (get(this.#key) === null) report("newer");
    return this.read();
  }

  /** Copies the stored text to a key of its own, so that writing does not destroy it. */
  setAside() {
    const text = this.#seen;
    if (text === null) return;
    report("damaged");
    const isKept = setAsideData().some(([, kept]) => kept === text);
    this.#blocked = !isKept && !put(`${ASIDE}${this.#key}.${Date.now()}`, text);
    if (this.#blocked) return;
    localStorage.removeItem(this.#key);
    this.#seen = null;
  }

  /**
   * Stores a value, or returns false and changes nothing.
   * @param {T} value
   */
  tryWrite(value) {
    this.read();
    const text = JSON.stringify({ version: this.#format.version, ...this.#format.write(value) });
    if (this.#blocked || !put(this.#key, text)) return false;
    this.#seen = text;
    this.#value = value;
    return true;
  }

  /**
   * Stores a value, or else keeps it for as long as the page is open.
   * @param {T} value
   */
  write(value) {
    if (!this.tryWrite(value)) report("unsaved");
    this.#value = value;
  }

  /** @param {() => void} changed Called when another tab writes this document. */
  watch(changed) {
    addEventListener("storage", (event) => event.key === this.#key && changed());
  }
}
