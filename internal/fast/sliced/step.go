package sliced

// games is 64 games in progress.
type games struct {
	ranks     [maxRanks]rankCards // down from the second highest
	hand      [2]lastPlace
	bothHands lastPlace // their sum when the table is empty
	draw      [2]lastPlace
	showing   [2]rankCode
	takes     [2]plane // who has won the table, which ranks does not show yet
	toLay     count    // cards left in this laying

	// A game stops when it is over, or when a counter overflows.
	rounds                           [10]plane
	wars                             [5]plane
	running, over                    plane
	roundsOverflowed, warsOverflowed plane
	unwon                            plane // it ended in a round that nobody won

	random generator

	// Passed from one part of a step to another.
	tries  [2]tries
	places [2][6]plane
}

// step has every running game lay a card for each player, unless its random bits were refused.
func (g *games) step(rules *planeRules) {
	g.updatePiles()
	g.random = g.random.fill(&g.tries)
	places, active := &g.places, g.running
	for seat := range places {
		g.draw[seat].refill(&g.hand[seat])
		active &^= g.tries[seat].pick(&places[seat], &g.draw[seat])
	}
	for seat := range places {
		takeCard(&g.ranks[0].draw[seat], &places[seat], active)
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

// noteCard counts the card that a player has laid. One with none keeps the card that is showing.
func (g *games) noteCard(seat int, active plane) {
	seat &= 1 // spares the bounds checks
	laid := active &^ g.hand[seat].empty()
	hand, draw, fromHand, fromDraw := &g.hand[seat], &g.draw[seat], laid, laid
	decrement := func(digit int) { // written out because the compiler unrolls no loops
		hand[digit], draw[digit] = hand[digit]^fromHand, draw[digit]^fromDraw
		fromHand, fromDraw = fromHand&hand[digit], fromDraw&draw[digit]
	}
	decrement(0)
	decrement(1)
	decrement(2)
	decrement(3)
	decrement(4)
	decrement(5)
	decrement(6)
	is := func(code int) plane { return g.ranks[code-1].draw[seat].drawn }
	showing := &g.showing[seat]
	showing[0] = showing[0]&^laid | is(1) | is(3) | is(5) | is(7) | is(9) | is(11) | is(13)
	showing[1] = showing[1]&^laid | is(2) | is(3) | is(6) | is(7) | is(10) | is(11)
	showing[2] = showing[2]&^laid | is(4) | is(5) | is(6) | is(7) | is(12) | is(13)
	showing[3] = showing[3]&^laid | is(8) | is(9) | is(10) | is(11) | is(12) | is(13)
}

// settle compares the cards of the games that have finished a laying, and sizes the next.
func (g *games) settle(rules *planeRules, active plane) {
	outA, outB := g.hand[0].empty(), g.hand[1].empty()
	ones := g.toLay[0] ^ active
	twos := g.toLay[1] ^ ones&active
	fours := g.toLay[2] ^ ones&twos&active
	faceUp := active & (^(ones | twos | fours) | outA&outB | (outA|outB)&rules.shrinks)

	a, b := &g.showing[0], &g.showing[1]
	won, tie, lower := faceUp&a.differs(b), faceUp&^a.differs(b), b.isBelow(a)
	if rules.hasUpset {
		var highest rankCode
		lower ^= ^((a.differs(&rules.lowest) | b.differs(&highest)) & (a.differs(&highest) | b.differs(&rules.lowest)))
	}
	takesA, takesB := won&^lower, won&lower
	g.takes = [2]plane{takesA, takesB}
	g.countWinnings()

	unfought := tie & (outA&outB | (outA|outB)&rules.needsACard)
	if rules.needsFullWar {
		unfought |= tie & (g.hand[0].isBelow(&rules.down) | g.hand[1].isBelow(&rules.down))
	}
	g.toLay[0] = choose(tie, rules.fullWar[0], ones|faceUp)
	g.toLay[1] = twos&^faceUp | tie&rules.fullWar[1]
	g.toLay[2] = fours&^faceUp | tie&rules.fullWar[2]
	g.unwon |= unfought
	g.over |= takesA&outB | takesB&outA | unfought
	g.roundsOverflowed |= increment((*[5]plane)(g.rounds[5:]), increment((*[5]plane)(g.rounds[:]), won))
	g.warsOverflowed |= increment(&g.wars, tie)
	g.running &^= g.over | g.roundsOverflowed | g.warsOverflowed
}

// countWinnings makes the winner's hand what the loser's lacks of the sum.
func (g *games) countWinnings() {
	a, b, sum, takesA, takesB := &g.hand[0], &g.hand[1], &g.bothHands, g.takes[0], g.takes[1]
	var borrowed plane
	digit := func(i int) {
		both := a[i] ^ b[i]
		change, loser := both^sum[i]^borrowed, a[i]^both&takesA
		borrowed = borrow(sum[i], loser, borrowed)
		a[i] ^= change & takesA
		b[i] ^= change & takesB
	}
	digit(0)
	digit(1)
	digit(2)
	digit(3)
	digit(4)
	digit(5)
	digit(6)
}
