package bot

import "cardsofwar.example/war.git/internal/bot/model"

const (
	effort       = 200_000 // imagined moves for one real one; more changes few choices
	mostDeals    = 4096
	dealsPerLook = 32  // between looks at which cards are still worth trying
	hunchDeals   = 256 // instinct's opinion weighs as much as this many deals
	hunchPerNat  = 2   // and is worth this much in each, beside model.Win
)

// remedies holds the instinct that does best against each style.
var remedies = [styles]*model.Instinct{
	model.Thrifty: &model.AgainstThrift,
	model.Armed:   &model.AgainstWar,
	model.Warlike: &model.AgainstWar,
	skilled:       &model.Balanced,
	careless:      &model.Balanced,
}

func hard(m *mind) model.Level { return newSearch(m).best() }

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

// imagine draws the hidden cards, and the other player's style, from the belief.
func (s *search) imagine() (model.Position, style) {
	held, opponent := s.belief.draw(&s.random)
	return s.deal(held), opponent
}

// best tries each card in the same imagined deals, and drops a card as soon as
// it is clearly worse than another.
func (s *search) best() model.Level {
	cards := different(s.hand)
	t := tally{cards: len(cards)}
	for t.dropLosers() > 1 && s.work < effort && t.deals < mostDeals {
		for range dealsPerLook {
			deal, opponent := s.imagine()
			var scores [model.MaxHand]int
			if t.deals < hunchDeals && s.Pile[s.Turn] > 1 {
				scores = remedies[opponent].Scores(&s.Table, s.hand, deal.Unshown[1-s.Turn])
			}
			for i, card := range cards {
				if !t.dropped[i] {
					scores[i] = scores[i]*hunchPerNat/model.Nat + s.try(deal, card, opponent)
				}
			}
			t.add(scores)
		}
	}
	return cards[t.leader()]
}

// try scores a card in one deal by the outcome, plus the lead in cards. In an
// ending, the exact outcome comes first, and the imagined game only chooses
// among equals: it finds the card that gives the other most room to go wrong.
func (s *search) try(p model.Position, card model.Level, opponent style) int {
	p.Play(card)
	exact, isEnding := s.solveEnding(&p)
	s.playOut(&p, opponent)
	if isEnding {
		return exact + (p.Outcome(s.Turn)+p.Lead(s.Turn))/4
	}
	return p.Outcome(s.Turn) + p.Lead(s.Turn)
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

// different lists a hand's levels, lowest first.
func different(hand model.Set) (cards []model.Level) {
	for ; hand != 0; hand = hand.Above(hand.Lowest()) {
		cards = append(cards, hand.Lowest())
	}
	return cards
}
