package host

import (
	"errors"
	"sync"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// game is a server's copy of a stored game. Another server may have moved on, so
// the copy is trusted only as far as the store accepts a change made from it.
type game struct {
	id   string
	host *Host

	users    int       // guarded by host.mu
	lastUsed time.Time // guarded by host.mu

	changing sync.Mutex     // held from reading a state until its successor is stored
	table    protocol.Table // guarded by changing

	mu        sync.Mutex // never held while waiting for anything
	now       *snapshot  // nil until loaded; written under both locks
	wanted    int        // a version that is about to be fetched, or 0
	followers []*Follower
	here      [protocol.Seats]bool // seats that are connected to this server
	elsewhere map[string]sighting  // and to others, by server
}

// change makes a move, and reports whether it was new. Nobody hears of it before
// it is durable.
func (g *game) change(apply move) (changed bool, err error) {
	g.changing.Lock()
	defer g.changing.Unlock()
	for reread := g.now == nil; ; reread = true {
		if reread {
			if err := g.load(); err != nil {
				return false, err
			}
		}
		next, err := apply(g.now)
		if err == nil && next != g.now.State {
			if err := g.save(&g.now.State, &next); !errors.Is(err, ErrConflict) {
				return err == nil, err
			}
		} else if reread {
			return false, err
		}
	}
}

// create stores a new game with a fresh secret and code, unless it exists.
func (g *game) create(first State) error {
	g.changing.Lock()
	defer g.changing.Unlock()
	first.Secret = war.NewSeed()
	for clashes := 0; ; clashes++ {
		if err := g.load(); !errors.Is(err, protocol.NotFound) {
			return err
		}
		first.Code = newCode(codeDigits + clashes/4) // longer once most codes are in use
		if err := g.save(&State{}, &first); !errors.Is(err, ErrConflict) {
			return err
		}
	}
}

// refresh rereads the game from the store.
func (g *game) refresh() (*snapshot, protocol.Table, error) {
	g.changing.Lock()
	defer g.changing.Unlock()
	err := g.load()
	return g.now, g.table, err
}

func (g *game) load() error {
	state, err := g.host.store.Load(g.id)
	if errors.Is(err, protocol.NotFound) {
		g.tell(Listener.Expired)
	}
	if err != nil || g.now != nil && g.now.Version == state.Version && g.now.Details == state.Details {
		return err
	}
	return g.adopt(&state)
}

func (g *game) save(old, next *State) error {
	next.Version, next.Changed = old.Version+1, time.Now()
	if err := g.host.store.Save(old, next); err != nil {
		return err
	}
	g.host.publish(Notice{Game: g.id, Version: next.Version})
	return g.adopt(next)
}

// adopt makes a stored state the current one, and tells the followers.
func (g *game) adopt(state *State) error {
	next := &snapshot{State: *state}
	if g.now != nil && g.now.Details == state.Details && g.now.Round <= state.Round {
		next.opening = g.now.opening
	} else {
		fresh, err := layTable(state)
		if err != nil {
			return err
		}
		g.table, next.opening = fresh, appendOpening(nil, state)
	}
	g.table.PlayTo(state.Round)
	next.result = g.table.Result(state.Resigned, state.full())
	const usualSize = 320
	next.playing = appendPlaying(make([]byte, 0, usualSize), next, g.table.Last)

	g.mu.Lock()
	g.now = next
	g.countSeats()
	g.mu.Unlock()
	g.tell(Listener.Changed)
	return nil
}

func (g *game) view(key Key) View {
	g.mu.Lock()
	defer g.mu.Unlock()
	return View{now: g.now, you: g.now.seatOf(key), present: g.present()}
}

func (g *game) tell(news func(Listener)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, follower := range g.followers {
		news(follower.listener)
	}
}
