package report

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"io"
	"strconv"

	"cardsofwar.example/war.git/internal/report/chart"
	"cardsofwar.example/war.git/sim"
)

// WriteJSON writes the summary, the rules and the seed as one line.
func (r Report) WriteJSON(w io.Writer) error {
	return json.NewEncoder(w).Encode(struct {
		sim.Summary
		Rules string   `json:"rules"`
		Seed  string   `json:"seed"`
		Bots  []string `json:"bots,omitempty"`
	}{r.Summary, r.Config.Rules.String(), r.Config.Seed, r.Bots})
}

// CSV has a row for each length that some game had. It holds only numbers, in the same form for every language.
func (r Report) CSV() []byte { return csvFile(csvHeader, r.csvRows()) }

func csvFile(header []string, rows [][]string) []byte {
	var file bytes.Buffer
	_ = csv.NewWriter(&file).WriteAll(append([][]string{header}, rows...)) // a buffer takes every write
	return file.Bytes()
}

var csvHeader = []string{"rounds", "games", "share", "cumulative_share"}

func (r Report) csvRows() (rows [][]string) {
	share := func(games int64) string {
		return strconv.FormatFloat(float64(games)/float64(r.Summary.Games-r.Summary.Cycles), 'f', -1, 64)
	}
	var soFar int64
	for rounds, games := range r.Summary.Histogram {
		if soFar += games; games > 0 {
			rows = append(rows, []string{
				strconv.Itoa(rounds), strconv.FormatInt(games, 10), share(games), share(soFar),
			})
		}
	}
	return rows
}

// Plot draws the lengths and, where the deal decides them, the wins by aces.
func (r Report) Plot(format chart.Format) ([]byte, error) {
	width := chart.MainWidth
	if r.acesVary() {
		width += chart.SideWidth
	}
	picture := chart.New(format, width, r.Printer)
	r.drawLengths(picture)
	if r.acesVary() {
		r.drawAces(picture)
	}
	return picture.Bytes()
}

func (r Report) drawLengths(picture chart.Picture) {
	const mostBars = 70
	list, rest := bins(r.Summary, mostBars)
	titles := chart.Titles{
		Main: r.T("sim.plot.lengths"), Sub: r.heading(), X: r.T("sim.rounds"), Y: r.T("sim.plot.share"),
	}
	if r.Summary.Partial {
		titles.Sub += " " + r.T("sim.plot.partial")
	}
	if rest.percent >= 0.05 {
		titles.X += " " + r.T("sim.plot.longer", "percent", r.Percent(rest.percent))
	}
	var percents []float64
	for _, bin := range list {
		percents = append(percents, bin.percent)
	}
	picture.Histogram(titles, list[0].from, list[0].to+1-list[0].from, percents)
}

func (r Report) drawAces(picture chart.Picture) {
	var names []string
	var percents []float64
	for aces, group := range r.Summary.ByAces {
		if group.Games > 0 {
			names, percents = append(names, strconv.Itoa(aces)), append(percents, percentOf(group.Wins, group.Games))
		}
	}
	picture.Bars(chart.Titles{Main: r.T("sim.plot.aces"), X: r.T("sim.aces"), Y: r.T("sim.plot.won")}, names, percents)
}
