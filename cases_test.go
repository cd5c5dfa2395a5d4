package war_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/testkit"
)

func gameOf(rules, first, second string) *war.Game {
	return testkit.OrPanic(war.NewFromHands(testkit.OrPanic(war.ParseRules(rules)), "0", testkit.OrPanic(war.ParseHand(first)), testkit.OrPanic(war.ParseHand(second))))
}

func TestRuleCases(t *testing.T) { runCases(t, "testdata/rules.jsonl") }

func TestPublishedGames(t *testing.T) { runCases(t, testkit.Published(t, "published.jsonl")) }

func runCases(t *testing.T, path string) {
	lines := bytes.Split(bytes.TrimSpace(testkit.OrPanic(os.ReadFile(path))), []byte("\n"))
	for _, line := range lines {
		c := struct {
			Name, Rules, Seed string
			Rule, Want        map[string]any
			Hands             []string
		}{Seed: "0"}
		if err := json.Unmarshal(line, &c); err != nil || len(c.Want) == 0 {
			t.Fatalf("unreadable case %s: %v", line, err)
		}
		t.Run(c.Name, func(t *testing.T) {
			rules := testkit.OrPanic(war.Preset(c.Rules))
			for key, value := range c.Rule {
				rules = testkit.OrPanic(rules.With(key, fmt.Sprint(value)))
			}
			game := testkit.OrPanic(war.New(rules, c.Seed))
			if c.Hands != nil {
				game = testkit.OrPanic(war.NewFromHands(rules, c.Seed, testkit.OrPanic(war.ParseHand(c.Hands[0])), testkit.OrPanic(war.ParseHand(c.Hands[1]))))
			}
			var got map[string]any
			if err := json.Unmarshal(testkit.OrPanic(json.Marshal(game.Finish())), &got); err != nil {
				t.Fatal(err)
			}
			for field, want := range c.Want {
				if !reflect.DeepEqual(got[field], want) {
					t.Errorf("%s = %v, want %v", field, got[field], want)
				}
			}
		})
	}
}
