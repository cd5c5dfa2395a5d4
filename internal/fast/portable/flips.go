package portable

import war "cardsofwar.example/war.git"

// Who wins a round cannot be predicted, so the loop does not branch on it: it
// writes the two cards under both piles, and moves only the winner's end past them.

// flip is what a round without a tie does. From the low byte up: the two ranks
// in the order they are picked up, and the cards that each player gains.
type flip uint32

func (f flip) firstGain() int  { return int(f >> 16 & 0xff) }
func (f flip) secondGain() int { return int(f >> 24) }

// flipTable is indexed by both ranks and a coin, which a random pickup tosses.
type flipTable [256][2]flip

func (t *flipTable) at(first, second byte, coins uint64) *flip {
	return &t[first<<4|second][coins&1]
}

func (t *flipTable) fill(rules war.Rules) {
	for first := range byte(war.Joker + 1) {
		for second := range byte(war.Joker + 1) {
			winner, ranks := 1, [2]flip{flip(first), flip(second)}
			if rules.Beats(war.Rank(first), war.Rank(second)) {
				winner = 0
			}
			order := pickupOrder(rules, winner, 0)
			for coin := range uint64(2) {
				*t.at(first, second, coin) = ranks[order[coin].seat] | ranks[order[1-coin].seat]<<8 | 2<<(16+8*winner)
			}
		}
	}
}

func (t *flipTable) winningSeat(first, second byte) int {
	return t.at(first, second, 0).secondGain() / 2
}

func (p *pile) writeAt(end int, won flip) {
	_ = p.ranks[:bufferSize][end] // one bounds check for both bytes
	p.ranks[end], p.ranks[end+1] = byte(won), byte(won>>8)
}

// playInOrder plays up to the given number of rounds from the tops of the piles.
// It stops when a player has no cards, or at a tie that a few full wars do not
// settle; it then has taken the tied cards.
func (f *orderedPlayer) playInOrder(p *position, rounds int) (tie bool) {
	a, b := &p.piles[0], &p.piles[1]
	if a.top != b.top { // one index for both tops saves a register
		a.copyFrom(a)
		b.copyFrom(b)
	}
	var coins uint64
	full, top, random := f.rules.Down+1, a.top, f.rules.Pickup == war.PickupRandom
	for stop := top + rounds; top < stop; top++ {
		if random { // a word has coins for 64 rounds
			coins, stop = f.random.Uint64(), min(stop, top+64)
		}
		opening := p.flipUntilTie(&f.flips, top, stop, coins)
		p.rounds += opening - top
		if top = opening; top == stop || top == a.end || top == b.end {
			break
		}
		p.rounds++
		wars, first, second := 0, byte(0), byte(0)
		for first == second {
			if top += full; top >= min(a.end, b.end) || wars == len(f.afterWars) {
				a.top, b.top = opening+1, opening+1
				return true
			}
			wars, first, second = wars+1, a.ranks[top&bufferMask], b.ranks[top&bufferMask]
		}
		p.wars += wars
		winner := f.flips.winningSeat(first, second)
		if won := p.pickUp(winner, opening, f.afterWars[wars-1][winner]); random {
			Shuffle(f.random, won)
		}
	}
	a.top, b.top = top, top
	return false
}

// flipUntilTie returns where the tops now are. It is a function apart so that all
// its variables fit in registers.
func (p *position) flipUntilTie(flips *flipTable, top, stop int, coins uint64) int {
	a, b := &p.piles[0], &p.piles[1]
	endA, endB := a.end, b.end
	_ = flips[0] // checks for nil once
	for top != stop && top != endA && top != endB {
		first, second := a.ranks[top], b.ranks[top]
		if first == second {
			break
		}
		flip := *flips.at(first, second, coins)
		a.writeAt(endA, flip)
		b.writeAt(endB, flip)
		endA += flip.firstGain()
		endB += flip.secondGain()
		top++
		coins >>= 1
	}
	a.end, b.end = endA, endB
	return top
}
