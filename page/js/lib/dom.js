/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children. Strings are always text, never markup.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Writes text only when it differs, which spares the browser a layout.
 * @param {Element} element
 * @param {string | number} text
 */
export function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

/**
 * Moves children only if they differ, because a button that is moved loses the focus.
 * @type {(parent: Element, children: Element[]) => void}
 */
export function setChildren(parent, children) {
  const isSame = parent.children.length === children.length && children.every((c, i) => parent.children[i] === c);
  if (!isSame) fill(parent, children);
}

/** The open dialog that lies over all others. Everything under it is inert. */
export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/**
 * The page's own address with another query.
 * @param {Record<string, string>} [query]
 */
export function pageURL(query = {}) {
  const url = new URL(".", location.href);
  url.search = new URLSearchParams(query).toString();
  return url.href;
}

/**
 * The same for this tab's address bar, where a language that the link asked for must stay.
 * @param {Record<string, string>} query
 */
export function tabURL(query) {
  const lang = new URLSearchParams(location.search).get("lang");
  return pageURL(lang ? { ...query, lang } : query);
}
