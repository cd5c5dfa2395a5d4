package match

import (
	"fmt"
	"iter"

	war "cardsofwar.example/war.git"
)

// Resigned is the reason of a game that a player gave up.
const Resigned war.Reason = "resigned"

// snapshot is a stored State with what follows from it. It never changes.
type snapshot struct {
	State
	result  war.Result // the zero Result while the game goes on
	opening []byte     // the view's fields that follow from Details
	playing []byte     // the rest of the view's fields that everyone shares
}

func (s *snapshot) over() bool { return s.result.Reason != "" }

// series counts each seat's wins, this game's included.
func (s *snapshot) series() [Seats]int {
	wins := s.Series
	if s.result.Winner != 0 {
		wins[s.result.Winner-1]++
	}
	return wins
}

// table follows a game's states with the engine, so that a flip costs one round
// however long the game is.
type table struct {
	engine *war.Game // nil before the deal
	last   war.Round // before the deal, only the counts
}

// layTable deals a game, if its secrets are in.
func layTable(state *State) (table, error) {
	rules, err := war.ParseRules(state.Rules)
	if err != nil {
		return table{}, fmt.Errorf("stored game: %w", err)
	}
	t := table{last: beforeTheDeal(rules)}
	if state.dealt() {
		t.engine, err = war.New(rules, seedOf(state.secrets()))
	}
	return t, err
}

func beforeTheDeal(rules war.Rules) war.Round {
	round := war.Round{Captured: make([]int, Seats)}
	for range Seats {
		round.Cards = append(round.Cards, rules.Deck/Seats)
	}
	return round
}

func (t *table) playTo(round int) {
	if t.engine == nil || t.engine.Played() >= round {
		return
	}
	t.engine.Skip(round - 1 - t.engine.Played())
	if last, played := t.engine.Next(); played {
		t.last = last
	}
}

// result returns how the game ended, or the zero Result. The seat that resigned
// loses, unless nobody had come to play it.
func (t *table) result(resigned int, hadOpponent bool) war.Result {
	if resigned == 0 {
		if t.engine == nil {
			return war.Result{}
		}
		result, _ := t.engine.Result()
		return result
	}
	result := war.Result{Reason: Resigned, Rounds: t.last.Number, Cards: t.last.Cards}
	if hadOpponent {
		result.Winner = resigned%Seats + 1
	}
	for round := range t.replay(1, t.last.Number) {
		result.Wars += round.Wars
	}
	return result
}

// replay yields the rounds numbered from first to last, from a fresh deal.
func (t *table) replay(first, last int) iter.Seq[war.Round] {
	return func(yield func(war.Round) bool) {
		if t.engine == nil || first > last {
			return
		}
		engine, _ := war.New(t.engine.Rules(), t.engine.Seed()) // it has been dealt once already
		engine.Skip(first - 1)
		for round := range engine.Rounds() {
			if !yield(round) || round.Number == last {
				return
			}
		}
	}
}
