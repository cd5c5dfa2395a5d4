package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

func newVerifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "verify FILE",
		Short: "Check that an online game was dealt fairly",
		Long: `Check a finished online game's record against its pledges.

The server and both players each pledge a secret before the deal, and the three
secrets make the seed. This checks every secret against its pledge, and replays
the game from the seed. "-" is standard input.`,
		Example: `  war verify record.json
  curl -s https://war.example.org/api/games/ID/record | war verify -`,
		Args: cobra.ExactArgs(1),
		RunE: runVerify,
	}
}

func runVerify(cmd *cobra.Command, args []string) error {
	p, err := printerFor(cmd)
	if err != nil {
		return err
	}
	input, source := cmd.InOrStdin(), p.T("deal.stdin")
	if args[0] != "-" {
		file, err := os.Open(args[0])
		if errors.Is(err, fs.ErrNotExist) {
			return errors.New(p.T("deal.missing", "file", args[0]))
		} else if err != nil {
			return err
		}
		defer file.Close()
		input, source = file, args[0]
	}
	record, err := readRecord(input, p)
	if err != nil {
		return fmt.Errorf("%s: %w", source, err)
	}
	if flaw, isFlawed := errors.AsType[*protocol.Flaw](record.Verify()); isFlawed {
		return fmt.Errorf("%s: %s", source, p.T("verify.failed", "cause", p.T("verify.flaw."+string(flaw.Kind), "owner", pledgeOwner(p, flaw.Seat))))
	}
	describeRecord(cmd.OutOrStdout(), p, record)
	return nil
}

func pledgeOwner(p *i18n.Printer, seat int) string {
	if seat == 0 {
		return p.T("verify.server")
	}
	return p.T("player.numbered", "n", seat)
}

func describeRecord(out io.Writer, p *i18n.Printer, record protocol.Record) {
	rules, _ := war.ParseRules(record.Rules) // the record has been verified
	names := make([]string, protocol.Seats)
	copy(names, record.Names)
	teller := story.New(p, rules, names, 0)
	if record.Seed == "" {
		fmt.Fprintln(out, p.T("verify.undealt"))
		return
	}
	fmt.Fprintf(out, "%s\n\n", p.T("verify.fair"))
	fmt.Fprintln(out, p.T("verify.game", "first", teller.Name(1), "second", teller.Name(2), "rules", teller.Rules()))
	fmt.Fprintf(out, "%s\n\n%s\n", teller.Ending(record.Result), p.T("verify.pledges"))
	for seat, pledge := range record.Pledges {
		fmt.Fprintf(out, "  %s  %s\n", pledge, pledgeOwner(p, seat))
	}
}
