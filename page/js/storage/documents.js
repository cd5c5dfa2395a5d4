// Versioned documents in a storage that may be off, full, hold rubbish, or be shared with other versions of the page.
import { isCount, parseOrNull } from "./checks.js";

const ASIDE = "war.aside.";

/** @typedef {"damaged" | "newer" | "unsaved"} Trouble */

/**
 * @template T
 * @typedef {object} Format
 * @property {string} key
 * @property {((document: Json) => Json)[]} upgrades The first turns version 1 into 2, and so on.
 * @property {T} empty
 * @property {(document: Json) => T | false} read False or a throw means damage.
 * @property {(value: T) => object} write
 * @property {(ours: T, theirs: T) => T} [merge] Joins two values and loses nothing of either.
 */

/** @type {(format: { upgrades: unknown[] }) => number} */
export const versionOf = (format) => format.upgrades.length + 1;

/**
 * A document's value, whichever version up to today's wrote it; false if it is damaged.
 * @template T
 * @param {Format<T>} format
 * @param {Json} document
 * @returns {T | false}
 */
export function valueIn(format, document) {
  if (!isCount(document?.version) || document.version < 1 || document.version > versionOf(format)) return false;
  try {
    return format.read(format.upgrades.slice(document.version - 1).reduce((older, up) => up(older), document));
  } catch {
    return false;
  }
}

/** @type {<T>(format: Format<T>, value: T) => object} */
export const documentOf = (format, value) => ({ version: versionOf(format), ...format.write(value) });

/** One tab's access to the storage. None of it throws. */
export class Documents {
  /** What is wrong just now. @type {Set<Trouble>} */
  troubles = new Set();
  /** Called when one of those begins or ends. @type {(trouble: Trouble) => void} */
  onTrouble = () => {};
  /** Called when this tab has changed a document. @type {(key: string) => void} */
  onWrite = () => {};
  #storage;
  /** By key. @type {Map<string, Stored<Json>>} */
  #opened = new Map();

  /** @param {() => Storage} storage Throws if storage is switched off. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** This tab's one copy of a document. @type {<T>(format: Format<T>) => Stored<T>} */
  open(format) {
    const stored = this.#opened.get(format.key) ?? new Stored(this, format);
    this.#opened.set(format.key, stored);
    return stored;
  }

  /** @param {string} key */
  get(key) {
    try {
      return this.#storage().getItem(key);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string | null} text Null removes the key.
   */
  put(key, text) {
    try {
      if (text === null) this.#storage().removeItem(key);
      else this.#storage().setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** @returns {[string, string][]} Everything that was set aside, by its key. */
  get aside() {
    try {
      return Object.entries(this.#storage()).filter(([key]) => key.startsWith(ASIDE));
    } catch {
      return [];
    }
  }

  /**
   * Copies a text to a key of its own, and returns whether it is safe there.
   * @type {(key: string, text: string) => boolean}
   */
  setAside(key, text) {
    this.report("damaged", true);
    return this.aside.some(([, kept]) => kept === text) || this.put(`${ASIDE}${key}.${Date.now()}`, text);
  }

  /** @type {(trouble: Trouble, isTrue: boolean) => void} */
  report(trouble, isTrue) {
    if (this.troubles.has(trouble) === isTrue) return;
    this.troubles[isTrue ? "add" : "delete"](trouble);
    this.onTrouble(trouble);
  }

  /** @param {string} key */
  noteWrite(key) {
    const isAnyUnsaved = [...this.#opened.values()].some(({ isUnsaved }) => isUnsaved);
    this.report("unsaved", isAnyUnsaved && !this.troubles.has("newer"));
    this.onWrite(key);
  }

  /** @param {string | null} key What another tab has written; null if it may be anything. */
  changedElsewhere(key) {
    for (const [own, stored] of this.#opened) if (key === null || key.startsWith(own)) stored.onChangeElsewhere();
  }
}

/**
 * One document. A page that meets a newer version of it writes nothing there, and reports that it needs a reload.
 * @template T
 */
export class Stored {
  /** Called when another tab writes this document. */
  onChangeElsewhere = () => {};
  /** True while the value is in this tab's memory alone. */
  isUnsaved = false;
  #documents;
  #format;
  #value;
  /** @type {string | null} The stored text as this tab last read or wrote it. */
  #seen = null;
  /** True while the key holds a newer version, or damaged text that could not be copied aside. */
  #isBlocked = false;

  /**
   * @param {Documents} documents
   * @param {Format<T>} format
   */
  constructor(documents, format) {
    this.#documents = documents;
    this.#format = format;
    this.#value = format.empty;
  }

  /** The current value, with whatever other tabs have written. */
  read() {
    this.#refresh();
    if (!this.#isBlocked) this.#takeInOlder();
    return this.#value;
  }

  #refresh() {
    const text = this.#documents.get(this.#format.key);
    if (text === this.#seen) return;
    const [format, unsaved] = [this.#format, this.isUnsaved && this.#value];
    this.#seen = text;
    const document = parseOrNull(text);
    this.#isBlocked = isCount(document?.version) && document.version > versionOf(format);
    if (this.#isBlocked) return this.#documents.report("newer", true);
    this.#value = format.empty;
    if (text === null) return;

    const value = valueIn(format, document);
    if (value === false) this.#setAside(text);
    else this.#value = unsaved && format.merge ? format.merge(value, unsaved) : value;
  }

  /** @param {string} text */
  #setAside(text) {
    this.#isBlocked = !this.#documents.setAside(this.#format.key, text);
    if (!this.#isBlocked && this.#documents.put(this.#format.key, null)) this.#seen = null;
  }

  /** Released pages that meet a newer document write to KEY.vN instead, N being their own version. */
  #takeInOlder() {
    const format = this.#format;
    for (let version = 1; format.merge && version < versionOf(format); version++) {
      const key = `${format.key}.v${version}`;
      const text = this.#documents.get(key);
      if (text === null) continue;
      const theirs = valueIn(format, parseOrNull(text));
      if (theirs !== false) this.#value = format.merge(this.#value, theirs);
      if (theirs === false ? this.#documents.setAside(key, text) : this.#put(this.#value))
        this.#documents.put(key, null);
    }
  }

  /** @param {T} value */
  #put(value) {
    const text = JSON.stringify(documentOf(this.#format, value));
    if (this.#isBlocked || !this.#documents.put(this.#format.key, text)) return false;
    this.#seen = text;
    this.#value = value;
    this.isUnsaved = false;
    this.#documents.noteWrite(this.#format.key);
    return true;
  }

  /**
   * Stores a value, or returns false and changes nothing.
   * @param {T} value
   */
  tryWrite(value) {
    this.#refresh();
    return this.#put(value);
  }

  /**
   * Stores a value, or else keeps it for as long as the page is open and returns false.
   * @param {T} value
   */
  write(value) {
    if (this.tryWrite(value)) return true;
    this.#value = value;
    this.isUnsaved = true;
    this.#documents.noteWrite(this.#format.key);
    return false;
  }
}

/**
 * Stores new values in several documents: in all of them or, if one finds no room, in none.
 * @param {[Stored<Json>, unknown][]} changes
 */
export function writeAll(changes) {
  const before = changes.map(([stored]) => stored.read());
  const failed = changes.findIndex(([stored, value]) => !stored.tryWrite(value));
  for (let i = failed - 1; i >= 0; i--) changes[i][0].write(before[i]);
  return failed < 0;
}
