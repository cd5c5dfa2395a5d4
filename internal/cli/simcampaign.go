package cli

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/campaign"
	"cardsofwar.example/war.git/internal/campaign/autoplay"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

// campaignRuns is the default of --games, as a run has hundreds of moves by bots.
const campaignRuns = 200

// addCampaign adds the flags that make "war sim" play whole campaigns.
func (f *simCommand) addCampaign() {
	f.cmd.Flags().BoolVar(&f.campaign, "campaign", false, "play whole campaigns, with one bot of --bots as the player")
	add := func(value *string, name, usage string, choices []string) {
		f.addChoice(value, name, choices[0], "with --campaign, "+usage+": "+strings.Join(choices, ", "), choices)
	}
	add(&f.picks, "picks", "`HOW` paths and rewards are chosen", autoplay.Picks())
	add(&f.level, "level", "the `LEVEL`", campaignLevels())
	add(&f.army, "army", "the starting `ARMY`", campaignArmies())
}

func campaignLevels() (levels []string) {
	for i := range campaign.Newest().Balance().Levels {
		levels = append(levels, strconv.Itoa(i+1))
	}
	return levels
}

func campaignArmies() (names []string) {
	for _, army := range campaign.Newest().Balance().Armies {
		names = append(names, army.Name)
	}
	return names
}

func (f *simCommand) runCampaigns(ctx context.Context, seed string) error {
	if flag, found := f.given("rules", "rule", "compare", "hands", "path", "csv", "plot"); found {
		return f.refuse("sim.campaign.foreign", "flag", flag)
	}
	player, known := bot.Named(folded(f.bots))
	if !known {
		return f.refuseChoice(f.T("sim.campaign.bad-value", "flag", "--bots", "text", f.bots), f.bots, bot.Names())
	}
	if !f.cmd.Flags().Changed("games") {
		f.games = campaignRuns
	}
	setup := campaign.Newest()
	setup.Level, _ = strconv.Atoi(f.level) // the flag has checked it
	setup.StartingArmy = f.army

	progress := newProgressBar(f.cmd.ErrOrStderr(), f.Printer, f.games)
	summary, err := autoplay.Run(ctx, autoplay.Config{
		Setup: setup, Bot: player, Picks: f.picks,
		Seed: seed, Games: f.games, Workers: f.workers, Progress: progress.show,
	})
	if err != nil {
		return err
	}
	if progress.finish(summary.Games); summary.Games < f.games {
		f.say(f.T("sim.partial", "done", summary.Games, "asked", f.games))
	}
	if f.json {
		return f.printJSON(summary)
	}
	return writeCampaigns(f.cmd.OutOrStdout(), f.Printer, summary)
}

func writeCampaigns(out io.Writer, p *i18n.Printer, s *autoplay.Summary) error {
	share := func(part, whole int64) string {
		return p.Fixed(100*float64(part)/float64(max(whole, 1)), 0) + "%"
	}
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, p.T("sim.campaign.origin",
		"rules", s.Rules, "bot", s.Bot, "picks", s.Picks, "seed", story.Printable(s.Seed)))
	fmt.Fprintln(table, p.T("sim.campaign.won",
		"won", p.Whole(s.Won), "games", p.Whole(s.Games), "share", share(s.Won, s.Games)))
	rounds := float64(s.Rounds) / float64(max(s.Battles, 1))
	fmt.Fprintln(table, p.T("sim.campaign.rounds", "mean", p.Fixed(rounds, 1)))
	fmt.Fprintln(table, "\n"+p.T("sim.campaign.builds"))
	for _, name := range slices.Sorted(maps.Keys(s.Builds)) {
		build := s.Builds[name]
		fmt.Fprintf(table, "%s\t%s\t%s\n", name, p.Whole(build.Played), share(build.Won, build.Played))
	}
	fmt.Fprintln(table, "\n"+p.T("sim.campaign.rewards"))
	for _, name := range slices.Sorted(maps.Keys(s.Rewards)) {
		reward := s.Rewards[name]
		fmt.Fprintf(table, "%s\t%s\t%s\n", name, p.Whole(reward.Offered), share(reward.Taken, reward.Offered))
	}
	return table.Flush()
}
