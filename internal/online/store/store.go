// Package store keeps online games in SQLite or PostgreSQL. Both run the same SQL;
// they differ in how they connect, commit and carry notices.
package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/room"
)

// timeout is how long a read or a commit may take before it counts as failed.
const timeout = 5 * time.Second

// database is what differs between SQLite and PostgreSQL.
type database interface {
	// commit runs the writes in one durable transaction, and sets their counts.
	commit(ctx context.Context, writes []*write) error
	Publish(host.Notice)
	Listen(ctx context.Context, listening func(), hear func(host.Notice))
	close() error
}

// Store is a host.Store.
type Store struct {
	database
	reads  *sql.DB
	writer *writer
	health *health
}

// Options may all be left out.
type Options struct {
	Lock    bool // keep an SQLite file for this server alone, or fail with ErrInUse
	Log     *slog.Logger
	Metrics prometheus.Registerer
}

// Open opens a postgres:// URL or an SQLite file, and brings its tables up to date.
func Open(ctx context.Context, location string, options Options) (*Store, error) {
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	s := &Store{health: &health{log: options.Log}}
	var err error
	switch scheme, _, isURL := strings.Cut(location, "://"); {
	case scheme == "postgres" && isURL, scheme == "postgresql" && isURL:
		if s.database, s.reads, err = openPostgres(ctx, location, options.Log); err != nil {
			return nil, fmt.Errorf("PostgreSQL: %w", err)
		}
	case isURL:
		return nil, fmt.Errorf("a database is a file or a postgres:// URL, not a %s:// one", scheme)
	case !isFile(location):
		return nil, errors.New("write PostgreSQL's settings as a URL: postgres://USER:PASSWORD@HOST:PORT/DATABASE")
	default:
		if s.database, s.reads, err = openSQLite(ctx, location, options); err != nil {
			return nil, fmt.Errorf("%s: %w", location, err)
		}
	}
	s.writer = startWriter(s.database, s.health, options.Metrics)
	return s, nil
}

// isFile tells a file's name from a URL and from PostgreSQL's other way of writing settings.
func isFile(location string) bool {
	has := func(part string) bool { return strings.Contains(location, part) }
	return !has("://") && !has("host=") && !has("dbname=")
}

// Close finishes the writes that are under way and lets go of the database.
func (s *Store) Close() error {
	s.writer.stop()
	return errors.Join(s.reads.Close(), s.close())
}

// Parameters first appear in the order of their numbers, because SQLite reads $1 as a name.
const (
	insertGame = `INSERT INTO games (version, round, flipped, changed, id, code, details)
		VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING`
	updateFlips = `UPDATE games SET version = $1, round = $2, flipped = $3, changed = $4
		WHERE id = $5 AND version = $6`
	updateDetails = `UPDATE games SET version = $1, round = $2, flipped = $3, changed = $4, details = $5
		WHERE id = $6 AND version = $7`
)

// Save implements host.Store.
func (s *Store) Save(old, next *host.State) error {
	var flipped int64
	for i, has := range next.Flipped {
		if has {
			flipped |= 1 << i
		}
	}
	w := &write{row: next.ID, args: []any{int64(next.Version), int64(next.Round), flipped, next.Changed.Unix()}}
	switch {
	case old.Version == 0:
		w.sql, w.args = insertGame, append(w.args, next.ID, next.Code, encode(next.Details))
	case old.Details != next.Details:
		w.sql, w.args = updateDetails, append(w.args, encode(next.Details), next.ID, int64(old.Version))
	default:
		w.sql, w.args = updateFlips, append(w.args, next.ID, int64(old.Version))
	}
	return s.writeOrConflict(w)
}

func encode(details host.Details) string {
	text, _ := json.Marshal(details) // strings and numbers always encode
	return string(text)
}

// gameRow is a row of the table games.
type gameRow struct {
	id, code         string
	version, round   int
	flipped, changed int64
	details          []byte
}

const gameColumns = `id, code, version, round, flipped, changed, details`

func (g *gameRow) scan(row *sql.Rows) error {
	return row.Scan(&g.id, &g.code, &g.version, &g.round, &g.flipped, &g.changed, &g.details)
}

func (g *gameRow) state() (host.State, error) {
	state := host.State{ID: g.id, Code: g.code, Version: g.version, Round: g.round, Changed: time.Unix(g.changed, 0)}
	for i := range state.Flipped {
		state.Flipped[i] = g.flipped&(1<<i) != 0
	}
	if json.Unmarshal(g.details, &state.Details) != nil {
		return state, host.ErrDamaged // the decoder's own words may quote a secret
	}
	return state, nil
}

// Load implements host.Store.
func (s *Store) Load(id string) (host.State, error) {
	var row gameRow
	if err := s.query(`SELECT `+gameColumns+` FROM games WHERE id = $1`, []any{id}, row.scan); err != nil {
		return host.State{}, err
	}
	if row.id == "" {
		return host.State{}, protocol.ErrNoGame
	}
	return row.state()
}

// Find implements host.Store.
func (s *Store) Find(code string) (id string, err error) {
	readID := func(row *sql.Rows) error { return row.Scan(&id) }
	err = s.query(`SELECT id FROM games WHERE code = $1`, []any{code}, readID)
	if err == nil && id == "" {
		err = protocol.ErrNoGame
	}
	return id, err
}

// Versions implements host.Store.
func (s *Store) Versions(ids []string) (map[string]int, error) {
	perQuery := 500
	if len(ids) <= room.MaxMembers { // as each room asks every second
		perQuery = room.MaxMembers
	}
	versions := make(map[string]int, len(ids))
	for chunk := range slices.Chunk(ids, perQuery) {
		// Every query has all its parameters, so the database plans two statements, not 500.
		marks, args := make([]string, perQuery), make([]any, perQuery)
		for i := range perQuery {
			marks[i], args[i] = "$"+strconv.Itoa(i+1), chunk[min(i, len(chunk)-1)]
		}
		query := `SELECT id, version FROM games WHERE id IN (` + strings.Join(marks, ",") + `)`
		err := s.query(query, args, func(row *sql.Rows) error {
			var id string
			var version int
			err := row.Scan(&id, &version)
			versions[id] = version
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return versions, nil
}

// Check returns an error unless games can be saved.
func (s *Store) Check() error {
	return s.health.check(func() error { return s.writer.do(&write{sql: `UPDATE health SET checks = checks + 1`}) })
}

// query is scan with a timeout. Players wait for it, so its failure is reported as an outage.
func (s *Store) query(query string, args []any, each func(*sql.Rows) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	err := s.scan(ctx, query, args, each)
	if err != nil {
		s.health.note(err)
	}
	return err
}

func (s *Store) scan(ctx context.Context, query string, args []any, each func(*sql.Rows) error) error {
	rows, err := s.reads.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := each(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
