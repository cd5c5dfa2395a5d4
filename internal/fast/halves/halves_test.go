package halves

import (
	"math"
	"testing"

	war "cardsofwar.example/war.git"
)

// Six of twelve cards can be chosen in 924 ways. Some of each rank come in the product of their own ways.
func TestEveryHalfIsAsLikely(t *testing.T) {
	const deals, allWays = 924_000, 924
	deck := war.Classic().Cards()
	dealer, seen := New(deck[len(deck)-12:]), map[uint64]float64{}
	dealer.Seed(1)
	for range deals {
		counts, aces := dealer.Deal()
		if seen[counts]++; counts&15+counts>>4&15+counts>>8 != 6 || uint64(aces) != counts>>8 {
			t.Fatalf("dealt %x, with %d aces", counts, aces)
		}
	}
	waysOfARank := []float64{1, 4, 6, 4, 1}
	for counts, got := range seen {
		want := deals / allWays * waysOfARank[counts&15] * waysOfARank[counts>>4&15] * waysOfARank[counts>>8]
		if math.Abs(got-want) > 4*math.Sqrt(want) {
			t.Errorf("dealt %03x %.0f times, not about %.0f", counts, got, want)
		}
	}
}
