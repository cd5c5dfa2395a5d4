package bot

import (
	"errors"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/model"
)

const (
	reviewDeals  = 1500
	noticeable   = 20 // a card must be this many thousandths better to be named
	costly       = 60 // and this many for the card played to be a mistake
	beyondChance = 3  // standard errors
)

// Verdict judges one move. Its chances are the player's, in thousandths with a
// draw counting half, if both play well from there.
type Verdict struct {
	Best          war.Card // the card played, unless another was clearly better
	Before, After int      // with the best card, and with the card played
	Mistake       bool
}

// Judge says what playing a card cost, from only what the player could see.
// Hard proposes the better card, so a hint is never blamed. Fresh deals then
// measure the difference, since the deals that chose a card flatter it.
func Judge(sight Sight, played war.Card) (Verdict, error) {
	m, err := newMind(sight)
	if err != nil {
		return Verdict{}, err
	}
	if !slices.Contains(sight.Hand, played) {
		return Verdict{}, errors.New(played.String() + " is not in the hand")
	}
	s := newSearch(m)
	cards := slices.Compact([]model.Level{m.level(played), s.best()})
	var t tally
	for s.work = 0; t.deals < reviewDeals && s.work < effort; {
		deal, _ := s.imagine()
		var scores [model.MaxHand]int
		for i, card := range cards {
			scores[i] = s.outcomeOfGoodPlay(deal, card)
		}
		t.add(scores)
	}
	chance := func(i int) int { return int(500 * (t.totals[i] + model.Win*t.deals) / (model.Win * t.deals)) }
	verdict := Verdict{Best: played, Before: chance(0), After: chance(0)}
	if best := len(cards) - 1; chance(best) >= chance(0)+noticeable && t.isAhead(best, 0, beyondChance) {
		verdict.Best, verdict.Before = m.card(cards[best]), chance(best)
		verdict.Mistake = verdict.Before >= verdict.After+costly
	}
	return verdict, nil
}

func (s *search) outcomeOfGoodPlay(p model.Position, card model.Level) int {
	p.Play(card)
	if exact, isEnding := s.solveEnding(&p); isEnding {
		return exact
	}
	s.playOut(&p, skilled)
	return p.Outcome(s.Turn)
}
