package cli

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/story"
)

// setup returns the game that the flags of "war play" describe. Its seed is empty unless one was given.
func (f *playCommand) setup(link string) (setup play.Setup, err error) {
	if err := f.checkCombination(link); err != nil {
		return setup, err
	}
	setup = play.Setup{People: f.people, Bot: f.bot.Name(), Seed: f.seed}
	if f.two {
		setup.People = 2
	}
	if rules, err := f.rules(); err == nil && f.together {
		setup.People = rules.Seats()
	}
	if len(f.names) > setup.People || len(f.names) == 1 && setup.People == 1 && link == "" && !f.invite {
		return setup, f.refuse("terminal.too-many-names")
	}
	for _, name := range f.names {
		setup.Names = append(setup.Names, story.PlayerName(name))
	}
	if link != "" {
		return setup, nil
	}
	if setup.Rules, err = f.seatedRules(setup.People); err != nil {
		return setup, err
	}
	if _, chosen := f.given("bot"); chosen && (!setup.Rules.Kind().HasChoices() || setup.People > 1) {
		return setup, f.refuse("terminal.flag.bot")
	}
	return setup, nil
}

// seatedRules returns the rules with seats for everyone. With several people, a game
// for three or four ends when the first is out, so that nobody has to watch most of it.
func (f *playCommand) seatedRules(people int) (war.Rules, error) {
	rules, err := f.rules()
	if err != nil {
		return rules, err
	}
	changesRule := func(key string) bool { return strings.Contains(strings.ToLower(strings.Join(f.changes, " ")), key) }
	seats, needed := rules.Seats(), people+f.computers
	if _, given := f.given("players"); given {
		seats = f.players
	} else if !changesRule("players") && !f.invite {
		seats = max(seats, people)
	}
	flag, _ := f.given("two", "people", "computers")
	switch {
	case f.invite && needed >= seats:
		return rules, f.refuse("terminal.flag.no-friend", "flag", flag)
	case needed > seats:
		return rules, f.refuse("terminal.flag.seats", "seats", seats)
	}
	changes := []string{"players=" + strconv.Itoa(seats)}
	if seats > 2 && (people > 1 && !f.together || f.invite) && !changesRule("until") {
		changes = append(changes, "until=first-out")
	}
	// Whoever leads first is at a loss, so a fresh game tosses for it. A seed's game stays as it always was.
	if rules.Hand > 0 && f.seed == "" && !changesRule("lead") {
		changes = append(changes, "lead=toss")
	}
	return f.changeRules(rules, changes...)
}

// checkCombination refuses a flag that would otherwise be ignored, and a count that cannot be.
func (f *playCommand) checkCombination(link string) error {
	key, unused := "terminal.flag.local", []string{"server", "computers"}
	describing := []string{"rules", "rule", "seed", "players", "bot", "new", "invite", "computers"}
	chooser, choosesSave := f.given("list", "forget", "resume")
	switch {
	case choosesSave && link != "":
		return f.refuse("terminal.flag.join", "flag", chooser)
	case choosesSave:
		key, unused = "terminal.flag.alone", append(describing, "server", "two", "people", "name", "forget", "resume")
		unused = slices.DeleteFunc(unused, func(name string) bool { return "--"+name == chooser })
	case link != "":
		key, unused = "terminal.flag.join", describing
	case f.invite:
		key, unused = "terminal.flag.invite", []string{"seed", "bot"}
	}
	if flag, found := f.given(unused...); found {
		return f.refuse(key, "flag", flag, "other", chooser)
	}
	if _, found := f.given("people"); found && f.two {
		return f.refuse("terminal.flag.alone", "flag", "--two", "other", "--people")
	}
	return cmp.Or(
		f.checkCount("--players", f.players, 2, war.MaxPlayers),
		f.checkCount("--people", f.people, 1, war.MaxPlayers),
		f.checkCount("--computers", f.computers, 0, war.MaxPlayers-2))
}

func (f *playCommand) checkCount(flag string, value, least, most int) error {
	if value < least || value > most {
		return f.refuse("terminal.flag.count", "flag", flag, "least", least, "most", most)
	}
	return nil
}
