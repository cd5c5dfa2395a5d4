package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ncruces/go-sqlite3"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/store/pgtest"
	"cardsofwar.example/war.git/internal/testkit"
)

// withRows runs a test on each of the first release's databases, with more rows in it.
func withRows(t *testing.T, rowsFile string, test func(*testing.T, *host.Host)) {
	rows := string(read(t, rowsFile))
	t.Run("SQLite", func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "games.db")
		testkit.Must(t, os.WriteFile(path, read(t, "testdata/sqlite-v1.db"), 0o600))
		conn := testkit.OrPanic(sqlite3.Open(path))
		testkit.Must(t, errors.Join(conn.Exec(rows), conn.Close()))
		test(t, host.NewHost(open(t, path), time.Hour))
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		database := pgtest.URL(t)
		pgtest.Exec(t, database, string(read(t, "testdata/postgres-v1.sql"))+rows)
		test(t, host.NewHost(open(t, database), time.Hour))
	})
}

func keyOf(seat string) host.Key { return testkit.OrPanic(host.KeyOf(strings.Repeat(seat, 64))) }

func shown(view protocol.View, err error) protocol.View { return testkit.OrPanic(view, err) }

func TestTheFirstReleasesRematchesGoOn(t *testing.T) {
	const offered, withdrawn, cancelled = "9cu87wzjpzirj2wxgq89", "mh78gcgypjzk4urt5mdm", "jfxzg6eb3p973p9vn5ib"
	withRows(t, "testdata/rematches-v1.sql", func(t *testing.T, h *host.Host) {
		ctx := t.Context()
		entry := func(digit string) protocol.Entry {
			return protocol.Entry{Pledge: protocol.Pledge(strings.Repeat(digit, 64))}
		}

		offer := shown(h.View(ctx, offered, "")).Rematch
		next := shown(h.View(ctx, offer.ID, ""))
		if offer.State != protocol.Offered || next.Previous != offered || next.Host != 2 ||
			!slices.Equal(next.Players, []string{"Аня", "Boris"}) {
			t.Errorf("the offer %+v leads to %+v", offer, next)
		}
		if _, err := h.Apply(ctx, next.ID, keyOf("1"), host.Sit(entry("a"))); !errors.Is(err, protocol.BadRequest) {
			t.Errorf("sitting down with the last game's secret: %v", err)
		}
		if next = shown(h.Apply(ctx, next.ID, keyOf("1"), host.Sit(entry("d")))); next.State != protocol.Playing ||
			next.Players[0] != "Аня" {
			t.Errorf("accepted: %+v", next)
		}

		if old := shown(h.View(ctx, withdrawn, "")); old.Rematch != nil || old.Withdrawn != 1 {
			t.Errorf("a resigned rematch shows as %+v", old)
		}
		again := shown(h.Rematch(ctx, withdrawn, keyOf("2"), entry("e"), func() error { return nil }))
		if again.State != protocol.Invited || !slices.Equal(again.Series, []int{1, 0}) {
			t.Errorf("offered again: %+v", again)
		}

		if view := shown(h.View(ctx, cancelled, "")); view.State != protocol.Cancelled {
			t.Errorf("a resigned invitation is %s", view.State)
		}
		testkit.Must(t, testkit.OrPanic(h.Record(ctx, cancelled)).Verify())
	})
}
