package portable

import (
	"math/bits"

	war "cardsofwar.example/war.git"
)

// flipShuffled plays up to so many rounds under [war.RecycleShuffle], with no branch on who wins them.
// It stops after a round that leaves a seat without cards, or in one whose cards tie.
func (t *Table) flipShuffled(in seatSet, rounds int) (played int, tied seatSet) {
	var tops, toDraw, ends uint64 // a quarter for each seat
	for seat := len(t.stacks) - 1; seat >= 0; seat-- {
		s := &t.stacks[seat]
		tops, toDraw, ends = tops<<16|uint64(s.top), toDraw<<16|uint64(s.drawEnd-s.top), ends<<16|uint64(s.end)
	}
	ones, seats := in.ones(), uint64(in.count())
	beforeGap := uint32(1<<(8*bits.TrailingZeros8(^uint8(in))) - 1) // at most one seat between them is out
	// The seats are written out, because the compiler unrolls no loops. One that is out plays junk that is ignored.
	for played < rounds {
		played++
		if empty := ^((toDraw | quarterTops) - ones) & quarterTops; empty != 0 {
			toDraw |= (ends - tops) & (empty >> 15 * 0xffff)
		}

		word := t.random.Uint64()
		scaled := func(shift int) (place, margin uint64) {
			size := toDraw >> shift & 0xffff
			product := word >> shift & 0xffff * size
			return product >> 16 << shift, product&0xffff - size
		}
		p0, m0 := scaled(0)
		p1, m1 := scaled(16)
		p2, m2 := scaled(32)
		p3, m3 := scaled(48)
		places := tops + (p0 | p1 | p2 | p3)
		if mayBeUnfair := int64(m0|m1|m2|m3) < 0; mayBeUnfair {
			places = tops + t.random.fairPlaces(word, toDraw)
		}

		// All four are read before any is written, so that no read waits for a write.
		at := func(seat int, all uint64) *war.Card { return &t.stacks[seat].cards[all>>(16*seat)&stackMask] }
		c0, c1, c2, c3 := *at(0, places), *at(1, places), *at(2, places), *at(3, places)
		t0, t1, t2, t3 := *at(0, tops), *at(1, tops), *at(2, tops), *at(3, tops)
		*at(0, places), *at(1, places), *at(2, places), *at(3, places) = t0, t1, t2, t3
		tops, toDraw = tops+ones, toDraw-ones

		bit := &t.strengths.bits
		best := t.strengths.bestOnes((bit[0][c0] | bit[1][c1] | bit[2][c2] | bit[3][c3]) & (ones * 0xffff))
		if best&(best-1) != 0 {
			t.showing, tied = [...]war.Card{c0, c1, c2, c3}, seatsOf(best)
			break
		}
		laid := uint32(c0) | uint32(c1)<<8 | uint32(c2)<<16 | uint32(c3)<<24
		laid = laid&beforeGap | laid>>8&^beforeGap
		winner := seatOf(best)
		won := (*[4]war.Card)(t.stacks[winner].cards[ends>>(16*winner)&stackMask:])
		won[0], won[1], won[2], won[3] = war.Card(laid), war.Card(laid>>8), war.Card(laid>>16), war.Card(laid>>24)
		if ends += best * seats; (((ends-tops)|quarterTops)-ones)&quarterTops != quarterTops {
			break
		}
	}
	for seat := range t.stacks {
		s := &t.stacks[seat]
		s.top, s.drawEnd, s.end = int(uint16(tops)), int(uint16(tops+toDraw)), int(uint16(ends))
		tops, toDraw, ends = tops>>16, toDraw>>16, ends>>16
	}
	return played, tied
}
