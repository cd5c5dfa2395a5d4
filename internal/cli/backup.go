package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"cardsofwar.example/war.git/internal/online/store"
	"cardsofwar.example/war.git/internal/words/i18n"
)

func newBackupCommand(p *i18n.Printer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the server's online games to a file",
		Long: `Copy the server's SQLite database to FILE, even while people play. FILE appears
whole or not at all. It holds the secrets of unfinished games, so keep it private.`,
		Example: `  war backup games-backup.db
  sudo war backup --db /var/lib/war/games.db games-backup.db`,
	}
	force := cmd.Flags().Bool("force", false, "replace FILE if it exists")
	return command{p, cmd}.onDatabase(func(ctx context.Context, database, file string) (string, error) {
		games, err := store.Backup(ctx, database, file, *force)
		database, file = strconv.Quote(database), strconv.Quote(file)
		return p.T("backup.done", "n", int(games), "database", database, "file", file), err
	})
}

func newRestoreCommand(p *i18n.Printer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put the server's online games back from a backup",
		Long: `Replace the server's SQLite database with the backup in FILE. Stop the server
first. FILE is checked before anything changes, and what the database held is
kept in a file beside it.`,
		Example: `  war restore games-backup.db
  sudo war restore --db /var/lib/war/games.db games-backup.db`,
	}
	return command{p, cmd}.onDatabase(func(ctx context.Context, database, file string) (string, error) {
		done, err := store.Restore(ctx, database, file)
		before := p.T("backup.kept", "file", strconv.Quote(done.Kept))
		if done.Kept == "" {
			before = p.T("backup.nothing-before")
		}
		return p.T("backup.restored", "n", int(done.Games), "database", strconv.Quote(database)) + "\n" + before, err
	})
}

// databaseJob returns what to print if it succeeds.
type databaseJob func(ctx context.Context, database, file string) (report string, err error)

// onDatabase completes a command that works on FILE and on the database that
// "war serve" would use.
func (c command) onDatabase(job databaseJob) *cobra.Command {
	named := c.cmd.Flags().String("db", "",
		"the server's SQLite `FILE` (default: WAR_DB, or the one in your data folder)")
	c.cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 || args[0] == "" || args[0] == "-" || strings.Contains(args[0], "://") {
			return c.refuse("backup.one-file", "command", cmd.CommandPath())
		}
		if !cmd.Flags().Changed("db") {
			*named = strings.TrimSpace(os.Getenv("WAR_DB"))
		}
		database, err := databaseAt(*named)
		if err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		report, err := job(ctx, database, args[0])
		if err != nil {
			return c.refuse("backup.failed", "cause", c.explainBackupError(err, database))
		}
		return c.print(report + "\n")
	}
	return c.cmd
}

func (c command) explainBackupError(err error, database string) string {
	var file string
	if fault, found := errors.AsType[*store.FileError](err); found {
		file = fault.Path
	}
	if file == database && errors.Is(err, fs.ErrNotExist) {
		return c.T("backup.no-database", "file", strconv.Quote(file))
	}
	if damaged, found := errors.AsType[*store.DamagedGameError](err); found {
		return c.T("backup.damaged-game", "file", strconv.Quote(file), "game", strconv.Quote(damaged.ID))
	}
	for cause, key := range map[error]string{
		context.Canceled:  "backup.interrupted",
		fs.ErrExist:       "backup.exists",
		fs.ErrNotExist:    "backup.no-file",
		fs.ErrPermission:  "backup.forbidden",
		store.ErrDamaged:  "backup.damaged",
		store.ErrDiskFull: "backup.disk-full",
		store.ErrFolder:   "backup.folder",
		store.ErrInUse:    "backup.in-use",
		store.ErrNewer:    "backup.newer",
		store.ErrNoFolder: "backup.no-folder",
		store.ErrNotAFile: "backup.postgres",
		store.ErrNotOurs:  "backup.not-ours",
		store.ErrSameFile: "backup.same-file",
	} {
		if errors.Is(err, cause) {
			return c.T(key, "file", strconv.Quote(file))
		}
	}
	return err.Error()
}
