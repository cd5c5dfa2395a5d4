package cli

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/terminal/screens"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

// playCommand is the flags of "war play", and what is learnt while it opens a game.
type playCommand struct {
	gameFlags
	plain, auto                bool
	fresh, two, invite         bool
	names                      []string
	server                     string
	bot                        bot.Bot
	players, people, computers int
	list                       bool
	resume, forget             int

	together bool // a pasted link puts a person in every seat
	warned   bool // a save could not be opened, and the full screen hides the warning
}

func newPlayCommand(p *i18n.Printer) *cobra.Command {
	var flags playCommand
	cmd := &cobra.Command{
		Use:   "play [LINK | CODE]",
		Short: "Play in the terminal",
		Long: `Play against computers, with up to four at one keyboard, or online.

Space flips, ? lists the keys, and Q quits. An unfinished game is kept, and the
next "war play" resumes it.`,
		Example: `  war play
  war play --new --rules pyanitsa
  war play --two --name Anna --name Boris
  war play --players 4 --people 2
  war play --rules treasure --bot hard
  war play --rules maths --rule score=product
  war play --plain --auto --seed war
  war play --invite --server https://war.example.org
  war play 'https://war.example.org/?game=ID'`,
		RunE: flags.run,
	}
	flags.register(command{p, cmd}, "classic")
	set := cmd.Flags()
	set.BoolVar(&flags.plain, "plain", false, "print a line a round, for screen readers (the default in a pipe)")
	set.BoolVar(&flags.auto, "auto", false, "play through without waiting for keys")
	set.BoolVar(&flags.fresh, "new", false, "deal a new game; an unfinished one is kept for later")
	set.BoolVar(&flags.two, "two", false, "two people at one keyboard")
	set.StringArrayVar(&flags.names, "name", nil, "your `NAME` online; with several people, once for each")
	set.IntVar(&flags.players, "players", 2,
		"a table for `N`, up to 4; computers or friends by link take the seats that are left")
	set.IntVar(&flags.people, "people", 1, "`N` people at this keyboard")
	set.IntVar(&flags.computers, "computers", 0, "with --invite, give `N` seats to computers")
	flags.addBot(&flags.bot, play.DefaultBot,
		"in a game with choices, the computer's `NAME`, from the weakest", bot.Ladder())
	set.BoolVar(&flags.list, "list", false, "list the unfinished games")
	set.IntVar(&flags.resume, "resume", 0, "go on with game `N` of the list")
	set.IntVar(&flags.forget, "forget", 0, "delete game `N` of the list")
	set.BoolVar(&flags.invite, "invite", false, "create an online game and print its link")
	flags.addServer(&flags.server, "the server's `URL`, for --invite or a CODE")
	cmd.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	return cmd
}

func (f *playCommand) run(cmd *cobra.Command, args []string) error {
	if f.list || cmd.Flags().Changed("forget") {
		return f.manageSaves(strings.Join(args, " "))
	}
	ctx, stop := f.untilInterrupted(syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()

	game, err := f.open(ctx, strings.Join(args, " "))
	switch {
	case err != nil && ctx.Err() != nil:
		return f.refuse("terminal.stopped-waiting")
	case err != nil:
		return err
	}
	if state := game.State(); state.Online != nil && state.Online.State == protocol.Invited {
		fmt.Fprintln(cmd.OutOrStdout(), state.Online.Link)
		f.say(f.T("terminal.invite.code", "code", state.Online.Code))
	}
	typing := term.IsTerminal(int(os.Stdin.Fd()))
	options := screens.Options{
		Printer: f.Printer, Auto: f.auto, Typing: typing,
		In: os.Stdin, Out: cmd.OutOrStdout(), Messages: cmd.ErrOrStderr(),
	}
	if f.warned {
		options.Notice = f.T("terminal.warned")
	}
	if f.plain || !typing || !writesToTerminal(options.Out) || os.Getenv("TERM") == "dumb" {
		err = screens.Plain(ctx, game, options)
	} else {
		err = screens.FullScreen(ctx, game, options)
		if state := game.State(); state.End != nil && state.End.Seed != "" {
			f.say(f.T("terminal.see-again", "command", replayCommandLine(state.Rules, state.End.Seed, state.End.Moves)))
		}
	}
	return errors.Join(err, f.close(game))
}

// close makes the last save, and says how things stand.
func (f *playCommand) close(game play.Game) error {
	state := game.State()
	if err := game.Save(); err != nil && state.End == nil {
		return f.refuse("terminal.cannot-save", "cause", err)
	}
	switch online := state.Online; {
	case online != nil && online.Err != nil:
		return f.explainOnline(online.Err)
	case online != nil && online.Done && state.End == nil:
	case state.End == nil, online != nil && !online.Done:
		f.say(f.T("terminal.kept"))
	case online != nil && errors.Is(online.Check, client.ErrUnfair):
		return f.explainOnline(online.Check)
	case online != nil && online.Check != nil:
		f.say(f.T("terminal.unchecked"))
	case online != nil && (online.Verdict == fairness.StandIn || online.Verdict == fairness.Replayed):
		f.say(f.T("verify." + string(online.Verdict)))
	}
	return nil
}

var shellSafe = regexp.MustCompile(`^[\pL\d_.:/=+-]+$`)

func replayCommandLine(rules war.Rules, seed string, moves []war.Move) string {
	if seed = story.Printable(seed); !shellSafe.MatchString(seed) {
		seed = "'" + strings.ReplaceAll(seed, "'", `'\''`) + "'"
	}
	line := "war replay --rules " + strings.ReplaceAll(rules.String(), " ", " --rule ") + " --seed " + seed
	if len(moves) > 0 {
		line += ` --moves "` + story.Printable(war.FormatMoves(moves)) + `"`
	}
	return line
}
