package war

import (
	"errors"
	"iter"
	"slices"
	"strconv"
)

// MaxHand is the most cards that [NewFromHands] accepts in one hand.
const MaxHand = 1000

// Game is one game of War. Make it with [New] or [NewFromHands]; the zero Game
// has no cards and plays no round. It is not safe for concurrent use.
type Game struct {
	position    position
	dealt       [][]Card
	cycleRound  int
	cycleLength int
	winner      int
	end         Reason
}

// New shuffles and deals a game. The same rules and seed always give the same game.
func New(rules Rules, seed string) (*Game, error) {
	if err := errors.Join(rules.Validate(), ValidateSeed(seed)); err != nil {
		return nil, err
	}
	deck := rules.Cards()
	shuffle(deck, "deal", seed)
	return NewFromHands(rules, seed, deck[:len(deck)/2], deck[len(deck)/2:])
}

// NewFromHands starts a game from two given hands, top card first. They need not
// be equal or make a whole deck. The seed drives the shuffles during play.
func NewFromHands(rules Rules, seed string, hands ...[]Card) (*Game, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if err := errors.Join(ValidateSeed(seed), validateHands(rules, hands)); err != nil {
		return nil, err
	}
	g := &Game{position: position{rules: rules, seed: seed}, dealt: cloneHands(hands)}
	for i, hand := range hands {
		g.position.seats[i].draw = slices.Clone(hand)
	}
	if rules.CanCycle() {
		g.cycleRound, g.cycleLength = findCycle(&g.position)
	}
	return g, nil
}

func validateHands(rules Rules, hands [][]Card) error {
	if len(hands) != seats {
		return causedError{ErrHands, "a game needs two hands, not " + strconv.Itoa(len(hands))}
	}
	for i, hand := range hands {
		refuse := func(cause string) error {
			return causedError{ErrHands, "player " + strconv.Itoa(i+1) + " has " + cause}
		}
		if len(hand) == 0 || len(hand) > MaxHand {
			return refuse(strconv.Itoa(len(hand)) + " cards; a hand holds 1 to " + strconv.Itoa(MaxHand))
		}
		for _, card := range hand {
			if !rules.Allows(card) {
				return refuse(card.String() + ", which is not in the " + strconv.Itoa(rules.Deck) + "-card deck")
			}
		}
	}
	return nil
}

func cloneHands(hands [][]Card) [][]Card {
	clone := make([][]Card, len(hands))
	for i, hand := range hands {
		clone[i] = slices.Clone(hand)
	}
	return clone
}

// Rules returns the game's rules.
func (g *Game) Rules() Rules { return g.position.rules }

// Seed returns the game's seed.
func (g *Game) Seed() string { return g.position.seed }

// Dealt returns the hands that the game began with, top card first.
func (g *Game) Dealt() [][]Card { return cloneHands(g.dealt) }

// Played returns the number of rounds played so far.
func (g *Game) Played() int { return g.position.rounds }

// Cards returns how many cards each player has, in both piles together.
func (g *Game) Cards() []int { return g.bySeat((*seat).count) }

// Captured returns how many cards lie in each player's captured pile.
func (g *Game) Captured() []int { return g.bySeat(func(s *seat) int { return len(s.captured) }) }

func (g *Game) bySeat(measure func(*seat) int) []int {
	values := make([]int, seats)
	for i := range values {
		values[i] = measure(&g.position.seats[i])
	}
	return values
}

// Next plays one round. It returns false once the game is over.
func (g *Game) Next() (Round, bool) {
	if g.stopped() {
		return Round{}, false
	}
	var round Round
	warsBefore := g.position.wars
	round.Winner = g.play(&round)
	round.Number, round.Wars = g.Played(), g.position.wars-warsBefore
	round.Cards, round.Captured = g.Cards(), g.Captured()
	for i := range g.position.seats {
		round.Table = append(round.Table, slices.Clone(g.position.seats[i].laid))
	}
	return round, true
}

// Rounds plays the remaining rounds, one for each turn of a range loop.
func (g *Game) Rounds() iter.Seq[Round] {
	return func(yield func(Round) bool) {
		for {
			if round, ok := g.Next(); !ok || !yield(round) {
				return
			}
		}
	}
}

// Skip plays up to n rounds without describing them, which is much faster than Next.
func (g *Game) Skip(n int) {
	for ; n > 0 && !g.stopped(); n-- {
		g.play(nil)
	}
}

// Finish plays the game to its end.
func (g *Game) Finish() Result {
	g.Skip(MaxRounds)
	result, _ := g.Result()
	return result
}

// Result returns how the game ended, or false while it goes on.
func (g *Game) Result() (Result, bool) {
	if g.end == "" {
		return Result{}, false
	}
	result := Result{Winner: g.winner, Reason: g.end, Rounds: g.Played(), Wars: g.position.wars, Cards: g.Cards()}
	if g.end == Cycle {
		result.Cycle = g.cycleLength
	}
	return result, true
}

func (g *Game) stopped() bool { return g.end != "" || g.dealt == nil }

// play plays a round, decides whether the game is over, and returns who took the table.
func (g *Game) play(record *Round) int {
	p := &g.position
	winner, end := p.playRound(record)
	switch {
	case end != "":
		g.winner, g.end = winner, end
	case p.rounds == p.rules.Limit, p.rounds == MaxRounds:
		g.winner, g.end = p.richer(), RoundLimit
	case p.rounds == g.cycleRound:
		g.end = Cycle
	}
	return winner
}
