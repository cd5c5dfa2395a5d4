package screens_test

import (
	"strings"
	"testing"

	war "cardsofwar.example/war.git"
	_ "cardsofwar.example/war.git/internal/conformance/cuckoo/terminal"
	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/terminal/screens"
	"cardsofwar.example/war.git/internal/testkit"
	"cardsofwar.example/war.git/internal/words/i18n"
)

func TestNewKindIsPlayedOnTheFullScreenWithOnlyItsWords(t *testing.T) {
	for keys, want := range map[string]string{
		"": "1) keep, 2) swap", "2": "Play swap", "2 ": "Round 2", "?": "Keep your card", "2 ff": "10 rounds",
	} {
		if screen := screens.ScreenAfter("cuckoo", keys); !strings.Contains(screen, want) {
			t.Errorf("no %q after %q:\n%s", want, keys, screen)
		}
	}
}

func TestNewKindTakesItsMovesAsLines(t *testing.T) {
	game := testkit.OrPanic(play.NewLocal("", play.Setup{Rules: testkit.Rules(t, "cuckoo"), Seed: "war"}))
	var out strings.Builder
	testkit.Must(t, screens.Plain(t.Context(), game, screens.Options{
		Printer: testkit.OrPanic(i18n.For("en")), In: strings.NewReader("SWAP\n1\n"), Out: &out, Messages: &out,
	}))
	moves := game.State().View.History
	if len(moves) != 4 || war.FormatMoves([]war.Move{moves[0], moves[2]}) != "swap keep" {
		t.Errorf("the moves are %v:\n%s", moves, &out)
	}
}
