package screens

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/story"
)

// plain shows a game as a line a round, and reads a command a line.
type plain struct {
	Options
	shownGame
	dialogue  dialogue
	commands  <-chan string
	commanded bool // at least one line has been read
	flipping  bool
	resigning bool
	skip      skip
	last      string // the last round's line
	situation string // as it was last said
	task      string // as it was last said
}

// Plain shows the game as lines without escape codes, for screen readers and
// pipes, until it ends, the person quits or ctx ends. The caller makes the last save.
func Plain(ctx context.Context, game play.Game, options Options) error {
	p := &plain{Options: options, commanded: options.Typing}
	p.shownGame = shownGame{game: game, Teller: story.Teller{Printer: options.Printer}}
	p.readState()
	p.beginRound()
	if options.Auto {
		p.skip = toEnd
	} else {
		ctx, stopReading := context.WithCancel(ctx)
		defer stopReading()
		p.commands = readLines(ctx, options.In)
	}
	if options.Typing && !options.Auto {
		p.message(p.dialogue.help())
	}
	if p.state.Played == 0 {
		p.message(p.leftOut())
	}
	for ; ctx.Err() == nil; p.readState() {
		if p.state.End != nil {
			return p.finish(ctx)
		}
		switch {
		case p.skip != noSkip:
			play.Autoplay(game)
		case p.flipping, p.state.ComputerToChoose():
			game.Advance()
		}
		if round, ok := p.roundToTell(); ok {
			if err := p.tell(round); err != nil {
				return err
			}
		} else if !p.wait(ctx) {
			break
		}
	}
	return nil
}

func (p *plain) beginRound() {
	p.dialogue, p.flipping, p.task = kinds[p.state.Rules.Kind().Name].newDialogue(p), false, ""
}

func (p *plain) roundToTell() (war.Round, bool) {
	round, ok := p.game.Round()
	return round, ok && (p.skip != noSkip || !p.dialogue.hasQuestions(round))
}

func (p *plain) tell(round war.Round) error {
	p.last = p.Round(round)
	p.beginRound()
	if _, err := fmt.Fprintln(p.Out, p.last); err != nil {
		return err
	}
	if p.game.Collect(); p.skip.stopsAt(round) {
		p.skip = noSkip
	}
	return nil
}

// finish tells the result, and stays until an online game has been checked.
func (p *plain) finish(ctx context.Context) error {
	err := p.printEnding(p.Options)
	for p.state.Online != nil && errors.Is(p.state.Online.Check, play.ErrChecking) && ctx.Err() == nil {
		p.sayIfNew(&p.situation, p.connection())
		select {
		case <-ctx.Done():
		case <-p.game.Changed():
			p.readState()
		}
	}
	return err
}

// wait waits for a command or another player. It returns false to stop playing.
func (p *plain) wait(ctx context.Context) bool {
	p.readState()
	if _, ready := p.roundToTell(); ready || p.state.ComputerToChoose() {
		return true
	}
	_ = p.game.Save() // the caller's last save reports a fault
	online := p.state.Online
	if p.state.End != nil || online != nil && online.Err != nil {
		return p.state.End != nil
	}
	p.sayIfNew(&p.situation, story.Join(p.rewind(), p.connection(), p.options()))
	if online != nil && online.Done && (online.State != protocol.Cancelled || !online.IsRematch()) {
		return false
	}
	task := ""
	if p.skip == noSkip && !p.resigning {
		task = p.dialogue.task()
	}
	p.sayIfNew(&p.task, task)
	commands := p.commands
	busy := p.flipping || p.resigning || p.skip != noSkip || !p.state.WaitsForFlip()
	if busy && task == "" && !p.Typing {
		commands = nil // piped commands wait for their turn
	}
	select {
	case <-ctx.Done():
	case <-p.game.Changed():
	case command, open := <-commands:
		if open {
			p.commanded = true
			return p.handleLine(strings.TrimSpace(command))
		}
		p.skip = toEnd
		return !p.commanded // with no input at all, as under cron, the game plays itself
	}
	return true
}

func (p *plain) options() string {
	if !p.Typing || p.Auto {
		return ""
	}
	return story.Join(p.optionLines()...)
}

func (p *plain) handleLine(typed string) bool {
	command := latinKeys(typed)
	if option, ok := p.optionFor(command); ok {
		p.game.Take(option)
		return true
	}
	p.task = "" // so that it is asked again
	if p.dialogue.handleLine(typed) {
		return true
	}
	switch command {
	case "":
		p.flipping = p.state.WaitsForFlip()
	case "a", "f":
		p.skip = toEnd
	case "s":
		p.message(p.score())
	case "r":
		p.message(cmp.Or(p.last, p.score()))
	case "g":
		if p.cannotResign() {
			p.message(p.T("terminal.nothing-to-resign"))
		} else {
			p.game.Resign()
			p.resigning = true
		}
	case "q":
		return false
	default:
		p.message(p.dialogue.help())
	}
	return true
}

func (p *plain) score() string {
	return story.Join(p.T("terminal.played", "n", p.state.Played), p.Score(p.state.Cards))
}

// sayIfNew writes a text unless it is the one said last, so that a lasting state is told once.
func (p *plain) sayIfNew(said *string, text string) {
	if text != *said {
		*said = text
		p.message(text)
	}
}

func (p *plain) message(text string) {
	if text != "" {
		fmt.Fprintln(p.Messages, text)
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
