package host

import (
	"maps"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
)

const (
	// A seat that is present, but does not move, is waited for this many times longer than an absent one.
	idleFactor = 5
	// forfeitAfter is how long a move may take where being dropped loses the game.
	forfeitAfter = 3 * 24 * time.Hour
)

// presence is who is at a game. A seat is present while it has a follower, and for
// a moment after each request, on this server or another. All of it needs game.mu.
type presence struct {
	followers      []*Follower
	watchersAreDue bool // the watchers are about to be told

	visited   [war.MaxPlayers]time.Time // each seat's last request, until it is forgotten
	here      BySeat                    // seats that are present on this server,
	elsewhere map[string]remotePresence // and on others, by server
	lastSeen  [war.MaxPlayers]time.Time
	wasDue    BySeat // the overdue seats at the last tick
}

// remotePresence is which seats another server last reported as present.
type remotePresence struct {
	seats BySeat
	at    time.Time
}

// visit counts a request as presence, for players whose WebSockets are blocked.
func (g *game) visit(key Key) {
	if key == "" {
		return
	}
	g.changePresence(func() {
		if seat := g.now.seatOf(key); seat != 0 {
			g.visited[seat-1] = time.Now()
		}
	})
}

func (g *game) noteRemotePresence(server string, seats BySeat) {
	g.changePresence(func() {
		if g.elsewhere == nil {
			g.elsewhere = map[string]remotePresence{}
		}
		g.elsewhere[server] = remotePresence{seats, time.Now()}
	})
}

// expirePresence forgets old requests and servers that have fallen silent, repeats who is
// here, and tells the followers of seats that have become overdue.
func (g *game) expirePresence() {
	now, tick := time.Now(), g.host.tick
	isDead := func(_ string, seen remotePresence) bool { return now.Sub(seen.at) > deadAfterSilence*tick }
	g.changePresence(func() {
		maps.DeleteFunc(g.elsewhere, isDead)
		for i, at := range g.visited {
			if now.Sub(at) > presentAfterRequest*tick {
				g.visited[i] = time.Time{}
			}
		}
	})
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.here != (BySeat{}) {
		g.announce()
	}
	if due := g.overdue(); due != g.wasDue {
		g.wasDue = due
		g.tellChanged()
	}
}

// changePresence runs change under the lock, and spreads the news if there is any.
func (g *game) changePresence(change func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	before := g.present()
	for i, was := range before {
		if was {
			g.lastSeen[i] = time.Now()
		}
	}
	change()
	g.countSeats()
	if g.present() != before {
		g.tellChanged()
	}
}

// reseat follows a change of who sits where. The old snapshot may be nil.
func (g *game) reseat(old *snapshot) {
	for i := range g.visited {
		if old != nil && old.Seats[i].Pledge != g.now.Seats[i].Pledge {
			g.visited[i] = time.Time{}
		}
	}
	g.countSeats()
}

func (g *game) countSeats() {
	var here BySeat
	for i, at := range g.visited {
		here[i] = !at.IsZero()
	}
	for _, follower := range g.followers {
		if seat := follower.seat(); seat != 0 {
			here[seat-1] = true
		}
	}
	if here != g.here {
		g.here = here
		g.announce()
	}
}

func (g *game) announce() { g.host.Publish(Notice{Game: g.id, Present: new(g.here)}) }

func (g *game) present() BySeat {
	present := g.here
	for _, seen := range g.elsewhere {
		for i, there := range seen.seats {
			present[i] = present[i] || there
		}
	}
	return present
}

// overdue returns the seats that have kept the game waiting too long.
// Absence counts from this server's start, since it saw nobody before.
func (g *game) overdue() (due BySeat) {
	if g.now == nil || g.now.onDrop() == protocol.Forfeits && time.Since(g.now.Changed) < forfeitAfter {
		return due
	}
	absence := droppableAfter * g.host.tick
	waited, present := min(time.Since(g.now.Changed), time.Since(g.host.started)), g.present()
	for i, isAwaited := range g.now.waiting {
		isGone := !present[i] && min(waited, time.Since(g.lastSeen[i])) >= absence
		due[i] = isAwaited && (isGone || waited >= idleFactor*absence)
	}
	return due
}
