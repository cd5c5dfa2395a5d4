package host

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// slowStore has one game, and takes its time over every read. The tests' clock is synctest's.
type slowStore struct {
	Store
	delay time.Duration
	err   error
	loads atomic.Int64
}

func (s *slowStore) Load(id string) (State, error) {
	s.loads.Add(1)
	time.Sleep(s.delay)
	return State{ID: id, Version: 1, Details: Details{Rules: "classic"}}, s.err
}

// viewFromMany asks for one game many times, a moment apart, and counts the failures.
func viewFromMany(ctx context.Context, h *Host, requests int) int {
	var all sync.WaitGroup
	var failures atomic.Int64
	for range requests {
		all.Go(func() {
			if _, err := h.View(ctx, IDFor("a game"), ""); err != nil {
				failures.Add(1)
			}
		})
		time.Sleep(time.Microsecond)
	}
	all.Wait()
	return int(failures.Load())
}

func TestRequestsShareAnOutageRatherThanQueueForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &slowStore{delay: 5 * time.Second, err: errors.New("frozen")}
		h, began := NewHost(store, time.Hour), time.Now()
		if failed := viewFromMany(t.Context(), h, 8); failed != 8 || time.Since(began) > store.delay+time.Millisecond {
			t.Errorf("%d requests failed in %v", failed, time.Since(began))
		}
		if store.err = nil; viewFromMany(t.Context(), h, 1) != 0 {
			t.Error("the failure outlasts the outage")
		}
	})
}

func TestAbandonedRequestsLeaveTheQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &slowStore{delay: 3 * time.Second}
		ctx, giveUp := context.WithTimeout(t.Context(), time.Second)
		defer giveUp()
		if failed := viewFromMany(ctx, NewHost(store, time.Hour), 8); failed != 7 || store.loads.Load() != 1 {
			t.Errorf("%d requests gave up, and the store was read %d times", failed, store.loads.Load())
		}
	})
}

func TestOnlyAFollowedGameStaysInMemory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := NewHost(&slowStore{}, time.Second)
		follower, err := h.Follow(t.Context(), IDFor("followed"), "", nil)
		if _, other := h.View(t.Context(), IDFor("viewed"), ""); err != nil || other != nil {
			t.Fatal(err, other)
		}
		kept := func() int {
			time.Sleep(2 * keptInMemory * time.Second)
			h.sweep()
			return len(h.games)
		}
		if games := kept(); games != 1 || h.game(IDFor("followed")) != follower.game {
			t.Errorf("%d games are kept", games)
		}
		follower.Close()
		if games := kept(); games != 0 {
			t.Errorf("%d games are kept with no follower", games)
		}
	})
}

func TestAnotherServersGameIsNotBroughtIntoMemory(t *testing.T) {
	h := NewHost(&slowStore{}, time.Second)
	h.hear(Notice{Game: IDFor("flipped"), Version: 2})
	h.hear(Notice{Game: IDFor("cheered"), Seat: 1, Reaction: "clap"})
	if len(h.games) != 0 {
		t.Errorf("%d games are kept", len(h.games))
	}
}

func TestACrowdSharesItsReads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &slowStore{delay: 10 * time.Millisecond}
		// The second read is for those who came after the first had begun.
		failed := viewFromMany(t.Context(), NewHost(store, time.Hour), 2000)
		if failed != 0 || store.loads.Load() != 2 {
			t.Errorf("%d requests failed, and the store was read %d times", failed, store.loads.Load())
		}
	})
}
