// My games: everything unfinished, every series, and what ended lately.

import { challengeTitle } from "../games/challenge.js";
import { dailyTitle } from "../games/daily.js";
import { isNews } from "../games/library.js";
import { seriesOf } from "../games/local.js";
import { rulesName } from "../games/rules-name.js";
import { hasServer, library } from "../games/this-device.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { roundButton } from "../lib/icons.js";
import { isWorthKeeping } from "../storage/saves.js";
import { isOpen } from "../storage/seats.js";
import { confirmStep } from "./confirm.js";
import { avatar, avatarOf, listOf, nameOfPlayer } from "./faces.js";
import { attempt } from "./requests.js";
import { Sheet } from "./sheet.js";
import { dateOf, hint, row, rows, section } from "./widgets.js";

const GAMES_A_PAGE = 30;

/**
 * @typedef {object} Listed
 * @property {string} title
 * @property {string} detail
 * @property {() => Element} picture
 * @property {boolean} isWaiting
 * @property {boolean} isUrgent
 * @property {boolean} isOnTable
 * @property {number} time
 * @property {() => unknown} open
 * @property {(() => unknown) | undefined} discard
 */

/** @param {{ round: number, step: number }} game */
const roundOf = ({ round, step }) => t("bar.round", { round: Math.max(round + Math.min(step, 1), 1) });

/** @type {(game: SavedGame) => Listed} */
function listedSave(game) {
  const isMine = game.players[0] === library.person.id;
  const others = isMine ? game.players.slice(1) : game.players;
  const isDaily = game.origin === "daily";
  const series = game.earlier > 0 && t("games.series", { score: seriesOf(game).join("\u00a0:\u00a0") });
  const name = isDaily ? dailyTitle(game) : (challengeTitle(game) ?? rulesName(game.rules));
  const discard = () => library.discard(game.id);
  const title = listOf(others.map(nameOfPlayer));
  return {
    title,
    detail: [game.over ? t("games.over") : roundOf(game), series, name].filter(Boolean).join(" · "),
    picture: () => avatarOf(others[0]),
    isWaiting: !game.over,
    isUrgent: false,
    isOnTable: !library.match?.isReplay && library.bookmark?.save === game.id,
    time: game.time,
    open: () => library.takeUp(game.id),
    // Discarding a day's first try would give another.
    discard: isDaily ? undefined : isWorthKeeping(game) ? () => confirmStep("discard", discard, title) : discard,
  };
}

/** @param {Seat} seat */
export const seatTitle = ({ others }) => listOf(others.filter(Boolean)) || t("mode.online");

/** @type {(seat: Seat) => Listed} */
function listedSeat(seat) {
  const forget = async () => (await library.friends()).forget(seat.id);
  const isGone = seat.status === "expired";
  const isMine = [seat.person, ...(seat.beside ?? [])].includes(library.person.id);
  return {
    title: isMine ? seatTitle(seat) : listOf([nameOfPlayer(seat.person), seatTitle(seat)]),
    detail: [seat.status === "playing" ? roundOf(seat) : t(`status.${seat.status}`), rulesName(seat.rules)].join(" · "),
    picture: () => avatar(seat.face ?? ""),
    isWaiting: isOpen(seat),
    isUrgent: isNews(seat),
    isOnTable: !library.match?.isReplay && library.bookmark?.game === seat.id,
    time: seat.time,
    open() {
      if (!isMine) library.people.choose(seat.person);
      attempt("open", (friends) => friends.open(seat.id));
    },
    // A game that a friend waits in is left from inside it, so that the friend is told.
    discard: isOpen(seat) ? undefined : isGone ? forget : () => confirmStep("discard", forget, seatTitle(seat)),
  };
}

/** Games in which a friend waits come first, then the latest. Finished deals of the day are in the calendar. */
export function listedGames() {
  const saves = library.games.filter((game) => game.origin !== "daily" || !game.over);
  return [...saves.map(listedSave), ...library.seats.map(listedSeat)].sort(
    (a, b) => Number(b.isUrgent) - Number(a.isUrgent) || b.time - a.time,
  );
}

/** @param {Listed} game */
export const gameRow = ({ picture, title, detail, open, isUrgent }) =>
  row(picture(), title, detail, open, isUrgent ? "urgent" : "");

export async function askAfterFriends() {
  if (hasServer && library.seats.length > 0) await (await library.friends()).refresh();
}

export function showGames() {
  askAfterFriends();
  let listed = GAMES_A_PAGE;
  /** @param {Listed} game */
  const withDiscard = (game) =>
    h(
      "div",
      { class: "game-row inline" },
      gameRow({ ...game, detail: `${game.detail} · ${dateOf(game.time)}` }),
      game.discard && roundButton("bin", t("games.discard", { game: game.title }), game.discard),
    );
  new Sheet("games", (sheet) => {
    const games = listedGames();
    const [waiting, finished] = [true, false].map((wanted) => games.filter(({ isWaiting }) => isWaiting === wanted));
    const showMore = () => {
      listed += GAMES_A_PAGE;
      sheet.redraw();
    };
    return {
      title: t("games.title"),
      body: [
        hint(t(games.length > 0 ? "games.hint" : "games.empty")),
        rows(waiting.slice(0, listed).map(withDiscard)),
        finished.length > 0 && section(t("games.finished"), rows(finished.slice(0, listed).map(withDiscard))),
        Math.max(waiting.length, finished.length) > listed && row("list", t("record.more"), "", showMore),
      ],
    };
  }).follow(() => listedGames().map(({ title, detail }) => [title, detail]));
}
