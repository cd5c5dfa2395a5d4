package sliced

import (
	"math/bits"
	"slices"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/fast/portable"
	"cardsofwar.example/war.git/internal/testkit"
)

// Package sim holds the games' statistics against the engine.

func outcomes(player *Player, seed uint64, games int) (list []portable.Outcome) {
	player.Play(portable.Stream(seed, 0), games, func(outcome portable.Outcome, _ int) { list = append(list, outcome) })
	return list
}

func TestEarlierGamesLeaveNoTrace(t *testing.T) {
	for _, text := range []string{"quick", "quick players=4", "kids players=3", "quick deck=54", "kids deal=even"} {
		rules := testkit.Rules(t, text)
		used := New(rules, nil)
		for _, games := range []int{1, 63, 500, 64, 65, 3} {
			if got := outcomes(used, uint64(games), games); len(got) != games ||
				!slices.Equal(got, outcomes(New(rules, nil), uint64(games), games)) {
				t.Errorf("%s: %d games gave %d outcomes, or not those of a new player", text, games, len(got))
			}
		}
	}
}

// Where each draw pile has one rank, shuffling makes no difference until they run out.
func TestShortPilesOfOneRankMatchTheEngineExactly(t *testing.T) {
	random := portable.Stream(1, 0)
	for range 3000 {
		start := &portable.Start{Played: random.Below(2) * random.Below(2000)}
		rules := war.Rules{
			Deck: 20, Down: random.Below(5), Short: war.Short(random.Below(5)), Upset: random.Below(2) == 0,
			Limit: start.Played + 1,
		}
		deck, poor := rules.Cards(), random.Below(2)
		take := func(rank war.Rank, most int) (pile []war.Card) {
			deck = slices.DeleteFunc(deck, func(card war.Card) bool {
				taken := card.Rank() == rank && len(pile) < most
				if taken {
					pile = append(pile, card)
				}
				return taken
			})
			return pile
		}
		rank := func() war.Rank { return war.Rank(2 + 2*random.Below(3)) }
		own := rank()
		start.Draw[poor], start.Captured[poor] = take(own, 1), take(own, random.Below(2))
		start.Draw[1-poor] = take(rank(), 4)
		start.Captured[1-poor] = deck
		// no more than the draw pile may be laid
		if start.Draw[1-poor][0].Rank() == own && rules.Short != war.ShortShrink {
			rules.Down = min(rules.Down, len(start.Draw[1-poor])-2)
		}
		want := portable.NewEnginePlayer(rules, &random).Play(start)
		if want.Wars > 1 && rules.Short == war.ShortLastCard { // it went on into the captured pile
			continue
		}
		if got := outcomes(New(rules, func(*portable.Rand) *portable.Start { return start }), 1, 1)[0]; got != want {
			t.Fatalf("%v, %+v: got %+v, and the engine %+v", rules, start, got, want)
		}
	}
}

// With no cards face down, about one round in seventeen has a war.
func TestCountersOverflowWithoutLoss(t *testing.T) {
	var longest, mostWars int
	rules := war.Rules{Deck: 52, Limit: 1100}
	for _, outcome := range outcomes(New(rules, nil), 1, 2000) {
		longest, mostWars = max(longest, outcome.Rounds), max(mostWars, outcome.Wars)
		if outcome.Rounds == rules.Limit && (outcome.Wars < 33 || outcome.Wars > 115) {
			t.Fatalf("%d wars in %d rounds", outcome.Wars, outcome.Rounds)
		}
	}
	if longest != rules.Limit || mostWars < 70 {
		t.Errorf("the longest game has %d rounds, and the most wars are %d", longest, mostWars)
	}
}

// The place is the first try that lies in the pile, and every place has as many ways to be that.
func TestPlacesAreExactlyUniform(t *testing.T) {
	random, refusals := newGenerator(new(portable.Rand(1))), 0
	for size := 1; size <= 52; size++ {
		var last lastPlace
		var place [6]plane
		spread(last[:], size-1)
		var both [2]tries
		random = random.fill(&both)
		refused := both[size%2].pick(&place, &last)
		for lane := range 64 {
			want := size
			for _, try := range both[size%2] {
				if want >= size {
					want = gather(try[:bits.Len(uint(size-1))], lane)
				}
			}
			if got := gather(place[:], lane); got != want || (refused>>lane&1 == 1) != (want >= size) {
				t.Fatalf("a pile of %d: got the place %d, want %d", size, got, want)
			}
		}
		refusals += bits.OnesCount64(refused)
	}
	if refusals == 0 {
		t.Error("no try was refused")
	}
}

func TestEachPlaceHoldsItsOwnCard(t *testing.T) {
	placeOf := func(rank war.Rank) int { return (int(war.King) - int(rank) + 13) % 13 } // kings first, aces last
	random := portable.Stream(1, 0)
	for size := 1; size <= 52; size++ {
		pile := war.Rules{Deck: 52}.Cards()
		portable.Shuffle(&random, pile)
		pile = slices.SortedFunc(slices.Values(pile[:size]), func(a, b war.Card) int {
			return placeOf(a.Rank()) - placeOf(b.Rank())
		})
		player := New(war.Classic(), func(*portable.Rand) *portable.Start { return nil })
		for lane := range 64 {
			player.load(lane, &portable.Start{Draw: [war.MaxPlayers][]war.Card{nil, pile}})
		}
		g := &player.games
		ownLane := [6]plane{
			0xaaaaaaaaaaaaaaaa, 0xcccccccccccccccc, 0xf0f0f0f0f0f0f0f0, 0xff00ff00ff00ff00, 0xffff0000ffff0000,
			0xffffffff00000000,
		}
		takeCard(&g.ranks[0].draw[1], &ownLane, ^plane(0))
		for place := range pile {
			left := portable.CountRanks(slices.Concat(pile[:place], pile[place+1:]))
			for rank := war.Rank(2); rank < war.Ace; rank++ {
				if got := gather(g.ranks[placeOf(rank)].draw[1].count[:], place); got != int(left>>(4*rank)&15) {
					t.Fatalf("taking card %d of %v leaves %d of rank %d", place, pile, got, rank)
				}
			}
		}
	}
}

func TestOtherRulesAndCardsAreRefused(t *testing.T) {
	for _, text := range []string{"traditional", "recycle=never"} {
		if Supports(testkit.Rules(t, text), nil) {
			t.Errorf("it took %s", text)
		}
	}
	if deck := war.Classic().Cards(); Supports(war.Classic(), [][]war.Card{deck[:9], deck[8:]}) ||
		!Supports(war.Classic(), [][]war.Card{deck[:9], deck[10:]}) {
		t.Error("it must take up to four cards of a rank, and no more")
	}
}
