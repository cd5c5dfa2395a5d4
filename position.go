package war

import (
	"slices"
	"strconv"
)

// position is the cards of a game between rounds. It plays rounds, and leaves
// round limits and cycles to Game.
type position struct {
	rules  Rules
	seed   string
	seats  [seats]seat
	rounds int
	wars   int
	starts [][seats]int // where each laying of this round starts in seat.laid
}

// playRound returns who took the table, and a reason if that ends the game. It
// describes the layings in record, unless that is nil.
func (p *position) playRound(record *Round) (winner int, end Reason) {
	p.rounds++
	p.starts = p.starts[:0]
	for i := range p.seats {
		p.seats[i].laid = p.seats[i].laid[:0]
	}
	for size := 1; ; {
		p.lay(size, record)
		if winner = p.compare(); winner != 0 {
			break
		}
		p.wars++
		if size, winner, end = p.declareWar(); end != "" {
			p.endInMidRound(winner)
			return winner, end
		}
	}
	p.pickUp(winner - 1)
	if p.seats[0].count() == 0 || p.seats[1].count() == 0 {
		end = AllCards
	}
	return winner, end
}

// lay has each player lay size cards, or all they have if that is fewer.
func (p *position) lay(size int, record *Round) {
	var starts, recycled [seats]int
	for i := range p.seats {
		s := &p.seats[i]
		starts[i], recycled[i] = len(s.laid), -1
		for n := range min(size, s.count()) {
			if s.drawn == len(s.draw) {
				p.recycle(i)
				recycled[i] = n
			}
			s.laid = append(s.laid, s.draw[s.drawn])
			s.drawn++
		}
	}
	p.starts = append(p.starts, starts)
	if record != nil {
		record.Layings = append(record.Layings, p.describeLaying(starts, recycled))
	}
}

func (p *position) describeLaying(starts, recycled [seats]int) Laying {
	laying := Laying{Recycled: recycled[:]}
	isWar := len(p.starts) > 1
	for i := range p.seats {
		cards := append([]Card{}, p.seats[i].laid[starts[i]:]...)
		laying.Cards = append(laying.Cards, cards)
		laying.Showing = append(laying.Showing, p.seats[i].showing())
		laying.Short = laying.Short || isWar && len(cards) <= p.rules.Down
	}
	laying.Upset = p.rules.isUpset(laying.Showing[0].Rank(), laying.Showing[1].Rank())
	return laying
}

func (p *position) recycle(seatIndex int) {
	s := &p.seats[seatIndex]
	s.recycle()
	if p.rules.Recycle == RecycleShuffle {
		shuffle(s.draw, "recycle/"+strconv.Itoa(seatIndex+1)+"/"+strconv.Itoa(s.recycles), p.seed)
	}
}

// compare returns the player whose face-up card wins, or 0 for a tie.
func (p *position) compare() int {
	switch first, second := p.seats[0].showing().Rank(), p.seats[1].showing().Rank(); {
	case first == second:
		return 0
	case p.rules.Beats(first, second):
		return 1
	}
	return 2
}

// declareWar returns how many cards each player is to lay after a tie, or how
// the game ends for want of them.
func (p *position) declareWar() (size, winner int, end Reason) {
	first, second := p.seats[0].count(), p.seats[1].count()
	full, poorest := p.rules.Down+1, min(first, second)
	switch short := p.rules.Short; {
	case first == 0 && second == 0:
		return 0, 0, LastCardTie
	case poorest >= full, short == ShortLastCard:
		return full, 0, ""
	case short == ShortDraw:
		return 0, 0, ShortWar
	case short == ShortShrink && poorest > 0:
		return poorest, 0, ""
	}
	return 0, p.richer(), ShortWar
}

// richer returns the player with more cards, or 0 if they have the same number.
func (p *position) richer() int {
	switch first, second := p.seats[0].count(), p.seats[1].count(); {
	case first > second:
		return 1
	case second > first:
		return 2
	}
	return 0
}

// endInMidRound gives the table back to its owners, and then every card to the
// winner, if there is one.
func (p *position) endInMidRound(winner int) {
	for i := range p.seats {
		p.seats[i].captured = append(p.seats[i].captured, p.seats[i].laid...)
	}
	for i := range p.seats {
		if loser := &p.seats[i]; winner != 0 && i != winner-1 {
			taker := &p.seats[winner-1]
			taker.captured = slices.Concat(taker.captured, loser.draw[loser.drawn:], loser.captured)
			loser.draw, loser.drawn, loser.captured = nil, 0, nil
		}
	}
}

func (p *position) pickUp(winner int) {
	loser := 1 - winner
	pile := p.seats[winner].captured
	take := func(order ...int) {
		for _, i := range order {
			pile = append(pile, p.seats[i].laid...)
		}
	}
	switch p.rules.Pickup {
	case PickupWinnerFirst:
		take(winner, loser)
	case PickupLoserFirst:
		take(loser, winner)
	case PickupSeatOrder:
		take(0, 1)
	case PickupRandom:
		before := len(pile)
		take(0, 1)
		shuffle(pile[before:], "pickup/"+strconv.Itoa(p.rounds), p.seed)
	case PickupNewestFirst:
		ends := [seats]int{len(p.seats[0].laid), len(p.seats[1].laid)}
		for _, starts := range slices.Backward(p.starts) {
			for _, i := range [...]int{winner, loser} {
				pile = append(pile, p.seats[i].laid[starts[i]:ends[i]]...)
			}
			ends = starts
		}
	}
	p.seats[winner].captured = pile
}
