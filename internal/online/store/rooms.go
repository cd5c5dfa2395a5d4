package store

import (
	"database/sql"
	"strconv"
	"time"

	"cardsofwar.example/war.git/internal/online/room"
)

const (
	selectRoom = `SELECT id, code, version, changed, started, data FROM rooms WHERE `
	insertRoom = `INSERT INTO rooms (version, changed, started, data, id, code)
		VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`
	updateRoom = `UPDATE rooms SET version = $1, changed = $2, started = $3, data = $4
		WHERE id = $5 AND version = $6`
	insertWork = `INSERT INTO room_work (version, data, member, room)
		SELECT $1, $2, $3, id FROM rooms WHERE id = $4 ON CONFLICT DO NOTHING`
	updateWork = `UPDATE room_work SET version = $1, data = $2 WHERE member = $3 AND room = $4 AND version = $5`
)

// LoadRoom implements room.Store.
func (s *Store) LoadRoom(id string) (room.Stored, error) { return s.roomWhere(`id = $1`, id) }

// FindRoom implements room.Store.
func (s *Store) FindRoom(code string) (room.Stored, error) { return s.roomWhere(`code = $1`, code) }

func (s *Store) roomWhere(condition, value string) (r room.Stored, err error) {
	var changed int64
	err = s.queryRow(selectRoom+condition, value, &r.ID, &r.Code, &r.Version, &changed, &r.Started, &r.Data)
	r.Changed = time.Unix(changed, 0)
	return r, err
}

// SaveRoom implements room.Store.
func (s *Store) SaveRoom(r room.Stored) error {
	var started int64
	if r.Started {
		started = 1
	}
	if r.Version == 1 {
		return s.writeRow(r.ID, insertRoom, r.Version, r.Changed.Unix(), started, string(r.Data), r.ID, r.Code)
	}
	return s.writeRow(r.ID, updateRoom, r.Version, r.Changed.Unix(), started, string(r.Data), r.ID, r.Version-1)
}

// LoadWork implements room.Store.
func (s *Store) LoadWork(id string) (all []room.StoredWork, err error) {
	err = s.query(`SELECT member, version, data FROM room_work WHERE room = $1`, []any{id}, func(row *sql.Rows) error {
		var work room.StoredWork
		err := row.Scan(&work.Member, &work.Version, &work.Data)
		all = append(all, work)
		return err
	})
	return all, err
}

// SaveWork implements room.Store.
func (s *Store) SaveWork(id string, work room.StoredWork) error {
	row := id + "/" + strconv.Itoa(work.Member)
	if work.Version == 1 {
		return s.writeRow(row, insertWork, work.Version, string(work.Data), work.Member, id)
	}
	return s.writeRow(row, updateWork, work.Version, string(work.Data), work.Member, id, work.Version-1)
}

// DeleteRoom implements room.Store.
func (s *Store) DeleteRoom(id string, games []string) error {
	deletions := []*write{
		{row: id, sql: `DELETE FROM rooms WHERE id = $1`, args: []any{id}},
		{row: id, sql: `DELETE FROM room_work WHERE room = $1`, args: []any{id}},
	}
	for _, game := range games {
		deletions = append(deletions, &write{row: game, sql: `DELETE FROM games WHERE id = $1`, args: []any{game}})
	}
	return s.write(deletions...)
}
