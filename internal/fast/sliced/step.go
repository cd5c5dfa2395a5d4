package sliced

const mostRanks = 13

// holding is one player's cards of one rank. Those in neither hand are on the table.
type holding struct {
	hand  count // in both piles
	draw  count
	drawn plane    // the card just laid has this rank; hand does not show that yet
	next  *holding // the deck's next rank: a list needs fewer registers than an index
}

// games is 64 games in progress.
type games struct {
	held    [2][mostRanks]holding
	hand    [2]lastPlace
	draw    [2]lastPlace
	showing [2]rankCode
	takes   [2]plane // who has won the table, which held does not show yet
	toLay   [5]plane // cards left in this laying

	// A game stops when it is over, or when a counter overflows.
	rounds           [9]plane
	wars             [5]plane
	running, over    plane
	roundLap, warLap plane
	unwon            plane // it ended in a round that nobody won

	random generator

	// Passed from one part of a step to another.
	tries  [2]tries
	places [2][6]plane
}

// step has every running game lay a card for each player, unless it must wait for luckier bits.
func (g *games) step(rules *planeRules) {
	g.updatePiles(rules.firstRank)
	g.random = g.random.fill(&g.tries)
	places, active := &g.places, g.running
	for seat := range places {
		g.draw[seat].refill(&g.hand[seat])
		active &^= g.tries[seat].pick(&places[seat], &g.draw[seat])
	}
	for seat := range places {
		takeCard(&g.held[seat][rules.firstRank], &places[seat], active)
		g.noteCard(seat, active)
	}
	g.settle(rules, active)
}

// refill gives an empty draw pile, whose bits are all on, the size of the whole hand.
func (p *lastPlace) refill(hand *lastPlace) {
	stays := ^p.empty()
	p[0] &= hand[0] | stays
	p[1] &= hand[1] | stays
	p[2] &= hand[2] | stays
	p[3] &= hand[3] | stays
	p[4] &= hand[4] | stays
	p[5] &= hand[5] | stays
	p[6] &= hand[6] | stays
}

// updatePiles takes the last step's cards from the hands, gives its winner every card
// that the other lacks, and refills the empty draw piles.
func (g *games) updatePiles(firstRank int) {
	for a, b := &g.held[0][firstRank], &g.held[1][firstRank]; a != nil; a, b = a.next, b.next {
		a1, a2, a4 := a.hand.less(a.drawn)
		b1, b2, b4 := b.hand.less(b.drawn)
		ones, twos := a1^b1, a2^b2 // with b1 or a1 added, what turns one count into 4 less the other
		a.keep(a1^ones&g.takes[0], a2^(twos^b1)&g.takes[0], a4|^(b1|b2|b4)&g.takes[0], &g.draw[0])
		b.keep(b1^ones&g.takes[1], b2^(twos^a1)&g.takes[1], b4|^(a1|a2|a4)&g.takes[1], &g.draw[1])
	}
}

// keep sets the hand, and makes it the draw pile where that is empty.
func (h *holding) keep(ones, twos, fours plane, pile *lastPlace) {
	empty := pile.empty()
	h.hand[0], h.hand[1], h.hand[2] = ones, twos, fours
	h.draw[0] |= ones & empty
	h.draw[1] |= twos & empty
	h.draw[2] |= fours & empty
}

// takeCard subtracts a draw pile from the place, rank by rank. That overflows at
// the rank of the card there, and never in a waiting game, whose place is 63.
func takeCard(lowest *holding, place *[6]plane, active plane) {
	p1, p2, p4, p8, p16, p32 := place[0]|^active, place[1]|^active, place[2]|^active, place[3]|^active, place[4]|^active, place[5]|^active
	for r := lowest; r != nil; r = r.next {
		p1 ^= r.draw[0]
		p2 ^= r.draw[1]
		here, fromTwos := p1&r.draw[0], p2&r.draw[1]
		p2 ^= here
		here = here&p2 | (fromTwos | r.draw[2]) // a count of 4 has no lower bits to borrow for
		p4 ^= here
		here &= p4
		p8 ^= here
		here &= p8
		p16 ^= here
		here &= p16
		p32 ^= here
		here &= p32
		r.drawn = here
		r.draw[0], r.draw[1], r.draw[2] = r.draw.less(here)
	}
}

// noteCard counts the card that a player has laid. One with none keeps the card that is showing.
func (g *games) noteCard(seat int, active plane) {
	laid := active &^ g.hand[seat].empty()
	g.hand[seat].decrement(laid)
	g.draw[seat].decrement(laid)
	held := &g.held[seat]
	is := func(rank int) plane { return held[rank].drawn }
	showing := &g.showing[seat]
	showing[0] = showing[0]&^laid | is(1) | is(3) | is(5) | is(7) | is(9) | is(11)
	showing[1] = showing[1]&^laid | is(2) | is(3) | is(6) | is(7) | is(10) | is(11)
	showing[2] = showing[2]&^laid | is(4) | is(5) | is(6) | is(7) | is(12)
	showing[3] = showing[3]&^laid | is(8) | is(9) | is(10) | is(11) | is(12)
}

// settle compares the cards of the games that have finished a laying, and sizes the next.
func (g *games) settle(rules *planeRules, active plane) {
	outA, outB := g.hand[0].empty(), g.hand[1].empty()
	var more plane
	for i, which := 0, active; i < len(g.toLay); i++ {
		g.toLay[i] ^= which
		which, more = which&g.toLay[i], more|g.toLay[i]
	}
	faceUp := active & (^more | outA&outB | (outA|outB)&rules.shrinks)

	a, b := &g.showing[0], &g.showing[1]
	won, tie, lower := faceUp&a.differs(b), faceUp&^a.differs(b), a.isBelow(b)
	if rules.hasUpset {
		lower ^= ^((a.differs(&rules.lowest) | b.differs(&rules.highest)) & (a.differs(&rules.highest) | b.differs(&rules.lowest)))
	}
	takesA, takesB := won&^lower, won&lower
	g.takes = [2]plane{takesA, takesB}
	g.countWinnings(&rules.bothHands)

	unfought := tie & (outA&outB | (outA|outB)&rules.needsACard)
	if rules.needsFullWar {
		unfought |= tie & (g.hand[0].isBelow(&rules.down) | g.hand[1].isBelow(&rules.down))
	}
	g.toLay[0] = choose(tie, rules.fullWar[0], g.toLay[0]|faceUp)
	g.toLay[1] = g.toLay[1]&^faceUp | tie&rules.fullWar[1]
	g.toLay[2] = g.toLay[2]&^faceUp | tie&rules.fullWar[2]
	g.unwon |= unfought
	g.over |= takesA&outB | takesB&outA | unfought
	g.roundLap |= increment(g.rounds[:], won)
	g.warLap |= increment(g.wars[:], tie)
	g.running &^= g.over | g.roundLap | g.warLap
}

// countWinnings makes the winner's hand what the loser's lacks of the sum.
func (g *games) countWinnings(sum *lastPlace) {
	a, b, takesA, takesB := &g.hand[0], &g.hand[1], g.takes[0], g.takes[1]
	var borrowed plane
	for i := range sum {
		both := a[i] ^ b[i]
		change, loser := both^sum[i]^borrowed, a[i]^both&takesA
		borrowed = borrow(sum[i], loser, borrowed)
		a[i] ^= change & takesA
		b[i] ^= change & takesB
	}
}
