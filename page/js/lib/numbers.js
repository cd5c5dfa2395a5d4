/**
 * A whole number as people type it: 1000, 1,000, 1 000, 1.000 or in full-width digits.
 * @param {string} typed
 * @returns {number | undefined}
 */
export function readWholeNumber(typed) {
  const text = typed.normalize("NFKC").trim();
  return /^(\d+|\d{1,3}([\s,.'’]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, "")) : undefined;
}
