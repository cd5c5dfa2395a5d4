package server

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"cardsofwar.example/war.git/internal/online/protocol"
)

const kilobytesPerMB = 1000

// guard applies the rates of a server's Limits.
type guard struct {
	requests, games, rooms, flips, reactions *limiter
	guesses, networkGuesses                  *limiter
	copies, copyGrowth                       *limiter
	// Watchers who poll must not use up the requests of players at the same address.
	watcherRequests *limiter
}

func newGuard(limits Limits) *guard {
	const addressesPerNetwork = 4
	networkGuesses := Rate{limits.Guesses.Count * addressesPerNetwork, limits.Guesses.Period}
	g := &guard{
		requests:        newLimiter(limits.Requests, "requests from this address"),
		watcherRequests: newLimiter(limits.Requests, "requests from this address"),
		games:           newLimiter(limits.Games, "new games from this address"),
		rooms:           newLimiter(limits.Rooms, "new rooms from this address"),
		flips:           newLimiter(limits.Flips, "flips"),
		reactions:       newLimiter(limits.Reactions, "reactions"),
		guesses:         newLimiter(limits.Guesses, "wrong codes from this address"),
		networkGuesses:  newLimiter(networkGuesses, "wrong codes from this network"),
		copies:          newLimiter(limits.Copies, "copies from this address"),
		copyGrowth:      newLimiter(limits.CopyGrowth, "megabytes of copies from this address"),
	}
	g.copyGrowth.Count *= kilobytesPerMB // it is taken in kilobytes
	return g
}

// tooFast is a refusal that says when to try again.
type tooFast struct {
	error
	wait time.Duration
}

func (t tooFast) Unwrap() error { return t.error }

// limiter keeps a token bucket for each client or seat.
type limiter struct {
	Rate
	refusal error

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time // when the buckets that had filled up again were last freed
}

func newLimiter(r Rate, what string) *limiter {
	refusal := protocol.Refuse(protocol.RateLimited, "too many %s; the limit is %v", what, r)
	return &limiter{Rate: r, refusal: refusal, buckets: map[string]*rate.Limiter{}}
}

// take counts an event, or refuses it.
func (l *limiter) take(name string) error { return l.takeN(name, 1) }

func (l *limiter) takeN(name string, events int) error {
	_, err := l.reserve(name, events, 0)
	return err
}

// wait is take, but first waits for the event's turn if that comes soon enough.
func (l *limiter) wait(name string, longest time.Duration) error {
	delay, err := l.reserve(name, 1, longest)
	time.Sleep(delay)
	return err
}

// check refuses what take would refuse, and counts nothing.
func (l *limiter) check(name string) error {
	_, err := l.reserve(name, 0, 0)
	return err
}

func (l *limiter) reserve(name string, events int, longest time.Duration) (delay time.Duration, err error) {
	if l.Count == 0 {
		return 0, nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	if now.Sub(l.swept) > time.Minute {
		maps.DeleteFunc(l.buckets, func(_ string, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(l.Count) })
		l.swept = now
	}
	bucket := l.buckets[name]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Limit(float64(l.Count)/l.Period.Seconds()), l.Count)
		l.buckets[name] = bucket
	}
	turn := bucket.ReserveN(now, max(events, 1))
	delay = turn.DelayFrom(now)
	if delay > longest || events == 0 {
		turn.CancelAt(now)
	}
	if delay > longest {
		return 0, tooFast{l.refusal, min(delay, l.Period)}
	}
	return delay, nil
}
