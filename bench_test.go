package war_test

import (
	"slices"
	"strconv"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/testkit"
)

func BenchmarkClassicGame(b *testing.B) {
	b.ReportAllocs()
	for seed := 0; b.Loop(); seed++ {
		testkit.OrPanic(war.New(war.Classic(), strconv.Itoa(seed))).Finish()
	}
}

// The bytes allocated bound the memory used.
func BenchmarkThousandCardHandsToTheRoundCap(b *testing.B) {
	var hands [2][]war.Card
	for seed := range 39 {
		for seat, hand := range testkit.OrPanic(war.New(war.Classic(), strconv.Itoa(seed))).Dealt() {
			hands[seat] = slices.Concat(hands[seat], hand)
		}
	}
	for _, text := range []string{"classic down=0", "bataille"} {
		rules := testkit.OrPanic(war.ParseRules(text))
		// Most such games end sooner, so first find hands that last.
		play := func() war.Result {
			return testkit.OrPanic(war.NewFromHands(rules, "0", hands[0][:1000], hands[1][:1000])).Finish()
		}
		for play().Reason != war.RoundLimit {
			hands[0] = append(hands[0][1:], hands[0][0])
		}
		b.Run(text, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				play()
			}
		})
	}
}
