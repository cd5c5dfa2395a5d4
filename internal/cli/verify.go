package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

func newVerifyCommand(p *i18n.Printer) *cobra.Command {
	return &cobra.Command{
		Use:   "verify FILE",
		Short: "Check that an online game was dealt fairly",
		Long: `Check a finished online game's record against its pledges.

The server and every player each pledge a secret before the deal, and the secrets
make the seed. This checks every secret against its pledge, replays the game from
the seed, and checks that each chosen move was legal.
"-" is standard input.`,
		Example: `  war verify record.json
  curl -s https://war.example.org/api/games/ID/record | war verify -`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return command{p, cmd}.verify(args[0]) },
	}
}

func (c command) verify(path string) error {
	input, source, err := c.openInput(path)
	if err != nil {
		return err
	}
	defer input.Close()
	record, err := c.readRecord(input)
	if err != nil {
		return fmt.Errorf("%s: %w", source, err)
	}
	verdict, err := record.Check(fairness.Seen{})
	if flaw, isFlawed := errors.AsType[*fairness.Flaw](err); isFlawed {
		cause := c.T("verify.flaw."+string(flaw.Kind), "owner", c.pledgeOwner(flaw.Number), "move", flaw.Number)
		return fmt.Errorf("%s: %s", source, c.T("verify.failed", "cause", cause))
	}
	fmt.Fprintln(c.cmd.OutOrStdout(), c.T("verify."+string(verdict)))
	if verdict != fairness.Undealt {
		c.describeRecord(c.cmd.OutOrStdout(), record)
	}
	return nil
}

func (c command) pledgeOwner(seat int) string {
	if seat == 0 {
		return c.T("verify.server")
	}
	return c.T("player.numbered", "n", seat)
}

func (c command) describeRecord(out io.Writer, record protocol.Record) {
	rules, _ := war.ParseRules(record.Rules) // the record has been verified
	names := make([]string, rules.Seats())
	copy(names, record.Names)
	for _, seat := range record.Computers {
		names[seat-1] = c.T("verify.computer", "n", seat)
	}
	teller := story.New(c.Printer, rules, names, 0)
	if len(record.History) > 0 {
		fmt.Fprintln(out, c.T("verify.moves", "n", len(record.History)))
	}
	for seat := range names {
		names[seat] = teller.Name(seat + 1)
	}
	last := len(names) - 1
	first, second := strings.Join(names[:last], ", "), names[last]
	fmt.Fprintf(out, "\n%s\n", c.T("verify.game", "first", first, "second", second, "rules", teller.Rules()))
	for _, seat := range record.Dropped {
		fmt.Fprintln(out, c.T("verify.dropped", "name", names[seat-1]))
	}
	for _, seat := range record.Left {
		fmt.Fprintln(out, c.T("verify.left", "name", names[seat-1]))
	}
	fmt.Fprintf(out, "%s\n\n", teller.Ending(record.Result))
	fmt.Fprintln(out, c.T("verify.fingerprint", "hash", fairness.Fingerprint(record.Rules, record.Pledges)))
	fmt.Fprintln(out, c.T("verify.pledges"))
	for seat, pledge := range record.Pledges {
		fmt.Fprintf(out, "  %s  %s\n", pledge, c.pledgeOwner(seat))
	}
}
