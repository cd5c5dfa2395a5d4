// The engine is most of the download. Until it is here, the server's prefetched answers stand in for it,
// so that the first flip need not wait. The rest of the page sees only engineReady and whenAnswerable.
import { h, setText, topDialog } from "../lib/dom.js";
import { t, withAllWords } from "../lib/i18n.js";
import { ask, loadEngine } from "./engine.js";
import { agreesWith, EngineMissing, prefetchAnswers } from "./prefetched.js";

/** A cached or nearby engine arrives within this time, and the server is then asked nothing. */
const NEARBY_MS = 200;

/** @type {"here" | "loading" | "failed"} Until a download is started, as in a test, the engine is taken to be here. */
let state = "here";
/** Never resolves if the download fails. @type {Promise<unknown>} */
let loaded = Promise.resolve();
/** Resolves when it is worth asking the server. @type {Promise<unknown> | undefined} */
let slowDownload;
let percent = 0;
let tellOfFailure = () => {};
/** Shown only once the player has asked for something that must wait. @type {HTMLElement | undefined} */
let progress;

function drawProgress() {
  if (state === "failed") tellOfFailure();
  if (!progress || state !== "loading") return progress?.remove();
  const [words, bar] = progress.children;
  setText(words, t("loading.progress", { percent }));
  bar.setAttribute("value", String(percent));
  const host = topDialog() ?? document.body;
  if (progress.parentNode !== host) host.append(progress);
}

/** A tap that needed the engine and was dropped at least shows why. @param {ErrorEvent | PromiseRejectionEvent} event */
function explainDroppedTap(event) {
  if (!(("error" in event ? event.error : event.reason) instanceof EngineMissing)) return;
  event.preventDefault();
  engineReady();
}

/**
 * Downloads the engine, and resolves to whether it agrees with every answer that the server gave meanwhile.
 * @param {{ size: number, hasServer: boolean, onFailure: () => void }} site `onFailure` is called again whenever the
 *   player misses the engine.
 * @param {Promise<unknown>} first A download that should have the connection to itself before this one.
 */
export async function downloadEngine({ size, hasServer, onFailure }, first) {
  tellOfFailure = onFailure;
  addEventListener("error", explainDroppedTap);
  addEventListener("unhandledrejection", explainDroppedTap);
  /** @param {number} bytes */
  const noteProgress = (bytes) => {
    percent = Math.floor(Math.min(bytes / size, 1) * 100);
    drawProgress();
  };
  const started = Promise.allSettled([first]);
  const download = withAllWords(started.then(() => loadEngine(noteProgress)));
  state = "loading";
  loaded = new Promise((resolve) => download.then(resolve, () => {}));
  if (hasServer) slowDownload = started.then(() => new Promise((resolve) => setTimeout(resolve, NEARBY_MS)));
  try {
    await download;
    state = "here";
  } catch (error) {
    state = "failed";
    throw error;
  } finally {
    drawProgress();
  }
  return agreesWith(ask);
}

/** Resolves when the engine is here, for work that nobody is waiting on. */
export const engineLoaded = () => loaded;

/** Resolves when the engine is here, and shows the download until then. */
export async function engineReady() {
  if (state === "here") return;
  progress ??= h("label", { class: "download" }, h("span"), h("progress", { max: 100 }));
  drawProgress();
  await loaded;
}

/** @param {Parameters<typeof prefetchAnswers>[0]} game */
async function prefetch(game) {
  await Promise.race([loaded, slowDownload]);
  if (!slowDownload || percent === 100) return engineReady();
  await Promise.race([loaded, prefetchAnswers(game).catch(engineReady)]);
}

/**
 * Runs an action at once if its questions can be answered, and otherwise again from its start when the engine is here.
 * @template T
 * @param {() => T} action It must change nothing before its last question to the engine.
 * @param {Parameters<typeof prefetchAnswers>[0]} [likelyGame] What it will probably ask about.
 * @returns {Promise<Awaited<T>>}
 */
export async function whenAnswerable(action, likelyGame) {
  if (likelyGame && state !== "here") await prefetch(likelyGame);
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof EngineMissing)) throw error;
    await engineReady();
    return await action();
  }
}
