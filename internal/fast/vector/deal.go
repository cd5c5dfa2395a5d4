package vector

import (
	"math/bits"

	"cardsofwar.example/war.git/internal/fast/portable"
)

// halves yields uniformly random halves of a deck, as one bit for each card. It
// tosses a coin for every card but the last, and keeps the tosses that the last
// can make even: each half has one such. That is about one in five, but sifting
// many at a time needs no branch, so it beats a shuffle.
type halves struct {
	deck   int
	random portable.Rand
	ready  int
	sifted [256]uint64
}

func (h *halves) next() uint64 {
	for h.ready == 0 {
		h.sift()
	}
	h.ready--
	return h.sifted[h.ready]
}

func (h *halves) sift() {
	random, ready, half, lastCard := h.random, 0, h.deck/2, uint64(1)<<(h.deck-1)
	for range len(h.sifted) {
		tosses := random.Uint64() & (lastCard - 1)
		missing := uint64(half - bits.OnesCount64(tosses))
		h.sifted[uint8(ready)] = tosses | missing*lastCard
		kept := 0
		if missing <= 1 {
			kept = 1
		}
		ready += kept
	}
	h.random, h.ready = random, ready
}

// deal gives player 1 a half of a deck that has four cards of each rank below its
// highest. It counts all ranks at once, and writes more of them than a small deck has.
func (b *block) deal(lane int, half uint64) {
	const pairs, nibbles, lowNibbles, bytes = 0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f, 0x0101010101010101
	half -= half >> 1 & pairs
	half = half&nibbles + half>>2&nibbles // a rank's count in each nibble
	odd := half >> 4 & lowNibbles
	upToOdd := (half&lowNibbles + odd) * bytes
	upToEven := upToOdd - odd
	lane &= laneCount - 1
	for rank := 0; rank < len(b.upTo)-1; rank += 2 {
		b.upTo[rank].first[lane], b.upTo[rank+1].first[lane] = byte(upToEven), byte(upToOdd)
		upToEven >>= 8
		upToOdd >>= 8
	}
	b.upTo[len(b.upTo)-1].first[lane] = byte(upToEven)
}
