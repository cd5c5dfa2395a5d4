package portable

import war "cardsofwar.example/war.git"

// place names a card on the table: the index-th that a seat laid in this round.
// Such cards still lie in their owner's buffer, just before the top.
type place struct{ seat, index int }

// pickupOrder lists the places of a round with so many full wars, in the order that its winner picks them up.
func pickupOrder(rules war.Rules, winner, wars int) []place {
	pot, full := make(Pot[place], 1+wars), rules.Down+1
	for seat := range 2 {
		for index := range 1 + wars*full {
			laying := &pot[(index+full-1)/full]
			laying[seat] = append(laying[seat], place{seat, index})
		}
	}
	return pot.AppendTo(nil, rules.Pickup, winner)
}

// fight plays the rest of a round whose opening cards tied.
func (f *orderedPlayer) fight(p *position) {
	a, b := &p.piles[0], &p.piles[1]
	f.pot = append(f.pot[:0], Laying[byte]{a.ranks[a.top-1 : a.top], b.ranks[b.top-1 : b.top]})
	for a.showing() == b.showing() {
		p.wars++
		size, winner := warSize(&f.rules, a.count(), b.count())
		if size == 0 {
			p.over, p.winner = true, winner
			return
		}
		f.pot = append(f.pot, Laying[byte]{a.take(size), b.take(size)})
	}
	winner := f.flips.winningSeat(a.showing(), b.showing())
	pile := &p.piles[winner]
	won := f.pot.AppendTo(pile.ranks[pile.end:pile.end], f.rules.Pickup, winner)
	if pile.end += len(won); f.rules.Pickup == war.PickupRandom {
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

// warSize returns how many cards each of two players is to lay after a tie, given
// how many they have. If that is 0, the game is over, and it also returns the winner.
func warSize(rules *war.Rules, first, second int) (size, winner int) {
	full, poorest := rules.Down+1, min(first, second)
	switch short := rules.Short; {
	case poorest >= full, short == war.ShortLastCard && first+second > 0, short == war.ShortOwnCards && poorest > 0:
		return full, 0
	case short == war.ShortShrink && poorest > 0:
		return poorest, 0
	case short == war.ShortDraw:
		return 0, 0
	}
	return 0, Richer(first, second)
}
