package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	war "cardsofwar.example/war.git"
)

// gameFlags are the flags that say which game to play.
type gameFlags struct {
	preset  string
	changes []string
	seed    string
}

func (f *gameFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.preset, "rules", "classic", "a `PRESET`: "+strings.Join(war.Presets(), ", "))
	cmd.Flags().StringArrayVar(&f.changes, "rule", nil, "change one house rule, as `KEY=VALUE`; may be repeated")
	cmd.Flags().StringVar(&f.seed, "seed", "", "any `TEXT`; the same seed and rules give the same result")
}

func (f *gameFlags) rules() (war.Rules, error) {
	rules, err := war.Preset(f.preset)
	if err != nil {
		return rules, err
	}
	for _, change := range f.changes {
		key, value, ok := strings.Cut(change, "=")
		if !ok {
			return rules, fmt.Errorf("--rule takes KEY=VALUE, such as down=1, not %q", change)
		}
		if rules, err = rules.With(key, value); err != nil {
			return rules, err
		}
	}
	return rules, nil
}

// seedOr returns --seed, or fallback if the flag was not given.
func (f *gameFlags) seedOr(cmd *cobra.Command, fallback string) (string, error) {
	if !cmd.Flags().Changed("seed") {
		return fallback, nil
	}
	return f.seed, war.ValidateSeed(f.seed)
}
