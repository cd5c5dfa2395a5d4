package bridge

import (
	"cardsofwar.example/war.git/internal/odds"
	"cardsofwar.example/war.git/internal/wire"
)

func init() {
	verbs["chances"] = chances
	verbs["lengths"] = func(_ *Bridge, args *request) ([]byte, error) {
		rules, games := args.rules(), args.number()
		if args.err != nil {
			return nil, args.err
		}
		return wire.AppendInts(nil, odds.Lengths(rules, games)), nil
	}
}

// chances returns each seat's chance to win, in thousandths. It is given no seed,
// only the cards left out and then the rounds that were shown, a line each.
func chances(_ *Bridge, args *request) ([]byte, error) {
	rules, games, leftOut := args.rules(), args.number(), args.cards()
	watcher := odds.NewWatcher(rules, leftOut...)
	for args.unread != "" {
		if round := args.round(rules); args.err == nil {
			watcher.See(round)
		}
	}
	if args.err != nil {
		return nil, args.err
	}
	return wire.AppendList(nil, watcher.Chances(games), func(b []byte, chance float64) []byte {
		return wire.AppendInt(b, int(chance*1000+0.5))
	}), nil
}
