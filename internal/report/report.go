// Package report presents a simulation to people: as text, a table and a plot.
package report

import (
	"io"

	"cardsofwar.example/war.git/internal/report/chart"
	"cardsofwar.example/war.git/internal/words/story"
	"cardsofwar.example/war.git/sim"
)

// Output is a [Report] or a [Comparison].
type Output interface {
	Text() string
	PartialNote() string
	WriteJSON(io.Writer) error
	CSV() []byte
	Plot(chart.Format) ([]byte, error)
}

// Report is one simulation, told in one language.
type Report struct {
	story.Teller
	Config  sim.Config
	Bots    []string // by seat, if they played
	Summary sim.Summary
}

// heading says which games were played.
func (r Report) heading() string {
	key := "sim.heading"
	if r.Config.Hands != nil {
		key = "sim.heading.hands"
	}
	return r.T(key, "rules", r.Rules(), "games", r.Games(r.Summary.Games))
}

// acesVary is false when every game gave player 1 the same number of aces.
func (r Report) acesVary() bool {
	for _, group := range r.Summary.ByAces {
		if group.Games == r.Summary.Games {
			return false
		}
	}
	return true
}

func percentOf(count, games int64) float64 { return 100 * float64(count) / float64(max(games, 1)) }
