package report

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"cardsofwar.example/war.git/internal/words/story"
	"cardsofwar.example/war.git/sim"
)

const (
	histogramRows = 22
	longestBar    = 50
)

// Text returns the report for a terminal 80 columns wide.
func (r Report) Text() string {
	s := r.Summary
	opening := r.heading() + ".\n" + r.T("sim.origin", "seed", story.Printable(r.Config.Seed), "path", s.Path) + "\n"
	if s.Partial {
		opening += r.PartialNote() + "\n"
	}
	parts := []string{opening, r.outcomes()}
	if s.Games > s.Cycles {
		parts = append(parts, r.lengths(), r.histogram())
	}
	if r.acesVary() {
		parts = append(parts, r.aces())
	}
	return strings.Join(parts, "\n")
}

// PartialNote says that the run was stopped early, and is empty if it was not.
func (r Report) PartialNote() string {
	if !r.Summary.Partial {
		return ""
	}
	return r.T("sim.partial", "done", r.Whole(r.Summary.Games), "asked", r.Whole(r.Config.Games))
}

func (r Report) outcomes() string {
	s := r.Summary
	rows := [][]string{{r.T("sim.outcome"), r.T("sim.games"), r.T("sim.share"), r.T("sim.interval")}}
	add := func(name string, count int64, interval sim.Interval) {
		rows = append(rows, append([]string{name, r.Whole(count)}, r.share(count, s.Games, interval)...))
	}
	for seat, wins := range s.Wins {
		add(r.About(seat+1, "sim.wins"), wins, s.WinsCI[seat])
	}
	add(r.T("sim.draw"), s.Draws, s.DrawsCI)
	if r.Config.Rules.CanCycle() {
		add(r.T("sim.cycle"), s.Cycles, s.CyclesCI)
	}
	return table(rows)
}

// share returns the cells of a share and its interval, with enough decimals to tell its ends apart.
func (r Report) share(count, games int64, interval sim.Interval) []string {
	percents := sim.Interval{100 * interval[0], 100 * interval[1]}
	decimals := 2
	for decimals < 8 && percents[1]-percents[0] < math.Pow10(-decimals) {
		decimals++
	}
	return []string{r.Fixed(percentOf(count, games), decimals) + "%", r.interval(percents, decimals) + "%"}
}

func (r Report) interval(interval sim.Interval, decimals int) string {
	return r.Fixed(interval[0], decimals) + "–" + r.Fixed(interval[1], decimals)
}

func (r Report) lengths() string {
	rounds, wars := r.Summary.Rounds, r.Summary.Wars
	text := table([][]string{
		{r.T("sim.length"), "", r.T("sim.interval")},
		{r.T("sim.mean"), r.Fixed(rounds.Mean, 2), r.interval(rounds.MeanCI, 2)},
		{r.T("sim.sd"), r.Fixed(rounds.SD, 2)},
		{r.T("sim.min"), r.Whole(int64(rounds.Min))},
		{r.T("sim.median"), r.Whole(int64(rounds.Median)), r.interval(rounds.MedianCI, 0)},
		{r.T("sim.percentile", "percent", 90), r.Whole(int64(rounds.P90)), r.interval(rounds.P90CI, 0)},
		{r.T("sim.percentile", "percent", 99), r.Whole(int64(rounds.P99)), r.interval(rounds.P99CI, 0)},
		{r.T("sim.max"), r.Whole(int64(rounds.Max))},
		{r.T("sim.wars"), r.Fixed(wars.Mean, 2), r.interval(wars.MeanCI, 2)},
	})
	if r.Summary.Cycles > 0 {
		text += r.T("sim.without-cycles") + "\n"
	}
	return text
}

func (r Report) histogram() string {
	list, rest := bins(r.Summary, histogramRows)
	if rest.percent > 0 {
		list = append(list, rest)
	}
	rows, tallest := [][]string{{r.T("sim.rounds"), r.T("sim.share")}}, 0.0
	for _, bin := range list {
		from, to := max(bin.from, r.Summary.Rounds.Min), min(bin.to, r.Summary.Rounds.Max)
		label := r.Whole(int64(from))
		if to > from {
			label += "–" + r.Whole(int64(to))
		}
		rows, tallest = append(rows, []string{label, r.Fixed(bin.percent, 1) + "%"}), max(tallest, bin.percent)
	}
	lines := strings.Split(table(rows), "\n")
	for i, bin := range list {
		lines[i+1] = strings.TrimRight(lines[i+1]+" "+bar(bin.percent/tallest), " ")
	}
	return strings.Join(lines, "\n")
}

func bar(fraction float64) string {
	halves := int(math.Round(2 * longestBar * fraction))
	return strings.Repeat("█", halves/2) + strings.Repeat("▌", halves%2)
}

func (r Report) aces() string {
	rows := [][]string{{r.T("sim.aces"), r.T("sim.games"), r.T("sim.won"), r.T("sim.interval")}}
	for aces, group := range r.Summary.ByAces {
		if group.Games > 0 {
			rows = append(rows, append([]string{strconv.Itoa(aces), r.Whole(group.Games)},
				r.share(group.Wins, group.Games, group.WinsCI)...))
		}
	}
	return table(rows)
}

// table aligns the first column to the left and the others to the right.
func table(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		cells := slices.Clone(row)
		for i, cell := range row {
			if padding := strings.Repeat(" ", widths[i]-ansi.StringWidth(cell)); i == 0 {
				cells[i] = cell + padding
			} else {
				cells[i] = padding + cell
			}
		}
		text.WriteString(strings.Join(cells, "   ") + "\n")
	}
	return text.String()
}
