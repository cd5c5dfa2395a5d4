package portable

import war "cardsofwar.example/war.git"

// fight plays the rest of a round whose best cards tied, and reports whether someone
// won it. If not, the game is drawn.
func (t *Table) fight(in, best seatSet, o *Outcome) bool {
	t.heap, t.pot = t.heap[:0], append(t.pot[:0], Laying[war.Card]{})
	for seats := in; seats != 0; seats = seats.rest() {
		if seat := seats.first(); t.rules.Recycle == war.RecycleShuffle {
			t.heap = append(t.heap, t.showing[seat])
		} else {
			t.pot[0][seat] = t.stacks[seat].lastTaken(1)
		}
	}
	var forfeited seatSet
	for best.rest() != 0 {
		o.Wars++
		if t.rules.Fight == war.FightAll {
			best |= t.having(1, in&^forfeited)
		}
		able := t.able(best, &forfeited)
		if able == 0 && t.rules.Short != war.ShortDraw {
			able = t.able(t.having(1, in&^forfeited), &forfeited)
		}
		if best = able; able.rest() != 0 {
			t.lay(able, t.warSize(able))
			best = t.strengths.best(&t.showing, able)
		}
	}
	if best != 0 {
		t.pickUp(best.first(), forfeited)
	}
	return best != 0
}

// able returns those of the fighters that the rule short lets fight.
func (t *Table) able(fighters seatSet, forfeited *seatSet) seatSet {
	rich := t.having(t.rules.Down+1, fighters)
	switch {
	case rich == fighters:
		return fighters
	case t.rules.Short == war.ShortDraw:
		return 0
	case t.rules.Short == war.ShortLose:
		if richest := Richest(t.counts(fighters)); rich == 0 && richest != 0 {
			rich = 1 << (richest - 1)
		}
		*forfeited |= fighters &^ rich
		return rich
	case t.rules.Short == war.ShortLastCard && t.having(1, fighters) != 0:
		return fighters
	}
	return t.having(1, fighters)
}

func (t *Table) warSize(fighters seatSet) int {
	size := t.rules.Down + 1
	for ; t.rules.Short == war.ShortShrink && fighters != 0; fighters = fighters.rest() {
		size = min(size, t.stacks[fighters.first()].count())
	}
	return size
}

func (t *Table) lay(fighters seatSet, size int) {
	if t.rules.Recycle == war.RecycleShuffle {
		t.layShuffled(fighters, size)
		return
	}
	var laying Laying[war.Card]
	for ; fighters != 0; fighters = fighters.rest() {
		seat := fighters.first()
		s := &t.stacks[seat]
		cards := min(size, s.count())
		for range cards {
			s.toDraw()
			t.showing[seat] = s.take(0)
		}
		laying[seat] = s.lastTaken(cards)
	}
	t.pot = append(t.pot, laying)
}

// layShuffled needs only one random word for four cards.
func (t *Table) layShuffled(fighters seatSet, size int) {
	heap := t.heap
	for ; fighters != 0; fighters = fighters.rest() {
		seat, word := fighters.first(), uint64(0)
		s := &t.stacks[seat]
		for i := range min(size, s.count()) {
			if word >>= 16; i%4 == 0 {
				word = t.random.Uint64()
			}
			places := uint64(s.toDraw())
			place := word & 0xffff * places
			if mayBeUnfair := place&0xffff < places; mayBeUnfair {
				place = t.random.fairPlaces(word, places) << 16
			}
			t.showing[seat] = s.take(int(place >> 16))
			heap = append(heap, t.showing[seat])
		}
	}
	t.heap = heap
}

func (t *Table) pickUp(winner int, forfeited seatSet) {
	if t.rules.Recycle != war.RecycleShuffle {
		if t.heap = t.pot.AppendTo(t.heap, t.rules.Pickup, winner); t.rules.Pickup == war.PickupRandom {
			Shuffle(t.random, t.heap)
		}
	}
	t.stacks[winner].capture(t.heap)
	for ; forfeited != 0; forfeited = forfeited.rest() {
		s := &t.stacks[forfeited.first()]
		t.stacks[winner].capture(s.cards[s.top:s.end])
		s.load(nil, nil)
	}
}
