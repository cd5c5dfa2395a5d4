// Shows how much of the engine has come, for as long as the player waits for it.
import { arrival, engineArrived } from "./engine/arrival.js";
import { NotYet } from "./engine/foretold.js";
import { h, setText } from "./lib/dom.js";
import { t } from "./lib/i18n.js";
import { notify } from "./lib/notice.js";

const bar = h("progress", { max: 100 });
const words = h("span");
const label = h("label", { class: "download" }, words, bar);

export function tellOfFailedDownload() {
  notify(t("start.failed"), { topic: "download", action: { label: t("update.reload"), run: () => location.reload() } });
  return undefined;
}

function draw() {
  if (arrival.hasFailed) tellOfFailedDownload();
  if (!arrival.isAwaited || !arrival.isPending || arrival.hasFailed) return label.remove();
  bar.value = Math.floor(arrival.share * 100);
  setText(words, t("loading.progress", { percent: bar.value }));
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (label.parentNode !== host) host.append(label);
}

/** A tap that came too early for the engine, and that nothing has kept, is at least explained. */
function explainEarlyTap(/** @type {ErrorEvent | PromiseRejectionEvent} */ event) {
  if (!(("error" in event ? event.error : event.reason) instanceof NotYet)) return;
  event.preventDefault();
  engineArrived();
}

export function showProgress() {
  arrival.onChange = draw;
  addEventListener("error", explainEarlyTap);
  addEventListener("unhandledrejection", explainEarlyTap);
}
