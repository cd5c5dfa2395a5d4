package war

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"
)

// forRandomGames deals games under every mix of house rules: whole decks, and
// small uneven hands, where the endings are many.
func forRandomGames(t *testing.T, check func(t *testing.T, deal func() *Game)) {
	random := rand.New(rand.NewPCG(1, 2))
	games := 600
	if testing.Short() {
		games = 100
	}
	for n := range games {
		rules := Classic()
		for _, rule := range rules.HouseRules() {
			value := strconv.Itoa(random.IntN(2) * random.IntN(200))
			if rule.Values != nil {
				value = rule.Values[random.IntN(len(rule.Values))]
			}
			rules, _ = rules.With(rule.Key, value)
		}
		deck, seed := rules.Cards(), strconv.Itoa(n)
		shuffle(deck, "test", seed)
		first, second := 1+random.IntN(8), 1+random.IntN(8)
		if n%3 == 0 {
			first, second = len(deck)/2, len(deck)/2
		}
		check(t, func() *Game {
			game, err := NewFromHands(rules, seed, deck[:first], deck[first:first+second])
			if err != nil {
				t.Fatal(err)
			}
			return game
		})
		if t.Failed() {
			t.Fatalf("game %d, %v: %v against %v", n, rules, deck[:first], deck[first:first+second])
		}
	}
}

func heldBy(g *Game) (hands [seats][]Card) {
	for i := range hands {
		for n := range g.position.seats[i].count() {
			hands[i] = append(hands[i], g.position.seats[i].card(n))
		}
	}
	return hands
}

func sortedCards(hands ...[]Card) []Card {
	return slices.Sorted(slices.Values(slices.Concat(hands...)))
}

func TestNoCardAppearsOrVanishesAndEveryGameEnds(t *testing.T) {
	forRandomGames(t, func(t *testing.T, deal func() *Game) {
		game, wars := deal(), 0
		all := sortedCards(game.Dealt()...)
		for round := range game.Rounds() {
			wars += round.Wars
			if held := heldBy(game); !slices.Equal(sortedCards(held[:]...), all) || round.Cards[0] != len(held[0]) {
				t.Errorf("round %d left %v", round.Number, held)
				return
			}
		}
		if result, over := game.Result(); !over || result.Wars != wars || result.Rounds != game.Played() {
			t.Errorf("ended as %+v after %d wars", result, wars)
		}
	})
}

func TestResumedGameEqualsUninterrupted(t *testing.T) {
	forRandomGames(t, func(t *testing.T, deal func() *Game) {
		whole, resumed := deal(), deal()
		rounds := slices.Collect(whole.Rounds())
		resumed.Skip(len(rounds) / 2)
		if !reflect.DeepEqual(slices.Collect(resumed.Rounds()), rounds[len(rounds)/2:]) || !reflect.DeepEqual(resumed.Finish(), whole.Finish()) {
			t.Error("the resumed game differs")
		}
	})
}

func TestLayingsAddUpToTheTableAndRecycleOnlyAnEmptyPile(t *testing.T) {
	forRandomGames(t, func(t *testing.T, deal func() *Game) {
		game := deal()
		cards, captured := game.Cards(), game.Captured()
		for round := range game.Rounds() {
			for seat := range seats {
				var laid []Card
				recycledAt := -1
				for _, laying := range round.Layings {
					if laying.Recycled[seat] >= 0 {
						recycledAt = len(laid) + laying.Recycled[seat]
					}
					laid = append(laid, laying.Cards[seat]...)
				}
				want := cards[seat] - captured[seat]
				if len(laid) <= want {
					want = -1
				}
				if !slices.Equal(laid, round.Table[seat]) || recycledAt != want {
					t.Errorf("round %+v: seat %d should recycle at %d", round, seat, want)
				}
			}
			cards, captured = round.Cards, round.Captured
		}
	})
}

// The plain way to find a cycle, remembering every position, is the oracle.
func TestCycleIsReportedAtTheFirstRepeat(t *testing.T) {
	cycles := 0
	forRandomGames(t, func(t *testing.T, deal func() *Game) {
		game := deal()
		if !game.Rules().CanCycle() {
			return
		}
		seen := map[string]int{}
		for {
			key := ""
			for _, hand := range heldBy(game) {
				for _, card := range hand {
					key += string(rune(card.Rank()))
				}
				key += "|"
			}
			result, over := game.Result()
			first, repeated := seen[key]
			if over && result.Reason != Cycle && result.Reason != RoundLimit {
				return
			}
			if repeated != over || over && result.Cycle != game.Played()-first {
				t.Errorf("round %d: repeated %v, result %+v", game.Played(), repeated, result)
			}
			if over || repeated {
				cycles++
				return
			}
			seen[key] = game.Played()
			game.Skip(1)
		}
	})
	if cycles == 0 {
		t.Error("no game cycled, so nothing was checked")
	}
}
