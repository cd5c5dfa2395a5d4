package war_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"

	war "cardsofwar.example/war.git"
)

// The digest is what this same test prints on the first release: games of mixed
// house rules as a program would find and store them.
func TestGamesOfTheFirstReleaseKeepTheirBytes(t *testing.T) {
	random, digest := rand.New(rand.NewPCG(1, 1)), sha256.New()
	write := json.NewEncoder(digest).Encode
	for n := range 2000 {
		rules := war.Classic()
		for _, rule := range rules.HouseRules() {
			value := strconv.Itoa(random.IntN(2) * 50)
			if rule.Values != nil {
				value = rule.Values[random.IntN(len(rule.Values))]
			}
			rules, _ = rules.With(rule.Key, value)
		}
		game, err := war.New(rules, strconv.Itoa(n))
		if err == nil && n%20 != 0 {
			hands := game.Dealt()
			game, err = war.NewFromHands(rules, "0", hands[0][:1+random.IntN(9)], hands[1][:1+random.IntN(9)])
		}
		if err != nil {
			t.Fatal(err)
		}
		for round := range game.Rounds() {
			_ = write(round)
		}
		_ = write([]any{rules.String(), rules.HouseRules(), game.Finish()})
	}
	if got := fmt.Sprintf("%x", digest.Sum(nil)[:8]); got != "817ddccd8fbe8480" {
		t.Errorf("the digest is %s", got)
	}
}
