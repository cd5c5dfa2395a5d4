package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

// command is what all commands share: their flags and streams, and the user's language.
type command struct {
	*i18n.Printer
	cmd *cobra.Command
}

// refuse returns a message of the catalogue as an error. Main makes it safe to print.
func (c command) refuse(key string, pairs ...any) error { return errors.New(c.T(key, pairs...)) }

// say writes a line to standard error.
func (c command) say(text string) { fmt.Fprintln(c.cmd.ErrOrStderr(), text) }

func (c command) warn(message string) {
	c.say("war: " + c.T("deal.warning", "message", story.Escaped(message)))
}

// print writes a result to standard output.
func (c command) print(text string) error {
	_, err := fmt.Fprint(c.cmd.OutOrStdout(), text)
	return err
}

func (c command) printJSON(value any) error {
	encoder := json.NewEncoder(c.cmd.OutOrStdout())
	encoder.SetEscapeHTML(false) // links have ampersands
	return encoder.Encode(value)
}

// given returns the first of these flags that is on the command line.
func (c command) given(flags ...string) (name string, found bool) {
	if i := slices.IndexFunc(flags, c.cmd.Flags().Changed); i >= 0 {
		return "--" + flags[i], true
	}
	return "", false
}

// untilInterrupted returns a context that a signal such as Ctrl-C ends. A second one ends the program at once.
func (c command) untilInterrupted(also ...os.Signal) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(c.cmd.Context(), append(also, os.Interrupt, syscall.SIGTERM)...)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
