package bot

import "cardsofwar.example/war.git/internal/bot/model"

// tally compares cards that are tried in the same deals.
type tally struct {
	cards   int
	deals   int64
	totals  [model.MaxHand]int64
	squares [model.MaxHand][model.MaxHand]int64 // of the differences between two cards
	dropped [model.MaxHand]bool
}

func (t *tally) add(scores [model.MaxHand]int) {
	t.deals++
	for i, score := range scores {
		t.totals[i] += int64(score)
		for j, other := range scores {
			t.squares[i][j] += int64((score - other) * (score - other))
		}
	}
}

// leader returns the card with the best total; of equals, the first.
func (t *tally) leader() int {
	best := -1
	for i := range t.cards {
		if !t.dropped[i] && (best < 0 || t.totals[i] > t.totals[best]) {
			best = i
		}
	}
	return best
}

// dropLosers drops each card that clearly trails the leader or has never
// differed from it, and returns how many are left.
func (t *tally) dropLosers() (left int) {
	const standardErrors, enoughToCallEqual = 2, 128
	best := t.leader()
	for i := range t.cards {
		if t.isAhead(best, i, standardErrors) || i != best && t.deals >= enoughToCallEqual && t.squares[best][i] == 0 {
			t.dropped[i] = true
		}
		if !t.dropped[i] {
			left++
		}
	}
	return left
}

// isAhead reports whether card i leads card j by more than chance explains.
func (t *tally) isAhead(i, j int, standardErrors int64) bool {
	gap := t.totals[i] - t.totals[j]
	return gap > 0 && gap*gap > standardErrors*standardErrors*t.squares[i][j]
}
