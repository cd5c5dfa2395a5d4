package cli

import (
	"cmp"
	"errors"
	"runtime"

	"github.com/spf13/cobra"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/bot/arena"
	"cardsofwar.example/war.git/internal/report"
	"cardsofwar.example/war.git/internal/words/i18n"
)

type arenaCommand struct {
	gameFlags
	games   int64
	workers int
	server  string
	json    bool
}

func newArenaCommand(p *i18n.Printer) *cobra.Command {
	var flags arenaCommand
	cmd := &cobra.Command{
		Use:   "arena PATH",
		Short: "Measure your own bot against each computer player",
		Long: `Play the program at PATH against each computer player, from both seats, and print
its scores and links that replay its losses.

For each move the program reads a line of JSON, and writes one that names a card.
--games is the number against each opponent. Ctrl-C prints the result so far.`,
		Example: `  war arena examples/bot.py
  war arena ./mybot --games 1000 --json`,
		Args: cobra.ExactArgs(1),
		RunE: flags.run,
	}
	flags.register(command{p, cmd}, "treasure")
	flags.addEffort(&flags.games, "100", &flags.workers)
	flags.addServer(&flags.server, "the `URL` of the game's page, for links")
	cmd.Flags().BoolVar(&flags.json, "json", false, "print JSON instead of a table")
	return cmd
}

func (f *arenaCommand) run(cmd *cobra.Command, args []string) error {
	rules, err := f.rules()
	if err != nil {
		return err
	}
	if !bot.Knows(rules) {
		return f.refuse("moves.no-hands", "flag", "war arena")
	}
	config := arena.Config{Rules: rules, Seed: cmp.Or(f.seed, "arena"), Games: f.games}
	for range cmp.Or(f.workers, runtime.GOMAXPROCS(0)) {
		player, err := f.startProgram(args[0])
		if err != nil {
			return err
		}
		defer player.Close()
		config.Players = append(config.Players, player.Move)
	}
	ctx, stop := f.untilInterrupted()
	defer stop()
	progress := newProgressBar(cmd.ErrOrStderr(), f.Printer, config.Games*int64(len(bot.Ladder())))
	var done int64
	config.Progress = func(games int64) { done = games; progress.show(done) }
	matches, err := arena.Run(ctx, config)
	progress.finish(done)
	// Ctrl-C reaches the program too, and its stopping is then no fault.
	if failed, ok := errors.AsType[*arena.GameError](err); ok && ctx.Err() == nil {
		return f.explainProgram(failed.Err, failed.Seed)
	}
	result := report.NewArena(config, matches, func(game *war.Game) string { return replayLink(f.server, game) })
	if result.Partial {
		f.say(f.T("arena.partial"))
	}
	if f.json {
		return f.printJSON(result)
	}
	return f.print(result.Text(f.Printer))
}
