package portable

import war "cardsofwar.example/war.git"

// place names a card on the table: the index-th that a seat laid in this round.
// Such cards still lie in their owner's buffer, just before the top.
type place struct{ seat, index int }

// places works out orders of places, in memory that it reuses.
type places struct {
	pot   Pot[place]
	order []place
}

// inPickupOrder orders the cards of layings of these sizes.
func (p *places) inPickupOrder(pickup war.Pickup, winner int, layings ...[2]int) []place {
	p.pot.Clear()
	for _, sizes := range layings {
		p.pot.BeginLaying()
		for seat, size := range sizes {
			for range size {
				p.pot.Lay(seat, place{seat, len(p.pot.laid[seat])})
			}
		}
	}
	p.order = p.pot.AppendTo(p.order[:0], pickup, winner)
	return p.order
}

// fight plays the rest of a round whose opening cards tied.
func (f *orderedPlayer) fight(p *position) {
	a, b := &p.piles[0], &p.piles[1]
	opening := a.top - 1
	f.layings = append(f.layings[:0], [2]int{1, 1})
	for a.showing() == b.showing() {
		p.wars++
		size, winner := warSize(&f.rules, a.count(), b.count())
		if size == 0 {
			p.over, p.winner = true, winner
			return
		}
		sizeA, sizeB := min(size, a.count()), min(size, b.count())
		a.top, b.top, f.layings = a.top+sizeA, b.top+sizeB, append(f.layings, [2]int{sizeA, sizeB})
	}
	winner := f.flips.winningSeat(a.showing(), b.showing())
	won := p.pickUp(winner, opening, f.places.inPickupOrder(f.rules.Pickup, winner, f.layings...))
	if f.rules.Pickup == war.PickupRandom {
		Shuffle(f.random, won)
	}
}

// pickUp puts the cards at those places under the winner's pile, and returns them.
// Both opening cards lie at top, because playInOrder keeps the tops level.
func (p *position) pickUp(winner, top int, order []place) (won []byte) {
	pile := &p.piles[winner]
	won = pile.ranks[pile.end:][:len(order)]
	pile.end += len(won)
	for i, card := range order {
		won[i] = p.piles[card.seat&1].ranks[(top+card.index)&bufferMask]
	}
	return won
}
