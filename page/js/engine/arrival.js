// The engine is most of the download. This lets the page go as far as it can without it.
import { withAllWords } from "../lib/i18n.js";
import { ask, loadEngine } from "./engine.js";
import { foretell, NotYet, wasTrue } from "./foretold.js";

/** An engine that is stored, or near, comes within this time; the server is then asked nothing. */
const NEAR_MS = 200;

export const arrival = {
  /** Of the download, from 0 to 1. */
  share: 0,
  /** Whether the player has asked for something that waits for the engine. */
  isAwaited: false,
  /** Whether the engine was asked for, and is not here. */
  isPending: false,
  hasFailed: false,
  onChange: () => {},
};

/** Until a download is started, as in a test, the engine is taken to be here. */
let arriving = Promise.resolve(true);
let canForetell = false;
let mayBeNear = Promise.resolve();

/**
 * Starts the download. It resolves to whether all that the server foretold was true.
 * @param {{ size: number, hasServer: boolean }} site
 * @param {Promise<unknown>} sooner A download that should have the line to itself first.
 */
export function fetchEngine({ size, hasServer }, sooner) {
  arrival.isPending = true;
  canForetell = hasServer;
  /** @param {number} bytes */
  const noteProgress = (bytes) => {
    arrival.share = Math.min(bytes / size, 1);
    arrival.onChange();
  };
  const loading = Promise.allSettled([sooner]).then(() => loadEngine(noteProgress));
  mayBeNear = Promise.allSettled([sooner]).then(() => new Promise((resolve) => setTimeout(resolve, NEAR_MS)));
  arriving = withAllWords(loading)
    .then(() => {
      arrival.isPending = false;
      return wasTrue(ask);
    })
    .catch((error) => {
      arrival.hasFailed = true;
      throw error;
    })
    .finally(() => arrival.onChange());
  return arriving;
}

/** For work that the player is not waiting on. It never resolves if the download fails. */
export const whenEngineIsHere = () => new Promise((resolve) => arriving.then(resolve, () => {}));

/** Resolves when the engine is here, and shows the download until then. */
export async function engineArrived() {
  arrival.isAwaited = true;
  arrival.onChange();
  await whenEngineIsHere();
}

/**
 * Resolves when a game can be started: with the engine, or before it with the server's help.
 * @param {Parameters<typeof foretell>[0]} game
 */
export async function prepareFor(game) {
  await Promise.race([whenEngineIsHere(), mayBeNear]);
  if (!canForetell || arrival.share === 1) return engineArrived();
  await Promise.race([whenEngineIsHere(), foretell(game).catch(engineArrived)]);
}

/**
 * Does something at once if it can be, and otherwise from its start again when the engine is here.
 * @template T
 * @param {() => T} action It must change nothing before its last question to the engine.
 * @returns {Promise<Awaited<T>>}
 */
export async function whenAnswerable(action) {
  try {
    return await action();
  } catch (error) {
    if (!(error instanceof NotYet)) throw error;
    await engineArrived();
    return await action();
  }
}
