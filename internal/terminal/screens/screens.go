// Package screens shows a game in a terminal: on the full screen, or as plain lines.
package screens

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	tea "charm.land/bubbletea/v2"

	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

// Options are the same for both ways of showing a game.
type Options struct {
	Printer  *i18n.Printer
	Auto     bool   // flip without waiting for a key
	Typing   bool   // In is a person's keyboard
	Notice   string // shown on the full screen until the first key
	In       io.Reader
	Out      io.Writer
	Messages io.Writer // for all that is said besides the rounds and the result
}

// shownGame is a game with its latest state, and the words for that. Both ways of showing a game are built on it.
type shownGame struct {
	story.Teller
	game  play.Game
	state play.State
}

func (g *shownGame) readState() {
	g.state = g.game.State()
	g.Teller = g.state.Teller(g.Printer)
}

// printEnding writes the lines that follow a finished game.
func (g *shownGame) printEnding(options Options) error {
	if report := g.report(); report != "" {
		fmt.Fprintln(options.Messages, report)
	}
	_, err := fmt.Fprintln(options.Out, g.ending())
	return err
}

// FullScreen shows the game until the person quits or ctx ends, and then gives the terminal back with
// only the result added. It saves after every round; the caller makes the last save, and reports if that fails.
func FullScreen(ctx context.Context, game play.Game, options Options) error {
	m := newModel(game, options.Printer)
	m.auto, m.notice = options.Auto, options.Notice
	m.mono = os.Getenv("NO_COLOR") != "" // Bubble Tea only honours values such as 1 and true
	program := tea.NewProgram(m, tea.WithInput(options.In), tea.WithOutput(options.Out), tea.WithoutSignalHandler())
	defer context.AfterFunc(ctx, func() { program.Send(tea.QuitMsg{}) })()
	_, err := program.Run()
	if m.readState(); m.state.End != nil {
		err = errors.Join(err, m.printEnding(options))
	}
	if ctx.Err() != nil {
		return nil // after a hang-up there is no terminal left to write to
	}
	return err
}
