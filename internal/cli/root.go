// Package cli holds the commands and flags of the war program.
package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"cardsofwar.example/war.git/internal/i18n"
)

// Main runs the program and returns its exit status.
func Main() int {
	if err := newRootCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "war:", err)
		return 1
	}
	return 0
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "war",
		Short:         "The card game War: play it, replay it, simulate it",
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.PersistentFlags().String("lang", "", "language, en or ru (default: from the locale)")
	addServe(root)
	return root
}

// printerFor returns the catalogue in the language of --lang, or else of the locale.
func printerFor(cmd *cobra.Command) (*i18n.Printer, error) {
	if lang := cmd.Flag("lang").Value.String(); lang != "" {
		return i18n.For(lang)
	}
	return i18n.For(i18n.LocaleLanguage(os.Getenv))
}
