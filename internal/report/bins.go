package report

import (
	"cardsofwar.example/war.git/internal/report/chart"
	"cardsofwar.example/war.git/sim"
)

// bin is a range of lengths, with its share of the games that ended.
type bin struct {
	from, to int
	percent  float64
}

// bins groups the lengths into at most that many ranges of a round width, up to
// the 99th percentile. It returns the longer games apart; they may be none.
func bins(s sim.Summary, most int) (list []bin, rest bin) {
	width := chart.RoundStep(func(width int) bool { return s.Rounds.P99/width-s.Rounds.Min/width < most })
	share := func(from, to int) bin {
		var games int64
		for _, count := range s.Histogram[min(from, len(s.Histogram)):min(to+1, len(s.Histogram))] {
			games += count
		}
		return bin{from: from, to: to, percent: percentOf(games, s.Games-s.Cycles)}
	}
	from := s.Rounds.Min / width * width
	for ; from <= s.Rounds.P99; from += width {
		list = append(list, share(from, from+width-1))
	}
	return list, share(from, s.Rounds.Max)
}
