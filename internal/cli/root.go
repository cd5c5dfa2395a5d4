// Package cli holds the commands and flags of the war program.
package cli

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

// Main runs the program and returns its exit status.
func Main() int {
	cobra.MousetrapHelpText = "" // on Windows, a double click should open the game
	root, p := newRootCommand(os.Args[1:])
	if cmd, err := root.ExecuteC(); err != nil {
		err = command{p, cmd}.explainUsageError(err)
		fmt.Fprintln(os.Stderr, "war:", story.Escaped(strings.TrimSpace(err.Error())))
		return 1
	}
	return 0
}

// newRootCommand returns the program, ready to run with these arguments, and their language.
func newRootCommand(args []string) (*cobra.Command, *i18n.Printer) {
	p, unknown := i18n.For(languageOf(args))
	if unknown != nil {
		p, _ = i18n.For(i18n.Languages[0]) // for help and completion
	}
	root := &cobra.Command{
		Use:   "war",
		Short: "The card game War: play it, replay it, simulate it",
		Long: `The card game War («Война», «Пьяница»).

With no command, war serves the web game and opens it in a browser.`,
		Example: `  war                       play in a browser
  war --lan                 play on a phone on the same Wi-Fi
  war play --rules quick    play in this terminal
  war replay --seed war     tell the story of one deal
  war sim --games 1000000   simulate a million games`,
		Version: programVersion(),
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			if cmd.DisableFlagParsing {
				return nil // a shell is completing arguments that are half typed
			}
			command{p, cmd}.warnOfRepeats(args)
			return unknown
		},
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.PersistentFlags().String("lang", "", "the `LANGUAGE`, en or ru (default: from the locale)")
	complete(root, "lang", oneOf(i18n.Languages...))
	root.SetArgs(args)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return command{p, cmd}.explainFlagError(err) })
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { command{p, cmd}.printHelp() })
	addServe(root, p)
	root.AddCommand(newPlayCommand(p), newReplayCommand(p), newHintCommand(p), newSimCommand(p), newFindCommand(p))
	root.AddCommand(newArenaCommand(p), newVerifyCommand(p), newExportCommand(p))
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	// Cobra must know these flags before it looks for the command, or it takes the next word for their value.
	root.InitDefaultHelpFlag()
	root.InitDefaultVersionFlag()
	return root, p
}

// languageOf returns the language of --lang, or else of the locale. It is
// read before the other flags, so that a mistake in them is told in that language.
func languageOf(args []string) string {
	var lang string
	for i, arg := range args {
		if value, found := strings.CutPrefix(arg, "--lang="); found {
			lang = value
		} else if i > 0 && args[i-1] == "--lang" {
			lang = arg
		}
	}
	lang, _, _ = strings.Cut(strings.ReplaceAll(strings.ToLower(lang), "-", "_"), "_") // ru_RU.UTF-8 will do
	return cmp.Or(lang, i18n.LocaleLanguage(localeVariable))
}
