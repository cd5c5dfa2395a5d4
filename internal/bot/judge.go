package bot

import (
	"errors"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/model"
)

const (
	reviewDeals       = 1500
	minGapToName      = 20 // a card must be this many thousandths better to be named
	minGapOfMistake   = 60 // and this many for the card played to be a mistake
	minStandardErrors = 3  // and this far beyond chance
)

// Verdict judges one move. Its chances are the player's, in thousandths with a
// draw counting half, if both play well from there.
type Verdict struct {
	Best          war.Card // the card played, unless another was clearly better
	Before, After int      // with the best card, and with the card played
	Mistake       bool
	Why           Sentence // the reason for Best
}

// Judge says what playing a card cost, from only what the player could see.
// The card to compare with is Hard's, so following a hint is never a mistake. Fresh
// deals measure the difference, since the deals that chose a card overrate it.
func Judge(sight Sight, played war.Card) (Verdict, error) {
	k, err := newKnowledge(sight)
	if err != nil {
		return Verdict{}, err
	}
	if !slices.Contains(sight.Hand, played) {
		return Verdict{}, errors.New(played.String() + " is not in the hand")
	}
	s := newSearch(k)
	cards := slices.Compact([]model.Level{k.level(played), s.best()})
	var t tally
	for s.work = 0; t.deals < reviewDeals && s.work < s.maxWork; {
		deal, _ := s.sample()
		var scores [model.MaxHand]int
		for i, card := range cards {
			scores[i] = s.outcomeOfGoodPlay(deal, card)
		}
		t.add(scores)
	}
	chance := func(i int) int { return int(500 * (t.totals[i] + model.Win*t.deals) / (model.Win * t.deals)) }
	verdict := Verdict{Best: played, Before: chance(0), After: chance(0)}
	if best := len(cards) - 1; chance(best) >= chance(0)+minGapToName && t.isAhead(best, 0, minStandardErrors) {
		verdict.Best, verdict.Before = k.card(cards[best]), chance(best)
		verdict.Mistake = verdict.Before >= verdict.After+minGapOfMistake
	}
	verdict.Why = s.explain(k.level(verdict.Best))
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
