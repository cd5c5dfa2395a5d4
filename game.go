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
	position  position
	dealt     [][]Card
	leftOut   []Card
	explained bool         // its rounds have the facts of version 2
	past      []Round      // kept in Tactics only
	cycles    *cycleSearch // nil if the rules allow none
}

// New shuffles and deals a game. The same rules and seed always give the same game.
func New(rules Rules, seed string) (*Game, error) {
	if err := errors.Join(rules.Validate(), ValidateSeed(seed)); err != nil {
		return nil, err
	}
	deck := rules.Cards()
	shuffle(deck, "deal", seed)
	hands, leftOut := rules.deal(deck)
	g := start(rules, seed, hands)
	g.leftOut = leftOut
	return g, nil
}

// NewFromHands starts a game from a given hand for each player, top card first. They
// need not be equal or make a whole deck. The seed drives the shuffles during play.
func NewFromHands(rules Rules, seed string, hands ...[]Card) (*Game, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if err := errors.Join(ValidateSeed(seed), validateHands(rules, hands)); err != nil {
		return nil, err
	}
	return start(rules, seed, cloneHands(hands)), nil
}

func start(rules Rules, seed string, hands [][]Card) *Game {
	g := &Game{dealt: hands, explained: rules.Version() > 1}
	p := &g.position
	*p = position{rules: rules, seed: seed, seats: make([]seat, len(hands)), in: only(len(hands)) - 1}
	for i, hand := range hands {
		p.seats[i].draw = slices.Clone(hand)
	}
	if rules.CanCycle() {
		g.cycles = newCycleSearch(p)
	}
	if rules.Hand != 0 {
		p.drawHands()
		p.openRound()
	}
	return g
}

func validateHands(rules Rules, hands [][]Card) error {
	if len(hands) != rules.Seats() {
		needed := [...]string{2: "two", "three", "four"}[rules.Seats()]
		return causedError{ErrHands, "a game needs " + needed + " hands, not " + strconv.Itoa(len(hands))}
	}
	for i, hand := range hands {
		refuse := func(cause string) error {
			return causedError{ErrHands, "player " + strconv.Itoa(i+1) + " has " + cause}
		}
		if len(hand) == 0 || len(hand) > MaxHand {
			return refuse(strconv.Itoa(len(hand)) + " cards; a hand holds 1 to " + strconv.Itoa(MaxHand))
		}
		if len(hand)%rules.turned() != 0 {
			return refuse(strconv.Itoa(len(hand)) + " cards; the rule score needs hands of an even size")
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

// LeftOut returns the cards that [New] could not share out evenly. Everyone sees them.
func (g *Game) LeftOut() []Card { return slices.Clone(g.leftOut) }

// Played returns the number of rounds finished so far.
func (g *Game) Played() int { return g.position.rounds }

// Cards returns how many cards each player has, in hand and in both piles together.
func (g *Game) Cards() []int { return g.position.bySeat((*seat).count) }

// Captured returns how many cards lie in each player's captured pile.
func (g *Game) Captured() []int { return g.position.captured() }

// Next plays one round, or the rest of one, with [View.Medium] making any choices.
// It returns false once the game is over.
func (g *Game) Next() (round Round, played bool) {
	if g.stopped() {
		return Round{}, false
	}
	if g.position.playRound(); g.explained {
		round = g.position.explain()
	} else {
		round = g.position.describe()
	}
	g.afterRound()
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
		g.position.playRound()
		g.afterRound()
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
	p := &g.position
	if p.end == "" {
		return Result{}, false
	}
	result := Result{Winner: p.winner, Reason: p.end, Rounds: p.rounds, Wars: p.wars, Cards: g.Cards()}
	if p.end == Cycle {
		result.Cycle = g.cycles.length
	}
	if moreThanTwo(p.rules) {
		result.Places = g.Places()
	}
	return result, true
}

func (g *Game) stopped() bool { return g.position.end != "" || g.dealt == nil }

// afterRound decides whether the game goes on, and in Tactics opens the next round.
func (g *Game) afterRound() {
	p := &g.position
	switch {
	case p.end != "":
	case p.rounds == p.rules.Limit, p.rounds == MaxRounds:
		p.countCards(RoundLimit)
	case g.cycles != nil && g.cycles.closesAt(p.rounds):
		p.end = Cycle
	}
	if p.rules.Hand != 0 {
		g.past = append(g.past, p.explain())
		if p.end == "" {
			p.openRound()
		}
	}
}
