package cli

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"regexp"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/dealfile"
)

// dealFlags are the flags of a game that may come from a deal file.
type dealFlags struct {
	gameFlags
	numbers, split string
}

func (f *dealFlags) register(c command, preset string) {
	f.gameFlags.register(c, preset)
	c.addChoice(&f.numbers, "numbers", "",
		"the `MEANING` of a deal file with a 0 or a 1: ace-is-1, or rising with strength",
		[]string{string(dealfile.AceIsOne), string(dealfile.Rising)})
	c.addChoice(&f.split, "split", "", "the `WAY` to deal a file that holds one list: alternate or halves",
		[]string{string(dealfile.Alternate), string(dealfile.Halves)})
}

// deal starts the game of a file, or else of the seed, and returns the players' names.
func (f *dealFlags) deal(args []string) (*war.Game, []string, error) {
	rules, err := f.rules()
	if err != nil {
		return nil, nil, err
	}
	seed := cmp.Or(f.seed, "0")
	if len(args) == 0 {
		game, err := war.New(rules, seed)
		return game, make([]string, rules.Seats()), err
	}
	deal, err := f.readDeal(args[0], rules)
	if err != nil {
		return nil, nil, err
	}
	game, err := war.NewFromHands(rules, seed, deal.Hands...)
	return game, deal.Names, err
}

// readDeal reads the deal file at path, or standard input for "-", and prints
// its warnings. Errors and warnings are in the user's language.
func (f *dealFlags) readDeal(path string, rules war.Rules) (dealfile.Deal, error) {
	input, source, err := f.openInput(path)
	if err != nil {
		return dealfile.Deal{}, err
	}
	defer input.Close()
	options := dealfile.Options{
		Numbers: dealfile.Numbers(f.numbers), Split: dealfile.Split(f.split), Seed: cmp.Or(f.seed, "0"),
	}
	deal, err := options.Read(input, rules)
	if problem, ok := errors.AsType[dealfile.Problem](err); ok {
		return deal, errors.New(f.describeProblem(source, problem, rules))
	}
	const mostWarnings = 5
	for i, warning := range deal.Warnings {
		if i == mostWarnings {
			f.say("war: " + f.T("deal.more", "n", len(deal.Warnings)-i))
			break
		}
		f.warn(f.describeProblem(source, warning, rules))
	}
	return deal, err
}

// openInput opens the file at path, or standard input for "-", and says what to call it in a message.
func (c command) openInput(path string) (input io.ReadCloser, name string, err error) {
	if path == "-" {
		return io.NopCloser(c.cmd.InOrStdin()), c.T("deal.stdin"), nil
	}
	input, err = os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = c.refuse("deal.missing", "file", path)
	}
	return input, path, err
}

var lowNumber = regexp.MustCompile(`^[01]\D?$`)

func (c command) describeProblem(source string, problem dealfile.Problem, rules war.Rules) string {
	cause := c.T("deal."+string(problem.Cause), "text", problem.Text, "deck", rules.Deck, "players", rules.Seats())
	if problem.Cause == dealfile.UnknownCard && lowNumber.MatchString(problem.Text) {
		cause += ". " + c.T("deal.numbers-hint")
	}
	if problem.Line == 0 {
		return source + ": " + cause
	}
	return c.T("deal.at", "file", source, "line", problem.Line, "cause", cause)
}
