package war

import "slices"

// describe returns the round in progress, or else the last one. It hides nothing.
func (p *position) describe() Round {
	round := Round{
		Number:   p.rounds + oneIf(p.open),
		Winner:   p.taker,
		Cards:    p.bySeat((*seat).count),
		Captured: p.captured(),
		Table:    make([][]Card, len(p.seats)),
		Layings:  make([]Laying, len(p.layings)),
	}
	for i := range p.seats {
		round.Table[i] = append([]Card{}, p.seats[i].laid...)
	}
	for n, noted := range p.layings {
		round.Layings[n] = p.describeLaying(n)
		round.Wars += oneIf(noted.best.several())
	}
	return round
}

func (p *position) describeLaying(n int) Laying {
	noted, seats := &p.layings[n], len(p.seats)
	laying := Laying{Cards: make([][]Card, seats), Showing: make([]Card, seats), Recycled: make([]int, seats), Upset: noted.upset}
	for i := range p.seats {
		s, start, cards := &p.seats[i], int(noted.starts[i]), p.cardsOf(n, i)
		laying.Cards[i], laying.Recycled[i] = append([]Card{}, cards...), -1
		if at := s.recycledAt - start; at >= 0 && at < len(cards) {
			laying.Recycled[i] = at
		}
		toChoose := noted.best == 0 && p.hasToChoose(i)
		if noted.fighters.has(i) && !toChoose {
			laying.Showing[i] = s.laid[start+len(cards)-1]
		}
		laying.Short = laying.Short || n > 0 && noted.fighters.has(i) && len(cards)+oneIf(toChoose) <= p.rules.Down
	}
	return laying
}

// explain is describe with the facts of version 2.
func (p *position) explain() Round {
	round := p.describe()
	round.Short = p.short.players()
	for i := range p.seats {
		if !p.open && p.seats[i].outAt == p.rounds {
			round.Out = append(round.Out, i+1)
		}
	}
	if p.rules.Hand != 0 {
		round.Leader = p.led + 1
	}
	for n, noted := range p.layings {
		p.rules.explainLaying(&round.Layings[n], noted.fighters, noted.best)
	}
	return round
}

func (r *Rules) explainLaying(laying *Laying, fighters, best seatSet) {
	laying.Fighters, laying.Best, laying.FaceUp = fighters.players(), best.players(), make([]int, len(laying.Cards))
	for seat, cards := range laying.Cards {
		if laying.Showing[seat] != 0 {
			laying.FaceUp[seat] = min(len(cards), r.turned())
		}
		if r.Score != ScoreRank {
			laying.Values = append(laying.Values, []int{r.Value(cards[0].Rank()), r.Value(cards[1].Rank())})
			laying.Scores = append(laying.Scores, r.score(cards))
		}
	}
}

// Explain returns a round of a game under these rules with the facts that rounds
// of version 1 leave out, so that a screen can show every game in one way. It
// returns any other round as it is.
func (r Rules) Explain(round Round) Round {
	if r.Version() > 1 || !round.isForTwo() {
		return round
	}
	const both seatSet = 0b11
	round.Layings = slices.Clone(round.Layings)
	var laidFew seatSet
	for n := range round.Layings {
		laying := &round.Layings[n]
		best, _ := r.compare(&strengths{r.Value(laying.Showing[0].Rank()), r.Value(laying.Showing[1].Rank())}, both)
		r.explainLaying(laying, both, best)
		for seat, cards := range laying.Cards {
			if n > 0 && len(cards) <= r.Down {
				laidFew |= only(seat)
			}
		}
	}
	round.Short, round.Out = nil, nil
	lastUnfought := round.Wars == len(round.Layings)
	for seat, left := range round.Cards {
		if left == 0 {
			round.Out = append(round.Out, seat+1)
		}
		switch round.Winner {
		case 0:
			left -= len(round.Table[seat])
		case seat + 1:
			left -= len(round.Table[0]) + len(round.Table[1])
		}
		if laidFew.has(seat) && left == 0 || lastUnfought && round.Winner != seat+1 && left <= r.Down {
			round.Short = append(round.Short, seat+1)
		}
	}
	return round
}

func (r Round) isForTwo() bool {
	return len(r.Table) == 2 && len(r.Cards) == 2 &&
		!slices.ContainsFunc(r.Layings, func(l Laying) bool { return len(l.Cards) != 2 || len(l.Showing) != 2 })
}

func (p *position) captured() []int { return p.bySeat(func(s *seat) int { return len(s.captured) }) }

func (p *position) bySeat(measure func(*seat) int) []int {
	values := make([]int, max(2, len(p.seats))) // the zero Game has two empty seats
	for i := range p.seats {
		values[i] = measure(&p.seats[i])
	}
	return values
}
