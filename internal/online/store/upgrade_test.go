package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/store/pgtest"
	"cardsofwar.example/war.git/internal/testkit"
)

// Each fixture was written by the release that its name gives the schema of, and is never
// made again. Beside it lie the views that seat 2 was sent then. Seat N's token is 64 Ns.

func sqliteFixture(t *testing.T, name string) string {
	path := filepath.Join(t.TempDir(), "games.db")
	testkit.Must(t, copyFile("testdata/"+name, path))
	return path
}

// eachFixture runs a test on both databases as a schema's release wrote them.
func eachFixture(t *testing.T, version string, test func(t *testing.T, database, viewsFile string)) {
	t.Run("SQLite "+version, func(t *testing.T) {
		test(t, sqliteFixture(t, "sqlite-"+version+".db"), "testdata/sqlite-"+version+".views.json")
	})
	t.Run("PostgreSQL "+version, func(t *testing.T) {
		database := pgtest.URL(t)
		pgtest.Exec(t, database, string(read(t, "testdata/postgres-"+version+".sql")))
		test(t, database, "testdata/postgres-"+version+".views.json")
	})
}

func TestStoredDatabasesAndBackupsOpenWhole(t *testing.T) {
	for _, version := range []string{"v1", "v2", "v3"} {
		eachFixture(t, version, checkFixture)
		t.Run("backup "+version, func(t *testing.T) {
			database := filepath.Join(t.TempDir(), "new folder", "games.db")
			if done, err := Restore(t.Context(), database, "testdata/sqlite-"+version+".backup.db"); err != nil ||
				done.Kept != "" {
				t.Fatalf("got %+v, %v", done, err)
			}
			checkFixture(t, database, "testdata/sqlite-"+version+".views.json")
		})
	}
}

func checkFixture(t *testing.T, database, viewsFile string) {
	h := host.NewHost(open(t, database), time.Hour)
	var views []map[string]any
	testkit.Must(t, json.Unmarshal(read(t, viewsFile), &views))
	for _, then := range views {
		id := then["id"].(string)
		var now map[string]any
		testkit.Must(t, json.Unmarshal(testkit.OrPanic(json.Marshal(shown(h.View(t.Context(), id, keyOf("2"))))), &now))
		if then["result"] == nil {
			if found, err := h.Find(then["code"].(string)); found != id {
				t.Errorf("the code of %s finds %q, %v", id, found, err)
			}
		} else {
			then["code"] = "" // a code ends with its game
			record, err := h.Record(t.Context(), id)
			testkit.Must(t, errors.Join(err, record.Verify()))
		}
		for _, name := range []string{"present", "link", "names"} { // not stored; "players" has the names
			delete(then, name)
		}
		for name, want := range then {
			if !holds(now[name], want) {
				t.Errorf("%s of %s was %v and is %v", name, id, want, now[name])
			}
		}
	}
	unfinished := views[1]["id"].(string)
	flip := host.Move(protocol.Move{Round: 8})
	if round := shown(h.Apply(t.Context(), unfinished, keyOf("1"), flip)).Round; round != 8 {
		t.Errorf("the unfinished game went on to round %v", round)
	}
}

// holds reports whether JSON has all that it had. An object may have gained fields.
func holds(now, then any) bool {
	switch then := then.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for name, want := range then {
			if !holds(fields[name], want) {
				return false
			}
		}
		return true
	case []any:
		items, isList := now.([]any)
		return isList && slices.EqualFunc(items, then, holds)
	}
	return now == then
}

func TestAnUpgradeIsLoggedAndAFileIsBackedUpFirst(t *testing.T) {
	eachFixture(t, "v1", func(t *testing.T, database, viewsFile string) {
		start := func() string {
			var log bytes.Buffer
			warnings := slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelWarn})
			testkit.Must(t, testkit.OrPanic(Open(t.Context(), database, Options{Log: slog.New(warnings)})).Close())
			return log.String()
		}
		first, second := start(), start()
		if !strings.Contains(first, "upgrading the database") || !strings.Contains(first, "from=1") || second != "" {
			t.Errorf("the first start logged %s, and the second %s", first, second)
		}
		if !isFile(database) {
			return
		}
		backup := testkit.OrPanic(openFile(t.Context(), database+".schema-1-backup"))
		schema, err := backup.schema()
		if errors.Join(err, backup.Close()) != nil || schema != 1 || !strings.Contains(first, backup.path) {
			t.Errorf("the backup has schema %d, %v; logged %s", schema, err, first)
		}
		testkit.OrPanic(Restore(t.Context(), database, backup.path))
		checkFixture(t, database, viewsFile)
	})
}

func TestWithoutItsBackupAFileIsNotUpgraded(t *testing.T) {
	database := sqliteFixture(t, "sqlite-v2.db")
	testkit.Must(t, os.Mkdir(database+".schema-2-backup", 0o700))
	_, err := Open(t.Context(), database, Options{})
	if err == nil || !strings.Contains(err.Error(), "cannot be backed up") {
		t.Errorf("got %v", err)
	}
	if !bytes.Equal(read(t, database), read(t, "testdata/sqlite-v2.db")) {
		t.Error("the database was changed")
	}
}

func TestAnOlderDumpIsRestoredOverAnUpgradedDatabase(t *testing.T) {
	database := pgtest.URL(t)
	open(t, database)
	const clean = `DROP TABLE games, health, war_migrations;` // pg_restore drops only what the dump has
	pgtest.Exec(t, database, clean+string(read(t, "testdata/postgres-v2.sql")))
	checkFixture(t, database, "testdata/postgres-v2.views.json")
}
