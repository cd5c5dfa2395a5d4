package play

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/testkit"
)

func newGame(saves Saves, rules string, people int) Game {
	return testkit.OrPanic(NewLocal(saves, Setup{Rules: testkit.OrPanic(war.ParseRules(rules)), Seed: "war", People: people}))
}

func TestResignationCountsTheWarsAndPlacesThePersonLast(t *testing.T) {
	for _, c := range []struct {
		rules  string
		people int
		want   string
	}{
		{"classic", 1, "2 3 [41 11] []"},
		{"classic", 2, "1 3 [41 11] []"},
		{"players=3", 1, "3 2 [22 14 15] [3 2 1]"},
	} {
		game := newGame(Saves(t.TempDir()), c.rules, c.people)
		playRounds(t, game, 5)
		game.Flip() // a round that was not seen does not count
		game.Resign()
		if end := game.State().End; fmt.Sprint(end.Winner, end.Wars, end.Cards, end.Places) != c.want {
			t.Errorf("%s: got %+v", c.rules, end.Result)
		}
	}
}

func TestTwoTerminalsNeverPutAGameBack(t *testing.T) {
	saves := Saves(t.TempDir())
	older := newGame(saves, "classic", 1)
	playRounds(t, older, 1)
	newer := testkit.OrPanic(onlySave(t, saves).Resume(t.Context()))
	playRounds(t, newer, 5)
	playRounds(t, older, 1)
	if round := onlySave(t, saves).Round; round != 6 {
		t.Errorf("the save is at round %d", round)
	}

	playRounds(t, newer, 99)
	newer.Rematch()
	playRounds(t, newer, 0)
	playRounds(t, older, 0)
	if saved := onlySave(t, saves); saved.Seed == "war" {
		t.Error("the finished game came back")
	}
	playRounds(t, older, 99)
	if saved := onlySave(t, saves); fmt.Sprint(saved.Series) != "[1 0]" {
		t.Errorf("the rematch became %+v", saved)
	}
}

func TestOtherCardsInAnotherTerminalMakeAnotherGame(t *testing.T) {
	saves := Saves(t.TempDir())
	first := newGame(saves, "tactics", 1)
	playRounds(t, first, 0)
	for i, game := range []Game{first, testkit.OrPanic(onlySave(t, saves).Resume(t.Context()))} {
		game.Play(game.State().Tactics.Hand[i])
		playRounds(t, game, 0)
	}
	if saved, _ := saves.List(); len(saved) != 2 || saved[0].Moves[0] == saved[1].Moves[0] {
		t.Errorf("got %+v", saved)
	}
}

func TestComputerOfTacticsKeepsItsHandToItself(t *testing.T) {
	game := newGame("", "tactics", 1)
	game.Play(game.State().Tactics.Hand[0])
	if state := game.State(); state.Choosing() != 0 || state.Tactics.Player != 1 || len(state.Tactics.Hand) != 4 {
		t.Errorf("got %+v", state.Tactics)
	}
}

var savedTime = regexp.MustCompile(`"saved": ".*"`)

func timeless(save string) string { return strings.TrimSpace(savedTime.ReplaceAllString(save, "")) }

func TestEveryLocalFixtureOpensAndIsWrittenAgainByteForByte(t *testing.T) {
	for name, want := range map[string]string{
		"v1-local.json":   "[1 2] 5 [41 11] [2 1] 0",
		"v2-four.json":    "[1 2] 3 [14 14 10 14] [0 0 0 0] 0",
		"v2-tactics.json": "[1] 1 [25 27] [0 0] 0",
		"v2-maths.json":   "[1] 1 [18 22] [0 0] 2",
	} {
		saves := savesHolding(t, fixture(name))
		game := testkit.OrPanic(onlySave(t, saves).Resume(t.Context()))
		state := game.State()
		if got := fmt.Sprint(state.Here, state.Played, state.Cards, state.Series, len(state.Answers)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		playRounds(t, game, 0)
		written := string(testkit.OrPanic(os.ReadFile(filepath.Join(string(saves), "game.json"))))
		if written == fixture(name) || timeless(written) != timeless(fixture(name)) {
			t.Errorf("%s became %s", name, written)
		}
	}
}

func TestOnlineFixturesAreWrittenAgainByteForByte(t *testing.T) {
	for name, seats := range map[string]int{"v1-online.json": 1, "v2-online.json": 2} {
		saves := savesHolding(t, fixture(name))
		saved := onlySave(t, saves)
		again := saved.party().saved(saved.Setup().Rules)
		if err := saved.slot().write(again); err != nil || len(saved.party()) != seats {
			t.Fatal(err, saved)
		}
		written := string(testkit.OrPanic(os.ReadFile(saved.path)))
		if timeless(written) != timeless(fixture(name)) {
			t.Errorf("%s became %s", name, written)
		}
	}
}

func TestSaveWithAnImpossibleMoveOrPlayerIsDamaged(t *testing.T) {
	for _, change := range [][2]string{{`"2H"`, `"2S"`}, {`"hard"`, `"nobody"`}, {`"people": 1`, `"people": 3`}, {`"round": 1`, `"round": 4`}} {
		if saved, _ := savesHolding(t, strings.Replace(fixture("v2-tactics.json"), change[0], change[1], 1)).List(); saved != nil {
			t.Errorf("%s opened", change[1])
		}
	}
}
