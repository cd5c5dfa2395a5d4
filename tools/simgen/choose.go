package main

import "fmt"

// choosePositions picks the places of a step's cards in each draw pile. For a card that is
// not laid, or whose random word was refused, a lane is not active and gets a place beyond every card.
func (e *emitter) choosePositions() {
	e.Comment("Choose the cards in each draw pile")
	var size bySeat
	for seat := range seats {
		before := e.load(e.row("drawSize", seat))
		e.move(before, e.row("drawSizeBefore", seat))
		size[seat] = e.replace(before, before, e.equal(before, e.shared("zero")), e.row("handSize", seat))
	}
	// A card takes one round or one war at most off a lane's counters.
	room := e.min(e.load(e.field("roundsLeft")), e.field("warsLeft"))
	running := e.flag(e.min(room, e.field("toLay")))
	e.move(running, e.row("active", late))
	hasTwo := e.min(running, e.less(e.min(room, e.min(size[0], size[1])), e.shared("one")))
	size = e.choosePair(early, hasTwo, size)
	size = e.choosePair(late, e.load(e.row("active", late)), size)
	for seat := range seats {
		e.move(size[seat], e.row("drawSize", seat))
	}
}

// choosePair picks a card for each player, and returns the piles' sizes without it.
func (e *emitter) choosePair(card int, active vector, size bySeat) (left bySeat) {
	words := e.randomWords()
	var position, doubt bySeat
	var fraction [seats]halves
	for seat := range seats {
		position[seat], fraction[seat], doubt[seat] = e.scale(halves{words[2*seat], words[2*seat+1]}, size[seat])
	}
	e.refuseUnfairWords(fmt.Sprint("fair", card), active, size, doubt, fraction)
	e.move(active, e.row("active", card))
	beyond := e.and(e.sub(active, e.shared("one")), e.shared("mostCards"))
	for seat := range seats {
		e.move(e.or(position[seat], beyond), e.ofCard("position", card, seat))
		left[seat] = e.less(size[seat], active)
	}
	return left
}
