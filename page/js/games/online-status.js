// A person's status in an online game, and the ways on from it: the things that they can do next.
import { mayKeepPromise } from "./audit.js";

/** @import { OnlineState } from "./online-state.js" */

/**
 * @typedef {"inviting" | "seated" | "invited" | "freed" | "offered" | "reserved" | "cancelled" | "withdrawn"
 *   | "playing" | "left" | "pledges-changed" | "watching" | "over" | "expired"} OnlineStatus
 */

/**
 * @typedef {"send" | "sit" | "watch" | "cancel" | "stand-up" | "play" | "remind" | "drop" | "resign" | "later"
 *   | "elsewhere" | "rematch" | "accept" | "latest" | "previous" | "new" | "forget" | "room"} Way
 */

/** @type {(game: OnlineState) => OnlineStatus} */
export function onlineStatus({ view, seat, you, chairs, isGone, playedBefore }) {
  if (view.state === "cancelled") return view.previous ? "withdrawn" : "cancelled";
  if (isGone) return "expired";
  if (view.state === "over") return "over";
  if (you !== 0 && chairs.every((chair) => view.left[chair.seat])) return "left";
  if (you !== 0 && !mayKeepPromise(view, seat)) return "pledges-changed";
  if (view.state === "playing") return you === 0 ? "watching" : "playing";
  if (you !== 0) return you === view.host ? "inviting" : "seated";
  if (playedBefore) return "offered";
  if (view.seated.every((isTaken, i) => isTaken || view.reserved[i])) return "reserved";
  const wasSeated = seat.others.length > 0 && seat.rewinds === 0;
  return wasSeated ? "freed" : "invited";
}

/** The likeliest first. There is always one. @type {(game: OnlineState) => Way[]} */
export function waysOn({ status, view, you, chairs }) {
  // A room seats the players, plays for the absent and deals the next game.
  if (view.room) return status === "playing" ? ["play", "room", "resign"] : ["room"];
  // With no card left at this device, there is nothing to resign.
  const isOut = chairs.every(({ seat }) => view.cards[seat] === 0 || view.left[seat]);
  /** @type {Way[]} */
  const drop = view.droppable.includes(true) ? ["drop"] : [];
  /** @type {Record<OnlineStatus, Way[]>} */
  const ways = {
    inviting: ["send", "cancel"],
    seated: ["send", "stand-up"],
    invited: ["sit", "watch"],
    freed: ["new", "sit", "watch"],
    offered: ["sit", "previous"],
    reserved: ["watch", "new"],
    cancelled: ["new"],
    withdrawn: ["previous", "new"],
    playing: isOut ? ["watch", ...drop, "elsewhere"] : ["play", "remind", ...drop, "later", "resign"],
    left: ["watch", "elsewhere"],
    "pledges-changed": [view.state === "invited" ? (you === view.host ? "cancel" : "stand-up") : "resign"],
    watching: ["watch", "new"],
    over: [wayAfterGame(view, you)],
    expired: ["new", "forget"],
  };
  return ways[status];
}

/** @type {(view: GameView, you: number) => Way} */
function wayAfterGame({ rematch }, you) {
  if (!rematch) return you === 0 ? "new" : "rematch";
  const isAsked = you !== 0 && rematch.state === "offered" && rematch.by !== you;
  return isAsked ? "accept" : "latest";
}

/** What a list of games says of a seat. @type {(game: OnlineState) => Seat["status"]} */
export function listedStatus({ status, view, you, chairs }) {
  if (view.state === "cancelled") return "cancelled";
  if (you === 0) return "freed";
  if (view.state === "invited") return "invited";
  if (view.state === "over") return wayAfterGame(view, you) === "accept" ? "rematch-offered" : "over";
  if (status === "left") return "left";
  const othersAreReady = view.waiting.every(
    (isAwaited, seat) => !isAwaited || chairs.some((chair) => chair.seat === seat),
  );
  return othersAreReady && view.waiting.includes(true) ? "your-turn" : "playing";
}
