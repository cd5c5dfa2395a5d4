// Package batch lets the callers who arrive during one piece of slow work, such as a commit, share the next.
package batch

import (
	"context"
	"errors"
	"sync"
	"time"
)

// ErrClosed is the outcome of what is added after Close.
var ErrClosed = errors.New("no more work is taken")

// Queue runs one batch at a time, in order. While it is idle it has no goroutine.
type Queue[T any] struct {
	Run func(items []T) error
	// Spacing gives the least time from the start of a batch to that of the next. It may be nil.
	Spacing func(items int) time.Duration

	running sync.Mutex
	work    sync.WaitGroup

	mu      sync.Mutex
	filling *Batch[T]
	closed  bool
}

// Batch is the items that share one call of Run.
type Batch[T any] struct {
	items []T
	done  chan struct{}
	err   error
}

// Add joins the batch that has not begun yet, with any number of items. It never waits.
func (q *Queue[T]) Add(items ...T) *Batch[T] {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed {
		refused := &Batch[T]{done: make(chan struct{}), err: ErrClosed}
		close(refused.done)
		return refused
	}
	if q.filling == nil {
		q.filling = &Batch[T]{done: make(chan struct{})}
		q.work.Go(q.runNext)
	}
	q.filling.items = append(q.filling.items, items...)
	return q.filling
}

func (q *Queue[T]) runNext() {
	q.running.Lock()
	defer q.running.Unlock()
	q.mu.Lock()
	b := q.filling
	q.filling = nil
	q.mu.Unlock()

	started := time.Now()
	b.err = q.Run(b.items)
	close(b.done)
	if q.Spacing != nil {
		time.Sleep(q.Spacing(len(b.items)) - time.Since(started))
	}
}

// Close returns once all that has been added has run.
func (q *Queue[T]) Close() {
	q.mu.Lock()
	q.closed = true
	q.mu.Unlock()
	q.work.Wait()
}

// Wait returns what Run returned. The context ends only the wait.
func (b *Batch[T]) Wait(ctx context.Context) error {
	select {
	case <-b.done:
		return b.err
	case <-ctx.Done():
		return ctx.Err()
	}
}
