package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/dealfile"
	"cardsofwar.example/war.git/internal/words/i18n"
)

// readDeal reads the deal file at path, or standard input for "-", and prints
// its warnings. Errors and warnings are in the user's language.
func readDeal(cmd *cobra.Command, path string, rules war.Rules) (dealfile.Deal, error) {
	p, err := printerFor(cmd)
	if err != nil {
		return dealfile.Deal{}, err
	}
	input, source := cmd.InOrStdin(), p.T("deal.stdin")
	if path != "-" {
		file, err := os.Open(path)
		if errors.Is(err, fs.ErrNotExist) {
			return dealfile.Deal{}, errors.New(p.T("deal.missing", "file", path))
		} else if err != nil {
			return dealfile.Deal{}, err
		}
		defer file.Close()
		input, source = file, path
	}
	deal, err := dealfile.Read(input, rules)
	if problem, ok := errors.AsType[dealfile.Problem](err); ok {
		return deal, errors.New(describeProblem(p, source, problem, rules))
	}
	const mostWarnings = 5
	for i, warning := range deal.Warnings {
		if i == mostWarnings {
			fmt.Fprintln(cmd.ErrOrStderr(), "war:", p.T("deal.more", "n", len(deal.Warnings)-i))
			break
		}
		warn(cmd, p, describeProblem(p, source, warning, rules))
	}
	return deal, err
}

func describeProblem(p *i18n.Printer, source string, problem dealfile.Problem, rules war.Rules) string {
	cause := p.T("deal."+string(problem.Cause), "text", problem.Text, "deck", rules.Deck)
	if problem.Line == 0 {
		return source + ": " + cause
	}
	return p.T("deal.at", "file", source, "line", problem.Line, "cause", cause)
}

func warn(cmd *cobra.Command, p *i18n.Printer, message string) {
	fmt.Fprintln(cmd.ErrOrStderr(), "war:", p.T("deal.warning", "message", message))
}
