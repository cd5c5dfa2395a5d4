package cli

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/pflag"

	"cardsofwar.example/war.git/internal/testkit"
)

const hostile = "\x1b[2J\u009b\a\u202ex"

// Each command gets the text as an argument, as the name of a file that exists, and as each flag's value.
func TestNoCommandPrintsAUsersControlCharacters(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a file's name cannot hold control characters")
	}
	t.Parallel()
	home := t.TempDir()
	testkit.Must(t, os.WriteFile(filepath.Join(home, hostile+".txt"), []byte("AS 2C\nAS 3C"), 0o600))
	database := testkit.OrPanic(os.ReadFile("../online/store/testdata/sqlite-v1.backup.db"))
	testkit.Must(t, os.WriteFile(filepath.Join(home, hostile+".old"), database, 0o600))
	runs := [][]string{
		{hostile}, {"help", hostile}, {"--" + hostile}, {"-" + hostile}, {"completion", hostile},
		{"play", "--auto", "--two", "--name", hostile},
		{"restore", hostile + ".old", "--db", hostile + ".db"}, {"backup", hostile + ".copy", "--db", hostile + ".db"},
		{"sim", "--games", "9", "--hands", hostile + ".txt", "--csv", hostile + ".csv"},
	}
	needs := map[string][]string{
		"replay": {"--seed", "1"}, "hint": {"--seed", "1"}, "play": {"--auto", "--rule", "limit=1"},
		"sim": {"--games", "9"}, "find": {"shortest", "--games", "9"},
	}
	root, _ := newRootCommand(nil)
	for _, cmd := range root.Commands() {
		runs = append(runs, []string{cmd.Name(), hostile}, []string{cmd.Name(), hostile + ".txt"})
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if rest, ends := needs[cmd.Name()]; ends && flag.Value.Type() != "bool" {
				runs = append(runs, slices.Concat([]string{cmd.Name()}, rest,
					[]string{"--" + flag.Name + "=" + hostile}))
			}
		})
	}
	for _, args := range runs {
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		cmd := exec.CommandContext(ctx, "war", args...)
		cmd.Dir, cmd.Env = home, isolatedEnvironment(home)
		output, _ := cmd.CombinedOutput() // most of them fail
		if stop(); len(output) == 0 || strings.ContainsAny(string(output), "\x1b\u009b\a\u202e") {
			t.Errorf("war %q printed %q", args, output)
		}
	}
}
