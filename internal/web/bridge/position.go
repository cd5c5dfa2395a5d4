package bridge

import (
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/wire"
)

func init() {
	verbs["check"] = func(_ *Bridge, args *request) ([]byte, error) {
		args.game()
		return []byte("true"), args.err
	}
	verbs["position"] = position
	verbs["next-war"] = nextWar
	verbs["outcomes"] = outcomes
	verbs["medium-moves"] = mediumMoves
}

// position describes a game after that many rounds, or as far as it goes.
func position(b *Bridge, args *request) ([]byte, error) {
	round, viewer, deal := args.number(), args.number(), args.deal()
	if args.err != nil {
		return nil, args.err
	}
	if err := b.goTo(deal, round); err != nil {
		return nil, err
	}
	game := b.game
	answer := object{}.number("round", game.Played()).numbers("cards", game.Cards()).numbers("captured", game.Captured()).
		numbers("places", game.Places()).cards("leftOut", game.LeftOut())
	if game.Played() > 0 {
		answer = answer.field("last", roundJSON(deal.rules.Explain(b.last)))
	}
	if result, over := game.Result(); over {
		answer = answer.field("result", wire.AppendResult(nil, result))
	} else if deal.rules.Hand != 0 {
		answer = answer.field("tactics", describeView(game.View(viewer)))
	}
	return answer.end(), nil
}

func (b *Bridge) goTo(deal deal, round int) error {
	if b.game == nil || deal.rules.Hand != 0 || b.game.Rules() != deal.rules || b.game.Seed() != deal.seed || b.game.Played() > round {
		game, err := deal.start(round)
		if err != nil {
			return err
		}
		b.game = game
	}
	switch played := b.game.Played(); {
	case deal.rules.Hand != 0 && played > 0:
		b.last = b.game.View(0).Past[played-1]
	case deal.rules.Hand == 0 && played < round:
		b.game.Skip(round - played - 1)
		if last, ok := b.game.Next(); ok {
			b.last = last
		} else if end := b.game.Played(); end > played {
			b.game = nil // Skip ran into the end, and the last round must be described
			return b.goTo(deal, end)
		}
	}
	return nil
}

func describeView(view war.View) []byte {
	return object{}.number("turn", view.Turn).number("leader", view.Leader).field("led", wire.AppendCard(nil, view.Led)).
		flag("atWar", view.AtWar).field("open", roundJSON(view.Open)).numbers("held", view.Held).numbers("piles", view.Piles).
		number("moves", len(view.Moves)).field("hand", describeHand(view)).end()
}

// describeHand says what each card would do, if its holder is to answer.
func describeHand(view war.View) []byte {
	return wire.AppendList(nil, view.Hand, func(b []byte, card war.Card) []byte {
		outcome := "lose"
		switch {
		case view.Led == 0 || view.Player != view.Turn:
			outcome = ""
		case card.Rank() == view.Led.Rank():
			outcome = "war"
		case view.Rules.Beats(card.Rank(), view.Led.Rank()):
			outcome = "win"
		}
		return append(b, object{}.text("card", card.String()).text("outcome", outcome).end()...)
	})
}

func outcomes(_ *Bridge, args *request) ([]byte, error) {
	view := war.View{Rules: args.rules(), Hand: args.cards()}
	args.fail(view.Led.UnmarshalText([]byte(args.line())))
	return describeHand(view), args.err
}

func mediumMoves(_ *Bridge, args *request) ([]byte, error) {
	game := args.game()
	if args.err != nil {
		return nil, args.err
	}
	game.Finish()
	return wire.AppendCards(nil, game.Moves()), nil
}

// nextWar returns the first round after the given one that has a war, or 0.
func nextWar(_ *Bridge, args *request) ([]byte, error) {
	after, game := args.number(), args.game()
	if args.err != nil {
		return nil, args.err
	}
	rounds := game.Rounds()
	if game.Rules().Hand != 0 {
		rounds = slices.Values(game.View(0).Past)
	} else {
		game.Skip(after)
	}
	for round := range rounds {
		if round.Number > after && round.Wars > 0 {
			return wire.AppendInt(nil, round.Number), nil
		}
	}
	return []byte("0"), nil
}
