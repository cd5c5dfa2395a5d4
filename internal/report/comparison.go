package report

import (
	"io"
	"strings"

	"cardsofwar.example/war.git/internal/report/chart"
	"cardsofwar.example/war.git/internal/words/story"
)

// MostCompared is how many rule sets one plot can tell apart.
const MostCompared = chart.MostLines

// Comparison is the same number of games under several sets of rules. In one that
// was stopped early, the last that began is partial and any after it have no games.
type Comparison []Report

func (c Comparison) played() (reports []Report) {
	for _, r := range c {
		if r.Summary.Games > 0 {
			reports = append(reports, r)
		}
	}
	return reports
}

// PartialNote says that the run was stopped early, and is empty if it was not.
func (c Comparison) PartialNote() string {
	var notes []string
	for _, r := range c {
		if note := r.PartialNote(); note != "" {
			notes = append(notes, r.Rules()+". "+note)
		}
	}
	return strings.Join(notes, "\n")
}

// Text returns one table, with a row for each set of rules.
func (c Comparison) Text() string {
	p := c[0].Printer
	rows := [][]string{{
		p.T("compare.rules"), p.T("compare.mean"), p.T("sim.median"),
		p.T("compare.wars"), p.T("compare.wins"), p.T("compare.draws"),
	}}
	var notes []string
	for _, r := range c.played() {
		s := r.Summary
		var wins []string
		for _, games := range s.Wins {
			wins = append(wins, r.Fixed(percentOf(games, s.Games), 1))
		}
		row := []string{
			r.Rules(), "–", "–", "–", strings.Join(wins, ":"), r.Fixed(percentOf(s.Draws, s.Games), 1),
		}
		if s.Games > s.Cycles {
			row[1] = r.Fixed(s.Rounds.Mean, 1) + " ± " + r.Fixed(s.Rounds.MeanCI[1]-s.Rounds.Mean, 1)
			row[2], row[3] = r.Whole(int64(s.Rounds.Median)), r.Fixed(s.Wars.Mean, 1)
		}
		if rows = append(rows, row); s.Cycles > 0 {
			percent := r.Percent(percentOf(s.Cycles, s.Games))
			notes = append(notes, p.T("compare.cycles", "rules", r.Rules(), "percent", percent))
		}
	}
	if note := c.PartialNote(); note != "" {
		notes = append(notes, note)
	}
	opening := c.heading() + ". " + p.T("compare.seed", "seed", story.Printable(c[0].Config.Seed))
	return opening + "\n\n" + table(rows) + "\n" +
		strings.Join(append([]string{p.T("compare.key")}, notes...), "\n") + "\n"
}

func (c Comparison) heading() string {
	return c[0].T("compare.heading", "games", c[0].Games(c[0].Config.Games))
}

// WriteJSON writes a line for each set of rules.
func (c Comparison) WriteJSON(w io.Writer) error {
	for _, r := range c.played() {
		if err := r.WriteJSON(w); err != nil {
			return err
		}
	}
	return nil
}

// CSV is a Report's table, with the rules in a first column.
func (c Comparison) CSV() []byte {
	var rows [][]string
	for _, r := range c {
		for _, row := range r.csvRows() {
			rows = append(rows, append([]string{r.Config.Rules.String()}, row...))
		}
	}
	return csvFile(append([]string{"rules"}, csvHeader...), rows)
}

// Plot draws, for each set of rules, how many games are over by each round.
func (c Comparison) Plot(format chart.Format) ([]byte, error) {
	p := c[0].Printer
	titles := chart.Titles{
		Main: p.T("sim.plot.lengths"), Sub: c.heading(), X: p.T("compare.plot.rounds"), Y: p.T("compare.plot.over"),
	}
	if c.PartialNote() != "" {
		titles.Sub += " " + p.T("sim.plot.partial")
	}
	var lines []chart.Line
	var reach int
	for _, r := range c.played() {
		line := chart.Line{Name: r.Rules()}
		var over int64
		for _, games := range r.Summary.Histogram {
			over += games
			line.Percents = append(line.Percents, percentOf(over, r.Summary.Games))
		}
		lines, reach = append(lines, line), max(reach, r.Summary.Rounds.P99)
	}
	picture := chart.New(format, chart.MainWidth+chart.SideWidth, p)
	picture.Lines(titles, reach, lines)
	return picture.Bytes()
}
