package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/story"
)

func (f *playCommand) listSaves() (play.Saves, []play.Saved) {
	var saves play.Saves
	if folder, err := dataFolder(); err == nil {
		saves = play.Saves(filepath.Join(folder, "terminal"))
	}
	saved, unreadable := saves.List()
	for _, file := range unreadable {
		key := "terminal.save.unreadable"
		if errors.Is(file.Err, play.ErrDamaged) {
			key = "terminal.save.damaged"
		} else if errors.Is(file.Err, play.ErrNewer) {
			key = "terminal.save.newer"
		}
		f.warn(f.T(key, "path", file.Path, "cause", file.Err))
		f.warned = true
	}
	return saves, saved
}

// manageSaves does --list and --forget.
func (f *playCommand) manageSaves(pasted string) error {
	if err := f.checkCombination(pasted); err != nil {
		return err
	}
	_, saved := f.listSaves()
	if !f.list {
		chosen, err := f.savedNumbered(saved, f.forget)
		if err == nil {
			err = chosen.Forget()
		}
		if err == nil {
			f.say(f.T("terminal.list.forgotten", "game", f.describeSave(chosen)))
		}
		return err
	}
	for i, game := range saved {
		fmt.Fprintf(f.cmd.OutOrStdout(), "%d. %s\n", i+1, f.describeSave(game))
	}
	if len(saved) == 0 {
		f.say(f.T("terminal.list.none"))
	} else {
		f.say(f.T("terminal.list.how"))
	}
	return nil
}

func (c command) savedNumbered(saved []play.Saved, n int) (play.Saved, error) {
	if n < 1 || n > len(saved) {
		return play.Saved{}, c.refuse("terminal.list.unknown", "n", n)
	}
	return saved[n-1], nil
}

func (c command) describeSave(saved play.Saved) string {
	rules := story.New(c.Printer, saved.Setup().Rules, nil, 0).RulesInWords()
	parts := []string{saved.Time.Local().Format("2006-01-02 15:04"), rules, c.T("count.rounds", "n", saved.Round)}
	if saved.Online != nil {
		parts = append(parts, c.T("terminal.list.online", "server", saved.Online.Server))
	} else if len(saved.Names) > 0 {
		parts = append(parts, strings.Join(saved.Names, ", "))
	}
	return story.Printable(strings.Join(parts, " · "))
}
