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
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"cardsofwar.example/war.git/internal/online/batch"
	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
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
	reads   *sql.DB
	commits *batch.Queue[*write]
	health  *health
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
	s.commits = newCommits(s.database, s.health, options.Metrics)
	return s, nil
}

// isFile tells a file's name from a URL and from PostgreSQL's other way of writing settings.
func isFile(location string) bool {
	has := func(part string) bool { return strings.Contains(location, part) }
	return !has("://") && !has("host=") && !has("dbname=")
}

// Close finishes the writes that are under way and lets go of the database.
func (s *Store) Close() error {
	s.commits.Close()
	return errors.Join(s.reads.Close(), s.close())
}

// Parameters first appear in the order of their numbers, because SQLite reads $1 as a name.
const (
	selectGame = `SELECT code, version, round, flipped, changed, details FROM games WHERE id = $1`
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
	id, version, round, changed := next.ID, next.Version, next.Round, next.Changed.Unix()
	switch {
	case old.Version == 0:
		return s.writeRow(id, insertGame, version, round, flipped, changed, id, next.Code, encode(next.Details))
	case old.Details != next.Details:
		return s.writeRow(id, updateDetails, version, round, flipped, changed, encode(next.Details), id, old.Version)
	default:
		return s.writeRow(id, updateFlips, version, round, flipped, changed, id, old.Version)
	}
}

func encode(value any) string {
	text, _ := json.Marshal(value) // strings and numbers always encode
	return string(text)
}

// Load implements host.Store.
func (s *Store) Load(id string) (host.State, error) {
	state := host.State{ID: id}
	var flipped, changed int64
	var details []byte
	err := s.queryRow(selectGame, id, &state.Code, &state.Version, &state.Round, &flipped, &changed, &details)
	switch {
	case err != nil:
		return host.State{}, err
	case state.Version == 0:
		return host.State{}, protocol.ErrNoGame
	case json.Unmarshal(details, &state.Details) != nil:
		return host.State{}, host.ErrDamaged // the decoder's own words may quote a secret
	}
	for i := range state.Flipped {
		state.Flipped[i] = flipped&(1<<i) != 0
	}
	state.Changed = time.Unix(changed, 0)
	return state, nil
}

// Find implements host.Store.
func (s *Store) Find(code string) (id string, err error) {
	err = s.queryRow(`SELECT id FROM games WHERE code = $1`, code, &id)
	if err == nil && id == "" {
		err = protocol.ErrNoGame
	}
	return id, err
}

// Versions implements host.Store.
func (s *Store) Versions(ids []string) (map[string]int, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	// The keys of a JSON object are the one kind of list that both databases take as a parameter.
	const query = `SELECT id, version FROM games WHERE id IN (SELECT key FROM json_each($1))`
	wanted, versions := map[string]bool{}, map[string]int{}
	for _, id := range ids {
		wanted[id] = true
	}
	err := s.query(query, []any{encode(wanted)}, func(row *sql.Rows) error {
		var id string
		var version int
		err := row.Scan(&id, &version)
		versions[id] = version
		return err
	})
	return versions, err
}

// Check returns an error unless games can be saved.
func (s *Store) Check() error {
	return s.health.check(func() error { return s.write(&write{sql: `UPDATE health SET checks = checks + 1`}) })
}

// queryRow reads the row that a key finds. If there is none, it leaves the columns alone.
func (s *Store) queryRow(query, key string, columns ...any) error {
	return s.query(query, []any{key}, func(row *sql.Rows) error { return row.Scan(columns...) })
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
