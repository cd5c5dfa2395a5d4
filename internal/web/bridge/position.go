package bridge

import (
	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/wire"
)

func checkDeal(args *request) []byte {
	args.game()
	return []byte("true")
}

// position describes a game after that many rounds, or as far as its moves go. The viewer's
// view says who is waited for and which moves are legal. To make one, the page adds it to the deal.
func position(args *request) []byte {
	round, viewer, deal := args.number(), args.number(), args.deal()
	game := args.bridge.gameAt(deal, round)
	answer := object{}.number("round", game.Played()).
		numbers("cards", game.Cards()).numbers("captured", game.Captured()).
		cards("leftOut", game.LeftOut()).field("view", wire.AppendView(nil, game.View(viewer)))
	if last, played := game.Last(); played {
		answer = answer.field("last", wire.AppendRound(nil, last))
	}
	if result, over := game.Result(); over {
		answer = answer.field("result", wire.AppendResult(nil, result))
	}
	return answer.end()
}

// gameAt plays the remembered game on if it can. A game with choices is short, and its
// moves may differ from the last request's, so it is always dealt again.
func (b *Bridge) gameAt(deal deal, round int) *war.Game {
	if b.game == nil || b.game.Rules() != deal.rules || b.game.Seed() != deal.seed || b.game.Played() > round ||
		deal.rules.Kind().HasChoices() {
		b.game = checked(war.New(deal.rules, deal.seed))
	}
	check(b.game.PlayTo(round, deal.moves))
	return b.game
}

// outcomes says what each card of a hand would do in answer to the card led, if there is one.
func outcomes(args *request) []byte {
	rules, hand, led := args.rules(), args.cards(), args.cards()
	return objects(hand, func(card war.Card) object {
		outcome := "lose"
		switch {
		case led == nil:
			outcome = ""
		case card.Rank() == led[0].Rank():
			outcome = "war"
		case rules.Beats(card.Rank(), led[0].Rank()):
			outcome = "win"
		}
		return object{}.text("card", card.String()).text("outcome", outcome)
	})
}

// mediumMoves returns a deal's moves, followed by the default moves to the end of the game.
func mediumMoves(args *request) []byte {
	game := args.game()
	game.Finish()
	return wire.AppendList(nil, game.History(), wire.AppendMove)
}

// nextWar returns the first round after the given one that has a war, or 0.
func nextWar(args *request) []byte {
	after, deal := args.number(), args.deal()
	game := checked(war.New(deal.rules, deal.seed))
	check(game.PlayTo(after, deal.moves))
	for round := range game.Replay(deal.moves) {
		if round.Wars > 0 {
			return wire.AppendInt(nil, round.Number)
		}
	}
	return []byte("0")
}
