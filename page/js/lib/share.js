import { isWebView } from "./device.js";
import { h, topDialog } from "./dom.js";
import { t } from "./i18n.js";
import { notify } from "./notice.js";

/**
 * A page on plain HTTP has no clipboard interface, only this older way.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const field = h("textarea", { class: "hidden-visually", readonly: true }, text);
  (focused?.closest("dialog") ?? topDialog() ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** @param {string} text */
async function toClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** @param {string} text */
export async function copy(text) {
  const copied = await toClipboard(text);
  notify(copied ? t("share.copied") : t("share.copy-by-hand", { text }), { brief: copied });
}

/** @param {File} file */
async function saveByLink(file) {
  if (isWebView) {
    // Such a browser cannot hand a page's own file to the phone's downloads, and would fail silently.
    const isCopied = file.name.endsWith(".json") && (await toClipboard(await file.text()));
    return notify(t(isCopied ? "phone.cannot-save.copied" : "phone.cannot-save"), { local: true });
  }
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Hands the player a file: by the share sheet on a phone, and otherwise as a download.
 * @param {File} file
 */
export const download = (file) =>
  matchMedia("(pointer: coarse)").matches ? share({ files: [file] }, () => saveByLink(file)) : saveByLink(file);

/**
 * Offers the device's share sheet, and does something else where there is none.
 * @param {ShareData} data
 * @param {() => void} otherwise
 */
export async function share(data, otherwise) {
  if (!navigator.canShare?.(data)) return otherwise();
  try {
    // floor: only where canShare is
    await navigator.share(data);
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") otherwise();
  }
}
