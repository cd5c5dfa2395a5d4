package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"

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
	config, addedTLS, err := parseURL(url)
	if err != nil {
		return nil, nil, err
	}
	const fewestConnections = 8 // two for commits and notices, the rest for reads
	config.MaxConns = max(config.MaxConns, fewestConnections)
	config.ConnConfig.ConnectTimeout = cmp.Or(config.ConnConfig.ConnectTimeout, timeout)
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
	if err := migrateAlone(ctx, config.ConnConfig, reads, log); err != nil {
		pool.Close()
		if addedTLS && strings.Contains(strings.ToLower(err.Error()), "tls") { // pgx has no error type for it
			err = fmt.Errorf("%w; %s", err, tlsAdvice)
		}
		return nil, nil, errors.Join(err, reads.Close())
	}
	return &postgres{pool, newNotices(pool, log)}, reads, nil
}

// migrateAlone lets servers that start together migrate one at a time.
func migrateAlone(ctx context.Context, config *pgx.ConnConfig, db *sql.DB, log *slog.Logger) error {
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
	const listTables = `SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()`
	if err := migrate(ctx, db, goose.DialectPostgres, listTables, log); err != nil {
		return err
	}
	return noticeRestore(ctx, holder)
}

// noticeRestore restarts the clocks after pg_restore, which runs without this program. The row in
// origin names the transaction that wrote it. A restore writes it in another, as its xmin then shows.
func noticeRestore(ctx context.Context, conn *pgx.Conn) error {
	const sign = `UPDATE origin SET written_by = (txid_current() % 4294967296)::text WHERE written_by != xmin::text`
	return pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
		signed, err := tx.Exec(ctx, sign)
		if err == nil && signed.RowsAffected() > 0 {
			_, err = tx.Exec(ctx, restartClocks(knownSchema()))
		}
		return err
	})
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
	db.outbox.Close() // so that the other servers learn at once who has gone
	db.pool.Close()
	return nil
}
