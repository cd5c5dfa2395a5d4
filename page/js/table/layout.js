// Where cards lie within one player's half of the table.

/** A card's centre and width. @typedef {{ x: number, y: number, width: number }} Spot */
/** @typedef {{ left: number, top: number, width: number, height: number, mirrored: boolean }} Half */

export const CARD_ASPECT = 1.4;
const WIDEST_CARD = 270;
const GAP = 10;
// How much of a covered card must show for its index and suit to be read.
const VISIBLE_WIDTH = 0.3;
const VISIBLE_HEIGHT = 0.36;
const LOOSEST = 0.6;

/** @param {Half} half */
export const fullWidth = (half) => Math.max(1, Math.min(WIDEST_CARD, half.width * 0.8, half.height / CARD_ASPECT));

/**
 * The grid of overlapping cards, whole wars to a row, that keeps them largest.
 * @param {{ count: number, row: number, width: number, height: number, widest: number }} room
 */
function bestGrid({ count, row, width, height, widest }) {
  let best = { columns: 1, rows: 1, size: 0 };
  for (let limit = row; limit < count + row; limit += row) {
    const columns = Math.min(limit, count);
    const rows = Math.ceil(count / columns);
    const across = width / (1 + VISIBLE_WIDTH * (columns - 1));
    const down = height / CARD_ASPECT / (1 + VISIBLE_HEIGHT * (rows - 1));
    const size = Math.min(widest, across, down);
    if (size > best.size) best = { columns, rows, size };
  }
  return best;
}

/**
 * Lays the cards at stake out around the origin.
 * @param {Parameters<typeof bestGrid>[0]} room
 */
function spreadStakes(room) {
  const { columns, rows, size } = bestGrid(room);
  const height = size * CARD_ASPECT;
  const stepX = Math.min(size * LOOSEST, (room.width - size) / Math.max(columns - 1, 1));
  const stepY = Math.min(height * LOOSEST, (room.height - height) / Math.max(rows - 1, 1));
  return {
    width: size + stepX * (columns - 1),
    height: height + stepY * (rows - 1),
    /** @type {(stake: number, x: number, y: number) => Spot} */
    spot: (stake, x, y) => ({
      x: x + stepX * ((stake % columns) - (columns - 1) / 2),
      y: y + stepY * (Math.floor(stake / columns) - (rows - 1) / 2),
      width: size,
    }),
  };
}

/**
 * In a war the cards at stake lie beside the card that fights, or under it in a tall half.
 * @param {Half} half
 * @param {number} count Cards at stake.
 * @param {number} row
 * @returns {(stake: number | undefined) => Spot}
 */
export function arrange(half, count, row) {
  const [x, y] = [half.left + half.width / 2, half.top + half.height / 2];
  if (count === 0) return () => ({ x, y, width: fullWidth(half) });

  const isTall = half.height > half.width;
  const width = Math.min(fullWidth(half), isTall ? (half.height * 0.6) / CARD_ASPECT : half.width * 0.48);
  const height = width * CARD_ASPECT;
  const room = isTall ? { ...half, height: half.height - height - GAP } : { ...half, width: half.width - width - GAP };
  const stakes = spreadStakes({ ...room, count, row, widest: width * 0.64 });
  if (isTall) {
    const fighter = { x, y: y - (stakes.height + GAP) / 2, width };
    return (stake) => (stake === undefined ? fighter : stakes.spot(stake, x, y + (height + GAP) / 2));
  }
  const inward = half.mirrored ? -1 : 1;
  const fighter = { x: x + (inward * (stakes.width + GAP)) / 2, y, width };
  return (stake) => (stake === undefined ? fighter : stakes.spot(stake, x - (inward * (width + GAP)) / 2, y));
}
