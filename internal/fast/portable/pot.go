package portable

import war "cardsofwar.example/war.git"

// Pot holds the cards laid in one round.
type Pot[C any] struct {
	laid   [Seats][]C
	starts [][Seats]int // where each laying starts in laid
}

// Clear empties the pot for a new round.
func (p *Pot[C]) Clear() {
	p.laid[0], p.laid[1], p.starts = p.laid[0][:0], p.laid[1][:0], p.starts[:0]
}

// BeginLaying marks the start of the opening flip or of a war.
func (p *Pot[C]) BeginLaying() {
	p.starts = append(p.starts, [Seats]int{len(p.laid[0]), len(p.laid[1])})
}

// Lay adds a card that a seat laid.
func (p *Pot[C]) Lay(seat int, card C) { p.laid[seat] = append(p.laid[seat], card) }

// Showing returns the card that a seat laid last.
func (p *Pot[C]) Showing(seat int) C { return p.laid[seat][len(p.laid[seat])-1] }

// AppendTo adds the cards to the pile of the seat that won them. Under
// [war.PickupRandom] they are in seat order, and the caller shuffles them.
func (p *Pot[C]) AppendTo(pile []C, pickup war.Pickup, winner int) []C {
	first := 0
	switch pickup {
	case war.PickupWinnerFirst:
		first = winner
	case war.PickupLoserFirst:
		first = 1 - winner
	case war.PickupNewestFirst:
		ends := [Seats]int{len(p.laid[0]), len(p.laid[1])}
		for i := len(p.starts) - 1; i >= 0; i-- {
			for _, seat := range [...]int{winner, 1 - winner} {
				pile = append(pile, p.laid[seat][p.starts[i][seat]:ends[seat]]...)
			}
			ends = p.starts[i]
		}
		return pile
	}
	return append(append(pile, p.laid[first]...), p.laid[1-first]...)
}
