// Notices at the top of the screen. Each has a topic, by which it is replaced or dismissed when it stops being true.
import { h, topDialog } from "./dom.js";
import { t } from "./i18n.js";
import { roundButton } from "./icons.js";

const BRIEF_MS = 4000;
const board = h("div", { class: "notices", role: "alert" });

/** @type {Map<string, { element: HTMLElement, screen: Element | undefined }>} */
const shown = new Map();

/** Keeps notices in the topmost dialog, because everything under it is inert, and drops those of closed ones. */
export function raiseNotices() {
  for (const [topic, { screen }] of shown) if (screen && !screen.isConnected) dismiss(topic);
  const host = topDialog() ?? document.body;
  if (board.parentNode !== host) host.append(board);
}

/** @param {string} topic */
export function dismiss(topic) {
  shown.get(topic)?.element.remove();
  shown.delete(topic);
}

/**
 * Shows a message in place of any other on its topic.
 * @param {string} text
 * @param {object} [options]
 * @param {string} [options.topic]
 * @param {boolean} [options.brief] It goes by itself.
 * @param {boolean} [options.local] It goes with the screen that is open now.
 * @param {{ label: string, run: () => void }} [options.action]
 */
export function notify(text, { topic = text, brief = false, local = false, action } = {}) {
  dismiss(topic);
  const close = () => shown.get(topic)?.element === element && dismiss(topic);
  const act = () => {
    close();
    action?.run();
  };
  /** @type {HTMLElement} */
  const element = h(
    "div",
    { class: "notice" },
    h("p", {}, text),
    action && h("button", { class: "notice-action", onclick: act }, action.label),
    roundButton("close", t("close"), close),
  );
  raiseNotices();
  shown.set(topic, { element, screen: local ? topDialog() : undefined });
  board.append(element);
  if (brief) setTimeout(close, BRIEF_MS);
}

/** Shows a message whose remedy is to load the page again. @type {(text: string, topic?: string) => void} */
export const offerReload = (text, topic) =>
  notify(text, { topic, action: { label: t("update.reload"), run: () => location.reload() } });
