package protocol

import (
	"iter"

	war "cardsofwar.example/war.git"
)

// Resigned is the reason of a game that a player gave up.
const Resigned war.Reason = "resigned"

// Table follows a game's states with the engine, so that a flip costs one round
// however long the game is.
type Table struct {
	engine *war.Game // nil before the deal
	Last   war.Round // before the deal, only the counts
}

// NewTable deals a game, or lays an undealt table if the seed is empty.
func NewTable(rules war.Rules, seed string) (t Table, err error) {
	t.Last = beforeTheDeal(rules)
	if seed != "" {
		t.engine, err = war.New(rules, seed)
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

// PlayTo plays on to a round.
func (t *Table) PlayTo(round int) {
	if t.engine == nil || t.engine.Played() >= round {
		return
	}
	t.engine.Skip(round - 1 - t.engine.Played())
	if last, played := t.engine.Next(); played {
		t.Last = last
	}
}

// Result returns how the game ended, or the zero Result. The seat that resigned
// loses, unless nobody had come to play it.
func (t *Table) Result(resigned int, hadOpponent bool) war.Result {
	if resigned == 0 {
		if t.engine == nil {
			return war.Result{}
		}
		result, _ := t.engine.Result()
		return result
	}
	result := war.Result{Reason: Resigned, Rounds: t.Last.Number, Cards: t.Last.Cards}
	if hadOpponent {
		result.Winner = resigned%Seats + 1
	}
	for round := range t.Replay(1, t.Last.Number) {
		result.Wars += round.Wars
	}
	return result
}

// Replay yields the rounds numbered from first to last, from a fresh deal.
func (t *Table) Replay(first, last int) iter.Seq[war.Round] {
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
