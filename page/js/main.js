// Starts the page: the table first, then the game, with or without the engine, then everything else.
import { loadForAddress, openAddress, screens, table, tellOfFailedDownload } from "./app.js";
import { loadBack } from "./art/deck.js";
import { warmEngine } from "./engine/engine.js";
import { downloadEngine } from "./engine/loader.js";
import { hasServer, library } from "./games/this-device.js";
import { chooseLanguage, lang, loadLanguage, onFailedDownload, startLanguage, t } from "./lib/i18n.js";
import { keepForOffline } from "./lib/install.js";
import { dismiss, notify, offerReload, raiseNotices } from "./lib/notice.js";
import { documents } from "./storage/browser.js";
import { changeSettings, isMotionReduced, onSettings, settings } from "./storage/settings.js";
import { prepareSound } from "./table/sound.js";

const query = () => new URLSearchParams(location.search);
const darkDevice = matchMedia("(prefers-color-scheme: dark)");

function applyLook() {
  const root = document.documentElement;
  root.dataset.theme = settings.theme === "auto" ? (darkDevice.matches ? "dark" : "light") : settings.theme;
  root.classList.toggle("still", isMotionReduced());
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(root).backgroundColor);
}

/** @param {typeof settings} before */
async function applySettings(before) {
  applyLook();
  const language = chooseLanguage(query().get("lang"), settings.language);
  const isNewLanguage = language !== lang;
  if (isNewLanguage) await loadLanguage(language);
  await loadEarnedLook(before.felt);
  const isNewDeck = before.back !== settings.back || before.fourColour !== settings.fourColour;
  if (isNewLanguage || isNewDeck) table.redraw();
  else table.refresh();
  if (isNewLanguage || isNewDeck) (await screens()).redrawSheets();
}

/** @param {import("./storage/documents.js").Trouble} trouble */
function tellOfTrouble(trouble) {
  if (!documents.troubles.has(trouble)) dismiss(trouble);
  else if (trouble === "newer") offerReload(t(`storage.${trouble}`), trouble);
  else notify(t(`storage.${trouble}`), { topic: trouble });
}

/** An earned back or table is drawn by code that loads later. */
async function loadEarnedLook(feltBefore = "green") {
  if (settings.felt !== feltBefore) (await import("./art/felts.js")).applyFelt(settings.felt);
  await loadBack(settings.back);
}

/** Resolves once the table has been painted, so that the engine's download does not delay it. */
const painted = () =>
  new Promise((resolve) => (document.hidden ? resolve(0) : requestAnimationFrame(() => setTimeout(resolve))));

applyLook();
darkDevice.addEventListener("change", applyLook);
startLanguage(chooseLanguage(query().get("lang"), settings.language));
// A pupil who comes back without the class's link keeps its language. One that was chosen here is not overruled.
if (settings.language === "auto" && query().get("lang")?.toLowerCase().startsWith(lang))
  changeSettings({ language: lang });
document.body.append(table.element);
raiseNotices();
table.redraw();
onSettings(applySettings);
onFailedDownload(tellOfFailedDownload);
documents.onTrouble = tellOfTrouble;
for (const trouble of documents.troubles) tellOfTrouble(trouble);

async function start() {
  await painted();
  const size = Number(document.documentElement.dataset.engineSize);
  const engine = downloadEngine({ size, hasServer, onFailure: tellOfFailedDownload }, loadForAddress());
  const opened = loadEarnedLook().catch(tellOfFailedDownload).then(openAddress);
  const [wasServerRight] = await Promise.all([engine.catch(console.warn), opened]);
  if (wasServerRight === undefined) return;
  if (!wasServerRight) {
    await openAddress();
    notify(t("loading.untrue"));
  }
  table.refresh();
  warmEngine();
  prepareSound();
  library.saves.completeRecord();
  const { lookAfterPhone, watchFriends } = await screens();
  lookAfterPhone();
  watchFriends();
  keepForOffline();
}

if (!document.documentElement.hasAttribute("data-unfit")) start();
