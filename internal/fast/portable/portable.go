// Package portable plays games of War for their outcome alone, many times faster
// than the engine and on any processor. The simulator and the page's odds share it.
//
// It is compiled into the page, so it must not import fmt or reflect.
package portable

import war "cardsofwar.example/war.git"

// Seats is the number of players.
const Seats = 2

// Start is a position between rounds, top cards first. Under
// [war.RecycleShuffle] a player is free to take the piles' order as unknown.
type Start struct {
	Draw     [Seats][]war.Card
	Captured [Seats][]war.Card
	Played   int // rounds before this position
	// CountCycle asks for the Rounds and Wars of a game that cycles, up to the
	// first repeat. Finding that is slow, so without it they are zero.
	CountCycle bool
}

// Outcome is how a game ended. Wars counts from the Start, Rounds from the deal.
type Outcome struct {
	Winner int // 0 for a draw or a cycle
	Rounds int
	Wars   int
	Cycle  bool
}

// Player plays games under one set of rules. It is not safe for concurrent use.
type Player interface {
	// Play plays to the end from a position in which everyone has a card.
	Play(start *Start) Outcome
	// Work returns the effort spent so far, in rounds of the fast player.
	Work() int
}

// New returns the fastest player that knows the rules, which must be valid.
func New(rules war.Rules, random *Rand) Player {
	if Knows(rules) {
		return newFastPlayer(rules, random)
	}
	return NewEnginePlayer(rules, random)
}

// Knows reports whether the fast player understands every one of the rules. A
// rule or a value that the engine gains later is not rebuilt here, so games that
// use it go to the engine.
func Knows(rules war.Rules) bool {
	return rules.Version() == 1 && rules == war.Rules{
		Deck:    rules.Deck,
		Down:    rules.Down,
		Recycle: min(rules.Recycle, war.RecycleKeep),
		Pickup:  min(rules.Pickup, war.PickupRandom),
		Short:   min(rules.Short, war.ShortLastCard),
		Upset:   rules.Upset,
		Limit:   rules.Limit,
	}
}

// LastRound returns the round after which the cards are counted.
func LastRound(rules war.Rules) int {
	if rules.Limit == 0 {
		return war.MaxRounds
	}
	return rules.Limit
}

// Richer returns the player with more cards, or 0 if they have the same number.
func Richer(first, second int) (player int) {
	if first > second { // written so as to compile without a branch
		player = 1
	}
	if second > first {
		player = 2
	}
	return player
}
