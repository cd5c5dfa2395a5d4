package cli

import (
	"cmp"
	"slices"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/dealfile"
	"cardsofwar.example/war.git/internal/report"
	"cardsofwar.example/war.git/internal/words/story"
	"cardsofwar.example/war.git/sim"
)

// gamesWithBots is the default with --bots, as the strong ones take seconds a game.
const gamesWithBots = 1000

// plan returns a report for each set of rules, with the games to be played and no summary yet.
// A program that fails to move calls stop.
func (f *simCommand) plan(
	sets []war.Rules, seed string, bots seatPlayers, stop func(error),
) (reports report.Comparison, err error) {
	var deal dealfile.Deal
	if f.cmd.Flags().Changed("hands") {
		if deal, err = f.readDeal(f.hands, sets[0]); err != nil {
			return nil, err
		}
	}
	if bots != nil && !f.cmd.Flags().Changed("games") {
		f.games = gamesWithBots
	}
	for _, rules := range sets {
		config := sim.Config{
			Rules: rules, Hands: deal.Hands, Seed: seed, Games: f.games, Workers: f.workers, Path: f.path,
		}
		names, botNames := make([]string, rules.Seats()), []string(nil)
		copy(names, deal.Names)
		for seat := 0; seat < len(bots) && rules.Hand != 0; seat++ {
			player := bots[seat]
			config.Bots, botNames = append(config.Bots, player.choose(stop)), append(botNames, player.name)
			names[seat] = cmp.Or(names[seat], f.T("player.numbered", "n", seat+1)) + " (" + player.name + ")"
			if player.program != nil {
				config.Workers = 1 // so that the program sees each game whole
			}
		}
		if _, err := war.NewFromHands(rules, "any", deal.Hands...); err != nil && deal.Hands != nil {
			return nil, f.refuse("compare.bad-hands", "rules", rules.String())
		}
		if paths := config.Paths(); f.path != "" && !slices.Contains(paths, f.path) {
			return nil, f.refuseChoice(f.T("sim.bad-path", "text", f.path), "", paths)
		}
		teller := story.New(f.Printer, rules, names, 0)
		reports = append(reports, report.Report{Teller: teller, Config: config, Bots: botNames})
	}
	return reports, nil
}

// choose is the player as the simulator takes one.
func (s seatPlayer) choose(stop func(error)) func(war.View) war.Card {
	if s.program == nil {
		return s.bot.Choose
	}
	var failure error
	return func(view war.View) war.Card {
		var move war.Move
		if failure == nil {
			if move, failure = s.program.Move(view); failure != nil {
				stop(failure)
			}
		}
		card, _ := war.ParseCard(string(move)) // with no card, Medium finishes a game that is never reported
		return card
	}
}

// ruleSets reads --compare, where changes follow their preset and --rule changes
// them all; or else --rules.
func (f *simCommand) ruleSets() (sets []war.Rules, err error) {
	if f.compare == nil {
		rules, err := f.rules()
		return []war.Rules{rules}, err
	}
	if f.cmd.Flags().Changed("rules") {
		return nil, f.refuse("compare.with-rules")
	}
	var named [][]string
	for _, word := range listed(strings.Join(f.compare, ",")) {
		if !strings.Contains(word, "=") || named == nil {
			named = append(named, nil)
		}
		named[len(named)-1] = append(named[len(named)-1], word)
	}
	if len(named) == 0 || len(named) > report.MostCompared {
		return nil, f.refuse("compare.how-many", "max", report.MostCompared)
	}
	for _, words := range named {
		rules, err := f.rulesOf(words[0], slices.Concat(f.changes, words[1:])...)
		if err != nil {
			return nil, err
		}
		sets = append(sets, rules)
	}
	return sets, nil
}
