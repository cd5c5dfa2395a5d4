package portable

import war "cardsofwar.example/war.git"

// A stack moves along its buffer as a pile does, and so has room for longestStretch
// rounds of four, and then for one round that takes every card.
const (
	stackSize = 2 * bufferSize
	stackMask = stackSize - 1
)

// stack is one seat's cards in a Table: cards[top:drawEnd] to draw, and cards[drawEnd:end] captured.
type stack struct {
	top, drawEnd, end int
	// The spare bytes take a write at the very end, and keep the seats' cards in different sets of the cache.
	cards [stackSize + 1000]war.Card
}

func (s *stack) count() int           { return s.end - s.top }
func (s *stack) draw() []war.Card     { return s.cards[s.top:s.drawEnd] }
func (s *stack) captured() []war.Card { return s.cards[s.drawEnd:s.end] }

func (s *stack) load(draw, captured []war.Card) {
	s.top, s.drawEnd = 0, copy(s.cards[:], draw)
	s.end = s.drawEnd + copy(s.cards[s.drawEnd:], captured)
}

func (s *stack) makeRoom() {
	if s.end > stackSize/2 {
		s.load(s.draw(), s.captured())
	}
}

func (s *stack) capture(cards []war.Card) { s.end += copy(s.cards[s.end:], cards) }

// toDraw recycles an empty draw pile, and returns the pile's size.
func (s *stack) toDraw() int {
	drawEnd, end := s.drawEnd, s.end
	if drawEnd == s.top { // written so as to compile without a branch
		drawEnd = end
	}
	s.drawEnd = drawEnd
	return drawEnd - s.top
}

// take removes the card at a place in the draw pile, and moves the top card there.
// Taking from random places is the same as shuffling first.
func (s *stack) take(place int) war.Card {
	top := s.top
	card := s.cards[(top+place)&stackMask]
	s.cards[(top+place)&stackMask], s.top = s.cards[top&stackMask], top+1
	return card
}

// lastTaken returns so many cards that were taken from the top.
func (s *stack) lastTaken(cards int) []war.Card { return s.cards[s.top-cards : s.top] }
