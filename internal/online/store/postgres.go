package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

// sessionSettings overrule a database's defaults. At a stricter isolation level, two
// servers that race for one game would fail a whole commit instead of one write. Every
// synchronous_commit but "off" waits for the disk, and some for replicas too.
const sessionSettings = `SET default_transaction_isolation = 'read committed';
	SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`

type postgres struct {
	pool *pgxpool.Pool
	*notices
}

func openPostgres(ctx context.Context, url string, log *slog.Logger) (database, *sql.DB, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// pgx quotes the URL, and cannot always find the password in a broken one.
		return nil, nil, errors.New("cannot read the URL; its form is postgres://USER:PASSWORD@HOST:PORT/DATABASE?OPTION=VALUE, with special characters percent-encoded")
	}
	const fewestConnections = 8 // two for commits and notices, the rest for reads
	config.MaxConns = max(config.MaxConns, fewestConnections)
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, patience)
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sessionSettings)
		return err
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, nil, err
	}
	reads := stdlib.OpenDBFromPool(pool)
	reads.SetMaxOpenConns(int(config.MaxConns) - 2)
	if err := migrateAlone(ctx, config.ConnConfig, reads); err != nil {
		pool.Close()
		return nil, nil, errors.Join(err, reads.Close())
	}
	return &postgres{pool, startNotices(pool, log)}, reads, nil
}

// migrateAlone lets servers that start together migrate one at a time.
func migrateAlone(ctx context.Context, config *pgx.ConnConfig, db *sql.DB) error {
	holder, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer holder.Close(ctx) // which frees the lock
	if err := checkSessions(ctx, holder); err != nil {
		return err
	}
	if _, err := holder.Exec(ctx, `SELECT pg_advisory_lock(hashtext($1))`, versionTable); err != nil {
		return err
	}
	return migrate(ctx, db, goose.DialectPostgres, `SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()`)
}

// commit sends the writes in one round trip, which PostgreSQL runs as one transaction.
func (db *postgres) commit(ctx context.Context, writes []*write) error {
	// Servers that lock rows in the same order cannot deadlock.
	slices.SortStableFunc(writes, func(a, b *write) int { return cmp.Compare(a.row, b.row) })
	var batch pgx.Batch
	for _, w := range writes {
		batch.Queue(w.sql, w.args...).Exec(func(tag pgconn.CommandTag) error {
			w.count = tag.RowsAffected()
			return nil
		})
	}
	return db.pool.SendBatch(ctx, &batch).Close()
}

func (db *postgres) close() error {
	db.stop()
	db.pool.Close()
	return nil
}
