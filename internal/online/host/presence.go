package host

import (
	"maps"
	"slices"
	"time"

	"cardsofwar.example/war.git/internal/online/protocol"
)

// Listener hears what happens in a game. Its methods are called with a lock held,
// so they must neither wait nor call back.
type Listener interface {
	Changed() // the view is different
	Reacted(seat int, reaction string)
	Expired() // the game has been deleted
}

// Follower is one live connection to a game. A seat may have several, and is
// present while it has any.
type Follower struct {
	game     *game
	key      Key
	listener Listener
}

// Follow tells the listener of every change from now until Close.
func (h *Host) Follow(id string, key Key, listener Listener) (*Follower, error) {
	g, err := h.acquire(id)
	if err != nil {
		return nil, err
	}
	f := &Follower{game: g, key: key, listener: listener}
	// Listening before reading leaves no gap for another server's change to fall into.
	g.changePresence(func() { g.followers = append(g.followers, f) })
	if _, _, err := g.refresh(); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// View returns the newest view that this server knows of.
func (f *Follower) View() View { return f.game.view(f.key) }

// Flip is Host.Flip for the follower's game and seat. It reports false for a repeat.
func (f *Follower) Flip(round int, secret string) (changed bool, err error) {
	return f.game.change(flip(f.key, round, secret))
}

// Close stops following. Call it once.
func (f *Follower) Close() {
	g := f.game
	g.changePresence(func() { g.followers = slices.DeleteFunc(g.followers, func(other *Follower) bool { return other == f }) })
	g.host.release(g)
}

// sighting is another server's word on who is connected to it.
type sighting struct {
	seats [protocol.Seats]bool
	at    time.Time
}

func (g *game) sighted(server string, seats [protocol.Seats]bool) {
	g.changePresence(func() {
		if g.elsewhere == nil {
			g.elsewhere = map[string]sighting{}
		}
		g.elsewhere[server] = sighting{seats, time.Now()}
	})
}

// forgetSightings drops the word of servers that have fallen silent.
func (g *game) forgetSightings(before time.Time) {
	g.changePresence(func() {
		maps.DeleteFunc(g.elsewhere, func(_ string, seen sighting) bool { return seen.at.Before(before) })
	})
}

// changePresence runs change under the lock, and spreads the news if there is any.
func (g *game) changePresence(change func()) {
	g.mu.Lock()
	before := g.present()
	change()
	g.countSeats()
	changed := g.present() != before
	g.mu.Unlock()
	if changed {
		g.tell(Listener.Changed)
	}
}

// countSeats brings here up to date. It needs g.mu, as do present and announce.
func (g *game) countSeats() {
	if g.now == nil {
		return
	}
	var here [protocol.Seats]bool
	for _, follower := range g.followers {
		if seat := g.now.seatOf(follower.key); seat != 0 {
			here[seat-1] = true
		}
	}
	if here != g.here {
		g.here = here
		g.announce()
	}
}

func (g *game) announce() { g.host.publish(Notice{Game: g.id, Present: new(g.here)}) }

func (g *game) present() [protocol.Seats]bool {
	present := g.here
	for _, seen := range g.elsewhere {
		for i, there := range seen.seats {
			present[i] = present[i] || there
		}
	}
	return present
}
