package cli

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/find"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

type findCommand struct {
	gameFlags
	search find.Search
	server string
	json   bool
}

func newFindCommand(p *i18n.Printer) *cobra.Command {
	var flags findCommand
	cmd := &cobra.Command{
		Use:   "find " + strings.Join(goalNames(), "|"),
		Short: "Search for a remarkable deal",
		Long: `Play the seeds 1, 2, 3 and so on, and print the best with a link that replays it.

Ctrl-C stops early and prints the best so far.`,
		Example: `  war find shortest
  war find biggest-war --rules pyanitsa --games 1M
  war find draw --rules kids --seed anna --json`,
		ValidArgsFunction: oneOf(goalNames()...),
		RunE:              flags.run,
	}
	flags.register(command{p, cmd}, "classic")
	cmd.Flag("seed").Usage = "search the seeds `TEXT`-1, TEXT-2 and so on"
	flags.addEffort(&flags.search.Games, "100k", &flags.search.Workers)
	flags.addServer(&flags.server, "the `URL` of the game's page, for links")
	cmd.Flags().BoolVar(&flags.json, "json", false, "print JSON instead of words")
	return cmd
}

func goalNames() (names []string) {
	for _, goal := range find.Goals {
		names = append(names, goal.Name)
	}
	return names
}

func (f *findCommand) run(_ *cobra.Command, args []string) (err error) {
	search, goal := f.search, strings.ToLower(strings.Join(args, "-"))
	i := slices.Index(goalNames(), goal)
	if i < 0 {
		return f.refuseChoice(f.T("find.bad-goal"), goal, goalNames())
	}
	search.Goal = find.Goals[i]
	if search.Rules, err = f.rules(); err != nil {
		return err
	}
	if f.seed != "" {
		search.Prefix = f.seed + "-"
	}

	ctx, stop := f.untilInterrupted()
	defer stop()
	progress := newProgressBar(f.cmd.ErrOrStderr(), f.Printer, search.Games)
	search.Progress = progress.show
	found, err := search.Run(ctx)
	if errors.Is(err, war.ErrSeed) {
		return f.refuse("cli.bad-seed")
	} else if err != nil {
		return err
	}
	progress.finish(found.Searched)

	if found.Searched < search.Games {
		f.say(f.T("sim.partial", "done", f.Whole(found.Searched), "asked", f.Whole(search.Games)))
	}
	switch {
	case found.Game == nil:
		return f.refuse("find.none", "games", f.Games(found.Searched))
	case f.json:
		return f.printFoundJSON(found)
	}
	t := story.New(f.Printer, search.Rules, make([]string, search.Rules.Seats()), 0)
	lines := []string{
		f.T("find."+goal, "games", f.Games(found.Searched)),
		f.T("story.opening", "rules", t.Rules(), "seed", story.Printable(found.Game.Seed())),
	}
	if fought := found.BiggestWar; fought.Round != 0 {
		lines = append(lines, f.T("find.war", "round", fought.Round, "cards", f.T("count.cards", "n", fought.Cards)))
	}
	lines = append(lines, t.Ending(found.Game.Finish()), "", replayLink(f.server, found.Game))
	return f.print(strings.Join(lines, "\n") + "\n")
}

// replayLink writes the link as the page does.
func replayLink(server string, game *war.Game) string {
	page, _ := url.Parse(server) // --server has checked it
	query := url.Values{
		"seed": {game.Seed()}, "rules": {strings.ReplaceAll(game.Rules().String(), " ", ",")}, "view": {"replay"},
	}
	if moves := game.History(); moves != nil {
		query.Set("moves", strings.ReplaceAll(war.FormatMoves(moves), " ", "-"))
	}
	if page.Path == "" {
		page.Path = "/"
	}
	page.RawQuery, page.Fragment = query.Encode(), ""
	return page.String()
}

func (f *findCommand) printFoundJSON(found find.Found) error {
	type biggestWar struct {
		Round int `json:"round"`
		Cards int `json:"cards"`
		Ties  int `json:"ties"`
	}
	game, fought := found.Game, found.BiggestWar
	return f.printJSON(struct {
		Seed string `json:"seed"`
		war.Result
		BiggestWar biggestWar `json:"biggest_war,omitzero"`
		Rules      string     `json:"rules"`
		Link       string     `json:"link"`
		Games      int64      `json:"games"`
		Partial    bool       `json:"partial"`
	}{
		game.Seed(), game.Finish(), biggestWar{fought.Round, fought.Cards, fought.Ties}, game.Rules().String(),
		replayLink(f.server, game), found.Searched, found.Searched < f.search.Games,
	})
}
