package bridge

import (
	"errors"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/odds"
	"cardsofwar.example/war.git/internal/wire"
)

// chances returns each seat's chance to win, in thousandths. It is given no
// seed, only the rounds that were shown, a line each: the winner, then each
// laying with its seats' cards, as in "2;7C/7D;2C 3C/4D AD".
func chances(rules war.Rules, shown string, games int) ([]byte, error) {
	watcher := odds.NewWatcher(rules)
	for line := range strings.Lines(shown) {
		round, err := parseShownRound(line)
		if err != nil {
			return nil, err
		}
		watcher.See(round)
	}
	return wire.AppendList(nil, watcher.Chances(games), func(b []byte, chance float64) []byte {
		return wire.AppendInt(b, int(chance*1000+0.5))
	}), nil
}

func parseShownRound(line string) (round war.Round, err error) {
	winner, layings, _ := strings.Cut(line, ";")
	if winner != "1" && winner != "2" {
		return round, errors.New("a shown round needs a winner")
	}
	round.Winner = int(winner[0] - '0')
	for text := range strings.SplitSeq(layings, ";") {
		first, second, _ := strings.Cut(text, "/")
		laying := war.Laying{Cards: make([][]war.Card, 2)}
		for seat, hand := range []string{first, second} {
			if laying.Cards[seat], err = war.ParseHand(hand); err != nil {
				return round, err
			}
		}
		round.Layings = append(round.Layings, laying)
	}
	return round, nil
}
