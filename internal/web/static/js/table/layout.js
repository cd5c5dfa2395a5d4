// Where cards lie within one player's half of the table.

/** A card's centre and width. @typedef {{ x: number, y: number, width: number }} Spot */
/** @typedef {{ left: number, top: number, width: number, height: number, mirrored: boolean }} Half */

export const CARD_ASPECT = 1.4;
const WIDEST_CARD = 270;
const GAP = 10;
// How much of a covered card must show for its index and suit to be read.
const VISIBLE_WIDTH = 0.3;
const VISIBLE_HEIGHT = 0.36;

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
 * In a war the cards at stake lie to one side, and the card that fights to the other.
 * @param {Half} half
 * @param {number} count Cards at stake.
 * @param {number} row
 * @returns {(stake: number | undefined) => Spot}
 */
export function arrange(half, count, row) {
  const y = half.top + half.height / 2;
  if (count === 0) return () => ({ x: half.left + half.width / 2, y, width: fullWidth(half) });

  const fighter = Math.min(fullWidth(half), half.width * 0.48);
  const room = half.width - fighter - GAP;
  const { columns, rows, size } = bestGrid({ count, row, width: room, height: half.height, widest: fighter * 0.64 });
  const stepX = Math.min(size * 0.6, (room - size) / Math.max(columns - 1, 1));
  const stepY = Math.min(size * CARD_ASPECT * 0.6, (half.height - size * CARD_ASPECT) / Math.max(rows - 1, 1));
  const spread = size + stepX * (columns - 1);
  const left = half.left + (room - spread) / 2;
  const [stakesLeft, fighterLeft] = half.mirrored ? [left + fighter + GAP, left] : [left, left + spread + GAP];

  return (stake) => {
    if (stake === undefined) return { x: fighterLeft + fighter / 2, y, width: fighter };
    const x = stakesLeft + size / 2 + stepX * (stake % columns);
    return { x, y: y + stepY * (Math.floor(stake / columns) - (rows - 1) / 2), width: size };
  };
}
