package report

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"image/png"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/testkit"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
	"cardsofwar.example/war.git/sim"
)

func reportOf(t *testing.T, lang, rulesText string, games int64, hands ...string) Report {
	t.Helper()
	p, langErr := i18n.For(lang)
	rules, rulesErr := war.ParseRules(rulesText)
	config := sim.Config{Rules: rules, Games: games, Seed: "a\x1b[2Jb"}
	for _, text := range hands {
		hand, _ := war.ParseHand(text)
		config.Hands = append(config.Hands, hand)
	}
	summary, err := sim.Run(t.Context(), config)
	if err = errors.Join(langErr, rulesErr, err); err != nil {
		t.Fatal(err)
	}
	return Report{Teller: story.New(p, rules, []string{"Аня\x1b[31m", ""}, 0), Config: config, Summary: summary}
}

// everyKind returns reports of ordinary and of odd runs.
func everyKind(t *testing.T) []Report {
	endless := reportOf(t, "en", "codingame", 1)
	endless.Summary.Wins, endless.Summary.Draws, endless.Summary.Cycles = []int64{0, 0}, 0, 1
	endless.Summary.Rounds, endless.Summary.Histogram = sim.Rounds{}, nil
	return []Report{
		reportOf(t, "en", "classic", 2000), reportOf(t, "ru", "codingame", 300), reportOf(t, "ru", "quick", 500),
		reportOf(t, "en", "codingame limit=1000000", 20), reportOf(t, "en", "kids", 1),
		reportOf(t, "ru", "classic", 9, "A", "A"), endless,
	}
}

func TestTextFitsATerminalAndIsSafe(t *testing.T) {
	for _, r := range everyKind(t) {
		text := r.Text()
		for line := range strings.Lines(text) {
			if ansi.StringWidth(line) > 80 {
				t.Errorf("%d columns:\n%s", ansi.StringWidth(line), text)
			}
		}
		for _, wrong := range []string{"\x1b", "NaN", "sim.", "{"} {
			if strings.Contains(text, wrong) {
				t.Errorf("%q in:\n%s", wrong, text)
			}
		}
	}
}

func TestBinsHoldEveryGameOnce(t *testing.T) {
	for _, r := range everyKind(t) {
		list, rest := bins(r.Summary, histogramRows)
		total := rest.percent
		for _, bin := range list {
			total += bin.percent
		}
		if len(list) > histogramRows || r.Summary.Games > r.Summary.Cycles && math.Abs(total-100) > 1e-9 {
			t.Errorf("%s: %d bins hold %v%%", r.heading(), len(list), total)
		}
	}
}

func TestCSVGivesTheMean(t *testing.T) {
	r := reportOf(t, "ru", "codingame", 300)
	rows := testkit.OrPanic(csv.NewReader(bytes.NewReader(r.CSV())).ReadAll())
	mean := 0.0
	for _, row := range rows[1:] {
		rounds, _ := strconv.ParseFloat(row[0], 64)
		share, _ := strconv.ParseFloat(row[2], 64)
		mean += rounds * share
	}
	if last := rows[len(rows)-1]; math.Abs(mean-r.Summary.Rounds.Mean) > 1e-6 || last[3] != "1" {
		t.Errorf("the mean is %v, not %v; the last row is %v", mean, r.Summary.Rounds.Mean, last)
	}
}

func TestPlotsHaveLabelledAxes(t *testing.T) {
	twoNumbers := regexp.MustCompile(`\|[\d,\p{Zs}]+\|[\d,\p{Zs}]+$`)
	for _, r := range everyKind(t) {
		var svg struct {
			Texts []string `xml:"text"`
		}
		if err := xml.Unmarshal(testkit.OrPanic(r.Plot("svg")), &svg); err != nil {
			t.Fatal(err)
		}
		want := []string{r.heading(), r.T("sim.plot.share"), "0%"}
		if r.acesVary() {
			want = append(want, r.T("sim.aces"), r.T("sim.plot.won"))
		}
		for _, text := range want {
			if !slices.Contains(svg.Texts, text) {
				t.Errorf("%q is not among %q", text, svg.Texts)
			}
		}
		lengths := svg.Texts // up to the title of the next chart
		if r.acesVary() {
			lengths = lengths[:slices.Index(lengths, r.T("sim.plot.aces"))]
		}
		if !twoNumbers.MatchString(strings.Join(lengths, "|")) {
			t.Errorf("%s: the lengths have no scale", r.heading())
		}
	}
}

func TestPNG(t *testing.T) {
	file := testkit.OrPanic(reportOf(t, "ru", "classic", 100).Plot("png"))
	if image, err := png.Decode(bytes.NewReader(file)); err != nil || image.Bounds().Dx() < 1000 {
		t.Errorf("not a picture of two charts: %v", err)
	}
}
