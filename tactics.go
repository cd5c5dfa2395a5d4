package war

import (
	"cmp"
	"slices"
	"strconv"
)

// Turn returns the player who is to choose a card, or 0 if the game is over or
// has no choices.
func (g *Game) Turn() int {
	if !g.position.open {
		return 0
	}
	return g.position.turn() + 1
}

// Moves returns the cards chosen so far, by both players, in the order played.
func (g *Game) Moves() []Card { return slices.Clone(g.position.moves) }

// Play plays a card from the hand of the player whose [Game.Turn] it is. If that
// ends a round, it returns the round and true. An illegal move gives an error that
// wraps [ErrMove], and changes nothing.
func (g *Game) Play(card Card) (round Round, done bool, err error) {
	p, fault := &g.position, ""
	switch {
	case p.rules.Hand == 0:
		fault = "this game has no hands to choose from"
	case g.stopped():
		fault = "the game is over"
	case !slices.Contains(p.seats[p.turn()].hand, card):
		fault = "player " + strconv.Itoa(g.Turn()) + " does not hold that card"
	}
	if fault != "" {
		return Round{}, false, causedError{ErrMove, "move " + strconv.Itoa(len(p.moves)+1) + " is " + card.String() + ", but " + fault}
	}
	if p.choose(card); p.open {
		return Round{}, false, nil
	}
	round = p.explain()
	g.afterRound()
	return round, true, nil
}

func (p *position) turn() int { return p.leader ^ len(p.moves)&1 }

// hasToChoose reports whether a seat's card is still to come in the last laying.
func (p *position) hasToChoose(seat int) bool { return seat == p.turn() || seat != p.leader }

// cardLed returns the card to answer, or the zero Card on the leader's turn.
func (p *position) cardLed() Card {
	if p.turn() == p.leader {
		return 0
	}
	return p.moves[len(p.moves)-1]
}

func (p *position) choose(card Card) {
	s := &p.seats[p.turn()]
	at := slices.Index(s.hand, card)
	s.hand, s.laid, p.moves = slices.Delete(s.hand, at, at+1), append(s.laid, card), append(p.moves, card)
	if p.turn() == p.leader {
		p.drawHands()
		p.settle()
	}
}

func (p *position) drawHands() {
	for i := range p.seats {
		for s := &p.seats[i]; len(s.hand) < p.rules.Hand && s.pile() > 0; {
			s.hand = append(s.hand, s.takeTop())
		}
	}
}

func (p *position) medium() Card {
	return p.rules.medium(p.seats[p.turn()].hand, p.cardLed(), len(p.layings) > 1)
}

// medium is the yardstick for all other players, so it never changes.
func (r *Rules) medium(hand []Card, led Card, atWar bool) Card {
	cost := func(card Card) int {
		value := r.Value(card.Rank())
		switch {
		case led == 0 && atWar:
			return -value
		case led != 0 && !r.Beats(card.Rank(), led.Rank()):
			return int(Joker) + value
		}
		return value
	}
	return slices.MinFunc(hand, func(a, b Card) int { return cmp.Or(cost(a)-cost(b), int(a.Suit())-int(b.Suit())) })
}
