package war

import "strconv"

// pickUp moves the table, and then any forfeited cards, to the winner's captured pile.
func (p *position) pickUp(winner int) {
	pile := p.seats[winner].captured
	switch p.rules.Pickup {
	case PickupWinnerFirst:
		pile = p.appendTable(pile, winner)
	case PickupLoserFirst:
		pile = p.appendTable(pile, winner+1)
	case PickupSeatOrder:
		pile = p.appendTable(pile, 0)
	case PickupRandom:
		before := len(pile)
		pile = p.appendTable(pile, 0)
		shuffle(pile[before:], "pickup/"+strconv.Itoa(p.rounds), p.seed)
	case PickupNewestFirst:
		for n := len(p.layings) - 1; n >= 0; n-- {
			for i := range p.seats {
				pile = append(pile, p.cardsOf(n, (winner+i)%len(p.seats))...)
			}
		}
	case PickupAsLaid:
		pile = p.appendAsLaid(pile)
	}
	for seat := range p.forfeited.all {
		s := &p.seats[seat]
		s.forfeit = s.count()
		pile = append(append(pile, s.draw[s.drawn:]...), s.captured...)
		s.drawn, s.captured = len(s.draw), s.captured[:0]
	}
	p.seats[winner].captured, p.forfeited = pile, 0
}

// appendTable takes all of each player's cards in turn, from the given seat on.
func (p *position) appendTable(pile []Card, first int) []Card {
	for i := range p.seats {
		//nolint:staticcheck // mostly one card, for which append(pile, cards...) is slower
		for _, card := range p.seats[(first+i)%len(p.seats)].laid {
			pile = append(pile, card)
		}
	}
	return pile
}

func (p *position) appendAsLaid(pile []Card) []Card {
	for n := range p.layings {
		for i := range p.rules.Down + p.rules.cardsTurned() {
			for seat := range p.seats {
				if cards := p.cardsOf(n, seat); i < len(cards) {
					pile = append(pile, cards[i])
				}
			}
		}
	}
	return pile
}
