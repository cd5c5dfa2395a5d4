import { assetURL } from "./assets.js";
import { t } from "./i18n.js";
import { offerReload } from "./notice.js";
import { addTypeface } from "./typeface.js";

// A stored typeface costs the first flip nothing. On a first visit it waits for the rest, in keepForOffline.
if (navigator.serviceWorker?.controller) addTypeface();

/** @type {(Event & { prompt(): Promise<unknown> }) | undefined} */
let offer;
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
});

export const canInstall = () => offer !== undefined;

export function install() {
  offer?.prompt();
  offer = undefined;
}

/** With no service worker, the browser's own cache lets this tab outlast an outage or an upgrade. */
async function fillBrowserCache() {
  /** @type {string[]} */
  const files = await (await fetch(assetURL("lists/offline.json"))).json();
  for (const file of files) if (/\.(js|json|woff2)$/.test(file)) await (await fetch(file, { priority: "low" })).blob();
}

/** Starts the service worker, and offers each new version that it brings. */
export async function keepForOffline() {
  addTypeface();
  const workers = navigator.serviceWorker;
  if (!workers) return fillBrowserCache().catch(() => {});
  workers.addEventListener("controllerchange", () => workers.controller?.postMessage("version"));
  workers.addEventListener("message", ({ data }) => {
    if (data.assets !== document.documentElement.dataset.assets) offerReload(t("update.ready"));
  });
  workers.startMessages();
  // With storage off or no network these fail, and the game goes on without them.
  const registration = await workers.register("sw.js").catch(() => undefined);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}
