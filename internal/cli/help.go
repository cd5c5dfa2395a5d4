package cli

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

// The English help stands beside each command and flag, and this is its translation.
// A key is a command's path, with "long", "usage", "example" or a flag after it.
// A flag alone stands for every command that has it and has no entry for it.
//
//go:embed help.ru.json
var russianHelp []byte

// translation is the help in one language. The empty one leaves it in English.
type translation map[string]string

func helpIn(lang string) translation {
	var words translation
	if lang == "ru" {
		cobra.CheckErr(json.Unmarshal(russianHelp, &words))
	}
	lists := strings.NewReplacer(
		"{presets}", strings.Join(war.Presets(), ", "), "{rules}", strings.Join(ruleKeys(), ", "),
		"{bots}", strings.Join(bot.Names(), ", "), "{ladder}", strings.Join(bot.Ladder(), ", "),
	)
	for key, text := range words {
		words[key] = lists.Replace(text)
	}
	return words
}

func (t translation) of(cmd *cobra.Command, part, english string) string {
	return cmp.Or(t[strings.TrimSpace(cmd.CommandPath()+" "+part)], t[part], english)
}

// printHelp replaces cobra's help, which is only English and never wraps.
func (c command) printHelp() {
	fmt.Fprint(c.cmd.OutOrStdout(), helpText(c.cmd, c.Printer, widthFor(c.cmd.OutOrStdout())))
}

// widthFor returns the columns to wrap at: those of COLUMNS, or else of the terminal, within what reads well.
func widthFor(out io.Writer) int {
	const narrowest, usual, widest = 30, 80, 100
	columns, _ := strconv.Atoi(os.Getenv("COLUMNS"))
	if columns <= 0 {
		columns = cmp.Or(columnsOf(out), usual)
	}
	return min(max(columns, narrowest), widest)
}

func helpText(cmd *cobra.Command, p *i18n.Printer, width int) string {
	words := helpIn(p.Lang())
	sections := []string{wrapProse(words.of(cmd, "long", cmp.Or(cmd.Long, words.of(cmd, "", cmd.Short))), width)}
	add := func(title, body string) {
		if body != "" {
			sections = append(sections, p.T("help."+title)+"\n"+body)
		}
	}

	var usages []string
	var commands [][2]string
	if cmd.Runnable() {
		usages = append(usages, "  "+story.Join(cmd.CommandPath(), argumentsOf(cmd, words), p.T("help.any-flags")))
	}
	for _, child := range cmd.Commands() {
		if child.IsAvailableCommand() || child.Name() == "help" {
			commands = append(commands, [2]string{child.Name(), words.of(child, "", child.Short)})
		}
	}
	if commands != nil {
		usages = append(usages, "  "+cmd.CommandPath()+" "+p.T("help.any-command"))
	}
	add("usage", strings.Join(usages, "\n"))
	add("examples", examples(words.of(cmd, "example", cmd.Example), width))
	add("commands", twoColumns(commands, width))
	add("flags", twoColumns(flagRows(cmd, p, words), width))
	if commands != nil {
		sections = append(sections, wrapProse(p.T("help.more", "command", cmd.CommandPath()), width))
	}
	return strings.Join(sections, "\n\n") + "\n"
}

func argumentsOf(cmd *cobra.Command, words translation) string {
	_, arguments, _ := strings.Cut(cmd.Use, " ")
	return words.of(cmd, "usage", arguments)
}

func flagRows(cmd *cobra.Command, p *i18n.Printer, words translation) (rows [][2]string) {
	describe := func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		translated := *flag
		translated.Usage = words.of(cmd, "--"+flag.Name, flag.Usage)
		value, usage := pflag.UnquoteUsage(&translated)
		name := strings.TrimSpace("--" + flag.Name + " " + value)
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		if !slices.Contains([]string{"", "0", "false", "[]"}, flag.DefValue) {
			usage += " " + p.T("help.default", "value", flag.DefValue)
		}
		rows = append(rows, [2]string{name, usage})
	}
	cmd.LocalFlags().VisitAll(describe)
	cmd.InheritedFlags().VisitAll(describe)
	return rows
}
