// The games on the shelf, and how long each takes.

/** Seconds for a round at normal speed: flipped, chosen from a hand, or worked out by a child. */
const PACE = { flip: 1, choose: 8, count: 20, child: 6 };

/**
 * @param {Pick<Rules, "hand" | "score">} rules
 * @param {number} rounds
 * @param {number} speed Of the animations.
 * @param {GameOptions} [options]
 */
export function minutesFor({ hand, score }, rounds, speed, options = {}) {
  const seconds = options.child ? PACE.child : hand ? PACE.choose : score !== "rank" ? PACE.count : PACE.flip / speed;
  return Math.max(1, Math.round((rounds * seconds) / 60));
}

/**
 * `rounds` is the median length, so that the shelf opens without simulating; a test holds it to the engine.
 * @type {{ name: string, rules: string, rounds: number, options?: GameOptions }[]}
 */
export const SHELF = [
  { name: "classic", rules: "classic", rounds: 198 },
  { name: "quick", rules: "quick", rounds: 50 },
  { name: "tactics", rules: "tactics", rounds: 26 },
  { name: "daily", rules: "tactics", rounds: 26 },
  { name: "kids", rules: "kids", rounds: 32, options: { child: true } },
  { name: "maths", rules: "maths", rounds: 10 },
  { name: "together", rules: "classic", rounds: 198 },
  { name: "friend", rules: "classic", rounds: 198 },
  { name: "many", rules: "classic players=3 until=first-out", rounds: 44 },
  { name: "pyanitsa", rules: "pyanitsa", rounds: 142 },
];
