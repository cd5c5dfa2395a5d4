package bot

import (
	"maps"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/model"
)

// Sentence is a message of the catalogue page-advice, with the numbers for its placeholders.
type Sentence struct {
	Key    string
	Values map[string]int
}

// Pairs returns the values as a printer of package i18n takes them.
func (s Sentence) Pairs() (pairs []any) {
	for _, name := range slices.Sorted(maps.Keys(s.Values)) {
		pairs = append(pairs, name, s.Values[name])
	}
	return pairs
}

// Advice is a card to play, and the reason for it.
type Advice struct {
	Card war.Card
	Why  Sentence
}

// Advise returns a hint, which is Hard's card.
func Advise(sight Sight) (Advice, error) { return Bot{choose: hard}.Explain(sight) }

// Explain returns the bot's card, and says what that card does. It is an error
// if no game has that player to move with those things seen.
func (b Bot) Explain(sight Sight) (Advice, error) {
	k, err := newKnowledge(sight)
	if err != nil {
		return Advice{}, err
	}
	card := b.pick(k)
	return Advice{k.card(card), newSearch(k).explain(card)}, nil
}

const (
	forecastDeals = 200
	likely        = 60 // percent
	possible      = 30
)

// forecast is how the round ends after a card, over many guesses at what is hidden.
type forecast struct {
	takes   int  // how often the player takes the round, in percent
	certain bool // nothing is hidden any more, and the card wins the game against any play
}

func (s *search) forecast(card model.Level) (f forecast) {
	taken := 0
	for range forecastDeals {
		p, opponent := s.sample()
		p.Play(card)
		if s.knowsEverything() {
			outcome, isEnding := s.solveEnding(&p)
			f.certain = isEnding && outcome == model.Win
		}
		for !p.Over && p.Rounds == s.Rounds {
			s.playMove(&p, opponent)
		}
		if p.Rounds > s.Rounds && p.Turn == s.Turn {
			taken++
		}
	}
	f.takes = 100 * taken / forecastDeals
	return f
}

func (k *knowledge) knowsEverything() bool {
	return k.Pile == [2]int{} && k.unseen.theirs.Len() == k.Held[1-k.Turn] &&
		(k.Treasure == nil || len(k.sight.Purses) == min(k.sight.Dealt[0], k.sight.Dealt[1]))
}

// explain gives the reason for a card of the hand.
func (s *search) explain(card model.Level) Sentence {
	if s.hand.Lowest() == s.hand.Highest() {
		return reason("only")
	}
	wins, ties := s.answers()
	switch f := s.forecast(card); {
	case s.endsIn(card, model.Win):
		return reason("clinch")
	case f.certain:
		return reason("certain")
	case !s.Answering:
		return s.explainLead(card, f)
	case wins.Count(card) > 0:
		return s.explainWin(card)
	case ties.Count(card) == 0:
		return s.explainLoss(card)
	case f.takes >= likely:
		return counted("war", min(9, (f.takes+5)/10))
	case wins == 0:
		return reason("war-or-lose")
	}
	return reason("war-gamble")
}

func (k *knowledge) explainLead(card model.Level, f forecast) Sentence {
	beaters, equals := k.AnswersTo(k.Turn, card)
	switch {
	case k.unseen.theirs&beaters == 0:
		return k.forStake("defend")
	case f.takes >= likely:
		return k.forStake("defend-likely")
	case card == k.hand.Highest() && (k.Stake > 0 || k.Treasure != nil && k.Needs(1-k.Turn) <= k.Purse(0)):
		return k.forStake("best-hope")
	case k.Stake > 0:
		return reason("yield-war")
	case card != k.hand.Lowest() && f.takes >= possible:
		return k.forStake("contest")
	case card != k.hand.Lowest() && k.unseen.theirs&equals == 0:
		return reason("no-equal")
	case card != k.hand.Lowest():
		return reason("make-them-pay")
	case k.isNextPurseRicher():
		return counted("lead-low", k.Purse(1))
	}
	return reason("lead-weakest")
}

func (k *knowledge) explainWin(card model.Level) Sentence {
	wins, ties := k.answers()
	switch losers := k.hand - wins - ties; {
	case losers != 0 && k.endsIn(losers.Lowest(), -model.Win):
		return reason("must-win")
	case k.sight.Battle != nil && !k.sight.Rules.Beats(k.card(card).Rank(), k.ledRank()):
		return k.forStake("charm")
	case k.Stake > 0:
		return k.forStake("win-war")
	case card == wins.Lowest():
		return k.forStake("win-cheaply")
	}
	return k.forStake("win")
}

func (k *knowledge) explainLoss(card model.Level) Sentence {
	switch wins, ties := k.answers(); {
	case wins != 0 && k.isNextPurseRicher():
		return counted("duck", k.Purse(1))
	case wins != 0:
		return k.forStake("save")
	case ties != 0:
		return reason("no-war")
	case card == k.hand.Lowest():
		return reason("discard")
	}
	return reason("spare")
}

// endsIn reports whether an answer ends the game at once, with that outcome for the player.
func (k *knowledge) endsIn(card model.Level, outcome int) bool {
	after := k.Table
	after.Play(card)
	return after.Over && after.Outcome(k.Turn) == outcome
}

func (k *knowledge) ledRank() war.Rank { return k.sight.Moves[len(k.sight.Moves)-1].Rank() }

// isNextPurseRicher is false if there is no purse after this one, or a charm hides it.
func (k *knowledge) isNextPurseRicher() bool {
	return k.Treasure != nil && len(k.sight.Purses) > k.Laid+k.Stake+1 && k.Purse(1) > k.Pot()+k.Purse(0)
}

func reason(code string) Sentence { return Sentence{Key: "advice." + code} }

func counted(code string, n int) Sentence { return Sentence{"advice." + code, map[string]int{"n": n}} }

// forStake gives a reason with what lies on the table: coins, or in Tactics cards.
func (k *knowledge) forStake(code string) Sentence {
	if k.Treasure == nil {
		return counted(code+".cards", 2*(k.Stake+1))
	}
	return counted(code, k.Pot()+k.Purse(0))
}
