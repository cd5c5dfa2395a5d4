package bot

import "cardsofwar.example/war.git/internal/bot/model"

const (
	maxDeals      = 4096
	dealsPerCheck = 32  // between checks of which cards are still worth trying
	priorDeals    = 256 // the policy's own score is added to this many of the first deals,
	priorPerNat   = 2   // at this many points for each model.Nat; a win is model.Win
)

// The policy that does best against each style.
var (
	tacticsPolicies = [styles]*model.Policy{
		&model.AgainstThrift, &model.AgainstWar, &model.AgainstWar, &model.Balanced, &model.Balanced,
	}
	treasurePolicies = [styles]*model.Policy{
		&model.TreasureAgainstThrift, &model.TreasureAgainstWar, &model.TreasureAgainstWar,
		&model.TreasureBalanced, &model.TreasureBalanced,
	}
)

func hard(k *knowledge) model.Level { return newSearch(k).best() }

// search plays simulated games from one position.
type search struct {
	dealer
	policies [styles]*model.Policy
	belief   belief
	solved   map[ending]int
	work     int // moves simulated so far
	maxWork  int // for one real move; more changes few choices
}

func newSearch(k *knowledge) *search {
	s := &search{dealer: dealer{knowledge: k}, policies: tacticsPolicies, solved: map[ending]int{}, maxWork: 200_000}
	if k.Treasure != nil {
		s.policies, s.maxWork = treasurePolicies, 70_000
	}
	s.belief = k.infer(s.policies[skilled])
	return s
}

// sample draws the hidden cards, and the other player's style, from the belief.
func (s *search) sample() (model.Position, style) {
	held, opponent := s.belief.draw(&s.random)
	return s.deal(held), opponent
}

// best tries each card in the same simulated deals, and drops a card as soon as
// it is clearly worse than another.
func (s *search) best() model.Level {
	cards := distinctLevels(s.hand)
	t := tally{cards: len(cards)}
	for t.dropLosers() > 1 && s.work < s.maxWork && t.deals < maxDeals {
		for range dealsPerCheck {
			deal, opponent := s.sample()
			var scores [model.MaxHand]int
			if t.deals < priorDeals && s.Pile[s.Turn] > 1 {
				scores = s.policies[opponent].Scores(&s.Table, s.hand, deal.Unshown[1-s.Turn])
			}
			for i, card := range cards {
				if !t.dropped[i] {
					scores[i] = scores[i]*priorPerNat/model.Nat + s.try(deal, card, opponent)
				}
			}
			t.add(scores)
		}
	}
	return cards[t.leader()]
}

// try scores a card in one deal by the outcome, plus the lead in cards or coins. In an
// ending, the exact outcome comes first, and the simulated game only chooses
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
	for !p.Over {
		s.playMove(p, opponent)
	}
}

func (s *search) playMove(p *model.Position, opponent style) {
	s.work++
	if p.Turn == s.Turn || opponent >= skilled {
		p.Play(s.policies[opponent].Choose(&p.Table, p.Hand(), p.Unshown[1-p.Turn]))
	} else {
		p.Play(model.Habit(opponent).Choose(&p.Table, p.Hand()))
	}
}

// distinctLevels lists a hand's levels, lowest first.
func distinctLevels(hand model.Set) (cards []model.Level) {
	for ; hand != 0; hand = hand.Above(hand.Lowest()) {
		cards = append(cards, hand.Lowest())
	}
	return cards
}
