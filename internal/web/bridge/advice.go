package bridge

import (
	"slices"
	"strconv"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/wire"
)

// viewToMove reads a deal, and returns what the player to move sees of it.
func (r *request) viewToMove() war.View {
	game := r.game()
	return game.View(game.Turn())
}

// sight reads what a player knows of a game without its seed: the rules, the player's
// number, the hand, the moves, the purses seen so far, and then each finished round.
func (r *request) sight() bot.Sight {
	sight := bot.Sight{Rules: r.rules(), Player: r.number(), Hand: r.cards(), Moves: r.cards()}
	sight.Purses, sight.Dealt = r.numbers(), [2]int{sight.Rules.Deck / 2, sight.Rules.Deck / 2}
	for r.unread != "" {
		sight.Tables = append(sight.Tables, [2][]war.Card(r.round(sight.Rules).Table))
	}
	ledFirst := len(sight.Moves)%2 == 0
	if len(sight.Tables) > 0 && len(sight.Moves) > 0 {
		ledFirst = slices.Contains(sight.Tables[0][(sight.Player+1)%2], sight.Moves[0])
	}
	if sight.First = sight.Player; !ledFirst {
		sight.First = 3 - sight.Player
	}
	return sight
}

func hint(args *request) []byte { return advise(bot.SightOf(args.viewToMove())) }

func hintFromView(args *request) []byte { return advise(args.sight()) }

// advise answers with Hard's card, and the reason for it.
func advise(sight bot.Sight) []byte {
	advice := checked(bot.Advise(sight))
	return object{}.text("card", advice.Card.String()).sentence("why", advice.Why).end()
}

// judge gives the verdict on playing a card after a deal's moves, and the view of that moment.
func judge(args *request) []byte {
	played, view := checked(war.ParseCard(args.line())), args.viewToMove()
	verdict := checked(bot.Judge(bot.SightOf(view), played))
	return object{}.text("best", verdict.Best.String()).flag("mistake", verdict.Mistake).
		number("before", verdict.Before).number("after", verdict.After).sentence("why", verdict.Why).
		field("view", wire.AppendView(nil, view)).end()
}

// reviewSummary takes how the game ended for the player, and then a line for each of the player's
// moves: its round, and the verdict's before, after and mistake (0 or 1).
func reviewSummary(args *request) []byte {
	ending := args.line()
	end, known := map[string]int{"won": 1000, "drawn": 500, "lost": 0, "": bot.Unfinished}[ending]
	require(known, "unknown ending "+strconv.Quote(ending))
	var steps []bot.Step
	for args.unread != "" {
		n := args.numbers()
		require(len(n) == 4, "a step needs its round, two chances and whether it was a mistake")
		verdict := bot.Verdict{Before: n[1], After: n[2], Mistake: n[3] != 0}
		steps = append(steps, bot.Step{Round: n[0], Verdict: verdict})
	}
	summary := bot.Summarise(steps, end)
	luck := wire.AppendList(nil, steps, func(b []byte, step bot.Step) []byte { return wire.AppendInt(b, step.Luck) })
	return object{}.sentence("summary", summary).field("luck", luck).end()
}

func (o object) sentence(key string, s bot.Sentence) object {
	values := wire.AppendMap(nil, s.Values, wire.AppendInt)
	return o.field(key, object{}.text("key", s.Key).field("values", values).end())
}
