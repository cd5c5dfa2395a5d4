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
	if want := []int{5, 4, 3, 6}; !slices.Equal(r.Lines[0], want) || !slices.Equal(r.Lines[1], []int{5, 6, 7, 4}) {
		t.Errorf("lines %v, want first %v", r.Lines, want)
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

func TestAnUpsetThatAThirdCardWinsIsNobodys(t *testing.T) {
	first, _ := war.ParseHand("A A")
	second, _ := war.ParseHand("6 6")
	third, _ := war.ParseHand("K A")
	rules, _ := war.ParseRules("pyanitsa players=3 limit=2")
	game, _ := war.NewFromHands(rules, "0", first, second, third)
	if got := Of(game, war.MaxRounds).Upsets; !slices.Equal(got, []int{0, 1, 0}) {
		t.Errorf("upsets %v", got)
	}
}

// Player 1 loses the first round, leads from the third, and wins.
func TestOneCardBehindIsNoComebackAndEveryTieIsAWar(t *testing.T) {
	game, _ := war.New(war.Classic(), "war")
	if r := Of(game, war.MaxRounds); r.Comeback != (Comeback{}) || r.Ties != 3 || len(r.Wars) != 2 {
		t.Errorf("comeback %+v, %d ties in %d rounds", r.Comeback, r.Ties, len(r.Wars))
	}
}
