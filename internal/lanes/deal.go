package lanes

import (
	"math/bits"

	"cardsofwar.example/war.git/internal/kernel"
)

// halves yields uniformly random halves of a deck, as one bit for each card. It
// tosses a coin for every card and keeps the tosses that come out even, about
// one in nine. Sifting many at a time needs no branch, so it beats a shuffle.
type halves struct {
	deck   int
	random kernel.Rand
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
	random, ready, half, everyCard := h.random, 0, h.deck/2, uint64(1)<<h.deck-1
	for range len(h.sifted) {
		tosses := random.Uint64() & everyCard
		h.sifted[uint8(ready)] = tosses
		even := 0
		if bits.OnesCount64(tosses) == half {
			even = 1
		}
		ready += even
	}
	h.random, h.ready = random, ready
}
