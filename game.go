package war

import (
	"errors"
	"iter"
	"slices"
	"strconv"
)

// MaxHand is the most cards that [NewFromHands] accepts in one hand.
const MaxHand = 1000

// Game is one game of any [Kind]. Make it with [New] or [NewFromHands]; the zero Game
// has no cards and plays no round. It is not safe for concurrent use.
type Game struct {
	rules      Rules
	seed       string
	dealt      [][]Card
	leftOut    []Card
	battle     *Battle
	hasChoices bool

	state   State
	played  int
	history []Move
	past    []Round // kept only in games with choices, since others can run a million rounds
}

// skipper is a State that can play rounds without making a View for each move. It keeps
// the Game's count, history and past in step, and knows nothing of a battle's charms.
type skipper interface{ skip(g *Game, rounds int) }

// New shuffles and deals a game. The same rules and seed always give the same game.
func New(rules Rules, seed string) (*Game, error) {
	if err := errors.Join(rules.Validate(), ValidateSeed(seed)); err != nil {
		return nil, err
	}
	if rules.Facts != 0 {
		return start(rules, seed, rules.dealFacts(seed), nil), nil
	}
	deck := rules.Cards()
	shuffle(deck, "deal", seed)
	hands, leftOut := rules.deal(deck)
	g := start(rules, seed, hands, nil)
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
	return start(rules, seed, cloneHands(hands), nil), nil
}

// Restarted returns a new game that is this one before its first move.
func (g *Game) Restarted() *Game {
	if g.state == nil {
		return &Game{}
	}
	fresh := start(g.rules, g.seed, g.dealt, g.battle)
	fresh.leftOut = g.leftOut
	return fresh
}

func start(rules Rules, seed string, hands [][]Card, battle *Battle) *Game {
	kind := rules.kind()
	g := &Game{rules: rules, seed: seed, dealt: hands, battle: battle, hasChoices: kind.HasChoices()}
	if battle != nil {
		g.state = startTreasure(rules, seed, hands, battle)
	} else {
		g.state = kind.Start(rules, seed, hands)
	}
	if g.hasChoices { // room for one pass through the deck
		g.history, g.past = make([]Move, 0, rules.Deck), make([]Round, 0, rules.Deck/2)
	}
	return g
}

// now returns the state, which for the zero Game is an empty table.
func (g *Game) now() State {
	if g.state == nil {
		return &flipState{}
	}
	return g.state
}

func validateHands(rules Rules, hands [][]Card) error {
	if len(hands) != rules.Seats() {
		needed := [...]string{2: "two", "three", "four"}[rules.Seats()]
		return detailedError{ErrHands, "a game needs " + needed + " hands, not " + strconv.Itoa(len(hands))}
	}
	for i, hand := range hands {
		refuse := func(cause string) error {
			return detailedError{ErrHands, "player " + strconv.Itoa(i+1) + " has " + cause}
		}
		if len(hand) == 0 || len(hand) > MaxHand {
			return refuse(strconv.Itoa(len(hand)) + " cards; a hand holds 1 to " + strconv.Itoa(MaxHand))
		}
		if len(hand)%rules.cardsTurned() != 0 {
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
func (g *Game) Rules() Rules { return g.rules }

// Seed returns the game's seed.
func (g *Game) Seed() string { return g.seed }

// Dealt returns the hands that the game began with, top card first.
func (g *Game) Dealt() [][]Card { return cloneHands(g.dealt) }

// LeftOut returns the cards that [New] could not share out evenly. Everyone sees them.
func (g *Game) LeftOut() []Card { return slices.Clone(g.leftOut) }

// Played returns the number of rounds finished so far.
func (g *Game) Played() int { return g.played }

// Cards returns how many cards each player has, in hand and in both piles together.
func (g *Game) Cards() []int { return g.now().Cards() }

// Captured returns how many cards lie in each player's captured pile.
func (g *Game) Captured() []int { return g.now().Captured() }

// Last returns the round that was finished last, or false before the first.
func (g *Game) Last() (Round, bool) {
	if g.played == 0 {
		return Round{}, false
	}
	return g.state.Last(), true
}

// Next plays one round, or the rest of one, with [View.DefaultMove] making any choices.
// It returns false once the game is over.
func (g *Game) Next() (round Round, played bool) {
	before := g.played
	if g.Skip(1); g.played == before {
		return Round{}, false
	}
	return g.Last()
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
	if fast, ok := g.state.(skipper); ok && g.battle == nil {
		fast.skip(g, n)
		return
	}
	for player := g.firstWaiting(); n > 0 && player != 0; player = g.firstWaiting() {
		n -= oneIf(g.apply(player, g.View(player).DefaultMove()))
	}
}

// Finish plays the game to its end.
func (g *Game) Finish() Result {
	g.Skip(MaxRounds)
	result, _ := g.Result()
	return result
}

// Result returns how the game ended, or false while it goes on.
func (g *Game) Result() (Result, bool) { return g.now().Result() }
