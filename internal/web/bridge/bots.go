package bridge

import (
	"strconv"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/bot/daily"
	"cardsofwar.example/war.git/internal/wire"
)

// botMove answers with a computer's move for the player who is to choose after a deal's moves.
func botMove(args *request) []byte {
	name, game := args.line(), args.game()
	player, known := bot.Named(name)
	require(known, "unknown bot "+strconv.Quote(name))
	require(game.Turn() != 0, "nobody has a move to choose")
	return wire.AppendMove(nil, player.Move(game.View(game.Turn())))
}

// movesOf lists one player's moves in a deal: where each stands among the moves, and its round.
func movesOf(args *request) []byte {
	player, deal := args.number(), args.deal()
	game := checked(war.New(deal.rules, deal.seed))
	var moves []object
	for i, move := range deal.moves {
		if game.Turn() == player {
			moves = append(moves, object{}.number("move", i).number("round", game.Played()+1))
		}
		_, _, err := game.Apply(game.Turn(), move)
		check(err)
	}
	return objects(moves, func(move object) object { return move })
}

// dailyDeal answers with a day's deal, and the coins that a plain player and the best player end it with.
func dailyDeal(args *request) []byte {
	deal := checked(daily.Of(args.line()))
	par := object{}.numbers("plain", deal.Plain.Coins[:]).numbers("best", deal.Best.Coins[:])
	return object{}.text("rules", daily.Rules).text("seed", deal.Seed).field("par", par.end()).end()
}
