package bridge

import (
	"slices"
	"strconv"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/fast"
	"cardsofwar.example/war.git/internal/fast/portable"
)

// labGames is a numbered part of an experiment in the laboratory, and the count of its results.
type labGames struct {
	rules  war.Rules
	hands  [][]war.Card // nil for random deals
	cutAt  int          // the round at which a game is given up, or 0
	random portable.Rand

	wins    [war.MaxPlayers + 1]int // by player; 0 for draws
	byAces  [2][5]int               // the games in which player 1 was dealt so many aces, and their wins
	lengths []int
	cut     int
}

// labGames reads the rules, the most rounds to play, the hands with "/" between them, the part's number and the seed.
func (r *request) labGames() *labGames {
	l := &labGames{rules: r.rules()}
	if longest := r.number(); l.rules.Recycle != war.RecycleNever && portable.LastRound(l.rules) > longest {
		l.rules.Limit, l.cutAt = longest, longest
	}
	l.hands = r.hands()
	number, seed := r.number(), uint64(0)
	for _, letter := range r.rest() {
		seed = uint64(portable.Stream(seed, uint64(letter)))
	}
	l.random = portable.Stream(seed, uint64(number))
	check(l.rules.Validate())
	if l.hands != nil {
		checked(war.NewFromHands(l.rules, "any", l.hands...))
	}
	return l
}

func (r *request) hands() (hands [][]war.Card) {
	if text := r.line(); text != "" {
		for hand := range strings.SplitSeq(text, "/") {
			hands = append(hands, checked(war.ParseHand(hand)))
		}
	}
	return hands
}

func (l *labGames) add(outcome portable.Outcome, aces int) {
	aces = min(aces, len(l.byAces[0])-1)
	l.byAces[0][aces]++
	if outcome.Cycle || outcome.Rounds == l.cutAt {
		l.cut++
		return
	}
	l.wins[outcome.Winner]++
	l.lengths = append(l.lengths, outcome.Rounds)
	if outcome.Winner == 1 {
		l.byAces[1][aces]++
	}
}

func (l *labGames) counts() object {
	return object{}.numbers("wins", l.wins[:]).number("cut", l.cut).numbers("lengths", l.lengths).
		numbers("gamesByAces", l.byAces[0][:]).numbers("winsByAces", l.byAces[1][:])
}

// labBatch plays many games with the simulator's player.
func labBatch(args *request) []byte {
	games, l := args.number(), args.labGames()
	l.lengths = make([]int, 0, min(games, 1<<16))
	fast.New(l.rules, l.hands).Play(l.random, games, l.add)
	return l.counts().end()
}

// labGame plays one game with the engine, so that it can be watched. Beside the counts,
// it gives each round's last cards and what everyone then has.
func labGame(args *request) []byte {
	l := args.labGames()
	start := portable.NewDealer(l.rules, l.hands).Deal(&l.random)
	seed := strconv.FormatUint(l.random.Uint64(), 16)
	game := checked(war.NewFromHands(l.rules, seed, start.Draw[:l.rules.Seats()]...))
	rounds := objects(slices.Collect(game.Rounds()), func(round war.Round) object {
		return object{}.cards("showing", round.Layings[len(round.Layings)-1].Showing).numbers("cards", round.Cards)
	})
	result, _ := game.Result()
	l.add(portable.Outcome{Winner: result.Winner, Rounds: result.Rounds, Cycle: result.Reason == war.Cycle},
		portable.Aces(start.Draw[0]))
	return l.counts().field("rounds", rounds).end()
}
