package conformance

import (
	"os"
	"slices"
	"strings"
	"testing"

	war "cardsofwar.example/war.git"
	_ "cardsofwar.example/war.git/internal/conformance/cuckoo/terminal" // its row in the terminal's registry
	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/terminal/screens"
	"cardsofwar.example/war.git/internal/testkit"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

func TestTheTerminalPlaysSavesAndResumesIt(t *testing.T) {
	forEachGame(t, func(t *testing.T, rules war.Rules) {
		saves, whole := play.Saves(t.TempDir()), deal(rules, seed)
		rounds := slices.Collect(whole.Rounds())
		game := testkit.OrPanic(play.NewLocal(saves, play.Setup{Rules: rules, Seed: seed}))
		for _, want := range rounds {
			if view := game.State().View; view.Player > 1 {
				t.Fatalf("the keyboard is shown the computer's view: %+v", view)
			}
			play.Autoplay(game)
			round, _ := game.Round()
			mustEqual(t, "the round", round, want)
			game.Collect()
			if round.Number == 2 {
				testkit.Must(t, game.Save())
				game = resumeACopy(t, saves)
			}
		}
		if game.State().End == nil {
			t.Fatal("the game has not ended")
		}
		mustEqual(t, "the result", game.State().End.Result, whole.Finish())
	})
}

// resumeACopy works on a copy, since the first game still holds its file's lock.
func resumeACopy(t *testing.T, saves play.Saves) play.Game {
	folder := t.TempDir()
	testkit.Must(t, os.CopyFS(folder, os.DirFS(string(saves))))
	saved, unreadable := play.Saves(folder).List()
	if len(saved) != 1 || len(unreadable) > 0 {
		t.Fatalf("the saves are %+v and %+v", saved, unreadable)
	}
	return testkit.OrPanic(saved[0].Resume(t.Context()))
}

func TestTheTerminalTellsItInEachLanguage(t *testing.T) {
	for _, lang := range i18n.Languages {
		printer := testkit.OrPanic(i18n.For(lang))
		forEachGame(t, func(t *testing.T, rules war.Rules) {
			if !screens.Has(rules.Kind().Name) {
				t.Fatalf("internal/terminal/screens/kinds.go has no row for %s", rules.Kind().Name)
			}
			var out strings.Builder
			game := testkit.OrPanic(play.NewLocal("", play.Setup{Rules: rules, Seed: seed}))
			options := screens.Options{
				Printer: printer, Auto: true, In: strings.NewReader(""), Out: &out, Messages: &out,
			}
			testkit.Must(t, screens.Plain(t.Context(), game, options))
			result := deal(rules, seed).Finish()
			reason := story.New(printer, rules, make([]string, rules.Seats()), 1).Reason(result)
			if strings.Count(out.String(), "\n") < result.Rounds || !strings.Contains(out.String(), reason) {
				t.Errorf("%d rounds and %q are told as:\n%s", result.Rounds, reason, &out)
			}
		})
	}
}
