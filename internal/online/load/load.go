// Package load is the load generator: many players at once, against a server in
// a process of its own. Its benchmarks give the figures in docs/hosting.md, and
// its tests kill the server under them.
package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/client/clienttest"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// Table is the players of one classic game.
type Table [2]Player

// Player is a seat, and what the server has promised it.
type Player struct {
	Seat         client.Seat
	Acknowledged int // the last round for which a view showed this player's flip
}

// Crowd plays many games over WebSocket.
type Crowd struct {
	Tables []Table
	Think  time.Duration // the mean pause before a flip; 0 plays flat out
	Until  int           // the round at which to stop; 0 plays new games for ever

	Flips atomic.Int64 // acknowledged so far

	mu    sync.Mutex
	waits []time.Duration
}

// Gather creates classic games and fills their seats, on the servers as MoveTo would.
func Gather(ctx context.Context, games int, servers ...string) (*Crowd, error) {
	crowd := &Crowd{Tables: make([]Table, games)}
	crowd.MoveTo(servers...)
	return crowd, crowd.eachTable(ctx, arrivingAtOnce,
		func(ctx context.Context, table *Table) error { return table.sitDown(ctx) })
}

// arrivingAtOnce is how many tables set themselves up at once, as people arrive over time.
const arrivingAtOnce = 32

func (c *Crowd) eachTable(ctx context.Context, atOnce int, do func(context.Context, *Table) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for i := range c.Tables {
		group.Go(func() error { return do(ctx, &c.Tables[i]) })
	}
	return group.Wait()
}

func (t *Table) sitDown(ctx context.Context) error {
	host, view, err := clienttest.Create(ctx, t[0].Seat.Server, war.Classic(), "Anna")
	if err != nil {
		return err
	}
	guest, _, err := clienttest.Join(ctx, "", protocol.Link(t[1].Seat.Server, view.ID), "Борис")
	if err == nil {
		*t = Table{{Seat: host.Seat()}, {Seat: guest.Seat()}}
	}
	return err
}

// MoveTo sends each seat number to a server; the last one takes the rest.
func (c *Crowd) MoveTo(servers ...string) {
	for i := range c.Tables {
		for seat := range c.Tables[i] {
			c.Tables[i][seat].Seat.Server = servers[min(seat, len(servers)-1)]
		}
	}
}

// Play plays until round Until, the first error, or the end of the context.
func (c *Crowd) Play(ctx context.Context) error {
	return c.eachTable(ctx, len(c.Tables), func(ctx context.Context, table *Table) error {
		for {
			players, playing := errgroup.WithContext(ctx)
			for seat := range table {
				players.Go(func() error { return c.play(playing, &table[seat]) })
			}
			if err := players.Wait(); err != nil || c.Until != 0 {
				return err
			}
			if err := table.sitDown(ctx); err != nil {
				return err
			}
		}
	})
}

// play plays one seat to the end of its game.
func (c *Crowd) play(ctx context.Context, p *Player) error {
	conn, err := client.Resume(p.Seat).Dial(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	var awaited int // the round of the flip under way
	var sentAt time.Time
	for {
		view, err := conn.Read(ctx)
		if err != nil {
			return err
		}
		p.Acknowledged = max(p.Acknowledged, lastFlip(view))
		if awaited != 0 && awaited <= p.Acknowledged {
			awaited = 0
			c.count(time.Since(sentAt))
		}
		if view.Result != nil || c.Until != 0 && view.Round >= c.Until {
			return nil
		}
		if awaited == 0 && p.Acknowledged == view.Round {
			if c.Think > 0 {
				time.Sleep(c.Think/2 + rand.N(c.Think))
			}
			awaited, sentAt = view.Round+1, time.Now()
			if err := conn.Flip(ctx, awaited); err != nil {
				return err
			}
		}
	}
}

func lastFlip(view *client.View) int {
	if view.Flipped[view.You-1] {
		return view.Round + 1
	}
	return view.Round
}

func (c *Crowd) count(wait time.Duration) {
	c.Flips.Add(1)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waits = append(c.waits, wait)
}

// Wait returns the time within which a share of the flips, such as 0.99, was acknowledged.
func (c *Crowd) Wait(share float64) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	slices.Sort(c.waits)
	return c.waits[int(share*float64(len(c.waits)-1))]
}

// Audit returns an error if the server has lost a flip that it acknowledged.
func (c *Crowd) Audit(ctx context.Context) error {
	return c.eachTable(ctx, arrivingAtOnce, func(ctx context.Context, table *Table) error {
		for _, p := range table {
			view, err := client.Resume(p.Seat).View(ctx)
			if err != nil {
				return fmt.Errorf("game %s: %w", p.Seat.Game, err)
			}
			if view.You == 0 || lastFlip(&view) < p.Acknowledged {
				return fmt.Errorf("game %s had acknowledged a flip for round %d, and is now %+v", view.ID,
					p.Acknowledged, view)
			}
		}
		return nil
	})
}

// Idle connects every player, sends the first flips, and returns. From then on the
// players only answer pings, until the context ends.
func (c *Crowd) Idle(ctx context.Context) error {
	return c.eachTable(ctx, arrivingAtOnce, func(_ context.Context, table *Table) error {
		for _, p := range table {
			conn, err := client.Resume(p.Seat).Dial(ctx)
			if err == nil {
				err = conn.Flip(ctx, 1)
			}
			if err != nil {
				return err
			}
			go func() {
				defer conn.Close()
				for err := error(nil); err == nil; {
					_, err = conn.Read(ctx)
				}
			}()
		}
		return nil
	})
}
