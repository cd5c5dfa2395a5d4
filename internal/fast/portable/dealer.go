package portable

import (
	"slices"

	war "cardsofwar.example/war.git"
)

// Dealer makes the starts of random games.
type Dealer struct {
	ordered  []war.Card
	cards    []war.Card
	shuffled [][]war.Card // the stretches of cards that are shuffled apart
	start    Start
}

// NewDealer deals the rules' deck; or, if hands is not nil, gives each player
// the same cards every time in a new order.
func NewDealer(rules war.Rules, hands [][]war.Card) *Dealer {
	d := &Dealer{ordered: rules.Cards()}
	first := len(d.ordered) / 2
	if hands != nil {
		d.ordered, first = slices.Concat(hands...), len(hands[0])
	}
	d.cards = slices.Clone(d.ordered)
	d.start.Draw = [Seats][]war.Card{d.cards[:first], d.cards[first:]}
	d.shuffled = [][]war.Card{d.cards}
	if hands != nil {
		d.shuffled = d.start.Draw[:]
	}
	return d
}

// Deal returns a start that depends on nothing but random. The next call overwrites it.
func (d *Dealer) Deal(random *Rand) *Start {
	copy(d.cards, d.ordered)
	for _, cards := range d.shuffled {
		Shuffle(random, cards)
	}
	return &d.start
}

// Aces counts the aces in a hand.
func Aces(hand []war.Card) (aces int) {
	for _, card := range hand {
		if card.Rank() == war.Ace {
			aces++
		}
	}
	return aces
}
