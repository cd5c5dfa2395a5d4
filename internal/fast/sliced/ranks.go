package sliced

import war "cardsofwar.example/war.git"

// maxRanks leaves out the highest. It needs no counts: a card of no other rank is of that one.
const maxRanks = 13

// rankCards says where the cards of one rank are. The ranks are
// a linked list, since following it takes fewer registers than an index.
type rankCards struct {
	rank       war.Rank
	all        count // in the game
	first      count // in both of player 1's piles
	notSeconds count // all that player 2 does not hold; winning the table copies one count to the other
	draw       [2]drawCards
	next       *rankCards
}

// drawCards is the cards of one rank in a draw pile.
type drawCards struct {
	count count
	drawn plane // the card just laid has this rank; first and notSeconds do not show that yet
	next  *drawCards
}

// link makes lists of a deck's ranks, down from the second highest.
func link(ranks []rankCards, deck []war.Card) {
	for i := range ranks {
		ranks[i].rank = deck[4*(len(ranks)-1-i)].Rank()
	}
	for i := range ranks[1:] {
		rank, next := &ranks[i], &ranks[i+1]
		rank.next, rank.draw[0].next, rank.draw[1].next = next, &next.draw[0], &next.draw[1]
	}
}

// updatePiles puts the last step's cards on the table, gives that to its winner, and
// refills the empty draw piles. It finishes one digit before the next, to stay in registers.
func (g *games) updatePiles() {
	for r := &g.ranks[0]; r != nil; r = r.next {
		handOver := func(digit int, first, notSeconds plane) plane {
			table := first ^ notSeconds
			first ^= table & g.takes[0]
			notSeconds ^= table & g.takes[1]
			r.first[digit], r.notSeconds[digit] = first, notSeconds
			r.draw[0].count[digit] |= first & g.draw[0].empty()
			return notSeconds
		}
		down, up := r.draw[0].drawn, r.draw[1].drawn
		first, notSeconds := r.first[0]^down, r.notSeconds[0]
		borrowed, carried := down&first, up&notSeconds
		ones := handOver(0, first, notSeconds^up)
		r.draw[1].count[0] |= (r.all[0] ^ ones) & g.draw[1].empty() // player 2 holds all less notSeconds

		notSeconds = r.notSeconds[1]
		twos := handOver(1, r.first[1]^borrowed, notSeconds^carried)
		r.draw[1].count[1] |= (r.all[1] ^ twos ^ ones&^r.all[0]) & g.draw[1].empty()

		fours := handOver(2, r.first[2]&^r.draw[0].drawn, r.notSeconds[2]|carried&notSeconds)
		r.draw[1].count[2] |= r.all[2] &^ (ones | twos | fours) & g.draw[1].empty()
	}
}

// takeCard subtracts a draw pile from the place, rank by rank. That overflows at the rank
// of the card there; but never at the highest, or in a waiting game, whose place is 63.
func takeCard(pile *drawCards, place *[6]plane, active plane) {
	p1, p2, p4, p8, p16, p32 := place[0]|^active, place[1]|^active, place[2]|^active, place[3]|^active,
		place[4]|^active, place[5]|^active
	for r := pile; r != nil; r = r.next {
		ones, twos, fours := r.count[0], r.count[1], r.count[2]
		p1 ^= ones
		p2 ^= twos
		here, fromTwos := p1&ones, p2&twos
		p2 ^= here
		here = here&p2 | (fromTwos | fours) // a count of 4 has no lower bits to borrow for
		p4 ^= here
		here &= p4
		p8 ^= here
		here &= p8
		p16 ^= here
		here &= p16
		p32 ^= here
		here &= p32
		ones ^= here
		r.drawn, r.count[0] = here, ones
		r.count[1], r.count[2] = twos^ones&here, fours&^here
	}
}
