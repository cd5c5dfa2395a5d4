package war

const seats = 2

// seat holds one player's cards.
type seat struct {
	draw     []Card // draw[drawn:] is the draw pile, top card first
	drawn    int
	captured []Card
	laid     []Card // on the table in this round
	recycles int
}

func (s *seat) count() int { return len(s.draw) - s.drawn + len(s.captured) }

// card returns the i-th card held, counting the draw pile and then the captured pile.
func (s *seat) card(i int) Card {
	if left := len(s.draw) - s.drawn; i >= left {
		return s.captured[i-left]
	}
	return s.draw[s.drawn+i]
}

func (s *seat) showing() Card { return s.laid[len(s.laid)-1] }

// recycle turns the captured pile into the draw pile, and reuses the old one's memory.
func (s *seat) recycle() {
	s.draw, s.captured, s.drawn = s.captured, s.draw[:0], 0
	s.recycles++
}

func (s *seat) copyFrom(other *seat) {
	s.draw, s.drawn = append(s.draw[:0], other.draw[other.drawn:]...), 0
	s.captured = append(s.captured[:0], other.captured...)
	s.recycles = other.recycles
}
