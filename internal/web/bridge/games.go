package bridge

import (
	"strconv"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/wire"
	"cardsofwar.example/war.git/internal/words/recap"
)

func describeRules(rules war.Rules) []byte {
	houseRules := wire.AppendList(nil, rules.HouseRules(), func(b []byte, rule war.HouseRule) []byte {
		return append(b, object{}.text("key", rule.Key).text("value", rule.Value).number("max", rule.Max).
			field("values", wire.AppendList(nil, rule.Values, wire.AppendString)).end()...)
	})
	return object{}.text("text", rules.String()).field("houseRules", houseRules).
		field("deck", wire.AppendCards(nil, rules.Cards())).number("down", rules.Down).number("limit", rules.Limit).
		field("canCycle", strconv.AppendBool(nil, rules.CanCycle())).end()
}

// position describes a game after that many rounds, or at its end if that comes sooner.
func (b *Bridge) position(rules war.Rules, seed string, round int) ([]byte, error) {
	if b.game == nil || b.game.Rules() != rules || b.game.Seed() != seed || b.game.Played() > round {
		game, err := war.New(rules, seed)
		if err != nil {
			return nil, err
		}
		b.game = game
	}
	if played := b.game.Played(); played < round {
		b.game.Skip(round - played - 1)
		if last, ok := b.game.Next(); ok {
			b.last = last
		} else if end := b.game.Played(); end > played {
			b.game = nil // Skip ran into the end, and the last round must be described
			return b.position(rules, seed, end)
		}
	}

	answer := object{}.number("round", b.game.Played()).numbers("cards", b.game.Cards()).numbers("captured", b.game.Captured())
	if b.game.Played() > 0 {
		answer = answer.field("last", wire.AppendRound(nil, b.last))
	}
	if result, over := b.game.Result(); over {
		answer = answer.field("result", wire.AppendResult(nil, result))
	}
	return answer.end(), nil
}

// nextWar returns the first round after the given one that has a war, or else the last round.
func nextWar(rules war.Rules, seed string, after int) ([]byte, error) {
	game, err := war.New(rules, seed)
	if err != nil {
		return nil, err
	}
	game.Skip(after)
	for round := range game.Rounds() {
		if round.Wars > 0 {
			break
		}
	}
	return wire.AppendInt(nil, game.Played()), nil
}

func describeRecap(rules war.Rules, seed string, rounds int) ([]byte, error) {
	game, err := war.New(rules, seed)
	if err != nil {
		return nil, err
	}
	r := recap.Of(game, rounds)
	comeback := object{}.number("player", r.Comeback.Player).number("from", r.Comeback.From).number("to", r.Comeback.To).end()
	return object{}.numbers("counts", r.Counts).number("total", r.Total).numbers("aces", r.Aces).numbers("upsets", r.Upsets).
		field("dealt", wire.AppendList(nil, game.Dealt(), wire.AppendCards)).field("wars", wire.AppendList(nil, r.Wars, appendWar)).
		field("biggestWar", appendWar(nil, r.BiggestWar)).field("comeback", comeback).end(), nil
}

func appendWar(b []byte, w recap.War) []byte {
	return append(b, object{}.number("round", w.Round).number("ties", w.Ties).number("cards", w.Cards).number("winner", w.Winner).end()...)
}
