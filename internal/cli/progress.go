package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"cardsofwar.example/war.git/internal/words/i18n"
)

const (
	progressDelay = 300 * time.Millisecond // a shorter run needs no bar
	progressPause = 100 * time.Millisecond
	progressCells = 24
)

// progressBar keeps a progress bar on the last line of a terminal. It needs no
// escape codes, and writes nothing to a file or a pipe.
type progressBar struct {
	*i18n.Printer
	out         io.Writer
	columns     int // 0 if out is not a terminal
	games       int64
	began, next time.Time
	drawn       int // columns that the bar has taken
}

func newProgressBar(out io.Writer, p *i18n.Printer, games int64) *progressBar {
	now := time.Now()
	return &progressBar{
		Printer: p, out: out, columns: columnsOf(out), games: games, began: now, next: now.Add(progressDelay),
	}
}

// columnsOf returns the width of a terminal, or 0 for a file or a pipe.
func columnsOf(out io.Writer) int {
	const usual = 80 // for a terminal that does not know its size
	file, isFile := out.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	columns, _, _ := term.GetSize(int(file.Fd()))
	return cmp.Or(max(columns, 0), usual)
}

func (b *progressBar) show(done int64) {
	now := time.Now()
	if b.columns == 0 || now.Before(b.next) {
		return
	}
	b.next = now.Add(progressPause)
	share := float64(done) / float64(b.games)
	left := int64(now.Sub(b.began).Seconds()*(1-share)/share + 0.5)
	full := int(share * progressCells)
	bar := strings.Repeat("█", full) + strings.Repeat("░", progressCells-full)
	clock := fmt.Sprintf("%d:%02d:%02d", left/3600, left/60%60, left%60)
	words := b.T("sim.progress", "games", b.Games(done), "time", clock)
	line := fmt.Sprintf("%3d%% %s %s", int(100*share), bar, words)
	b.draw(ansi.Truncate(line, b.columns-1, ""))
}

func (b *progressBar) draw(line string) {
	width := ansi.StringWidth(line)
	b.drawn = max(b.drawn, width)
	fmt.Fprint(b.out, "\r", line, strings.Repeat(" ", b.drawn-width))
}

// finish replaces the bar with the run's speed.
func (b *progressBar) finish(done int64) {
	if b.drawn == 0 {
		return
	}
	b.drawn = min(b.drawn+len("^C"), b.columns-1)
	seconds := time.Since(b.began).Seconds()
	perSecond := b.Games(int64(float64(done) / seconds))
	b.draw(b.T("sim.speed", "seconds", b.Fixed(seconds, 1), "games", perSecond))
	fmt.Fprint(b.out, "\n\n")
}
