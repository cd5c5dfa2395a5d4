package bot

import "cardsofwar.example/war.git/internal/bot/model"

// ending is a position in which both piles are empty. Under an even deal, a
// player who counts cards then knows the other's hand.
type ending struct {
	table model.Table
	hands [2]model.Set
}

// solveEnding returns the searcher's outcome under best play, if p is an ending.
func (s *search) solveEnding(p *model.Position) (outcome int, isEnding bool) {
	if p.Pile != [2]int{} {
		return 0, false
	}
	key := ending{p.Table, p.Hands}
	outcome, known := s.solved[key]
	if !known {
		outcome = s.solve(key, s.Turn, -model.Win, model.Win)
		s.solved[key] = outcome
	}
	return outcome, true
}

// solve returns seat's outcome, within the bounds, by alpha-beta search.
func (s *search) solve(e ending, seat, atLeast, atMost int) int {
	if e.table.Over {
		return e.table.Outcome(seat)
	}
	if e.table.Turn != seat {
		return -s.solve(e, e.table.Turn, -atMost, -atLeast)
	}
	for left := e.hands[seat]; left != 0 && atLeast < atMost; left = left.Above(left.Lowest()) {
		next := e
		next.hands[seat] -= model.One(left.Lowest())
		next.table.Play(left.Lowest())
		s.work++
		atLeast = max(atLeast, s.solve(next, seat, atLeast, atMost))
	}
	return atLeast
}
