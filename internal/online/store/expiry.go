package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/sealed"
)

const (
	// invitationLife is how long an unanswered invitation is kept, and a room that was never started.
	invitationLife  = 30 * 24 * time.Hour
	schemaWithRooms = 3 // and with boxes
)

// expiry says which rows of a table are due for deletion.
type expiry struct {
	table, condition string                    // in which $1 is a time
	isSpared         func(details []byte) bool // may be nil, and must be for a table without details
}

// Expire deletes old invitations, rooms that were never started, and sealed boxes whose time has
// passed. Unless keep is 0, it also deletes every game and room that has not changed for that long.
func (s *Store) Expire(ctx context.Context, now time.Time, keep time.Duration) (failures error) {
	expire := func(due expiry, before time.Time) int {
		deleted, err := s.deleteDue(ctx, due, before)
		failures = errors.Join(failures, err)
		return deleted
	}
	invitations := expire(expiry{"games", `changed < $1 AND round = 0`, isAnswered}, now.Add(-invitationLife))
	rooms := expire(expiry{"rooms", `changed < $1 AND started = 0`, nil}, now.Add(-invitationLife))
	copies := expire(expiry{"boxes", `expires < $1`, nil}, now)
	games := 0
	if keep > 0 {
		games = expire(expiry{"games", `changed < $1`, nil}, now.Add(-keep))
		rooms += expire(expiry{"rooms", `changed < $1`, nil}, now.Add(-keep))
	}
	if rooms > 0 {
		const deleteWork = `DELETE FROM room_work WHERE room NOT IN (SELECT id FROM rooms)`
		failures = errors.Join(failures, s.write(&write{sql: deleteWork}))
	}
	if invitations+games+copies+rooms > 0 {
		s.health.log.Info("deleted what had expired",
			"invitations", invitations, "games", games, "copies", copies, "rooms", rooms)
	}
	return failures
}

// isAnswered also reports true for a game that cannot be read, so that it is kept.
func isAnswered(details []byte) bool {
	var state host.State
	return json.Unmarshal(details, &state.Details) != nil || !state.Unanswered()
}

// deleteDue searches outside the commits, and deletes a few rows in each, so as not to hold up the flips.
func (s *Store) deleteDue(ctx context.Context, due expiry, before time.Time) (deleted int, err error) {
	// A deletion tests the condition again, since a row may have changed after it was found.
	rows := ` FROM ` + due.table + ` WHERE ` + due.condition
	columns := `id, NULL`
	if due.isSpared != nil {
		columns = `id, details`
	}
	var deletions []*write
	err = s.scan(ctx, `SELECT `+columns+rows, []any{before.Unix()}, func(row *sql.Rows) error {
		var id string
		var details []byte
		if err := row.Scan(&id, &details); err != nil {
			return err
		}
		if due.isSpared == nil || !due.isSpared(details) {
			deletion := &write{row: id, sql: `DELETE` + rows + ` AND id = $2`, args: []any{before.Unix(), id}}
			deletions = append(deletions, deletion)
		}
		return nil
	})
	const perCommit = 100
	for some := range slices.Chunk(deletions, perCommit) {
		if err := errors.Join(s.write(some...), ctx.Err()); err != nil {
			return deleted, err
		}
		for _, deletion := range some {
			deleted += int(deletion.count)
		}
	}
	return deleted, err
}

// restartClocks returns the SQL that follows a restore to a schema. Players could not move
// since the backup, so that time must not count against their games. Their cookies may have
// been renewed since, so the copies must last as long. Transfers may have been used.
func restartClocks(schema int64) string {
	statements := fmt.Sprintf(`UPDATE games SET changed = %d;`, time.Now().Unix())
	if schema >= schemaWithRooms {
		statements += fmt.Sprintf(`UPDATE rooms SET changed = %d;`, time.Now().Unix())
		statements += fmt.Sprintf(`DELETE FROM boxes WHERE purpose != '%s'; UPDATE boxes SET expires = %d`,
			sealed.Copy, sealed.Copy.Expiry().Unix())
	}
	return statements
}
