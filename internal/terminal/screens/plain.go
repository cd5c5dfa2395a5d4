package screens

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/story"
)

// plain shows a game as a line a round, and reads a command a line.
type plain struct {
	Options
	game      play.Game
	commands  <-chan string
	commanded bool // at least one line has been read
	flipping  bool
	skip      skip
	last      string // the last round's line
	situation string
}

// Plain shows the game as lines without escape codes, for screen readers and
// pipes, until it ends, the person quits or ctx ends. The caller makes the last save.
func Plain(ctx context.Context, game play.Game, options Options) error {
	p := &plain{Options: options, game: game, commanded: options.Typing}
	if options.Auto {
		p.skip = toEnd
	} else {
		ctx, stopReading := context.WithCancel(ctx)
		defer stopReading()
		p.commands = readLines(ctx, options.In)
	}
	if options.Typing && !options.Auto {
		p.aside(p.Printer.T("terminal.plain.help"))
	}
	for ctx.Err() == nil {
		state := game.State()
		teller := state.Teller(p.Printer)
		if state.End != nil {
			_, err := fmt.Fprintln(p.Out, teller.Ending(state.End.Result))
			return err
		}
		if p.flipping || p.skip != noSkip {
			game.Flip()
		}
		if round, ok := game.Round(); ok {
			p.last, p.flipping = teller.Round(round), false
			if _, err := fmt.Fprintln(p.Out, p.last); err != nil {
				return err
			}
			game.Collect()
			if p.skip.stopsAt(round) {
				p.skip = noSkip
			}
		} else if !p.wait(ctx, state, teller) {
			break
		}
	}
	return nil
}

// wait waits for a command or the other player. It returns false to stop playing.
func (p *plain) wait(ctx context.Context, state play.State, teller story.Teller) bool {
	_ = p.game.Save() // the caller's last save reports a fault
	if state.Online != nil && state.Online.Err != nil {
		return false
	}
	if now := connection(state, teller); now != p.situation {
		p.situation = now
		p.aside(now)
	}
	commands := p.commands
	if p.flipping || p.skip != noSkip {
		commands = nil // piped commands wait for their round
	}
	select {
	case <-ctx.Done():
	case <-p.game.Changed():
	case command, open := <-commands:
		if open {
			p.commanded = true
			return p.obey(command, state, teller)
		}
		p.skip = toEnd
		return !p.commanded // with no input at all, as under cron, the game plays itself
	}
	return true
}

func (p *plain) obey(command string, state play.State, teller story.Teller) bool {
	switch command = latinKeys(strings.TrimSpace(command)); command {
	case "":
		p.flipping = true
	case "w":
		p.skip = toWar
	case "a", "f":
		p.skip = toEnd
	case "s":
		p.aside(story.Join(teller.T("terminal.played", "n", state.Played), teller.Score(state.Cards)))
	case "r":
		p.aside(p.last)
	case "g":
		p.game.Resign()
		p.flipping = true // no more commands are read while the server answers
	case "q":
		return false
	default:
		p.aside(teller.T("terminal.plain.help"))
	}
	return true
}

func (p *plain) aside(text string) {
	if text != "" {
		fmt.Fprintln(p.Asides, text)
	}
}

func readLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}
