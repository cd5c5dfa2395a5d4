/** One move of a game of Tactics, judged: see bot.Verdict. */
interface ReviewStep {
  /** Its index among the deal's moves, so the moves before it are the game to try again. */
  move: number;
  round: number;
  played: string;
  /** The card played, unless another was clearly better. */
  best: string;
  /** The player's chance with the best card and with the one played: 0 to 1, a draw counting half. */
  before: number;
  after: number;
  mistake: boolean;
}

interface Review {
  steps: ReviewStep[];
  /** The mistakes that cost most, worst first: two at most. */
  mistakes: ReviewStep[];
}
