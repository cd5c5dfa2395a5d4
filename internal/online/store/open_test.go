package store

import (
	"bytes"
	"context"
	"crypto/tls"
	"database/sql"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"cardsofwar.example/war.git/internal/online/store/pgtest"
	"cardsofwar.example/war.git/internal/testkit"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	testkit.Must(t, err)
	return content
}

func TestDatabasesThatAreNotOursToChangeAreRefused(t *testing.T) {
	for name, c := range map[string]struct {
		change string
		want   error
	}{
		"newer":   {`INSERT INTO war_migrations (version_id, is_applied) VALUES (999, true)`, ErrNewer},
		"foreign": {`DROP TABLE war_migrations`, errForeign},
	} {
		t.Run(name, func(t *testing.T) {
			pgtest.Each(t, func(t *testing.T, database string) {
				s, err := Open(t.Context(), database, Options{})
				testkit.Must(t, err)
				addGames(t, s, 1)
				_, err = s.reads.Exec(c.change)
				testkit.Must(t, errors.Join(err, s.Close()))
				before := contents(t, database)
				if _, err := Open(t.Context(), database, Options{}); !errors.Is(err, c.want) {
					t.Errorf("got %v", err)
				}
				if !bytes.Equal(before, contents(t, database)) {
					t.Error("the database was changed")
				}
			})
		})
	}
}

// contents returns an SQLite file's bytes, or every row of a PostgreSQL schema.
func contents(t *testing.T, database string) (all []byte) {
	if !strings.Contains(database, "://") {
		return read(t, database)
	}
	db, err := sql.Open("pgx", database)
	testkit.Must(t, err)
	defer db.Close()
	testkit.Must(t, db.QueryRow(`SELECT schema_to_xml(current_schema(), true, false, '')::text`).Scan(&all))
	return all
}

func TestAFileThatIsNoDatabaseIsLeftAlone(t *testing.T) {
	path, text := filepath.Join(t.TempDir(), "notes.txt"), []byte(strings.Repeat("a shopping list\n", 100))
	testkit.Must(t, os.WriteFile(path, text, 0o600))
	if _, err := Open(t.Context(), path, Options{}); err == nil || !strings.Contains(err.Error(), "not a database") ||
		!bytes.Equal(read(t, path), text) {
		t.Errorf("got %v", err)
	}
}

func TestServersThatStartTogetherAllMigrate(t *testing.T) {
	pgtest.Each(t, startTogether)
}

func startTogether(t *testing.T, database string) {
	var starts sync.WaitGroup
	for range 4 {
		starts.Go(func() {
			s, err := Open(t.Context(), database, Options{Lock: true})
			for errors.Is(err, ErrInUse) { // an SQLite file has one server at a time
				s, err = Open(t.Context(), database, Options{Lock: true})
			}
			if err == nil {
				err = errors.Join(s.Check(), s.Close())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	starts.Wait()
}

// A killed process leaves its writes in the system's cache, so no kill test can
// see these settings. They are what survives a power cut.
func TestCommitsWaitForTheDisk(t *testing.T) {
	t.Run("SQLite", func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "new folder", "игры #1 100%.db")
		conn := open(t, path).database.(*sqlite).conn
		for pragma, want := range map[string]string{"synchronous": "2", "journal_mode": "wal", "fullfsync": "1"} {
			statement, _, err := conn.Prepare("PRAGMA " + pragma)
			testkit.Must(t, err)
			if !statement.Step() || statement.ColumnText(0) != want {
				t.Errorf("%s is not %s", pragma, want)
			}
			testkit.Must(t, statement.Close())
		}
		if info, err := os.Stat(path); err != nil || info.Size() == 0 ||
			runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("the file that holds the secrets: %v, %v", info, err)
		}
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		var setting string
		s := open(t, pgtest.URL(t)+"&synchronous_commit=off")
		testkit.Must(t, s.reads.QueryRow(`SHOW synchronous_commit`).Scan(&setting))
		if setting != "on" {
			t.Errorf("synchronous_commit is %s", setting)
		}
	})
}

func TestABrokenURLDoesNotShowItsPassword(t *testing.T) {
	for _, url := range []string{"postgres://war:hunter2/x@127.0.0.1:bad/db", "mysql://war:hunter2@127.0.0.1/db",
		"host=127.0.0.1 password=hunter2"} {
		if _, err := Open(t.Context(), url, Options{}); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v", err)
		}
	}
}

func TestARemoteDatabaseIsVerifiedUnlessTheURLSaysOtherwise(t *testing.T) {
	t.Setenv("PGSSLMODE", "")
	for url, isVerified := range map[string]bool{
		"postgres://war:hunter2@db.example.org/war":                 true,
		"postgres://war:hunter2@db.example.org/war?search_path=war": true,
		"postgres://war:hunter2@10.0.0.5/war?":                      true,
		"postgres://war:sslmode=@localhost,db.example.org/war":      true,
		"postgres:///war?host=db.example.org":                       true,
		"postgres://war:hunter2@db.example.org/war?sslmode=disable": false,
		"postgres://war:hunter2@db.example.org/war?sslmode=prefer":  false,
		"postgres://war:hunter2@localhost/war":                      false,
		"postgres://war:hunter2@[::1]/war":                          false,
		"postgres:///war?host=/run/postgresql":                      false,
	} {
		config, _, err := parseURL(url)
		testkit.Must(t, err)
		verifies := func(c *tls.Config) bool { return c != nil && !c.InsecureSkipVerify && c.ServerName != "" }
		all := verifies(config.ConnConfig.TLSConfig)
		for _, fallback := range config.ConnConfig.Fallbacks {
			all = all && verifies(fallback.TLSConfig)
		}
		if all != isVerified {
			t.Errorf("%s: want %v", url, isVerified)
		}
	}
}

func TestThePasswordIsNotSentToARemoteHostWithoutTLS(t *testing.T) {
	t.Setenv("PGSSLMODE", "")
	listener := testkit.OrPanic(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	heard := make(chan []byte, 2)
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			request := make([]byte, 8)
			_, _ = io.ReadFull(conn, request)
			_, _ = conn.Write([]byte("N")) // no TLS here
			rest, _ := io.ReadAll(conn)
			heard <- rest
			_ = conn.Close()
		}
	}()
	config, _, err := parseURL("postgres://war:hunter2@db.example.org/war?connect_timeout=30")
	testkit.Must(t, err)
	config.ConnConfig.LookupFunc = func(context.Context, string) ([]string, error) {
		return []string{listener.Addr().String()}, nil
	}
	_, err = pgx.ConnectConfig(t.Context(), config.ConnConfig)
	if rest := <-heard; err == nil || !strings.Contains(err.Error(), "refused TLS") || len(rest) > 0 || len(heard) > 0 {
		t.Errorf("got %v after sending %q", err, rest)
	}
}
