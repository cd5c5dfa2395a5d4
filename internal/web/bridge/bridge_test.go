package bridge

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/odds"
)

func TestPositionsInAnyOrder(t *testing.T) {
	game, _ := war.New(war.Classic(), "war")
	rounds := slices.Collect(game.Rounds())
	var bridge Bridge
	for _, asked := range []int{1, 2, 2, 40, 3, 65, 9999, 66, 10, 67, 0} {
		var got struct {
			Round  int
			Last   *war.Round
			Result *war.Result
		}
		if err := json.Unmarshal(bridge.Answer(fmt.Sprintf("position\nclassic\n%d\nwar", asked)), &got); err != nil {
			t.Fatal(err)
		}
		want := min(asked, len(rounds))
		if got.Round != want || (got.Result != nil) != (want == len(rounds)) || (got.Last == nil) != (want == 0) ||
			want > 0 && !reflect.DeepEqual(*got.Last, rounds[want-1]) {
			t.Errorf("asked for round %d, got %+v", asked, got)
		}
	}
}

func TestChancesAreThoseOfTheRoundsShown(t *testing.T) {
	game, _ := war.New(war.Classic(), "war")
	watcher := odds.NewWatcher(war.Classic())
	for range 3 {
		round, _ := game.Next()
		watcher.See(round)
	}
	wins := watcher.Chances(500)
	got := new(Bridge).Answer("chances\nclassic\n500\n2;3H/9S\n1;KS/2D\n1;8C/8S;10D JH 2H KC/AC 6D 6S QS")
	if want := fmt.Sprintf("[%.0f,%.0f]", wins[0]*1000, wins[1]*1000); string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadRequestsGetErrors(t *testing.T) {
	for _, request := range []string{"", "what\nclassic\n0", "rules\nnope\n0", "position\nclassic\n-1\nx", "recap\nclassic\n1\n", "chances\nclassic\n1\n3;2C/3C"} {
		if answer := string(new(Bridge).Answer(request)); !strings.HasPrefix(answer, `{"error":`) || !json.Valid([]byte(answer)) {
			t.Errorf("%q got %s", request, answer)
		}
	}
}
