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
func (p *places) inPickupOrder(pickup war.Pickup, winner int, layings ...[Seats]int) []place {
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
func (f *fastPlayer) fight(p *position) {
	a, b, shuffled := &p.piles[0], &p.piles[1], f.rules.Recycle == war.RecycleShuffle
	openingA, openingB := a.top-1, b.top-1
	f.layings = append(f.layings[:0], [Seats]int{1, 1})
	for a.showing() == b.showing() {
		p.wars++
		size := f.declareWar(p)
		if p.over {
			return
		}
		sizeA, sizeB := min(size, a.count()), min(size, b.count())
		if shuffled {
			a.takeAny(f.random, sizeA)
			b.takeAny(f.random, sizeB)
		} else {
			a.top, b.top, f.layings = a.top+sizeA, b.top+sizeB, append(f.layings, [Seats]int{sizeA, sizeB})
		}
	}
	winner := f.flips.winningSeat(a.showing(), b.showing())
	if pile := &p.piles[winner]; shuffled { // any order will do
		pile.end += copy(pile.ranks[pile.end:], a.ranks[openingA:a.top])
		pile.end += copy(pile.ranks[pile.end:], b.ranks[openingB:b.top])
		return
	}
	won := p.pickUp(winner, openingA, f.places.inPickupOrder(f.rules.Pickup, winner, f.layings...))
	if f.rules.Pickup == war.PickupRandom {
		Shuffle(f.random, won)
	}
}

// declareWar returns how many cards each player is to lay, or ends the game.
func (f *fastPlayer) declareWar(p *position) (size int) {
	first, second := p.piles[0].count(), p.piles[1].count()
	full, poorest := f.rules.Down+1, min(first, second)
	switch short := f.rules.Short; {
	case poorest >= full, short == war.ShortLastCard && first+second > 0:
		return full
	case short == war.ShortShrink && poorest > 0:
		return poorest
	case short == war.ShortDraw:
		p.over, p.winner = true, 0
	default:
		p.over, p.winner = true, p.richer()
	}
	return 0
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
