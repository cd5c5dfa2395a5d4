// Asking the server on the player's behalf, and saying so when it fails.
import { ApiError } from "../games/api-error.js";
import { library } from "../games/this-device.js";
import { t } from "../lib/i18n.js";
import { dismiss, notify } from "../lib/notice.js";
import { askWhoIs } from "./who-is.js";

/** @import { Friends } from "../games/friends.js" */

/** @type {Set<string>} */
const underWay = new Set();

/** A failure that may pass is told of until the server next answers. @param {ApiError} error */
export async function tellOfFailure(error, text = error.message) {
  notify(text, { topic: "game", local: true });
  if (!error.isTemporary) return;
  const { server } = await library.friends();
  server.onAnswer = () => {
    server.onAnswer = () => {};
    dismiss("game");
  };
}

/**
 * Runs a request unless one of the same name is under way, so that a double tap does nothing twice.
 * @param {string} name
 * @param {(friends: Friends) => unknown} request
 * @param {(error: ApiError) => unknown} [failed]
 */
export async function attempt(name, request, failed = tellOfFailure) {
  if (underWay.has(name)) return;
  underWay.add(name);
  dismiss("game");
  const slow = setTimeout(() => notify(t("api.waiting"), { topic: `slow ${name}` }), 1500);
  const stopWaiting = () => {
    clearTimeout(slow);
    dismiss(`slow ${name}`);
  };
  try {
    const friends = await library.friends();
    friends.whoIs = (stranger, taken) => {
      stopWaiting(); // it is the player who is waited for now
      return askWhoIs(stranger, taken);
    };
    await request(friends);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    await failed(error);
  } finally {
    stopWaiting();
    underWay.delete(name);
  }
}
