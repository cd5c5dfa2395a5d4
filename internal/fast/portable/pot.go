package portable

import (
	"slices"

	war "cardsofwar.example/war.git"
)

// Laying holds the cards that each seat laid in the opening flip, or in one war.
type Laying[C any] = [war.MaxPlayers][]C

// Pot holds the cards laid in one round.
type Pot[C any] []Laying[C]

// AppendTo adds the cards to the pile of the seat that won them. Under
// [war.PickupRandom] they are in seat order, and the caller shuffles them.
func (p Pot[C]) AppendTo(pile []C, pickup war.Pickup, winner int) []C {
	first := 0
	switch pickup {
	case war.PickupWinnerFirst:
		first = winner
	case war.PickupLoserFirst:
		first = winner + 1
	case war.PickupNewestFirst:
		for n := range slices.Backward(p) {
			pile = p[n:n+1].AppendTo(pile, war.PickupWinnerFirst, winner)
		}
		return pile
	case war.PickupAsLaid:
		return p.appendAsLaid(pile)
	}
	for i := range war.MaxPlayers {
		for n := range p {
			pile = append(pile, p[n][(first+i)%war.MaxPlayers]...)
		}
	}
	return pile
}

func (p Pot[C]) appendAsLaid(pile []C) []C {
	for _, laying := range p {
		for i, before := 0, -1; len(pile) > before; i++ {
			before = len(pile)
			for _, cards := range laying {
				if i < len(cards) {
					pile = append(pile, cards[i])
				}
			}
		}
	}
	return pile
}
