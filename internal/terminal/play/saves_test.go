package play

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/testkit"
)

func fixture(name string) string {
	return string(testkit.OrPanic(os.ReadFile(filepath.Join("testdata", name))))
}

func savesHolding(t *testing.T, text string) Saves {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "game.json"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Saves(folder)
}

func onlySave(t *testing.T, saves Saves) Saved {
	t.Helper()
	saved, unreadable := saves.List()
	if len(saved) != 1 || unreadable != nil {
		t.Fatalf("saved %v, unreadable %v", saved, unreadable)
	}
	return saved[0]
}

func playRounds(t *testing.T, game Game, rounds int) {
	t.Helper()
	for range rounds {
		game.Flip()
		game.Collect()
	}
	if err := game.Save(); err != nil {
		t.Fatal(err)
	}
}

func TestVersion1LocalSaveOpens(t *testing.T) {
	state := testkit.OrPanic(onlySave(t, savesHolding(t, fixture("v1-local.json"))).Resume(t.Context())).State()
	got := fmt.Sprint(state.Rules, state.Names, state.You(), state.Played, state.Cards, state.Captured, state.Series)
	if want := "classic limit=100 [Аня Boris] 0 5 [41 11] [32 2] [2 1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestVersion1OnlineSaveOpens(t *testing.T) {
	saved := onlySave(t, savesHolding(t, fixture("v1-online.json")))
	seat := saved.Online.api().Seat()
	if saved.Round != 3 || seat.Server != "https://war.example.org" || len(seat.Game) != 20 ||
		seat.Token != strings.Repeat("1", 64) || seat.Pledges[1] != protocol.Pledge(seat.Secret) {
		t.Errorf("round %d, seat %+v", saved.Round, seat)
	}
}

func TestUnreadableSaveIsSetAsideWhole(t *testing.T) {
	good := fixture("v1-local.json")
	for text, want := range map[string]error{
		"":          ErrDamaged,
		"{}":        ErrDamaged,
		"\x00\xffx": ErrDamaged,
		good[:100]:  ErrDamaged,
		strings.Replace(good, `"round": 5`, `"round": 67`, 1):           ErrDamaged,
		strings.Replace(good, `"round": 5`, `"round": -1`, 1):           ErrDamaged,
		strings.Replace(good, `"seed": "war"`, `"seed": ""`, 1):         ErrDamaged,
		strings.Replace(good, "limit=100", "limit=x", 1):                ErrDamaged,
		strings.Replace(good, "2,", "", 1):                              ErrDamaged,
		strings.Replace(fixture("v1-online.json"), "token", "taken", 1): ErrDamaged,
		`{"rules": {"now": "an object"}, "version": 3}`:                 ErrNewer,
	} {
		saves := savesHolding(t, text)
		saved, unreadable := saves.List()
		if saved != nil || len(unreadable) != 1 || !errors.Is(unreadable[0].Err, want) {
			t.Fatalf("%q: saved %v, unreadable %v", text, saved, unreadable)
		}
		if kept := testkit.OrPanic(os.ReadFile(unreadable[0].Path)); string(kept) != text {
			t.Errorf("%q became %q", text, kept)
		}
		if _, again := saves.List(); again != nil {
			t.Errorf("%q was reported twice", text)
		}
	}
}

func TestRoundThatWasNotCollectedIsPlayedAgain(t *testing.T) {
	saves := Saves(t.TempDir())
	game := testkit.OrPanic(NewLocal(saves, Setup{Rules: war.Classic(), Seed: "war"}))
	playRounds(t, game, 2)
	game.Flip()
	playRounds(t, game, 0)

	resumed := testkit.OrPanic(onlySave(t, saves).Resume(t.Context()))
	resumed.Flip()
	if round, _ := resumed.Round(); round.Number != 3 || round.Wars != 1 {
		t.Errorf("got %+v", round)
	}
}

func TestFinishedGameIsForgottenAndItsRematchKeepsTheSeries(t *testing.T) {
	saves := Saves(t.TempDir())
	game := testkit.OrPanic(NewLocal(saves, Setup{Rules: war.Classic(), Seed: "war"}))
	playRounds(t, game, 1)
	playRounds(t, game, 99)
	if files := testkit.OrPanic(os.ReadDir(string(saves))); len(files) != 0 {
		t.Errorf("left behind: %v", files)
	}
	game.Rematch()
	game.Resign()
	game.Rematch()
	playRounds(t, game, 0)
	if saved := onlySave(t, saves); saved.Seed == "war" || fmt.Sprint(saved.Series) != "[1 1]" {
		t.Errorf("got %+v", saved)
	}
}
