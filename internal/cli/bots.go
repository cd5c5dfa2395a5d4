package cli

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/bot/program"
	"cardsofwar.example/war.git/internal/words/story"
)

const programPrefix = "exec:"

func (c command) addBots(bots *string) {
	c.cmd.Flags().StringVar(bots, "bots", "medium",
		"in a game with choices, who plays each seat, as `A,B`: "+strings.Join(bot.Names(), ", ")+", or exec:PATH")
	complete(c.cmd, "bots", completeList(bot.Names()))
}

// addBot adds --bot, which takes any bot's name and offers some of them.
func (c command) addBot(player *bot.Bot, byDefault, usage string, offered []string) {
	c.addChecked("bot", byDefault, usage+": "+strings.Join(offered, ", "), offered, func(name string) (err error) {
		*player, err = c.botNamed(name, offered)
		return err
	})
}

func (c command) botNamed(name string, offered []string) (bot.Bot, error) {
	player, known := bot.Named(folded(name))
	if !known {
		return player, c.refuseChoice(c.T("moves.unknown-bot", "text", name), name, offered)
	}
	return player, nil
}

// seatPlayer is one of --bots: a bot of ours, or else a running program.
type seatPlayer struct {
	name    string
	bot     bot.Bot
	program *program.Program
}

func (s seatPlayer) move(view war.View) (war.Move, error) {
	if s.program != nil {
		return s.program.Move(view)
	}
	return s.bot.Move(view), nil
}

// seatPlayers has one for each seat, or none if --bots was not given.
type seatPlayers []seatPlayer

func (players seatPlayers) close() {
	for _, player := range players {
		if player.program != nil {
			player.program.Close()
		}
	}
}

// botNames splits --bots. A program's path keeps its spaces and its capitals.
func botNames(text string) (names []string) {
	for part := range strings.SplitSeq(text, ",") {
		if part = strings.TrimSpace(part); strings.HasPrefix(part, programPrefix) {
			names = append(names, part)
		} else {
			names = append(names, listed(strings.ToLower(part))...)
		}
	}
	return names
}

// botsFor reads --bots, where a single name takes both seats. The caller closes them, after an error too.
func (c command) botsFor(text string, hasChoices bool) (players seatPlayers, err error) {
	if !c.cmd.Flags().Changed("bots") {
		return nil, nil
	}
	names := botNames(text)
	switch {
	case !hasChoices:
		return nil, c.refuse("moves.no-hands", "flag", "--bots")
	case len(names) == 1:
		names = append(names, names[0])
	case len(names) != 2:
		return nil, c.refuse("moves.two-bots", "text", text)
	}
	for _, name := range names {
		player := seatPlayer{name: story.Printable(name)}
		if path, isProgram := strings.CutPrefix(name, programPrefix); isProgram {
			player.program, err = c.startProgram(path)
		} else {
			player.bot, err = c.botNamed(name, bot.Names())
		}
		if err != nil {
			return players, err
		}
		players = append(players, player)
	}
	return players, nil
}

func (c command) startProgram(path string) (*program.Program, error) {
	started, err := program.Start(path, c.cmd.ErrOrStderr())
	if err == nil {
		return started, nil
	}
	key := "program.cannot-start"
	if _, missing := os.Stat(path); missing != nil {
		key = "program.missing"
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return nil, c.refuse(key, "path", path, "cause", err)
}

// explainProgram words a program's failure, and leaves any other error as it is.
func (c command) explainProgram(err error, seed string) error {
	failure, ok := errors.AsType[*program.Failure](err)
	if !ok {
		return err
	}
	const longestQuote = 200
	answer := []rune(failure.Answer)
	cause := c.T("program."+string(failure.Cause), "text", string(answer[:min(len(answer), longestQuote)]),
		"hand", war.FormatMoves(failure.Hand), "n", int(program.Patience.Seconds()))
	return c.refuse("program.failed", "path", failure.Path, "move", failure.Move, "seed", seed, "cause", cause)
}
