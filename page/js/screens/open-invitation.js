// Opens an online game from a link or at the start, and tells the player when something happens in one.
import { isNews } from "../games/library.js";
import { Memberships } from "../games/memberships.js";
import { hasServer, library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dismiss, notify } from "../lib/notice.js";
import { retryPause } from "../lib/retry.js";
import { isOpen, peopleOf } from "../storage/seats.js";
import { askAfterFriends, seatTitle } from "./games.js";
import { showOnlineGame } from "./online-game.js";
import { attempt, tellOfFailure } from "./requests.js";
import { Sheet } from "./sheet.js";
import { button } from "./widgets.js";

const NEWS_MS = 60_000;

/** @type {Sheet | undefined} */
let waitingSheet;

/**
 * Opens a link's game. With no connection it keeps trying, until the player chooses a game on this device.
 * @param {{ id: string, seat?: import("../games/keys.js").Keys }} link
 */
export const openGameLink = (link, failures = 0) =>
  attempt(
    "open",
    (friends) => friends.open(link.id, link.seat),
    (error) => {
      if (library.match || !error.isTemporary) {
        if (!library.match) library.openLocal();
        return tellOfFailure(error);
      }
      waitingSheet ??= new Sheet("waiting", (sheet) => ({
        title: t("mode.online"),
        body: [h("p", {}, error.message), h("p", {}, t("friend.retrying"))],
        footer: [button("computer", t("friend.play-here"), () => sheet.close(), "primary")],
      }));
      waitingSheet.onClose = () => library.match ?? library.openLocal();
      setTimeout(() => library.match ?? openGameLink(link, failures + 1), retryPause(failures));
    },
  );

/** With no address to follow, a server that fails must not keep anyone from playing. */
export const openLatestOnline = () =>
  attempt(
    "open",
    (friends) => {
      const seat = library.seats.find((seat) => isOpen(seat) && peopleOf(seat).includes(library.person.id));
      return seat ? friends.open(seat.id) : library.openLocal();
    },
    () => library.openLocal(),
  );

/**
 * Shows the player's status in the game on the table, now and whenever it changes under them.
 * @param {import("../games/match.js").Match} match
 */
export function watchOnlineGame(match) {
  if (!match.online || library.match !== match) return;
  const game = match.online;
  game.onBlocked = () => showOnlineGame(match);
  let told = { news: "", rewinds: 0, isAbsent: false };
  const tell = () => {
    if (library.match !== match) return stop();
    const before = told;
    told = { news: game.news, rewinds: game.rewinds, isAbsent: game.isAbsent };
    const action = { label: t("online.absent.back"), run: () => attempt("sit", () => game.comeBack()) };
    if (told.isAbsent && !before.isAbsent) notify(t("online.absent"), { topic: "game", action });
    if (!told.isAbsent && before.isAbsent) dismiss("game");
    if (told.news && told.news !== before.news) showOnlineGame(match);
    if (told.rewinds > before.rewinds) notify(t("online.rewound", { round: game.view.round + 1 }), { topic: "game" });
  };
  const stop = library.watch(tell);
  if (game.status === "watching") showOnlineGame(match);
  tell();
}

/** Keeps asking after the games that are not on the table, and points to one that waits when the page opens. */
export async function watchFriends() {
  const refresh = () => document.hidden || askAfterFriends();
  setInterval(refresh, NEWS_MS);
  document.addEventListener("visibilitychange", refresh);
  const arrivedAt = library.match;
  const room = hasServer && new Memberships(library).current;
  if (room) return (await import("./rooms/rooms.js")).resumeRoom(room);
  await refresh();

  const elsewhere = () => library.seats.filter(({ id }) => id !== library.bookmark?.game);
  const seat = elsewhere().find(isNews) ?? elsewhere().find(isOpen);
  const isQuiet = arrivedAt?.online || arrivedAt?.options.child || library.match !== arrivedAt;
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
