package portable

import (
	"math"
	"math/big"
	"testing"
)

// The fractions that give one list of places form a run. Every run must keep the same number.
func TestPlacesAreExactlyUniform(t *testing.T) {
	random := Stream(1, 0)
	for g, group := range placeGroups {
		firstOf := func(run uint64) uint64 {
			n := new(big.Int).Lsh(new(big.Int).SetUint64(run), fractionBits)
			return n.Div(n.Add(n, new(big.Int).SetUint64(group.ways-1)), new(big.Int).SetUint64(group.ways)).Uint64()
		}
		for range 1000 {
			run := random.Uint64() % group.ways
			first, next := firstOf(run), firstOf(run+1)
			kept := next - first
			for _, fraction := range []uint64{first, first + 1, next - 1} {
				if !group.isFair(fraction) {
					kept--
				}
			}
			if kept != 1<<fractionBits/group.ways {
				t.Fatalf("group %d: run %d keeps %d fractions", g, run, kept)
			}
		}
	}
}

func TestRecyclingPutsEveryCardEverywhereEqually(t *testing.T) {
	const cards, shuffles = 19, 40_000
	random, counts := Stream(1, 0), map[[2]cardSet]float64{}
	for range shuffles {
		pile := setPile{captured: 1<<cards - 1}
		pile.recycle(&random)
		for place, card := range pile.draw[:pile.left] {
			counts[[2]cardSet{cardSet(place), card}]++
		}
	}
	const expected, freedom = float64(shuffles) / cards, cards * (cards - 1)
	var chiSquared float64
	for _, count := range counts {
		chiSquared += (count - expected) * (count - expected) / expected
	}
	if len(counts) != cards*cards || math.Abs(chiSquared-freedom) > 5*math.Sqrt(2*freedom) {
		t.Errorf("%d outcomes seen; chi-squared is %.0f", len(counts), chiSquared)
	}
}
