package batch

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"
)

func TestCloseFinishesWhatWasAddedAndRefusesTheRest(t *testing.T) {
	var ran []int
	q := Queue[int]{Run: func(items []int) error {
		ran = append(ran, items...)
		return nil
	}}
	for i := range 1000 {
		q.Add(i)
	}
	q.Close()
	if err := q.Add(-1).Wait(t.Context()); !errors.Is(err, ErrClosed) || len(ran) != 1000 || !slices.IsSorted(ran) {
		t.Errorf("ran %v, and then got %v", ran, err)
	}
}

func TestSpacingDelaysTheNextBatch(t *testing.T) {
	const spacing = 50 * time.Millisecond
	q := Queue[int]{Run: func([]int) error { return nil }, Spacing: func(int) time.Duration { return spacing }}
	began := time.Now()
	err := errors.Join(q.Add().Wait(t.Context()), q.Add().Wait(t.Context()))
	if err != nil || time.Since(began) < spacing {
		t.Errorf("two batches gave %v after %v", err, time.Since(began))
	}
}

func TestAnAbandonedBatchStillRuns(t *testing.T) {
	gate := make(chan struct{})
	q := Queue[int]{Run: func([]int) error {
		<-gate
		return nil
	}}
	ctx, giveUp := context.WithCancel(t.Context())
	giveUp()
	added := q.Add(1)
	if err := added.Wait(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("the wait gave %v", err)
	}
	close(gate)
	if err := added.Wait(t.Context()); err != nil {
		t.Error(err)
	}
}
