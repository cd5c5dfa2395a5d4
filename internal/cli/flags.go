package cli

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/sim"
)

// addChecked adds a flag whose value, and any default, goes to set as soon as it is read.
// The user sees set's error as it is. Shells offer the choices.
func (c command) addChecked(name, byDefault, usage string, choices []string, set func(text string) error) {
	c.cmd.Flags().Func(name, usage, set)
	c.cmd.Flag(name).DefValue = byDefault
	complete(c.cmd, name, oneOf(choices...))
	if byDefault != "" {
		cobra.CheckErr(set(byDefault))
	}
}

// addChoice adds a flag that takes one of the choices, in any case.
func (c command) addChoice(value *string, name, byDefault, usage string, choices []string) {
	c.addChecked(name, byDefault, usage, choices, func(text string) error {
		if *value = folded(text); !slices.Contains(choices, *value) {
			return c.refuseChoice(c.T("cli.bad-flag-value", "flag", "--"+name, "text", text), *value, choices)
		}
		return nil
	})
}

func folded(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

func (c command) addServer(server *string, usage string) {
	c.addChecked("server", "http://127.0.0.1:8080", usage, nil, func(text string) error {
		if address, err := url.Parse(text); err != nil || !client.IsWebAddress(address) {
			return c.refuse("cli.bad-server", "text", text)
		}
		*server = text
		return nil
	})
}

// addEffort adds the flags that say how many games to play, and on how many cores. Without --workers, that is 0.
func (c command) addEffort(games *int64, byDefault string, workers *int) {
	c.addChecked("games", byDefault, "play `N` games: 5000, 50k, 1M, 1e6 or 1_000_000", nil, func(text string) error {
		var ok bool
		if *games, ok = parseCount(text, sim.MaxGames); !ok {
			return c.refuse("sim.bad-games", "text", text, "max", c.Whole(sim.MaxGames))
		}
		return nil
	})
	c.addChecked("workers", "", "use `N` cores (default: all)", nil, func(text string) (err error) {
		if *workers, err = strconv.Atoi(text); err != nil || *workers < 1 || *workers > sim.MaxWorkers {
			return c.refuse("sim.bad-workers", "text", text, "max", sim.MaxWorkers)
		}
		return nil
	})
}

// warnOfRepeats names each flag whose first value was dropped, but not the value, which may hold a password.
func (c command) warnOfRepeats(args []string) {
	values := map[*pflag.Flag][]string{}
	_ = c.cmd.Flags().ParseAll(args, func(flag *pflag.Flag, value string) error { // cobra has accepted them
		values[flag] = append(values[flag], value)
		return nil
	})
	c.cmd.Flags().Visit(func(flag *pflag.Flag) {
		if _, isList := flag.Value.(pflag.SliceValue); !isList && len(slices.Compact(values[flag])) > 1 {
			c.warn(c.T("cli.repeated-flag", "flag", "--"+flag.Name))
		}
	})
}
