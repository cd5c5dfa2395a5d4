package host

import (
	"context"
	"sync/atomic"
	"time"
)

// A round cannot be played before its last flip. So in a fast game on a busy server
// the earlier flips wait a moment for it, and the round then costs one write to the
// store and one view for each player. Nobody hears of a flip before that write.
const (
	busySaves     = 3           // under way at once make a server busy,
	busyTime      = time.Second // for this long
	fastRound     = 500 * time.Millisecond
	gatheringTime = 50 * time.Millisecond
)

// pressure knows whether a server is busy.
type pressure struct {
	saves     atomic.Int64
	busyUntil atomic.Int64 // in Unix nanoseconds
}

func (p *pressure) beginSave(now time.Time) {
	if p.saves.Add(1) >= busySaves {
		p.busyUntil.Store(now.Add(busyTime).UnixNano())
	}
}

func (p *pressure) endSave() { p.saves.Add(-1) }

func (p *pressure) isBusy(now time.Time) bool { return now.UnixNano() < p.busyUntil.Load() }

// gathering is the flips for one round that are in hand but not stored. It needs game.mu.
type gathering struct {
	round  int
	seats  BySeat
	stored chan struct{} // closed when the last to flip has tried to store them all, or is late
}

// misses spares players who do not flip together the wait: each gathering in a row
// that comes to nothing doubles the rounds until the next. It needs game.mu.
type misses struct{ pause, untilRound int }

// flipLive makes the flip of a seat that is connected. It returns once that is durable.
func (g *game) flipLive(key Key, seat, round int, secret string) (changed bool, err error) {
	ctx, own := context.Background(), flip(key, round, secret)
	joined, isLast := g.gather(seat, round)
	switch {
	case joined.stored == nil:
		return g.change(ctx, own)
	case isLast:
		defer close(joined.stored)
		return g.change(ctx, flipTogether(round, joined.seats, own))
	}
	g.await(joined)
	err = g.inTurn(ctx, func() error {
		if changed = g.now.last.Number >= round; !changed {
			changed, err = g.changeInTurn(own)
		}
		return err
	})
	return changed, err
}

// gather adds a flip to its round's gathering. It returns the zero gathering for a
// flip that is better made alone.
func (g *game) gather(seat, round int) (joined gathering, isLast bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	now := g.now
	if seat == 0 || round < 2 || round != now.last.Number+1 || now.HandsDealt || !now.waiting[seat-1] || !covers(g.here, now.waiting) {
		return gathering{}, false
	}
	if g.gathering.round != round {
		if at := time.Now(); !g.host.pressure.isBusy(at) || at.Sub(now.Changed) > fastRound || round < g.misses.untilRound || now.Flipped != (BySeat{}) {
			return gathering{}, false
		}
		if g.gathering.stored != nil {
			close(g.gathering.stored) // its round was finished by a request or by another server
		}
		g.gathering = gathering{round: round, stored: make(chan struct{})}
	}
	g.gathering.seats[seat-1] = true
	if joined, isLast = g.gathering, covers(g.gathering.seats, now.waiting); isLast {
		g.gathering, g.misses = gathering{}, misses{}
	}
	return joined, isLast
}

// await returns when the round has been stored, or its last flip is late.
func (g *game) await(joined gathering) {
	late := time.AfterFunc(gatheringTime, func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		if g.gathering.stored == joined.stored {
			g.gathering, g.misses.pause = gathering{}, 2*g.misses.pause+1
			g.misses.untilRound = joined.round + g.misses.pause
			close(joined.stored)
		}
	})
	<-joined.stored
	late.Stop()
}

// flipTogether plays a round if the seats are all that it waits for, and is otherwise the other move.
func flipTogether(round int, seats BySeat, otherwise move) move {
	return func(now *snapshot, next *State) error {
		if now.goesOn() != nil || round != now.last.Number+1 || !covers(seats, now.waiting) {
			return otherwise(now, next)
		}
		next.Round, next.Flipped = round, BySeat{}
		next.Version-- // saving adds one, and each flip counts
		for _, isAwaited := range now.waiting {
			if isAwaited {
				next.Version++
			}
		}
		return nil
	}
}

func covers(marks, needed BySeat) bool {
	for i := range needed {
		if needed[i] && !marks[i] {
			return false
		}
	}
	return true
}
