package portable

import (
	"math/bits"

	war "cardsofwar.example/war.git"
)

// seatSet has a bit for each seat.
type seatSet uint8

const everyone seatSet = 1<<war.MaxPlayers - 1

func (s seatSet) count() int    { return bits.OnesCount8(uint8(s)) }
func (s seatSet) first() int    { return bits.TrailingZeros8(uint8(s)) % war.MaxPlayers }
func (s seatSet) rest() seatSet { return s & (s - 1) }

// Four seats' small numbers fit in one word, each in a quarter of it.
const (
	quarterOnes = 0x0001_0001_0001_0001
	quarterTops = quarterOnes << 15
)

// ones has a 1 in the quarter of each of the seats.
func (s seatSet) ones() uint64 { return uint64(s) * (1 | 1<<15 | 1<<30 | 1<<45) & quarterOnes }

// seatsOf is the inverse of ones.
func seatsOf(ones uint64) seatSet { return seatSet(ones * (1<<3 | 1<<18 | 1<<33 | 1<<48) >> 48) }

// strengths gives each rank a bit, from the lowest up.
type strengths struct {
	bits           [war.MaxPlayers][256]uint64 // by seat and card, in that seat's quarter
	upset, highest uint64                      // in every quarter; when all of upset is showing, highest is knocked out
}

func (s *strengths) fill(rules war.Rules) {
	bit := func(card war.Card) uint64 { return 1 << rules.Value(card.Rank()) >> 1 } // leaves the top bit free
	deck := rules.Cards()
	for seat := range s.bits {
		for card := range s.bits[seat] {
			if rank := war.Card(card).Rank(); rank >= 2 && rank <= war.Joker {
				s.bits[seat][card] = bit(war.Card(card)) << (16 * seat)
			}
		}
	}
	if rules.Upset {
		s.highest = bit(deck[len(deck)-1]) * quarterOnes
		s.upset = s.highest | bit(deck[0])*quarterOnes
	}
}

// best returns the fighter whose card wins, or those who tie.
func (s *strengths) best(showing *[war.MaxPlayers]war.Card, fighters seatSet) seatSet {
	all := s.bits[0][showing[0]] | s.bits[1][showing[1]] | s.bits[2][showing[2]] | s.bits[3][showing[3]]
	return seatsOf(s.bestOnes(all & (fighters.ones() * 0xffff)))
}

// bestOnes compares the bits of all quarters at once: only the highest is over half of them all together.
// Searching for a bit would be plainer, but is slow on AMD's processors.
func (s *strengths) bestOnes(quarters uint64) uint64 {
	shown := quarters | bits.RotateLeft64(quarters, 32)
	shown |= bits.RotateLeft64(shown, 16)
	if s.upset != 0 && shown&s.upset == s.upset {
		shown, quarters = shown&^s.highest, quarters&^s.highest
	}
	return (quarters + ^(shown>>1 | quarterTops)) >> 15 & quarterOnes
}

// seatOf returns the seat whose quarter has the only 1.
func seatOf(one uint64) uint64 { return one * (1<<46 | 2<<30 | 3<<14) >> 62 }
