package report

import (
	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot/arena"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/sim"
)

// Arena is how a program did against the ladder.
type Arena struct {
	Rules     string          `json:"rules"`
	Seed      string          `json:"seed"`
	Partial   bool            `json:"partial"`
	Opponents []arenaOpponent `json:"opponents"`
}

type arenaOpponent struct {
	Name    string       `json:"name"`
	Games   int64        `json:"games"`
	Wins    int64        `json:"wins"`
	Draws   int64        `json:"draws"`
	Losses  int64        `json:"losses"`
	Score   float64      `json:"score"` // a draw counts half
	ScoreCI sim.Interval `json:"score_ci95"`
	Replays []arenaLoss  `json:"replays"`
}

type arenaLoss struct {
	Seat int    `json:"seat"`
	Link string `json:"link"`
}

// NewArena sums up the matches. link gives the address that replays a game.
func NewArena(config arena.Config, matches []arena.Match, link func(*war.Game) string) Arena {
	a := Arena{Rules: config.Rules.String(), Seed: config.Seed}
	for _, m := range matches {
		games, points := m.Wins+m.Draws+m.Losses, float64(m.Wins)+float64(m.Draws)/2
		opponent := arenaOpponent{
			m.Opponent, games, m.Wins, m.Draws, m.Losses,
			points / float64(max(games, 1)), sim.ShareInterval(points, games), []arenaLoss{},
		}
		for _, loss := range m.Lost {
			opponent.Replays = append(opponent.Replays, arenaLoss{loss.Seat, link(loss.Game)})
		}
		a.Opponents, a.Partial = append(a.Opponents, opponent), a.Partial || games < config.Games
	}
	return a
}

// Text is a table of scores, and then one loss to each bot.
func (a Arena) Text(p *i18n.Printer) string {
	var losses string
	percent := func(share float64) string { return p.Fixed(100*share, 1) }
	rows := [][]string{{
		p.T("arena.opponent"), p.T("arena.wins"), p.T("arena.draws"), p.T("arena.losses"),
		p.T("arena.score"), p.T("arena.interval"),
	}}
	for _, o := range a.Opponents {
		rows = append(rows, []string{
			o.Name, p.Whole(o.Wins), p.Whole(o.Draws), p.Whole(o.Losses),
			percent(o.Score), percent(o.ScoreCI[0]) + "–" + percent(o.ScoreCI[1]),
		})
		if len(o.Replays) > 0 {
			first := o.Replays[0]
			losses += "\n" + p.T("arena.loss", "name", o.Name, "seat", first.Seat) + "\n" + first.Link + "\n"
		}
	}
	return table(rows) + losses
}
