package bridge

import (
	"cardsofwar.example/war.git/internal/odds"
	"cardsofwar.example/war.git/internal/wire"
)

// lengths takes rules and a number of games, and returns the rounds that each of so many random games lasts.
func lengths(args *request) []byte {
	return wire.AppendInts(nil, odds.Lengths(args.rules(), args.number()))
}

// chances returns each seat's chance to win, in thousandths. It is given no seed,
// only the cards left out and then the rounds that were shown, a line each.
func chances(args *request) []byte {
	rules, games, leftOut := args.rules(), args.number(), args.cards()
	watcher := odds.NewWatcher(rules, leftOut...)
	for args.unread != "" {
		watcher.See(args.round(rules))
	}
	return wire.AppendList(nil, watcher.Chances(games), func(b []byte, chance float64) []byte {
		return wire.AppendInt(b, int(chance*1000+0.5))
	})
}
