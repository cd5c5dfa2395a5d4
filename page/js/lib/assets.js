/**
 * The address of a file among this version's assets. Every built script lies in their folder js.
 * @param {string} path
 */
export const assetURL = (path) => new URL(`../${path}`, import.meta.url);

/**
 * Applies a style sheet that a module imports; the build writes the call. The content
 * policy forbids style elements, so the rules join the page's own sheet, as one group.
 * @param {string} css
 */
export function addStyle(css) {
  const { sheet } = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
  sheet?.insertRule(`@media all{${css}}`, sheet.cssRules.length);
}
