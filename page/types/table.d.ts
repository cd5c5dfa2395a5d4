// What is on the table, as plain data. Lengths are in pixels from the table's corner.

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A card's centre and width. */
interface Spot {
  x: number;
  y: number;
  width: number;
  tilt?: number;
}

/** One card for the card layer. */
interface LaidCard {
  /** The same from one list to the next, so that a card moves rather than reappears. */
  key: string;
  /** "" while it is face down. */
  code: string;
  /** SVG that lies over its face. */
  overlay?: string;
  spot: Spot;
  /** The pile that it comes from when it first appears. */
  from: Spot;
  /** The pile that it goes to if the next list lacks it. With none it fades. */
  to?: Spot;
  /** Higher cards cover lower ones. */
  level: number;
  /** Classes, such as "won". */
  marks: string[];
  badges?: import("../js/lib/icons.js").IconName[];
  /** How long it takes to move, and waits before it turns face up. */
  ms?: number;
  turnDelay?: number;
}

/** What the caption says. */
interface Line {
  title: string;
  note?: string;
  war?: boolean;
}
