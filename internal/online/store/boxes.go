package store

import (
	"database/sql"
	"time"

	"cardsofwar.example/war.git/internal/online/sealed"
)

const (
	selectBox = `SELECT id, purpose, revision, size, expires, data FROM boxes WHERE id = $1 AND expires > $2`
	// An expired box that has not been deleted yet counts as none.
	insertBox = `INSERT INTO boxes (revision, size, expires, data, id, purpose) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (id) DO UPDATE SET revision = $1, size = $2, expires = $3, data = $4 WHERE boxes.expires <= $7`
	updateBox = `UPDATE boxes SET revision = $1, size = $2, expires = $3, data = $4 WHERE id = $5 AND revision = $6`
	renewBox  = `UPDATE boxes SET expires = $1 WHERE id = $2 AND expires < $1`
)

// LoadBox implements sealed.Store.
func (s *Store) LoadBox(id string) (box sealed.Box, err error) {
	err = s.query(selectBox, []any{id, time.Now().Unix()}, func(row *sql.Rows) error {
		var expires int64
		err := row.Scan(&box.ID, &box.Purpose, &box.Revision, &box.Size, &expires, &box.Data)
		box.Expires = time.Unix(expires, 0)
		return err
	})
	return box, err
}

// SaveBox implements sealed.Store.
func (s *Store) SaveBox(revision string, box sealed.Box) error {
	id, expires, now := box.ID, box.Expires.Unix(), time.Now().Unix()
	if revision == "" {
		return s.writeRow(id, insertBox, box.Revision, box.Size, expires, box.Data, id, string(box.Purpose), now)
	}
	return s.writeRow(id, updateBox, box.Revision, box.Size, expires, box.Data, id, revision)
}

// RenewBox implements sealed.Store.
func (s *Store) RenewBox(id string, expires time.Time) error {
	return s.write(&write{row: id, sql: renewBox, args: []any{expires.Unix(), id}})
}

// DeleteBox implements sealed.Store.
func (s *Store) DeleteBox(id string) error {
	return s.write(&write{row: id, sql: `DELETE FROM boxes WHERE id = $1`, args: []any{id}})
}

// BoxesSize implements sealed.Store.
func (s *Store) BoxesSize() (size int, err error) {
	const sum = `SELECT CAST(coalesce(sum(size), 0) AS BIGINT) FROM boxes`
	err = s.query(sum, nil, func(row *sql.Rows) error { return row.Scan(&size) })
	return size, err
}
