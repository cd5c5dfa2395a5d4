package bot

import (
	"cardsofwar.example/war.git/internal/bot/model"
)

const (
	dealsPerLook = 32 // between looks at which cards are still worth trying
)

var (
	hardEffort        = 100_000 // imagined moves for each real one
	perCard           = 1       // what a card of margin adds to a game's score, beside model.Win
	exactFrom         = 0
	zz          int64 = 6
	hunchDeals  int64 = 256
	hunchWeight       = 2
	useStyle          = true
)

// hard tries each card in the same imagined deals, and drops a card as soon as
// it is clearly worse than the best.
func hard(m *mind) model.Level { return newSearch(m).best(hardEffort) }

// search plays imagined games from one position.
type search struct {
	dealer
	belief belief
	solved map[ending]int
	work   int // moves imagined so far
}

func newSearch(m *mind) *search {
	return &search{dealer: dealer{mind: m}, belief: m.infer(), solved: map[ending]int{}}
}

func (s *search) best(effort int) model.Level {
	cards := different(s.hand)
	var t tally
	for running := len(cards); running > 1 && s.work < effort && t.deals < 4096; running = t.dropLosers(len(cards)) {
		for range dealsPerLook {
			held, opponent := s.belief.draw(&s.random)
			deal := s.deal(held)
			var scores [model.MaxHand]int64
			var hunches [model.MaxHand]int
			if t.deals < hunchDeals {
				hunches = remedies[opponent].Scores(&s.Table, s.hand, deal.Unshown[1-s.Turn])
			}
			for i, card := range cards {
				if !t.dropped[i] {
					outcome, lead := s.try(deal, card, opponent)
					scores[i] = int64(outcome + perCard*lead + hunches[i]*hunchWeight/model.Nat)
				}
			}
			t.add(scores)
		}
	}
	return cards[t.leader(len(cards))]
}

// try plays card and then the rest of the game. It returns the outcome and the
// lead in cards at the end.
func (s *search) try(p model.Position, card model.Level, opponent style) (outcome, lead int) {
	me := s.Turn
	if p.Play(card); max(p.Pile[0], p.Pile[1]) <= exactFrom {
		outcome = s.solveOnce(&p)
		s.playOut(&p, opponent)
		return (3*outcome + p.Outcome(me)) / 4, p.Lead(me)
	}
	s.playOut(&p, opponent)
	return p.Outcome(me), p.Lead(me)
}

// remedies holds the instinct that does best against each style.
var remedies = [styles]*model.Instinct{
	model.Thrifty: &model.AgainstThrift,
	model.Armed:   &model.AgainstWar,
	model.Warlike: &model.AgainstWar,
	skilled:       &model.Balanced,
	careless:      &model.Balanced,
}

func (s *search) playOut(p *model.Position, opponent style) {
	for ; !p.Over; s.work++ {
		if p.Turn == s.Turn || opponent >= skilled {
			p.Play(remedies[opponent].Choose(&p.Table, p.Hand(), p.Unshown[1-p.Turn]))
		} else {
			p.Play(model.Habit(opponent).Choose(&p.Table, p.Hand()))
		}
	}
}

// solveOnce solves an ending that many deals lead to.
func (s *search) solveOnce(p *model.Position) int {
	key := ending{p.Table, p.Hands}
	outcome, known := s.solved[key]
	if !known {
		outcome = s.solve(p, s.Turn, -model.Win, model.Win)
		s.solved[key] = outcome
	}
	return outcome
}

// ending is a position in which both piles are empty.
type ending struct {
	table model.Table
	hands [2]model.Set
}

// solve returns seat's outcome under best play with open cards, by alpha-beta.
func (s *search) solve(p *model.Position, seat, atLeast, atMost int) int {
	if p.Over {
		return p.Outcome(seat)
	}
	if p.Turn != seat {
		return -s.solve(p, p.Turn, -atMost, -atLeast)
	}
	for left := p.Hand(); left != 0 && atLeast < atMost; left = left.Above(left.Lowest()) {
		next := *p
		next.Play(left.Lowest())
		s.work++
		atLeast = max(atLeast, s.solve(&next, seat, atLeast, atMost))
	}
	return atLeast
}

// different lists a hand's levels, lowest first.
func different(hand model.Set) (cards []model.Level) {
	for ; hand != 0; hand = hand.Above(hand.Lowest()) {
		cards = append(cards, hand.Lowest())
	}
	return cards
}

// tally compares cards that were tried in the same deals.
type tally struct {
	deals   int64
	totals  [model.MaxHand]int64
	squares [model.MaxHand][model.MaxHand]int64 // of the differences between two cards
	dropped [model.MaxHand]bool
}

func (t *tally) add(scores [model.MaxHand]int64) {
	t.deals++
	for i, score := range scores {
		t.totals[i] += score
		for j, other := range scores {
			t.squares[i][j] += (score - other) * (score - other)
		}
	}
}

func (t *tally) leader(cards int) int {
	best := -1
	for i := range cards {
		if !t.dropped[i] && (best < 0 || t.totals[i] > t.totals[best]) {
			best = i
		}
	}
	return best
}

// dropLosers drops each card that trails by more than chance explains, and
// returns how many are left.
func (t *tally) dropLosers(cards int) (running int) {
	best := t.leader(cards)
	for i := range cards {
		if t.clearlyAhead(best, i, zz) || i != best && t.deals >= 128 && t.squares[best][i] == 0 {
			t.dropped[i] = true
		}
		if !t.dropped[i] {
			running++
		}
	}
	return running
}

// clearlyAhead reports whether card i leads card j by more standard errors than
// the root of errorsSquared.
func (t *tally) clearlyAhead(i, j int, errorsSquared int64) bool {
	gap := t.totals[i] - t.totals[j]
	return gap > 0 && gap*gap > errorsSquared*t.squares[i][j]
}
