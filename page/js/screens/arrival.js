// Coming to an online game: from a link, at the start, or when something happens in one.
import { isNews } from "../games/library.js";
import { OnlineMatch } from "../games/online.js";
import { library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dismiss, notify } from "../lib/notice.js";
import { isOpen } from "../storage/seats.js";
import { askAfterFriends, seatTitle } from "./games.js";
import { showOnlineGame } from "./online-game.js";
import { attempt, tellOfFailure } from "./requests.js";
import { Sheet } from "./sheet.js";
import { button } from "./widgets.js";

const RETRY_MS = 3000;
const NEWS_MS = 60_000;

/** @type {Sheet | undefined} */
let waitingSheet;

/**
 * Opens a link's game. With no connection it keeps trying, until the player chooses a game on this device.
 * @param {{ id: string, seat?: import("../games/keys.js").Keys }} link
 */
export const openGameLink = (link) =>
  attempt(
    "open",
    (friends) => friends.open(link.id, link.seat),
    (error) => {
      if (library.match || !error.isPassing) {
        if (!library.match) library.openLocal();
        return tellOfFailure(error);
      }
      waitingSheet ??= new Sheet("waiting", (sheet) => ({
        title: t("mode.online"),
        body: [h("p", {}, error.message), h("p", {}, t("friend.retrying"))],
        footer: [button("computer", t("friend.play-here"), () => sheet.close(), "primary")],
      }));
      waitingSheet.onClose = () => library.match ?? library.openLocal();
      setTimeout(() => library.match ?? openGameLink(link), RETRY_MS);
    },
  );

/** With no address to follow, a server that fails must not keep anyone from playing. */
export const openLatestOnline = () =>
  attempt(
    "open",
    (friends) => friends.open(library.seats.find(isOpen)?.id ?? ""),
    () => library.openLocal(),
  );

/**
 * Shows where the player stands in the game on the table, now and whenever that changes under them.
 * @param {import("../games/match.js").Match} match
 */
export function attend(match) {
  if (!(match instanceof OnlineMatch) || library.match !== match) return;
  match.onBlocked = () => showOnlineGame(match);
  let told = match.news;
  if (told || match.standing === "watching") showOnlineGame(match);
  const stop = library.watch(() => {
    if (library.match !== match) return stop();
    const before = told;
    told = match.news;
    if (told && told !== before) showOnlineGame(match);
  });
}

/** Keeps asking after the games that are not on the table, and points to one that waits when the page opens. */
export async function watchFriends() {
  const refresh = () => document.hidden || askAfterFriends();
  setInterval(refresh, NEWS_MS);
  document.addEventListener("visibilitychange", refresh);
  const arrivedAt = library.match;
  await refresh();

  const elsewhere = () => library.seats.filter(({ id }) => id !== library.bookmark?.game);
  const seat = elsewhere().find(isNews) ?? elsewhere().find(isOpen);
  const isQuiet = arrivedAt?.mode === "online" || arrivedAt?.options.child || library.match !== arrivedAt;
  if (!seat || isQuiet) return;
  const action = { label: t("games.open"), run: () => openGameLink(seat) };
  notify(t("games.waits", { game: seatTitle(seat) }), { topic: "waiting", action });
  // Whoever does anything else has answered; the mark in the top bar goes on telling of a friend's turn.
  for (const type of ["click", "keyup"]) {
    const passOver = (/** @type {Event} */ event) =>
      /** @type {KeyboardEvent} */ (event).key !== "Tab" && dismiss("waiting");
    addEventListener(type, passOver);
  }
}
