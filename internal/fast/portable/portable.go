// Package portable plays games of War for their outcome alone, many times faster
// than the engine and on any processor. Package fast plays batches of them.
//
// It is compiled into the page, so it must not import fmt or reflect.
package portable

import war "cardsofwar.example/war.git"

// Start is a position between rounds, top cards first.
type Start struct {
	Draw     [war.MaxPlayers][]war.Card
	Captured [war.MaxPlayers][]war.Card
	Played   int // rounds before this position
	Leader   int // the seat that plays first, in Tactics
	// CountCycle asks for the Rounds and Wars of a game that cycles, up to the
	// first repeat. Finding that is slow, so without it they are zero.
	CountCycle bool
	// GiveUpAfter, unless 0, lets the engine's player report a game as a cycle once it
	// has lasted so many more rounds.
	GiveUpAfter int
}

// Outcome is how a game ended. Wars counts from the Start, Rounds from the deal.
type Outcome struct {
	Winner int // 0 for a draw or a cycle
	Rounds int
	Wars   int
	Cycle  bool
}

// Deal returns the start of a game, which its next call may overwrite.
type Deal func(random *Rand) *Start

// Report is told how a game ended, and how many aces player 1 had to draw at its start.
type Report = func(outcome Outcome, aces int)

// Player plays games under one set of rules. It is not safe for concurrent use.
type Player interface {
	// Play plays to the end from a position in which the game is not over.
	Play(start *Start) Outcome
	// Work returns the effort spent so far, in rounds of a fast player for two.
	Work() int
}

// New returns the fastest player that knows the rules, which must be valid.
func New(rules war.Rules, random *Rand) Player {
	switch {
	case !Supports(rules):
		return NewEnginePlayer(rules, random)
	case rules.Seats() == 2 && rules.Recycle == war.RecycleKeep:
		return newOrderedPlayer(rules, random)
	}
	return NewTable(rules, random)
}

// Recognises reports whether every one of the rules was known when this package
// was written. It rebuilds them from the fields and values that it knows, so a rule
// that the engine gains later fails the test.
func Recognises(rules war.Rules) bool {
	return rules == war.Rules{
		Deck:    rules.Deck,
		Down:    rules.Down,
		Recycle: min(rules.Recycle, war.RecycleNever),
		Pickup:  min(rules.Pickup, war.PickupAsLaid),
		Short:   min(rules.Short, war.ShortOwnCards),
		Upset:   rules.Upset,
		Limit:   rules.Limit,
		Players: min(rules.Players, war.MaxPlayers),
		Fight:   min(rules.Fight, war.FightAll),
		Until:   min(rules.Until, war.UntilFirstOut),
		Deal:    min(rules.Deal, war.DealEven),
		Hand:    rules.Hand,
		Score:   min(rules.Score, war.ScoreFraction),
	}
}

// Supports reports whether the fast players take these rules. Games of one pass,
// Tactics and Maths War among them, are short enough to leave to the engine.
func Supports(rules war.Rules) bool { return Recognises(rules) && rules.Recycle != war.RecycleNever }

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

// Richest returns the player with most cards, or 0 if several have that many.
func Richest(counts [war.MaxPlayers]int) (player int) {
	most := 0
	for seat, count := range counts {
		if count > most {
			most, player = count, seat+1
		} else if count == most {
			player = 0
		}
	}
	return player
}
