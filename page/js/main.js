// Starts the page: the table first, then the engine, then everything else.
import "../css/table.css";
import "../css/sheets.css";
import { markReady, openAddress, screens, table } from "./app.js";
import { loadEngine } from "./engine/engine.js";
import { chooseLanguage, lang, loadLanguage, startLanguage, t, withAllWords } from "./lib/i18n.js";
import { keepForOffline } from "./lib/install.js";
import { notify, raiseNotices } from "./lib/notice.js";
import { isMotionReduced, onSettings, settings } from "./storage/settings.js";
import { onTrouble } from "./storage/storage.js";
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
  const isNewDeck = before.back !== settings.back || before.fourColour !== settings.fourColour;
  if (isNewLanguage || isNewDeck || before.askBigger !== settings.askBigger) table.restyle();
  else table.refresh();
  if (isNewLanguage || isNewDeck) (await screens()).redrawSheets();
}

/** Resolves once the table has been painted, so that the engine's download does not delay it. */
const painted = () =>
  new Promise((resolve) => (document.hidden ? resolve(0) : requestAnimationFrame(() => setTimeout(resolve))));

applyLook();
darkDevice.addEventListener("change", applyLook);
startLanguage(chooseLanguage(query().get("lang"), settings.language));
document.body.append(table.stage.element);
raiseNotices();
table.showLoading();
onSettings(applySettings);
onTrouble((trouble) => notify(t(`storage.${trouble}`)));

async function start() {
  await painted();
  try {
    await withAllWords(loadEngine());
  } catch (error) {
    const action = { label: t("update.reload"), run: () => location.reload() };
    notify(t("start.failed"), { action });
    throw error;
  }
  markReady();
  await openAddress(query());
  prepareSound();
  await screens();
  keepForOffline();
}

if (!document.documentElement.hasAttribute("data-unfit")) start();
