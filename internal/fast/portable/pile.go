package portable

import war "cardsofwar.example/war.git"

// Cards leave a pile at the front and join it at the end, so it moves along its buffer.
// It is copied back to the start once its end has passed the middle. The second half
// has room for longestStretch rounds, and then for one round that takes every card.
const (
	bufferSize     = 8192
	bufferMask     = bufferSize - 1 // spares the hot loops their bounds checks
	longestStretch = 1000
)

// pile is one player's cards: ranks[top:end], the draw pile and then the captured pile.
type pile struct {
	top, end int
	ranks    [bufferSize + 1]byte
}

func (p *pile) count() int   { return p.end - p.top }
func (p *pile) held() []byte { return p.ranks[p.top:p.end] }

func (p *pile) load(draw, captured []war.Card) {
	p.top, p.end = 0, len(draw)+len(captured)
	for i, card := range draw {
		p.ranks[i&bufferMask] = byte(card.Rank())
	}
	for i, card := range captured {
		p.ranks[(len(draw)+i)&bufferMask] = byte(card.Rank())
	}
}

// copyFrom puts the other pile's cards, which may be its own, at the start of the buffer.
func (p *pile) copyFrom(other *pile) {
	p.top, p.end = 0, copy(p.ranks[:], other.held())
}

func (p *pile) makeRoom() {
	if p.end > bufferSize/2 {
		p.copyFrom(p)
	}
}

// take removes so many cards from the top, or all if there are fewer.
func (p *pile) take(cards int) []byte {
	taken := p.ranks[p.top:min(p.top+cards, p.end)]
	p.top += len(taken)
	return taken
}

// showing returns the card taken last.
func (p *pile) showing() byte { return p.ranks[(p.top-1)&bufferMask] }

// position is a game in progress.
type position struct {
	rounds, wars int
	over         bool
	winner       int
	piles        [2]pile
}

func (p *position) load(start *Start) {
	p.rounds, p.wars, p.over = start.Played, 0, false
	for seat := range p.piles {
		p.piles[seat].load(start.Draw[seat], start.Captured[seat])
	}
}

func (p *position) copyFrom(other *position) {
	p.rounds, p.wars, p.over, p.winner = other.rounds, other.wars, other.over, other.winner
	for seat := range p.piles {
		p.piles[seat].copyFrom(&other.piles[seat])
	}
}

func (p *position) sameRanks(other *position) bool {
	return string(p.piles[0].held()) == string(other.piles[0].held()) &&
		string(p.piles[1].held()) == string(other.piles[1].held())
}

func (p *position) richer() int { return Richer(p.piles[0].count(), p.piles[1].count()) }

// outcome counts the cards if the game is not over.
func (p *position) outcome() Outcome {
	if !p.over {
		return Outcome{Winner: p.richer(), Rounds: p.rounds, Wars: p.wars}
	}
	return Outcome{Winner: p.winner, Rounds: p.rounds, Wars: p.wars}
}
