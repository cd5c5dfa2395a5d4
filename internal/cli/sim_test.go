package cli

import (
	"bytes"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"

	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/sim"
)

func TestParseCount(t *testing.T) {
	for want, texts := range map[int64][]string{
		1e6: {
			"1000000", "1e6", "1E+06", "1M", "1m", "1_000_000", "1,000,000", "1 000 000", "1\u00a0000\u00a0000",
			"1000k", "0.001B", " 1 млн ", "1М",
		},
		2500: {"2.5k", "2.5e3", "02500"},
		1e12: {"1e12"},
		0: {
			"", "0", "-5", "1.5", "1e-3", "1.2345k", "1,5M", "1,500M", "1.000", "10,00", "1__000", "lots", "1MM",
			"1e6M", "0x10", "NaN", "1e13", "1e999999999",
		},
	} {
		for _, text := range texts {
			if got, ok := parseCount(text, sim.MaxGames); got != want || ok != (want != 0) {
				t.Errorf("%q: got %d, %v; want %d", text, got, ok, want)
			}
		}
	}
}

func TestSimProgress(t *testing.T) {
	p, _ := i18n.For("en")
	draw := func(columns int, took time.Duration) string {
		var out bytes.Buffer
		synctest.Test(t, func(*testing.T) {
			progress := newProgressBar(&out, p, 4000)
			progress.columns = columns
			time.Sleep(took)
			progress.show(1000)
			progress.finish(1000)
		})
		return out.String()
	}
	if got := draw(80, 25*time.Second); !strings.Contains(got, " 25% ██████░") ||
		!strings.Contains(got, "1,000 games, 0:01:15 left\r25.0 s, 40 games a second  ") {
		t.Errorf("got %q", got)
	}
	if got := draw(0, time.Minute) + draw(80, time.Millisecond); got != "" {
		t.Errorf("a pipe or a short run got %q", got)
	}
	if bar := strings.Split(draw(20, time.Minute), "\r")[1]; ansi.StringWidth(bar) >= 20 {
		t.Errorf("%q would wrap", bar)
	}
}
