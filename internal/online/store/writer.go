package store

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"cardsofwar.example/war.git/internal/online/batch"
	"cardsofwar.example/war.git/internal/online/host"
)

// A commit costs as much CPU time as dozens of flips. So after one that several writes
// shared, the next waits a moment for more to arrive. A lone game never waits.
const (
	busyCommit    = 3 // writes
	commitSpacing = 10 * time.Millisecond
)

// write is one statement that changes one row.
type write struct {
	row   string
	sql   string
	args  []any // each an int, an int64, a string or a []byte
	count int64 // rows changed, once committed
}

// newCommits is group commit: the writes that arrive during one commit share the
// next, and so share its wait for the disk.
func newCommits(db database, health *health, metrics prometheus.Registerer) *batch.Queue[*write] {
	register := promauto.With(metrics)
	seconds := register.NewHistogram(prometheus.HistogramOpts{
		Name: "war_commit_seconds", Help: "Time that a database commit took.",
		Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14),
	})
	written := register.NewCounter(prometheus.CounterOpts{
		Name: "war_writes_total", Help: "Changes committed to the database.",
	})
	failed := register.NewCounter(prometheus.CounterOpts{
		Name: "war_commit_failures_total", Help: "Database commits that failed.",
	})

	commit := func(writes []*write) error {
		defer prometheus.NewTimer(seconds).ObserveDuration()
		ctx, cancel := context.WithTimeout(context.Background(), timeout)
		defer cancel()
		err := db.commit(ctx, writes)
		if err == nil {
			written.Add(float64(len(writes)))
		} else {
			failed.Inc()
		}
		health.note(err)
		return err
	}
	return &batch.Queue[*write]{Run: commit, Spacing: spacingAfter}
}

func spacingAfter(writes int) time.Duration {
	if writes < busyCommit {
		return 0
	}
	return commitSpacing
}

// write returns once the writes are durable, or their commit has failed.
func (s *Store) write(writes ...*write) error {
	return s.commits.Add(writes...).Wait(context.Background())
}

// writeRow returns host.ErrConflict if the statement changes nothing.
func (s *Store) writeRow(row, statement string, args ...any) error {
	w := &write{row: row, sql: statement, args: args}
	err := s.write(w)
	if err == nil && w.count == 0 {
		return host.ErrConflict
	}
	return err
}
