package sim

import (
	"math"
	"strings"
	"testing"
)

// docs/odds.md says where these figures come from. Package portable checks the
// counts of deals that cycle.
func TestKnownFigures(t *testing.T) {
	if testing.Short() {
		t.Skip("plays some millions of games")
	}
	expect := func(name string, got, want, within float64) {
		t.Helper()
		if math.Abs(got-want) > within {
			t.Errorf("%s: got %.3f, want %v ± %v", name, got, want, within)
		}
	}
	percent := func(count, games int64) float64 { return 100 * float64(count) / float64(games) }

	config := configOf(t, "classic", 1_000_000)
	paths := config.Paths()
	for _, config.Path = range paths[:len(paths)-1] {
		s := mustRun(t, config)
		expect(s.Path+": mean", s.Rounds.Mean, 260.36, 0.8)
		expect(s.Path+": sd", s.Rounds.SD, 211, 1.3)
		expect(s.Path+": median", float64(s.Rounds.Median), 198, 1)
		expect(s.Path+": wars", s.Wars.Mean, 16.35, 0.05)
		for aces, want := range []float64{21.4, 35.7, 50, 64.3, 78.6} {
			expect(s.Path+": wins by aces", percent(s.ByAces[aces].Wins, s.ByAces[aces].Games), want, 0.7)
		}
	}

	for _, c := range []struct {
		rules                          string
		mean, meanWithin, median, near float64
	}{{"kids", 42.5, 0.4, 32, 1}, {"pyanitsa", 186, 2.5, 142, 3}, {"traditional", 442.5, 5, 332.5, 5}} {
		s := mustRun(t, configOf(t, c.rules, 300_000))
		expect(c.rules+": mean", s.Rounds.Mean, c.mean, c.meanWithin)
		expect(c.rules+": median", float64(s.Rounds.Median), c.median, c.near)
	}
	expect("short=lose: mean", mustRun(t, configOf(t, "short=lose", 1_000_000)).Rounds.Mean, 233.5, 0.8)

	acesAgainstTheRest := ":A A A A/" + strings.Repeat("2 3 4 5 6 7 8 9 10 J Q K ", 4)
	for rules, want := range map[string]float64{"traditional": 80.9, "traditional down=3": 65.5} {
		s := mustRun(t, configOf(t, rules+acesAgainstTheRest, 150_000))
		expect(rules+": four aces", percent(s.Wins[0], s.Games), want, 0.5)
	}
}
