package sim

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/fast/portable"
)

// playInEngine summarises games in which the simulator neither deals nor plays.
func playInEngine(t *testing.T, config Config) Summary {
	var batch tally
	random := rand.New(rand.NewPCG(1, 2))
	for number := range config.Games {
		seed := strconv.FormatInt(number, 10)
		var game *war.Game
		var err error
		if config.Hands == nil {
			game, err = war.New(config.Rules, seed)
		} else {
			for _, hand := range config.Hands {
				random.Shuffle(len(hand), func(i, j int) { hand[i], hand[j] = hand[j], hand[i] })
			}
			game, err = war.NewFromHands(config.Rules, seed, config.Hands...)
		}
		if err != nil {
			t.Fatal(err)
		}
		result := game.Finish()
		batch.add(portable.Outcome{
			Winner: result.Winner, Rounds: result.Rounds, Wars: result.Wars, Cycle: result.Reason == war.Cycle,
		}, portable.Aces(game.Dealt()[0]))
	}
	var total total
	total.takeFrom(&batch)
	return total.summary(config.Rules.Seats())
}

// differences lists the figures that lie more than 4.5 standard errors apart.
func differences(a, b Summary) (list []string) {
	compare := func(name string, x, y, variance float64) {
		if math.Abs(x-y) > 4.5*math.Sqrt(variance) {
			list = append(list, fmt.Sprintf("%s: %.4f and %.4f", name, x, y))
		}
	}
	shares := func(name string, x, y int64) {
		pooled := float64(x+y) / float64(a.Games+b.Games)
		compare(name, float64(x)/float64(a.Games), float64(y)/float64(b.Games),
			pooled*(1-pooled)*(1/float64(a.Games)+1/float64(b.Games)))
	}
	means := func(name string, x, y Average) {
		compare(name, x.Mean, y.Mean, x.SD*x.SD/float64(a.Games-a.Cycles)+y.SD*y.SD/float64(b.Games-b.Cycles))
	}
	for seat := range a.Wins {
		shares(fmt.Sprint("wins of seat ", seat), a.Wins[seat], b.Wins[seat])
	}
	shares("draws", a.Draws, b.Draws)
	shares("cycles", a.Cycles, b.Cycles)
	means("rounds", a.Rounds.Average, b.Rounds.Average)
	means("wars", a.Wars, b.Wars)
	for aces := range a.ByAces {
		shares(fmt.Sprint("games with aces: ", aces), a.ByAces[aces].Games, b.ByAces[aces].Games)
		shares(fmt.Sprint("wins with aces: ", aces), a.ByAces[aces].Wins, b.ByAces[aces].Wins)
	}
	for _, rounds := range []int{1, 2, 4, a.Rounds.Median, a.Rounds.P90} {
		shares(fmt.Sprint("ended by round ", rounds), endedBy(a, rounds), endedBy(b, rounds))
	}
	return list
}

func endedBy(s Summary, rounds int) (games int64) {
	for _, count := range s.Histogram[:min(rounds+1, len(s.Histogram))] {
		games += count
	}
	return games
}

// expectEngineFigures holds every path to the engine, and returns what each found.
func expectEngineFigures(t *testing.T, text string, games int64) (found []Summary) {
	if testing.Short() {
		games /= 20
	}
	want := playInEngine(t, configOf(t, text, games))
	config := configOf(t, text, games)
	paths := config.Paths()
	if len(paths) > 1 { // the engine needs no holding to itself, and its dealer is the portable path's
		paths, config.Games = paths[:len(paths)-1], 5*games
	}
	for _, config.Path = range paths {
		found = append(found, mustRun(t, config))
		if list := differences(found[len(found)-1], want); list != nil {
			t.Errorf("%s: %s differs from the engine in %s", text, config.Path, strings.Join(list, "; "))
		}
	}
	return found
}

// Small decks make short games, so that many are cheap. Package portable holds the
// rules without chance to the engine game by game, and TestKnownFigures has the full decks.
func TestEveryPathFollowsTheEngine(t *testing.T) {
	for _, text := range []string{
		"classic", "quick", "kids", "pyanitsa limit=30", "codingame deck=20 down=1 limit=200",
		"tactics deck=20 hand=3", "maths",
		"deck=54 upset=on down=4 short=draw limit=80", "deck=32 upset=on down=2 limit=300",
		"deck=36 down=0 short=lose pickup=random limit=99",
		"kids limit=1", "traditional deck=20 limit=30 short=shrink", "deck=20 recycle=keep pickup=loser-first",
		"deck=40 upset=on limit=40 short=own-cards", "kids deal=even", "players=3 recycle=never",
		"kids players=3 upset=on",
		"deck=20 upset=on short=own-cards", "deck=20 down=2 short=draw", "deck=20 short=lose",
		"deck=20 down=4:2 2 2 3 5 6 6/2 3 3 3 4 4 4 4 5 5 5 6 6",
		"deck=20 players=4 fight=all short=lose", "traditional deck=32 players=4 until=first-out",
		"deck=20 upset=on:2 2 2 2 2 3 6/3 3 4 5 6 6 6 6 6", "deck=40 down=1:A A 3 7 10/A 2 2 7 9 10 10",
		// more wars than a byte counts
		"limit=280 down=0:" + strings.Repeat("2 ", 60) + "3 4/" + strings.Repeat("2 ", 62) + "3 4 4",
	} {
		games := int64(3000)
		if strings.HasPrefix(text, "limit=280") {
			games = 300
		}
		expectEngineFigures(t, text, games)
	}
}

// Small hands are short of cards in most wars.
func TestShortWarsFollowTheEngine(t *testing.T) {
	shorts := []string{"shrink", "lose", "draw", "last-card", "own-cards"}
	for _, text := range []string{"down=3:2 3 3 A/2 2 3 4 4 A", "down=2 upset=on:2 2 A/2 3 3 A A",
		"traditional down=2:2 3 3 A/2 2 3 4 4 A"} {
		var bySetting [][]Summary
		for _, short := range shorts {
			bySetting = append(bySetting, expectEngineFigures(t, strings.Replace(text, ":", " short="+short+":", 1),
				10_000))
		}
		if testing.Short() {
			continue
		}
		// The comparison must be sharp enough to tell any two of the rules apart.
		for i, found := range bySetting {
			for j, others := range bySetting[:i] {
				if slices.ContainsFunc(found, func(s Summary) bool { return differences(s, others[0]) == nil }) {
					t.Errorf("%s: short=%s passes for short=%s", text, shorts[i], shorts[j])
				}
			}
		}
	}
}
