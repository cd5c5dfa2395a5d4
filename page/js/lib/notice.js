import { h } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";

const BRIEF_MS = 4000;
const board = h("div", { class: "notices", role: "alert" });

/** Keeps notices in the topmost dialog, because everything under it is inert. */
export function raiseNotices() {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (board.parentNode !== host) host.append(board);
}

/**
 * Shows a message until it is closed, or for a moment if it is brief.
 * @param {string} text
 * @param {{ brief?: boolean, action?: { label: string, run: () => void } }} [options]
 */
export function notify(text, { brief = false, action } = {}) {
  for (const shown of [...board.children]) if (shown.firstChild?.textContent === text) shown.remove();
  /** @type {HTMLElement} */
  const notice = h(
    "div",
    { class: `notice ${brief ? "brief" : ""}` },
    h("p", {}, text),
    action && h("button", { class: "notice-action", onclick: action.run }, action.label),
    h("button", { class: "round", "aria-label": t("close"), onclick: () => notice.remove() }, icon("close")),
  );
  raiseNotices();
  board.append(notice);
  if (brief) setTimeout(() => notice.remove(), BRIEF_MS);
}
