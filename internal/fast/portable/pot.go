package portable

import war "cardsofwar.example/war.git"

// Pot holds the cards laid in one round.
type Pot[C any] struct {
	laid   [war.MaxPlayers][]C
	starts [][war.MaxPlayers]int // where each laying starts in laid
}

// Clear empties the pot for a new round.
func (p *Pot[C]) Clear() {
	for seat := range p.laid {
		p.laid[seat] = p.laid[seat][:0]
	}
	p.starts = p.starts[:0]
}

// BeginLaying marks the start of the opening flip or of a war.
func (p *Pot[C]) BeginLaying() {
	p.starts = append(p.starts, [...]int{len(p.laid[0]), len(p.laid[1]), len(p.laid[2]), len(p.laid[3])})
}

// Lay adds a card that a seat laid.
func (p *Pot[C]) Lay(seat int, card C) { p.laid[seat] = append(p.laid[seat], card) }

func (p *Pot[C]) cardsOf(laying, seat int) []C {
	if laying+1 < len(p.starts) {
		return p.laid[seat][p.starts[laying][seat]:p.starts[laying+1][seat]]
	}
	return p.laid[seat][p.starts[laying][seat]:]
}

// AppendTo adds the cards to the pile of the seat that won them. Under
// [war.PickupRandom] they are in seat order, and the caller shuffles them.
func (p *Pot[C]) AppendTo(pile []C, pickup war.Pickup, winner int) []C {
	first := 0
	switch pickup {
	case war.PickupWinnerFirst:
		first = winner
	case war.PickupLoserFirst:
		first = winner + 1
	case war.PickupNewestFirst:
		for laying := len(p.starts) - 1; laying >= 0; laying-- {
			for i := range war.MaxPlayers {
				pile = append(pile, p.cardsOf(laying, (winner+i)%war.MaxPlayers)...)
			}
		}
		return pile
	case war.PickupAsLaid:
		return p.appendAsLaid(pile)
	}
	for i := range war.MaxPlayers {
		pile = append(pile, p.laid[(first+i)%war.MaxPlayers]...)
	}
	return pile
}

func (p *Pot[C]) appendAsLaid(pile []C) []C {
	for laying := range p.starts {
		for i, before := 0, -1; len(pile) > before; i++ {
			before = len(pile)
			for seat := range p.laid {
				if cards := p.cardsOf(laying, seat); i < len(cards) {
					pile = append(pile, cards[i])
				}
			}
		}
	}
	return pile
}
