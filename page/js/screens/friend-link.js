// The ways into an online game: creating one, a link, a code, a moved seat and a rematch.
import { chosenRules, resumeLatest, showMatch, table } from "../app.js";
import { sha256 } from "../engine/engine.js";
import { ApiError, call, gamePath } from "../games/api.js";
import { NO_SEAT, OnlineMatch } from "../games/online.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { notify } from "../lib/notice.js";
import { randomHex } from "../lib/random.js";
import { findSeat, forgetSeat, isHex256, saveSeat } from "../storage/seats.js";
import { settings } from "../storage/settings.js";
import { rulesName } from "../table/narration.js";
import { usualLength } from "./house-rules.js";
import { closeSheets, Sheet } from "./sheet.js";
import { button, miniCard, nameField } from "./widgets.js";

const RETRY_MS = 3000;

/** @param {string} id */
const newSeat = (id) => ({ ...NO_SEAT, id, token: randomHex(), secret: randomHex(), key: randomHex() });

let isBusy = false;

/**
 * Runs one request at a time, so a double tap does nothing twice, and tells the player if it fails.
 * @param {() => Promise<unknown>} request
 */
export async function attempt(request) {
  if (isBusy) return;
  isBusy = true;
  try {
    await request();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    notify(error.message);
  } finally {
    isBusy = false;
  }
}

/**
 * @param {GameView} view
 * @param {Seat} [seat]
 */
async function enter(view, seat) {
  const match = await OnlineMatch.open(view, seat);
  closeSheets();
  showMatch(match, { game: view.id });
}

export const createGame = () =>
  attempt(async () => {
    const seat = newSeat("");
    const view = await call("games", {
      token: seat.token,
      body: { rules: chosenRules(), name: settings.firstName, pledge: sha256(seat.secret) },
    });
    await enter(view, { ...seat, id: view.id });
    table.open("invite");
  });

/** @param {GameView} view */
async function sitDown(view) {
  // Stored first: if the answer is lost, the seat is not.
  const seat = findSeat(view.id) ?? { ...newSeat(view.id), rules: view.rules, opponent: view.names[0] };
  saveSeat(seat);
  const body = { name: settings.firstName, pledge: sha256(seat.secret) };
  try {
    await enter(await call(gamePath(view.id, "/seat"), { token: seat.token, body }), seat);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== "seat-taken") throw error;
    forgetSeat(view.id);
    await enter(await call(gamePath(view.id)));
    notify(error.message);
  }
}

/** @param {GameView} view */
function showInvitation(view) {
  const sheet = new Sheet("invitation", () => ({
    title: view.names[0] ? t("friend.invites", { name: view.names[0] }) : t("friend.invites.unnamed"),
    body: [
      h("div", { class: "figure", "aria-hidden": "true" }, miniCard("KH"), miniCard(), miniCard("QS")),
      h("p", {}, t("friend.rules", { rules: rulesName(view.rules) })),
      usualLength(view.rules),
      nameField("firstName", t("names.optional")),
    ],
    footer: [button("play", t("friend.sit"), () => attempt(() => sitDown(view)), "primary")],
  }));
  // Entering the game closes this sheet too, and sets the table just after.
  sheet.onClose = () => setTimeout(() => table.match ?? resumeLatest());
}

/**
 * The link that carries a seat to another device. Browsers never send what follows # to a server.
 * @param {OnlineMatch} match
 */
export const seatLink = ({ view, seat }) => `${view.link}#seat=${[seat.token, seat.secret, seat.key].join(".")}`;

/** @param {string} id */
function movedSeat(id) {
  const parts = new URLSearchParams(location.hash.slice(1)).get("seat")?.split(".") ?? [];
  const [token, secret, key] = parts;
  const isMoved = parts.length === 3 && parts.every(isHex256);
  return isMoved ? { ...NO_SEAT, id, token, secret, key } : undefined;
}

/** @param {string} id */
export async function openFriendLink(id) {
  // A seat that this device holds is never replaced by a link's.
  const seat = findSeat(id) ?? movedSeat(id);
  try {
    /** @type {GameView} */
    const view = await call(gamePath(id), { token: seat?.token });
    if (view.you === 0 && view.names.length < 2 && !view.result) showInvitation(view);
    else await enter(view, seat);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "not-found" && seat?.over) forgetSeat(id);
    if (!table.match && error.isPassing) return waitForServer(id, error);
    notify(error.message);
    if (!table.match) resumeLatest();
  }
}

/** @type {Sheet | undefined} */
let waitingSheet;

/**
 * Keeps trying a link that was opened with no connection, until the player chooses a local game.
 * @type {(id: string, error: ApiError) => void}
 */
function waitForServer(id, error) {
  if (!waitingSheet) {
    waitingSheet = new Sheet("waiting", (sheet) => ({
      title: t("mode.online"),
      body: [h("p", {}, error.message), h("p", {}, t("friend.retrying"))],
      footer: [button("computer", t("friend.play-here"), () => sheet.close(), "primary")],
    }));
    waitingSheet.onClose = () => setTimeout(() => table.match ?? resumeLatest());
  }
  setTimeout(() => table.match ?? openFriendLink(id), RETRY_MS);
}

/** @param {string} code */
export const joinByCode = (code) =>
  attempt(async () => {
    const { id } = await call(`codes/${encodeURIComponent(code)}`);
    await openFriendLink(id);
  });

/** @param {OnlineMatch} match */
export const rematchOnline = (match) =>
  attempt(async () => {
    if (match.you === 0) return enter(await call(gamePath(match.view.rematch?.id ?? "")));
    // Derived, not drawn, so that every device that holds this seat has the same secret.
    const { token, key } = match.seat;
    const secret = sha256(`${key}:${match.view.id}`);
    const view = await match.post("rematch", { pledge: sha256(secret) });
    await enter(view, findSeat(view.id) ?? { ...NO_SEAT, id: view.id, token, secret, key });
  });
