package host

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// longestQueue is how long a request waits for others of the same game.
const longestQueue = 5 * time.Second

var errQueued = errors.New("the requests ahead of this one are waiting for the database")

// game is a server's copy of a stored game. Another server may have moved on, so
// the copy is trusted only as far as the store accepts a change made from it.
type game struct {
	id   string
	host *Host

	lastUsed time.Time // guarded by host.mu

	storeLock      chan struct{}         // full while a request works with the store; guards table and freshRead
	fault          atomic.Pointer[error] // the store's last failure
	reads          atomic.Int64          // refreshes begun,
	freshRead      int64                 // and the last of them that succeeded
	table          fairness.Table
	rematchVersion atomic.Int64 // that the note of the rematch was made from

	mu  sync.Mutex // never held while waiting for anything
	now *snapshot  // nil until loaded; written under storeLock and mu
	presence
}

// locked runs work once the requests ahead are done. If the store fails one of
// them, those behind it fail too, rather than each wait out the same outage.
func (g *game) locked(ctx context.Context, work func() error) error {
	known := g.fault.Load()
	if err := g.awaitLock(ctx); err != nil {
		return err
	}
	defer func() { <-g.storeLock }()
	if fault := g.fault.Load(); fault != known {
		return *fault
	}
	err := work()
	if isFault(err) {
		g.fault.Store(new(err))
	}
	return err
}

func (g *game) awaitLock(ctx context.Context) error {
	select {
	case g.storeLock <- struct{}{}:
		return nil
	default:
	}
	select {
	case g.storeLock <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(longestQueue):
		return errQueued
	}
}

// snapshot returns the newest state that this server knows of, or nil if none is loaded.
func (g *game) snapshot() *snapshot {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.now
}

// isFault tells a failure of the store from its answers and the game's refusals.
func isFault(err error) bool {
	_, isRefusal := errors.AsType[*protocol.Refusal](err)
	return err != nil && !isRefusal && !errors.Is(err, ErrConflict)
}

// answer ends a request. Unless that has failed, the caller is present, and gets a view.
func (g *game) answer(key Key, err error) (protocol.View, error) {
	if err != nil {
		return protocol.View{}, err
	}
	g.visit(key)
	return g.view(key), nil
}

// apply makes a change, and reports whether it was new.
func (g *game) apply(ctx context.Context, caller Key, change Change) (changed bool, err error) {
	err = g.locked(ctx, func() error {
		// The copy is nearly always current, and the store says so by taking the move.
		if g.now != nil {
			if changed, err = g.try(caller, change); changed || isFault(err) {
				return err
			}
		}
		// A refusal, a repeat or a conflict may be due to an old copy.
		for {
			if err := g.load(); err != nil {
				return err
			}
			if changed, err = g.try(caller, change); !errors.Is(err, ErrConflict) {
				return err
			}
		}
	})
	return changed, err
}

// try makes a change on the copy as it stands. Nobody hears of it before it is durable.
func (g *game) try(caller Key, change Change) (changed bool, err error) {
	next := &snapshot{State: g.now.State}
	if err := change(g.now, &next.State, caller); err != nil || next.State == g.now.State {
		return false, err
	}
	err = g.save(&g.now.State, next)
	return err == nil, err
}

// create stores a new game with a fresh code, unless it exists. admit is asked only about a new one.
func (g *game) create(ctx context.Context, first State, admit func() error) error {
	admit = sync.OnceValue(admit)
	return g.locked(ctx, func() error {
		for clashes := 0; ; clashes++ {
			if err := g.load(); !errors.Is(err, protocol.NotFound) {
				return err
			}
			if err := admit(); err != nil {
				return err
			}
			attempt := &snapshot{State: first}
			attempt.Code = NewCode(codeDigits + clashes/4) // longer once most codes are in use
			if err := g.save(&State{}, attempt); !errors.Is(err, ErrConflict) {
				return err
			}
		}
	})
}

// refresh rereads the game. Requests that wait together share one read, so a crowd
// of watchers does not stand between the players and the store.
func (g *game) refresh(ctx context.Context) error {
	begunBefore := g.reads.Load()
	return g.locked(ctx, func() error {
		if g.freshRead > begunBefore {
			return nil
		}
		read := g.reads.Add(1)
		if err := g.load(); err != nil {
			return err
		}
		_ = g.updateRematchNote() // a full disk must not stop reading, and the next read tries again
		g.freshRead = read
		return nil
	})
}

func (g *game) load() error {
	if !IsID(g.id) {
		return protocol.ErrNoGame
	}
	state, err := g.host.store.Load(g.id)
	if errors.Is(err, protocol.NotFound) {
		g.tell(Listener.Expired)
	}
	if err != nil || g.now != nil && g.now.isSameAs(state) {
		return err
	}
	if err := state.checkPledges(); err != nil {
		return err
	}
	return g.adopt(&snapshot{State: state})
}

func (g *game) save(old *State, next *snapshot) error {
	// One player's leaving does not restart the wait for another.
	if isOnlyLeaving := next.leavers() != old.leavers() && next.Round == old.Round && next.Resigned == 0; !isOnlyLeaving {
		next.Changed = time.Now()
	}
	next.Version++
	if err := g.host.store.Save(old, &next.State); err != nil {
		return err
	}
	g.host.Publish(Notice{Game: g.id, Version: next.Version})
	return g.adopt(next)
}

// adopt completes the snapshot of a stored State, makes it the current one, and tells the followers.
// After an ordinary flip the table plays on, so a flip costs one round however long the game is.
func (g *game) adopt(next *snapshot) error {
	old := g.now
	playsOn := old != nil && old.Details == next.Details && old.dealt() && old.last.Number <= next.Round
	table, err := g.table, error(nil)
	if playsOn {
		err = table.PlayTo(next.Round, war.ParseMoves(next.Moves))
	} else {
		table, err = loadTable(&next.State)
	}
	if err != nil {
		return err
	}
	g.table = table
	next.read(table)
	next.prepareViews(table)

	g.mu.Lock()
	defer g.mu.Unlock()
	g.now = next
	if !playsOn {
		g.reseat(old)
	}
	g.tellChanged()
	return nil
}
