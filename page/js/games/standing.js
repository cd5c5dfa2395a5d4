// Where a person stands in an online game, and what they can do from there.

/**
 * @typedef {"inviting" | "seated" | "invited" | "freed" | "offered" | "reserved" | "cancelled" | "withdrawn"
 *   | "playing" | "left" | "unsettled" | "watching" | "over" | "expired"} Standing
 */

/**
 * @typedef {"send" | "sit" | "watch" | "cancel" | "stand-up" | "play" | "remind" | "resign" | "later" | "elsewhere"
 *   | "rematch" | "accept" | "latest" | "previous" | "new" | "forget"} Way
 */

/**
 * @param {GameView} view
 * @param {object} here What this device knows.
 * @param {number} here.you
 * @param {boolean} here.hasLeft Everyone at this device has resigned, or was no longer waited for.
 * @param {boolean} here.isGone The server has dropped the game.
 * @param {boolean} here.wasSeated
 * @param {boolean} here.playedBefore It has a seat in the game of which this is the rematch.
 * @param {boolean} here.pledgesMoved The players changed after its secret was sent.
 * @returns {Standing}
 */
export function standingOf(view, { you, hasLeft, isGone, wasSeated, playedBefore, pledgesMoved }) {
  if (view.state === "cancelled") return view.previous ? "withdrawn" : "cancelled";
  if (isGone) return "expired";
  if (view.state === "over") return "over";
  if (hasLeft) return "left";
  if (you !== 0 && pledgesMoved) return "unsettled";
  if (view.state === "playing") return you === 0 ? "watching" : "playing";
  if (you !== 0) return you === view.host ? "inviting" : "seated";
  if (playedBefore) return "offered";
  if (view.seated.every((isTaken, seat) => isTaken || view.reserved[seat])) return "reserved";
  return wasSeated ? "freed" : "invited";
}

/**
 * @param {Standing} standing
 * @param {GameView} view
 * @param {number} you
 * @returns {Way[]} The likeliest first. There is always one.
 */
export function waysOn(standing, view, you) {
  /** @type {Record<Standing, Way[]>} */
  const ways = {
    inviting: ["send", "cancel"],
    seated: ["send", "stand-up"],
    invited: ["sit", "watch"],
    freed: ["new", "sit", "watch"],
    offered: ["sit", "previous"],
    reserved: ["watch", "new"],
    cancelled: ["new"],
    withdrawn: ["previous", "new"],
    playing: ["play", "remind", "later", "resign"],
    left: ["watch", "elsewhere"],
    unsettled: [view.state === "invited" ? (you === view.host ? "cancel" : "stand-up") : "resign"],
    watching: ["watch", "new"],
    over: waysAfter(view, you),
    expired: ["new", "forget"],
  };
  return ways[standing];
}

/** @type {(view: GameView, you: number) => Way[]} */
function waysAfter({ rematch }, you) {
  if (!rematch) return you === 0 ? ["new"] : ["rematch"];
  const isAsked = you !== 0 && rematch.state === "offered" && rematch.by !== you;
  return [isAsked ? "accept" : "latest"];
}

/**
 * What a list of games says of a seat.
 * @param {Standing} standing
 * @param {GameView} view
 * @param {number[]} here The seats of this device, from 0.
 * @returns {Seat["status"]}
 */
export function statusOf(standing, view, here) {
  if (standing === "expired") return "expired";
  if (view.state === "cancelled") return "cancelled";
  if (here.length === 0) return "freed";
  if (view.state === "invited") return "invited";
  if (view.state === "over") return waysAfter(view, here[0] + 1)[0] === "accept" ? "rematch-offered" : "over";
  if (standing === "left") return "left";
  const othersAreReady = view.waiting.every((isAwaited, seat) => !isAwaited || here.includes(seat));
  return othersAreReady && view.waiting.includes(true) ? "your-turn" : "playing";
}
