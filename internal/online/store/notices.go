package store

import (
	"context"
	"encoding/json"
	"log/slog"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"cardsofwar.example/war.git/internal/online/batch"
	"cardsofwar.example/war.git/internal/online/host"
)

const (
	channel      = "war_notices"
	payloadLimit = 7999 // PostgreSQL's, in bytes
	listenRetry  = 500 * time.Millisecond
)

// notices carries news between servers with NOTIFY. It goes in batches and apart
// from the commits, because a transaction that notifies takes a lock on the whole
// database cluster until it is on disk.
type notices struct {
	pool   *pgxpool.Pool
	log    *slog.Logger
	outbox batch.Queue[host.Notice]
}

func newNotices(pool *pgxpool.Pool, log *slog.Logger) *notices {
	n := &notices{pool: pool, log: log}
	n.outbox.Run = n.send
	return n
}

func (n *notices) Publish(notice host.Notice) { n.outbox.Add(notice) }

// send sends notices as lines of JSON, in as few payloads as they fit.
func (n *notices) send(all []host.Notice) error {
	const notify = `SELECT pg_notify($1, $2)`
	var statements pgx.Batch
	var payload []byte
	for _, notice := range all {
		line := encode(notice) + "\n"
		if len(payload)+len(line) > payloadLimit {
			statements.Queue(notify, channel, string(payload))
			payload = nil
		}
		payload = append(payload, line...)
	}
	statements.Queue(notify, channel, string(payload))
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	err := n.pool.SendBatch(ctx, &statements).Close()
	if err != nil {
		n.log.Debug("notices were lost", "error", err)
	}
	return err
}

func (n *notices) Listen(ctx context.Context, listening func(), hear func(host.Notice)) {
	for {
		err := n.listenUntilBroken(ctx, listening, hear)
		select {
		case <-ctx.Done():
			return
		case <-time.After(listenRetry):
			n.log.Debug("listening for notices again", "error", err)
		}
	}
}

func (n *notices) listenUntilBroken(ctx context.Context, listening func(), hear func(host.Notice)) error {
	config := n.pool.Config().ConnConfig.Config
	config.OnNotification = func(_ *pgconn.PgConn, notification *pgconn.Notification) {
		for line := range strings.Lines(notification.Payload) {
			var notice host.Notice
			if json.Unmarshal([]byte(line), &notice) == nil {
				hear(notice)
			}
		}
	}
	conn, err := pgconn.ConnectConfig(ctx, &config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	within := func(do func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		return do(ctx)
	}
	listen := func(ctx context.Context) error { return conn.Exec(ctx, `LISTEN `+channel).Close() }
	if err := within(listen); err != nil {
		return err
	}
	listening()
	for err == nil {
		// Silence is either a quiet hour or a dead connection; a ping tells which.
		if err = within(conn.WaitForNotification); pgconn.Timeout(err) {
			err = within(conn.Ping)
		}
	}
	return err
}
