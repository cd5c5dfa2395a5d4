package recap

import (
	"slices"
	"testing"

	war "cardsofwar.example/war.git"
)

func TestHighlights(t *testing.T) {
	first, _ := war.ParseHand("2 3 7 4 A")
	second, _ := war.ParseHand("5 6 7 4 K")
	rules, _ := war.ParseRules("down=1 limit=3")
	game, _ := war.NewFromHands(rules, "0", first, second)
	r := Of(game, war.MaxRounds)
	if want := []int{5, 4, 3, 6}; !slices.Equal(r.Counts, want) {
		t.Errorf("counts %v, want %v", r.Counts, want)
	}
	if want := (War{Round: 3, Ties: 1, Cards: 6, Winner: 1}); r.BiggestWar != want || len(r.Wars) != 1 {
		t.Errorf("wars %v, want only %v", r.Wars, want)
	}
	if want := (Comeback{Player: 1, From: 3, To: 6, Round: 2}); r.Comeback != want {
		t.Errorf("comeback %v, want %v", r.Comeback, want)
	}
	if !slices.Equal(r.Aces, []int{1, 0}) {
		t.Errorf("aces %v", r.Aces)
	}
}

func TestUpsetsGoToTheLowCard(t *testing.T) {
	first, _ := war.ParseHand("A K")
	second, _ := war.ParseHand("6 6")
	rules, _ := war.ParseRules("pyanitsa limit=2")
	game, _ := war.NewFromHands(rules, "0", first, second)
	if got := Of(game, war.MaxRounds).Upsets; !slices.Equal(got, []int{0, 1}) {
		t.Errorf("upsets %v", got)
	}
}
