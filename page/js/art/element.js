/** @type {Map<string, Element>} */
const parsed = new Map();

/**
 * One of this folder's pictures as an element that screen readers pass over.
 * @param {string} markup
 */
export function drawn(markup) {
  const original = parsed.get(markup) ?? new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  original.setAttribute("aria-hidden", "true");
  parsed.set(markup, original);
  return document.importNode(original, true);
}
