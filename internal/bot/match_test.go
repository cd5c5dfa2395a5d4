package bot

import (
	"slices"
	"strconv"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/model"
	"cardsofwar.example/war.git/internal/testkit"
)

// tricks are simple ways to play that a person might try against a bot.
var tricks = []Bot{
	{"random", anyCard},
	{"highest", func(m *mind) model.Level { return m.hand.Highest() }},
	{"lowest", func(m *mind) model.Level { return m.hand.Lowest() }},
	{"child", func(m *mind) model.Level { // wins when it can, with any card that does
		if winners := m.hand.Above(m.Led).AppendTo(nil); m.Answering && len(winners) > 0 {
			return winners[m.random.Below(len(winners))]
		}
		if m.Stake > 0 {
			return m.hand.Highest()
		}
		if m.Answering {
			return m.hand.Lowest()
		}
		return anyCard(m)
	}},
	{"always-war", func(m *mind) model.Level { return model.Warlike.Choose(&m.Table, m.hand) }},
	{"war-with-a-king", func(m *mind) model.Level { return warWith(m, m.Top-1) }},
	{"feigns-thrift", func(m *mind) model.Level { // passes for Medium, and strikes when a war pays
		if card := m.follow(&model.Balanced); m.Stake > 0 || m.Answering && card == m.Led || m.Pile[m.Turn] < 4 {
			return card
		}
		return medium(m)
	}},
	{"turncoat", func(m *mind) model.Level { // changes its habit every six rounds
		return []model.Habit{model.Thrifty, model.Warlike}[m.Rounds/6%2].Choose(&m.Table, m.hand)
	}},
	{"feigns-weakness", func(m *mind) model.Level { // throws tricks that it could win
		if m.Answering && m.Stake == 0 && m.hand.Count(m.Led) == 0 && m.random.Percent(20) {
			return m.hand.Lowest()
		}
		return m.follow(&model.Balanced)
	}},
}

// warWith plays as Medium, but declares war whenever it holds that strong a card.
func warWith(m *mind, backing model.Level) model.Level {
	if m.Answering && m.hand.Count(m.Led) > 0 && (m.hand-model.One(m.Led)).Highest() >= backing {
		return m.Led
	}
	return medium(m)
}

func player(name string) Bot {
	players := slices.Concat(all, tricks)
	return players[slices.IndexFunc(players, func(b Bot) bool { return b.name == name })]
}

func finish(game *war.Game, seats ...Bot) war.Result {
	for game.Turn() != 0 {
		if _, _, err := game.Play(seats[game.Turn()-1].Choose(game.View(game.Turn()))); err != nil {
			panic(err)
		}
	}
	return game.Finish()
}

// match returns a's score in percent. Each deal is played twice, with the seats
// changed, and a draw counts half.
func match(rules war.Rules, a, b Bot, games int) float64 {
	halves := 0
	for i := range games {
		seats := []Bot{a, b, a}[i%2:]
		switch finish(testkit.OrPanic(war.New(rules, "match "+strconv.Itoa(i/2))), seats...).Winner {
		case 0:
			halves++
		case 1 + i%2:
			halves += 2
		}
	}
	return 50 * float64(halves) / float64(games)
}

var tactics = testkit.OrPanic(war.Preset("tactics"))

// benchmarkMatch plays one game for each iteration, so -benchtime 1000x plays 1,000.
func benchmarkMatch(b *testing.B, first, second string) {
	b.Run(first+"-"+second, func(b *testing.B) {
		b.ReportMetric(match(tactics, player(first), player(second), b.N), "%score")
	})
}

func BenchmarkLadder(b *testing.B) {
	for i, below := range Ladder()[:len(ladder)-1] {
		benchmarkMatch(b, Ladder()[i+1], below)
	}
	benchmarkMatch(b, "hard", "medium")
	benchmarkMatch(b, "hard", "sampler")
	benchmarkMatch(b, "sampler", "medium")
	benchmarkMatch(b, "medium", "random")
	benchmarkMatch(b, "child", "novice")
}

func BenchmarkTricks(b *testing.B) {
	for _, trick := range tricks {
		benchmarkMatch(b, "hard", trick.name)
	}
}
