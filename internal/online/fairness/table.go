package fairness

import (
	"iter"
	"slices"

	war "cardsofwar.example/war.git"
)

// Resigned is the reason of a game that ended because players gave it up.
const Resigned war.Reason = "resigned"

// Table is the engine's game, with what leaving does to it.
type Table struct {
	Rules war.Rules
	Last  war.Round // the last finished round; before round 1, only the counts
	Game  *war.Game // nil before the deal; play it through the Table
}

// Leavers says which seats have resigned or were dropped.
type Leavers [war.MaxPlayers]bool

// NewTable deals a game, or lays an undealt table if the seed is empty.
func NewTable(rules war.Rules, seed string) (t Table, err error) {
	seats := rules.Seats()
	t.Rules, t.Last = rules, war.Round{Cards: slices.Repeat([]int{rules.Deck / seats}, seats), Captured: make([]int, seats)}
	if seed != "" {
		t.Game, err = war.New(rules, seed)
	}
	return t, err
}

// PlayTo plays a game without choices on to a round, or to its end if that comes sooner.
func (t *Table) PlayTo(round int) {
	if t.Game == nil || t.Rules.Hand > 0 || t.Game.Played() >= round {
		return
	}
	t.Game.Skip(round - 1 - t.Game.Played())
	if last, played := t.Game.Next(); played {
		t.Last = last
	}
}

// PlayOut plays a game without choices on until it has an Outcome.
func (t *Table) PlayOut(left Leavers) {
	ahead := t.dealAgain()
	ahead.Skip(t.Game.Played())
	for !isOver(ahead) && contenders(ahead.Cards(), left) > 1 {
		ahead.Skip(1)
	}
	t.PlayTo(ahead.Played())
}

// Play plays the next card of Tactics.
func (t *Table) Play(card war.Card) error {
	round, finished, err := t.Game.Play(card)
	if finished {
		t.Last = round
	}
	return err
}

// Rounds yields the rounds numbered from first to last. In Tactics it has only
// those that are finished; other games are played again from the deal.
func (t *Table) Rounds(first, last int) iter.Seq[war.Round] {
	return func(yield func(war.Round) bool) {
		if t.Game == nil || first > last {
			return
		}
		var rounds iter.Seq[war.Round]
		if t.Rules.Hand > 0 {
			rounds = slices.Values(t.Game.View(0).Past)
		} else {
			again := t.dealAgain()
			again.Skip(first - 1)
			rounds = again.Rounds()
		}
		for round := range rounds {
			if round.Number > last || round.Number >= first && !yield(round) {
				return
			}
		}
	}
}

func (t *Table) dealAgain() *war.Game {
	game, _ := war.New(t.Rules, t.Game.Seed()) // it has been dealt once already
	return game
}

func isOver(game *war.Game) bool {
	_, over := game.Result()
	return over
}

// Decided reports whether at most one of the seats that stay has cards, which ends a game.
func (t *Table) Decided(left Leavers) bool {
	return left != Leavers{} && contenders(t.Last.Cards, left) <= 1
}

func contenders(cards []int, left Leavers) (count int) {
	for seat, held := range cards {
		if held > 0 && !left[seat] {
			count++
		}
	}
	return count
}

// Cancelled returns the result of an invitation that was called off.
func (t *Table) Cancelled() war.Result { return war.Result{Reason: Resigned, Cards: t.Last.Cards} }

// Outcome returns how the game ended and each seat's place, or zero values while
// it goes on. Those who left place last, and the best placed of the rest wins.
func (t *Table) Outcome(left Leavers) (result war.Result, places []int) {
	switch {
	case t.Game != nil && isOver(t.Game):
		result, _ = t.Game.Result()
	case t.Decided(left):
		result = war.Result{Reason: Resigned, Rounds: t.Last.Number, Cards: t.Last.Cards}
		for round := range t.Rounds(1, t.Last.Number) {
			result.Wars += round.Wars
		}
	default:
		return war.Result{}, nil
	}
	places = t.places(left)
	if left == (Leavers{}) {
		return result, places
	}
	result.Winner = slices.Index(places, 1) + 1
	if slices.Contains(places[result.Winner:], 1) {
		result.Winner = 0
	}
	if len(places) > 2 {
		result.Places = places
	}
	return result, places
}

func (t *Table) places(left Leavers) []int {
	ranks := make([]int, t.Rules.Seats())
	if t.Game != nil {
		copy(ranks, t.Game.Places())
	}
	for seat := range ranks {
		if left[seat] {
			ranks[seat] += war.MaxPlayers
		}
	}
	inOrder := slices.Clone(ranks)
	slices.Sort(inOrder)
	for seat, rank := range ranks {
		ranks[seat] = slices.Index(inOrder, rank) + 1
	}
	return ranks
}
