package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/report"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/sim"
)

type simCommand struct {
	dealFlags
	games             int64
	workers           int
	bots, hands, path string
	csv, plot         string
	compare           []string
	json              bool

	campaign           bool
	picks, level, army string
}

func newSimCommand(p *i18n.Printer) *cobra.Command {
	var flags simCommand
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Play many games and summarise them",
		Long: `Play many games and say who wins, how long it takes and how much the aces decide.

Ctrl-C stops early and prints the result so far.`,
		Example: `  war sim
  war sim --games 10M --rules pyanitsa --plot pyanitsa.png
  war sim --rule down=1 --seed 1 --json
  war sim --hands aces.txt --rules traditional
  war sim --compare classic,pyanitsa,kids --plot lengths.png
  war sim --rules treasure --bots expert,medium --games 200`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              flags.run,
	}
	flags.register(command{p, cmd}, "classic")
	flags.addBots(&flags.bots)
	flags.addEffort(&flags.games, "1M", &flags.workers)
	flags.addCampaign()
	cmd.Flags().StringArrayVar(&flags.compare, "compare", nil,
		"put several `PRESETS` in one table; changes follow their preset: classic,kids,down=0")
	cmd.Flags().StringVar(&flags.hands, "hands", "",
		"start with the cards in a deal `FILE`, each hand shuffled anew for every game")
	cmd.Flags().StringVar(&flags.path, "path", "",
		"play with the code of this `NAME`: avx512, avx2, portable or engine (default: the fastest)")
	cmd.Flags().BoolVar(&flags.json, "json", false, "print JSON instead of tables")
	cmd.Flags().StringVar(&flags.csv, "csv", "",
		"write how many games had each length to a `FILE`; - is standard output")
	cmd.Flags().StringVar(&flags.plot, "plot", "", "draw the lengths and the wins by aces in a .png or .svg `FILE`")
	complete(cmd, "compare", completeList(war.Presets()))
	complete(cmd, "path", oneOf(sim.Config{Rules: war.Classic()}.Paths()...))
	return cmd
}

func (f *simCommand) run(*cobra.Command, []string) error {
	const shortSeed = 12 // enough to differ from run to run, and easy to type again
	seed := cmp.Or(f.seed, war.NewSeed()[:shortSeed])
	interruptible, stop := f.untilInterrupted()
	defer stop()
	if f.campaign {
		return f.runCampaigns(interruptible, seed)
	}
	if flag, found := f.given("picks", "level", "army"); found {
		return f.refuse("sim.campaign.needed", "flag", flag)
	}
	sets, err := f.ruleSets()
	if err != nil {
		return err
	}
	bots, err := f.botsFor(f.bots, slices.ContainsFunc(sets, func(rules war.Rules) bool { return rules.Hand != 0 }))
	defer bots.close()
	if err != nil {
		return err
	}
	ctx, fail := context.WithCancelCause(interruptible)
	defer fail(nil)
	reports, err := f.plan(sets, seed, bots, fail)
	if err != nil {
		return err
	}
	if err := f.checkFiles(); err != nil {
		return err
	}
	err = f.simulate(ctx, reports)
	if ctx.Err() != nil && interruptible.Err() == nil {
		err = f.explainProgram(context.Cause(ctx), seed)
	}
	switch {
	case err != nil:
		return err
	case f.compare == nil:
		return f.write(reports[0])
	}
	return f.write(reports)
}

// simulate plays each report's games in turn, under one progress bar, and gives it its summary.
func (f *simCommand) simulate(ctx context.Context, reports report.Comparison) (err error) {
	progress := newProgressBar(f.cmd.ErrOrStderr(), f.Printer, int64(len(reports))*reports[0].Config.Games)
	var done int64
	for i, planned := range reports {
		planned.Config.Progress = func(games int64) { progress.show(done + games) }
		if reports[i].Summary, err = sim.Run(ctx, planned.Config); err != nil {
			return err
		}
		done += reports[i].Summary.Games
	}
	progress.finish(done)
	return nil
}
