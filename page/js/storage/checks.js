// What stored values must look like.

/** @type {(value: unknown) => boolean} */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {(value: unknown) => boolean} */
export const isTime = (value) => isCount(value) && Number(value) < Date.UTC(10_000, 0);

/** @type {(value: unknown) => value is string} */
export const isText = (value) => typeof value === "string";

/** @type {(value: unknown) => boolean} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @type {(value: unknown) => boolean} */
export const isHex256 = (value) => isText(value) && /^[0-9a-f]{64}$/.test(value);

/** @type {(list: unknown, isItem: (item: unknown) => boolean) => boolean} */
export const isListOf = (list, isItem) => Array.isArray(list) && list.every(isItem);

/**
 * @param {string | null} text
 * @returns {Json}
 */
export function parseOrNull(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
