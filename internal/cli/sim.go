package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/report"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
	"cardsofwar.example/war.git/sim"
)

type simFlags struct {
	gameFlags
	games, workers, hands, path string
	csv, plot                   string
	json                        bool
}

func newSimCommand() *cobra.Command {
	var flags simFlags
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Play many games and summarise them",
		Long: `Play many games and say who wins, how long it takes and how much the aces decide.

Ctrl-C stops early and prints the result so far.`,
		Example: `  war sim
  war sim --games 10M --rules pyanitsa --plot pyanitsa.png
  war sim --rule down=1 --seed 1 --json
  war sim --hands aces.txt --rules traditional`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              flags.run,
	}
	flags.register(cmd)
	addDealFlags(cmd)
	addBotsFlag(cmd)
	cmd.Flags().StringVar(&flags.games, "games", "1M", "play `N` games: 5000, 50k, 1M, 1e6 or 1_000_000")
	cmd.Flags().StringVar(&flags.workers, "workers", "", "use `N` cores (default: all)")
	cmd.Flags().StringVar(&flags.hands, "hands", "", "start with the cards in a deal `FILE`, each hand shuffled anew for every game")
	cmd.Flags().StringVar(&flags.path, "path", "", "play with the code of this `NAME`: avx512, avx2, portable or engine (default: the fastest)")
	cmd.Flags().BoolVar(&flags.json, "json", false, "print JSON instead of tables")
	cmd.Flags().StringVar(&flags.csv, "csv", "", "write how many games had each length to a `FILE`; - is standard output")
	cmd.Flags().StringVar(&flags.plot, "plot", "", "draw the lengths and the wins by aces in a .png or .svg `FILE`")
	complete(cmd, "games", cobra.NoFileCompletions)
	complete(cmd, "workers", cobra.NoFileCompletions)
	complete(cmd, "path", cobra.FixedCompletions(sim.Config{Rules: war.Classic()}.Paths(), cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (f *simFlags) run(cmd *cobra.Command, _ []string) error {
	p, err := printerFor(cmd)
	if err != nil {
		return err
	}
	config, names, err := f.config(cmd, p)
	if err != nil {
		return err
	}
	files, err := f.files(p)
	if err != nil {
		return err
	}

	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	progress := newSimProgress(cmd.ErrOrStderr(), p, config.Games, time.Now)
	config.Progress = progress.show
	summary, err := sim.Run(ctx, config)
	if err != nil {
		return err
	}
	progress.finish(summary.Games)

	result := report.New(p, config, names, summary)
	switch out := cmd.OutOrStdout(); {
	case f.json:
		err = result.WriteJSON(out)
	case f.csv == "-":
		err = result.WriteCSV(out)
	default:
		_, err = io.WriteString(out, result.Text())
	}
	if summary.Partial && (f.json || f.csv == "-") {
		fmt.Fprintln(cmd.ErrOrStderr(), result.PartialNote())
	}
	for _, file := range files {
		err = errors.Join(err, file.save(p, result))
	}
	return err
}

// config returns the games that the flags ask for, and the players' names.
func (f *simFlags) config(cmd *cobra.Command, p *i18n.Printer) (config sim.Config, names []string, err error) {
	if config.Rules, err = f.rules(); err != nil {
		return config, nil, err
	}
	const shortSeed = 12 // enough to differ from run to run, and easy to type again
	if config.Seed, err = f.seedOr(cmd, war.NewSeed()[:shortSeed]); err != nil {
		return config, nil, err
	}
	var ok bool
	if config.Games, ok = parseCount(f.games, sim.MaxGames); !ok {
		return config, nil, errors.New(p.T("sim.bad-games", "text", story.Printable(f.games), "max", report.NewNumbers(p).Whole(sim.MaxGames)))
	}
	if cmd.Flags().Changed("workers") {
		if config.Workers, err = strconv.Atoi(f.workers); err != nil || config.Workers < 1 || config.Workers > sim.MaxWorkers {
			return config, nil, errors.New(p.T("sim.bad-workers", "text", story.Printable(f.workers), "max", sim.MaxWorkers))
		}
	}
	bots, err := botsFor(cmd, p, config.Rules.Hand != 0)
	if err != nil {
		return config, nil, err
	}
	names = make([]string, config.Rules.Seats())
	if cmd.Flags().Changed("hands") {
		deal, err := readDeal(cmd, f.hands, config.Rules)
		if err != nil {
			return config, nil, err
		}
		config.Hands, names = deal.Hands, deal.Names
	}
	for seat, player := range bots {
		config.Bots, names[seat] = append(config.Bots, player.Choose), cmp.Or(names[seat], p.T("player.numbered", "n", seat+1))+" ("+player.Name()+")"
	}
	if config.Path = f.path; f.path != "" && !slices.Contains(config.Paths(), f.path) {
		return config, nil, refuseChoice(p, p.T("sim.bad-path", "text", story.Printable(f.path)), "", config.Paths())
	}
	return config, names, nil
}
