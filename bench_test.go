package war_test

import (
	"slices"
	"strconv"
	"testing"

	war "cardsofwar.example/war.git"
)

func BenchmarkClassicGame(b *testing.B) {
	b.ReportAllocs()
	for seed := 0; b.Loop(); seed++ {
		must(war.New(war.Classic(), strconv.Itoa(seed))).Finish()
	}
}

// The bytes allocated bound the memory used.
func BenchmarkThousandCardHandsToTheRoundCap(b *testing.B) {
	var hands [2][]war.Card
	for seed := range 39 {
		for seat, hand := range must(war.New(war.Classic(), strconv.Itoa(seed))).Dealt() {
			hands[seat] = slices.Concat(hands[seat], hand)
		}
	}
	// With no card face down, wars are small and the game is long.
	for _, rules := range []string{"classic down=0", "codingame down=0"} {
		b.Run(rules, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				result := must(war.NewFromHands(must(war.ParseRules(rules)), "0", hands[0][:1000], hands[1][:1000])).Finish()
				b.ReportMetric(float64(result.Rounds), "rounds")
			}
		})
	}
}
