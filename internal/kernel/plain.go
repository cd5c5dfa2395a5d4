package kernel

import war "cardsofwar.example/war.git"

// Who wins a round cannot be predicted, so these loops do not branch on it: they
// write the two cards under both piles, and move only the winner's end past them.

// flip is what a round without a tie does.
type flip struct {
	won  [2]byte // the two ranks in the order they are picked up
	gain [Seats]byte
}

// flipTable is indexed by a coin, which a random pickup tosses, and both ranks.
type flipTable [2 << 8]flip

func flipIndex(coin uint64, first, second byte) uint64 {
	return coin<<8 | uint64(first<<4|second)
}

func (t *flipTable) fill(rules war.Rules) {
	var pot Pot[byte]
	for first := range byte(war.Joker + 1) {
		for second := range byte(war.Joker + 1) {
			winner := 1
			if rules.Beats(war.Rank(first), war.Rank(second)) {
				winner = 0
			}
			pot.Clear()
			pot.BeginLaying()
			pot.Lay(0, first)
			pot.Lay(1, second)
			heads, tails := &t[flipIndex(0, first, second)], &t[flipIndex(1, first, second)]
			pot.AppendTo(heads.won[:0], rules.Pickup, winner)
			heads.gain[winner] = 2
			*tails = flip{won: [2]byte{heads.won[1], heads.won[0]}, gain: heads.gain}
		}
	}
}

func (t *flipTable) winningSeat(first, second byte) int {
	return int(t[flipIndex(0, first, second)].gain[1] / 2)
}

func (p *pile) writeAt(end int, won [2]byte) { *(*[2]byte)(p.ranks[end&bufferMask:]) = won }

// playInOrder plays up to the given number of rounds from the tops of the piles.
// It stops when a player has no cards, or at a tie, whose rank it returns.
func (f *fastPlayer) playInOrder(p *position, rounds int) (tied byte) {
	a, b := &p.piles[0], &p.piles[1]
	topA, endA, topB, endB := a.top, a.end, b.top, b.end
	var coins uint64
	if f.rules.Pickup == war.PickupRandom {
		coins, rounds = f.random.Uint64(), min(rounds, 64)
	}
	for stop := topA + rounds; topA != stop && topA != endA && topB != endB; coins >>= 1 {
		first, second := a.ranks[topA&bufferMask], b.ranks[topB&bufferMask]
		topA++
		topB++
		if first == second {
			tied = first
			break
		}
		flip := &f.flips[flipIndex(coins&1, first, second)]
		a.writeAt(endA, flip.won)
		b.writeAt(endB, flip.won)
		endA += int(flip.gain[0])
		endB += int(flip.gain[1])
	}
	p.rounds += topA - a.top
	a.top, a.end, b.top, b.end = topA, endA, topB, endB
	return tied
}

// playShuffled is playInOrder for piles that are shuffled: it inlines takeAny,
// and makes both draws from one random word.
func (f *fastPlayer) playShuffled(p *position, rounds int) (tied byte) {
	a, b := &p.piles[0], &p.piles[1]
	topA, capturedA, endA, topB, capturedB, endB := a.top, a.captured, a.end, b.top, b.captured, b.end
	random := *f.random
	for stop := topA + rounds; topA != stop && topA != endA && topB != endB; {
		if topA == capturedA {
			capturedA = endA
		}
		if topB == capturedB {
			capturedB = endB
		}
		word := random.Uint64()
		i, fairA := scale(uint32(word), uint32(capturedA-topA))
		j, fairB := scale(uint32(word>>32), uint32(capturedB-topB))
		if !fairA || !fairB {
			continue
		}
		i, j = (topA+i)&bufferMask, (topB+j)&bufferMask
		first, second := a.ranks[i], b.ranks[j]
		a.ranks[i], b.ranks[j] = a.ranks[topA&bufferMask], b.ranks[topB&bufferMask]
		topA++
		topB++
		if first == second {
			tied = first
			break
		}
		flip := &f.flips[flipIndex(0, first, second)]
		a.writeAt(endA, flip.won)
		b.writeAt(endB, flip.won)
		endA += int(flip.gain[0])
		endB += int(flip.gain[1])
	}
	*f.random = random
	p.rounds += topA - a.top
	a.top, a.captured, a.end, b.top, b.captured, b.end = topA, capturedA, endA, topB, capturedB, endB
	return tied
}
