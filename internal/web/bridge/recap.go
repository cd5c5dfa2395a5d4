package bridge

import (
	"cardsofwar.example/war.git/internal/wire"
	"cardsofwar.example/war.git/internal/words/recap"
)

func describeRecap(args *request) []byte {
	rounds, game := args.number(), args.game()
	if game.Rules().Kind().HasChoices() {
		rounds = min(rounds, game.Played())
	}
	r := recap.Of(game, rounds)
	comeback := object{}.number("player", r.Comeback.Player).
		number("from", r.Comeback.From).number("to", r.Comeback.To).end()
	return object{}.field("lines", wire.AppendList(nil, r.Lines, wire.AppendInts)).number("total", r.Total).
		field("dealt", wire.AppendList(nil, game.Dealt(), wire.AppendCards)).numbers("aces", r.Aces).
		field("wars", objects(r.Wars, describeWar)).number("ties", r.Ties).numbers("upsets", r.Upsets).
		field("biggestWar", describeWar(r.BiggestWar).end()).field("comeback", comeback).end()
}

func describeWar(w recap.War) object {
	return object{}.number("round", w.Round).number("ties", w.Ties).number("cards", w.Cards).number("winner", w.Winner)
}
