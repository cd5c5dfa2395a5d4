package cli

import (
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"cardsofwar.example/war.git/internal/testkit"
	"cardsofwar.example/war.git/internal/words/i18n"
)

func everyCommand() []*cobra.Command {
	root, _ := newRootCommand(nil)
	commands := []*cobra.Command{root}
	for i := 0; i < len(commands); i++ {
		commands[i].InitDefaultHelpFlag()
		commands = append(commands, commands[i].Commands()...)
	}
	return commands
}

func TestEveryCommandAndFlagHasRussianHelp(t *testing.T) {
	words, unused := helpIn("ru"), helpIn("ru")
	cyrillic, englishOf := regexp.MustCompile(`\p{Cyrillic}`), map[string]string{}
	for _, cmd := range everyCommand() {
		need := func(part, english string) {
			key := strings.TrimSpace(cmd.CommandPath() + " " + part)
			if words[key] == "" && words[part] != "" {
				if first, seen := englishOf[part]; seen && first != english && part != "--help" {
					t.Errorf("%q needs its own entry in help.ru.json, as its English differs from other commands'", key)
				}
				key, englishOf[part] = part, english
			}
			if delete(unused, key); !cyrillic.MatchString(words[key]) {
				t.Errorf("help.ru.json lacks %q: %s", key, english)
			}
			if strings.Contains(english, "`") && !strings.Contains(words[key], "`") {
				t.Errorf("%q does not name its value", key)
			}
		}
		need("", cmd.Short)
		if cmd.Long != "" {
			need("long", cmd.Long)
		}
		if _, arguments, _ := strings.Cut(cmd.Use, " "); strings.ContainsAny(arguments, "[ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
			need("usage", arguments)
		}
		if strings.Contains(strings.ReplaceAll("\n"+cmd.Example, "\n  ", ""), "  ") {
			need("example", cmd.Example)
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { need("--"+flag.Name, flag.Usage) })
	}
	for key := range unused {
		t.Errorf("help.ru.json has %q, which nothing uses", key)
	}
}

func TestHelpFitsTheTerminal(t *testing.T) {
	// Commands to copy and addresses are never broken.
	unbroken := regexp.MustCompile(`^\s+(sudo |curl |source )?.*\bwar\b|^\t|https://`)
	for _, lang := range i18n.Languages {
		p := testkit.OrPanic(i18n.For(lang))
		for _, cmd := range everyCommand() {
			for _, width := range []int{40, 80} {
				for line := range strings.Lines(helpText(cmd, p, width)) {
					if ansi.StringWidth(line) > width && !unbroken.MatchString(line) ||
						strings.ContainsAny(line, "{`") && !strings.HasPrefix(line, "\t") {
						t.Errorf("%s in %s at %d: %s", cmd.CommandPath(), lang, width, line)
					}
				}
			}
		}
	}
}
