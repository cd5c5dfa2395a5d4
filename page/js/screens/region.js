// Redrawing only what has changed. A needless redraw would restart animations, take the keyboard from someone who is
// typing, and lose a click between its press and release.
import { fill, h } from "../lib/dom.js";
import { lang } from "../lib/i18n.js";

/** Returns a function that runs an action only if its facts, or the language, differ from those of the last call. */
export function onChange() {
  let last = "";
  return (/** @type {unknown} */ facts, /** @type {() => void} */ action) => {
    const now = JSON.stringify([lang, facts]);
    if (now === last) return;
    last = now;
    action();
  };
}

/** An element whose content is drawn anew only when its facts change. @param {string} [kind] */
export function region(kind) {
  const [element, changed] = [h("div", { class: kind }), onChange()];
  /** @type {(facts: unknown, draw: () => import("../lib/dom.js").Child[]) => HTMLElement} */
  return (facts, draw) => {
    changed(facts, () => fill(element, draw()));
    return element;
  };
}
