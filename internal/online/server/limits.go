package server

import (
	"context"
	"errors"
	"maps"
	"strconv"
	"strings"
	"sync"
	"time"

	"cardsofwar.example/war.git/internal/online/protocol"
)

// Limits keep one client from using up a server. A zero is no limit.
type Limits struct {
	Connections        int  // WebSockets in all
	AddressConnections int  // WebSockets from one address
	Requests           Rate // API requests from one address
	Games              Rate // new games and rematches from one address
	Guesses            Rate // wrong codes from one address
	Flips              Rate // from one seat
	Reactions          Rate // from one seat
}

// DefaultLimits leave room for a school behind one address, and for a program
// that plays a whole game at full speed.
var DefaultLimits = Limits{
	Connections:        20_000,
	AddressConnections: 2_000,
	Requests:           Rate{60_000, time.Minute},
	Games:              Rate{1_000, time.Hour},
	Guesses:            Rate{100, 10 * time.Minute},
	Flips:              Rate{3_000, time.Minute},
	Reactions:          Rate{10, 30 * time.Second},
}

// Rate allows Count events at once, and Count more over each Period. It is a
// command-line value, written like "100/10m".
type Rate struct {
	Count  int
	Period time.Duration
}

func (r Rate) String() string {
	if r.Count == 0 {
		return "0"
	}
	return strconv.Itoa(r.Count) + "/" + strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(r.Period.String())
}

// Set reads a rate. A period of one unit may leave out its number: "5/s".
func (r *Rate) Set(text string) error {
	if text == "0" {
		*r = Rate{}
		return nil
	}
	countText, periodText, _ := strings.Cut(text, "/")
	if len(periodText) == 1 {
		periodText = "1" + periodText
	}
	count, countErr := strconv.Atoi(countText)
	period, periodErr := time.ParseDuration(periodText)
	if countErr != nil || periodErr != nil || count < 1 || period <= 0 {
		return errors.New("write COUNT/PERIOD, such as 100/10m, or 0 for no limit")
	}
	*r = Rate{count, period}
	return nil
}

// Type names the value in help.
func (*Rate) Type() string { return "RATE" }

// tooFast is a refusal that says when to try again.
type tooFast struct {
	error
	wait time.Duration
}

func (t tooFast) Unwrap() error { return t.error }

// buckets holds one Rate to many clients or seats. Each event puts its name one
// share of the period into debt, time pays debts off, and none may pass a whole period.
type buckets struct {
	Rate
	what string

	mu     sync.Mutex
	paidAt map[string]time.Time
}

func (b *buckets) share() time.Duration { return b.Period / time.Duration(b.Count) }

// take counts an event, or refuses it.
func (b *buckets) take(name string) error { return b.wait(name, 0) }

// wait is take, but first waits for the event's turn if that comes soon enough.
func (b *buckets) wait(name string, most time.Duration) error {
	if b.Count == 0 {
		return nil
	}
	b.mu.Lock()
	now := time.Now()
	debt := max(b.paidAt[name].Sub(now), 0) + b.share()
	delay := debt - b.Period
	if delay <= most {
		b.paidAt[name] = now.Add(debt)
	}
	b.mu.Unlock()
	if delay > most {
		return tooFast{protocol.Refuse(protocol.RateLimited, "too many %s; the limit is %v", b.what, b.Rate), b.share()}
	}
	time.Sleep(delay)
	return nil
}

// refund undoes a take.
func (b *buckets) refund(name string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if paidAt, owes := b.paidAt[name]; owes {
		b.paidAt[name] = paidAt.Add(-b.share())
	}
}

func (b *buckets) forgetPaid() {
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now()
	maps.DeleteFunc(b.paidAt, func(_ string, paidAt time.Time) bool { return paidAt.Before(now) })
}

// guard applies a server's Limits.
type guard struct {
	requests, games, guesses, flips, reactions *buckets

	// Watchers who poll must not use up the requests of players at the same address.
	watcherRequests *buckets
	places          *places
}

func newGuard(limits Limits) *guard {
	holding := func(r Rate, what string) *buckets {
		return &buckets{Rate: r, what: what, paidAt: map[string]time.Time{}}
	}
	return &guard{
		requests:  holding(limits.Requests, "requests from this address"),
		games:     holding(limits.Games, "new games from this address"),
		guesses:   holding(limits.Guesses, "wrong codes from this address"),
		flips:     holding(limits.Flips, "flips"),
		reactions: holding(limits.Reactions, "reactions"),

		watcherRequests: holding(limits.Requests, "requests from this address"),
		places:          newPlaces(limits),
	}
}

// request counts an API request.
func (g *guard) request(c *call) error {
	if _, hasToken := tokenOf(c.r); !hasToken {
		return g.watcherRequests.take(c.client)
	}
	return g.requests.take(c.client)
}

// forgetIdle drops the names that owe nothing, until the context ends.
func (g *guard) forgetIdle(ctx context.Context) {
	for ticks := time.Tick(time.Minute); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		for _, b := range []*buckets{g.requests, g.watcherRequests, g.games, g.guesses, g.flips, g.reactions} {
			b.forgetPaid()
		}
	}
}
