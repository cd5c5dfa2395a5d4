// Where cards lie on the felt.

/** A card's centre and width. @typedef {{ x: number, y: number, width: number }} Spot */
/**
 * One seat's room for cards. A lone card lies as near to `centre` as it can; with `mirrored` the
 * card that fights is to the left of those at stake.
 * @typedef {{ left: number, top: number, width: number, height: number, centre: number, mirrored: boolean }} Zone
 */
/** @typedef {{ fighter: Spot, stake: (place: number) => Spot }} Spread */

export const CARD_ASPECT = 1.4;
const WIDEST_CARD = 290;
const GAP = 8;
// How much of a covered card must show for its index and suit to be read.
const VISIBLE_WIDTH = 0.3;
const VISIBLE_HEIGHT = 0.36;
const LOOSEST = 0.6;
const STAKE_SIZE = 0.7;
const ADVANCE = 0.45;
/** Zones closer than this have nothing between them, and can lend each other room. */
const NEIGHBOURLY = 30;

/** @param {Zone} zone */
export const fullWidth = (zone) => Math.max(1, Math.min(WIDEST_CARD, zone.width * 0.96, zone.height / CARD_ASPECT));

/**
 * The smallest card that would cover all of these.
 * @param {Spot[]} spots
 * @returns {Spot}
 */
export function covering(spots) {
  /** @type {(axis: "x" | "y", aspect: number) => number[]} */
  const spanOf = (axis, aspect) => {
    const edges = spots.flatMap((spot) => [-1, 1].map((side) => spot[axis] + (side * spot.width * aspect) / 2));
    const [least, most] = [Math.min(...edges), Math.max(...edges)];
    return [(least + most) / 2, (most - least) / aspect];
  };
  const [[x, across], [y, down]] = [spanOf("x", 1), spanOf("y", CARD_ASPECT)];
  return { x, y, width: Math.max(across, down) };
}

/**
 * Shares a row of zones out again, so that those at war come forward.
 * @param {Zone[]} zones By seat.
 * @param {number[]} weights By seat.
 */
export function reshared(zones, weights) {
  return zones.map((zone) => {
    const row = zones
      .map((other, seat) => ({ ...other, weight: weights[seat] }))
      .filter(({ top }) => Math.abs(top - zone.top) < 1)
      .sort((a, b) => a.left - b.left);
    const gaps = row.slice(1).map(({ left }, i) => left - row[i].left - row[i].width);
    if (gaps.some((gap) => gap > NEIGHBOURLY) || row.every(({ weight }) => weight === row[0].weight)) return zone;
    /** @type {(list: typeof row) => number} */
    const weightOf = (list) => list.reduce((sum, { weight }) => sum + weight, 0);
    const unit = row.reduce((sum, { width }) => sum + width, 0) / weightOf(row);
    const index = row.findIndex(({ left }) => left === zone.left);
    const left = row[0].left + unit * weightOf(row.slice(0, index)) + gaps[0] * index;
    const width = unit * row[index].weight;
    return { ...zone, left, width, centre: left + width / 2 };
  });
}

/**
 * When a war is all on one side of the table, that side advances and the other makes way.
 * @param {Zone[]} zones By seat.
 * @param {boolean[]} atWar By seat.
 * @returns {{ zones: Zone[], shift: number }} `shift` is how far down the line between the sides moves.
 */
export function advanced(zones, atWar) {
  const army = zones.filter((_, seat) => atWar[seat]);
  /** @type {(a: Zone, b: Zone) => boolean} */
  const isAbove = (a, b) => a.top + a.height <= b.top;
  /** @param {Zone} zone */
  const isAcross = (zone) => army.every((other) => isAbove(zone, other) || isAbove(other, zone));
  const across = army.length > 0 && zones.find(isAcross);
  if (!across) return { zones, shift: 0 };
  const gain = across.height * ADVANCE;
  const isDown = isAbove(army[0], across);
  const moved = zones.map((zone) => {
    const height = zone.height + (isAcross(zone) ? -gain : gain);
    return { ...zone, height, top: isAcross(zone) === isDown ? zone.top + zone.height - height : zone.top };
  });
  return { zones: moved, shift: isDown ? gain : -gain };
}

/**
 * The grid of overlapping cards, whole wars to a row, that keeps them largest.
 * @param {{ count: number, row: number, width: number, height: number, widest: number, lastRow: number }} room
 * `lastRow` is how much of the last row's height must fit.
 */
function bestGrid({ count, row, width, height, widest, lastRow }) {
  let best = { columns: 1, rows: 1, size: 0 };
  for (let limit = row; limit < count + row; limit += row) {
    const columns = Math.min(limit, count);
    const rows = Math.ceil(count / columns);
    const across = width / (1 + VISIBLE_WIDTH * (columns - 1));
    const down = height / CARD_ASPECT / (lastRow + VISIBLE_HEIGHT * (rows - 1));
    const size = Math.min(widest, across, down);
    if (size > best.size) best = { columns, rows, size };
  }
  const { columns, rows, size } = best;
  const tall = size * CARD_ASPECT;
  const stepX = Math.min(size * LOOSEST, (width - size) / Math.max(columns - 1, 1));
  const stepY = Math.min(tall * LOOSEST, (height - tall * lastRow) / Math.max(rows - 1, 1));
  return {
    width: size + stepX * (columns - 1),
    height: tall + stepY * (rows - 1),
    /** @type {(place: number, x: number, top: number) => Spot} */
    spot: (place, x, top) => ({
      x: x + stepX * ((place % columns) - (columns - 1) / 2),
      y: top + tall / 2 + stepY * Math.floor(place / columns),
      width: size,
    }),
  };
}

/** The cards at stake lie beside the one that fights. @type {(zone: Zone, count: number, row: number) => Spread} */
function sideBySide(zone, count, row) {
  const [x, y] = [zone.left + zone.width / 2, zone.top + zone.height / 2];
  const width = Math.min(fullWidth(zone), zone.width * 0.5);
  const room = { width: Math.max(1, zone.width - width - GAP), height: zone.height };
  const grid = bestGrid({ ...room, count, row, widest: width * STAKE_SIZE, lastRow: 1 });
  const inward = zone.mirrored ? -1 : 1;
  return {
    fighter: { x: x + (inward * (grid.width + GAP)) / 2, y, width },
    stake: (place) => grid.spot(place, x - (inward * (width + GAP)) / 2, y - grid.height / 2),
  };
}

/** The cards at stake peep out from behind the one that fights. @type {(zone: Zone, count: number, row: number) => Spread} */
function tucked(zone, count, row) {
  const x = zone.left + zone.width / 2;
  const width = Math.min(fullWidth(zone), (zone.height * (count > 8 ? 0.6 : 0.76)) / CARD_ASPECT);
  const room = { width: zone.width, height: zone.height - width * CARD_ASPECT };
  const grid = bestGrid({ ...room, count, row, widest: width * STAKE_SIZE, lastRow: VISIBLE_HEIGHT });
  const band = Math.min(room.height, grid.height + GAP);
  const top = zone.top + (room.height - band) / 2;
  return {
    fighter: { x, y: top + band + (width * CARD_ASPECT) / 2, width },
    stake: (place) => grid.spot(place, x, top),
  };
}

/**
 * Lays a seat's cards out in whichever way keeps them largest.
 * @param {Zone} zone
 * @param {number} count Cards at stake.
 * @param {number} row The cards of one war.
 * @returns {Spread}
 */
export function arrange(zone, count, row) {
  if (count === 0) {
    const width = fullWidth(zone);
    const x = Math.min(Math.max(zone.centre, zone.left + width / 2), zone.left + zone.width - width / 2);
    const fighter = { x, y: zone.top + zone.height / 2, width };
    return { fighter, stake: () => fighter };
  }
  const [beside, behind] = [sideBySide(zone, count, row), tucked(zone, count, row)];
  /** @param {Spread} spread */
  const size = ({ fighter, stake }) => fighter.width * stake(0).width;
  return size(beside) >= size(behind) ? beside : behind;
}
