package store

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/sealed"
	"cardsofwar.example/war.git/internal/online/store/pgtest"
	"cardsofwar.example/war.git/internal/testkit"
)

func TestOnlyUnansweredInvitationsExpire(t *testing.T) {
	eachFixture(t, "v2", func(t *testing.T, database, viewsFile string) {
		s := open(t, database)
		count := func() (games int) {
			testkit.Must(t, s.reads.QueryRow(`SELECT count(*) FROM games`).Scan(&games))
			return games
		}
		stored := count()
		if testkit.Must(t, s.Expire(t.Context(), someTime.Add(invitationLife), 0)); count() != stored {
			t.Errorf("deleted %d before their time", stored-count())
		}
		testkit.Must(t, s.Expire(t.Context(), time.Now().AddDate(100, 0, 0), 0))
		var games []struct {
			ID    string
			State protocol.State
		}
		testkit.Must(t, json.Unmarshal(read(t, viewsFile), &games))
		for _, game := range games {
			_, err := s.Load(game.ID)
			wantGone := game.State == protocol.Invited || game.State == protocol.Cancelled
			if wantGone != (err != nil) {
				t.Errorf("%v: got %v", game, err)
			}
		}

		h, resigned := host.NewHost(s, time.Hour), games[2].ID // its rematch was on offer
		if offer := shown(h.View(t.Context(), resigned, "")).Rematch; offer != nil {
			t.Errorf("an expired rematch is still offered: %v", offer)
		}
		entry := protocol.Entry{Pledge: protocol.Pledge("new")}
		next := shown(h.Rematch(t.Context(), resigned, keyOf("2"), entry, func() error { return nil }))
		if next.State != protocol.Invited || next.Host != 2 {
			t.Errorf("offering it anew gives %+v", next)
		}
	})
}

func TestARestoreStartsTheClocksAgain(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		s := open(t, database)
		addGames(t, s, 2)
		copyKey, transferKey := sealed.NewKey(sealed.Copy), sealed.NewKey(sealed.Transfer)
		for _, key := range []sealed.Key{copyKey, transferKey} {
			box := testkit.OrPanic(key.Seal(strings.NewReader("Аня")))
			box.Expires = time.Now().Add(time.Hour)
			testkit.Must(t, s.SaveBox("", box))
		}
		if game := testkit.OrPanic(open(t, database).Load("game0")); !game.Changed.Equal(someTime) {
			t.Errorf("a mere start moved a game's time to %v", game.Changed)
		}

		if isFile(database) {
			backup, restored := filepath.Join(t.TempDir(), "backup.db"), filepath.Join(t.TempDir(), "games.db")
			_, backupErr := Backup(t.Context(), database, backup, false)
			_, err := Restore(t.Context(), restored, backup)
			testkit.Must(t, errors.Join(backupErr, err))
			database = restored
		} else { // pg_restore makes every table anew, with the same rows
			pgtest.Exec(t, database,
				`CREATE TABLE dump AS TABLE origin; DROP TABLE origin; ALTER TABLE dump RENAME TO origin`)
		}
		s = open(t, database)
		testkit.Must(t, s.Expire(t.Context(), time.Now(), invitationLife))
		if left, err := s.Versions([]string{"game0", "game1"}); len(left) != 2 {
			t.Errorf("of the restored games, expiry left %v, %v", left, err)
		}
		if box := testkit.OrPanic(s.LoadBox(copyKey.ID())); time.Until(box.Expires) < sealed.CookieLife {
			t.Errorf("the copy expires on %v", box.Expires)
		}
		if testkit.OrPanic(s.LoadBox(transferKey.ID())).ID != "" {
			t.Error("a transfer that may have been used is back")
		}
	})
}
