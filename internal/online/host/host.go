package host

import (
	"crypto/rand"
	"slices"
	"strings"
	"sync"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// Host runs the games of one server. Any number of hosts may share a store. Its
// methods return a Refusal, or else the store's error.
type Host struct {
	store Store
	name  string // tells this server's notices from the others'

	mu    sync.Mutex
	games map[string]*game
}

// NewHost returns a host for the games in a store. Run keeps it in step with it.
func NewHost(store Store) *Host {
	return &Host{store: store, name: rand.Text()[:10], games: map[string]*game{}}
}

// Create opens a game with the caller in seat 1. The same request again finds the same game.
func (h *Host) Create(key Key, rules war.Rules, name, pledge string) (View, error) {
	player, err := newSeat(key, name, pledge)
	if err != nil {
		return View{}, err
	}
	first := State{Details: Details{Rules: rules.String(), Seats: [protocol.Seats]Seat{player}}}
	first.ID = idFor("game", string(key), player.Pledge, first.Rules, player.Name)
	return h.viewAfter(first.ID, key, func(g *game) error { return g.create(first) })
}

// Sit gives the caller the free seat, unless the caller has one.
func (h *Host) Sit(id string, key Key, name, pledge string) (View, error) {
	player, err := newSeat(key, name, pledge)
	if err != nil {
		return View{}, err
	}
	return h.change(id, key, sit(player))
}

// Flip turns the caller's card for a round, and returns once that is durable.
// Round 1 needs the caller's secret.
func (h *Host) Flip(id string, key Key, round int, secret string) (View, error) {
	return h.change(id, key, flip(key, round, secret))
}

// Resign gives the game up, unless it is over.
func (h *Host) Resign(id string, key Key) (View, error) { return h.change(id, key, resign(key)) }

// Rematch seats the caller in the game that follows a finished one, and returns
// the view of that. Each step is safe to repeat, so a call that was cut short is
// finished by the next.
func (h *Host) Rematch(id string, key Key, pledge string) (View, error) {
	last, _, err := h.read(id)
	if err != nil {
		return View{}, err
	}
	first, player, err := rematchOf(last, key, pledge)
	if err != nil {
		return View{}, err
	}
	view, err := h.viewAfter(first.ID, key, func(g *game) error {
		if err := g.create(first); err != nil {
			return err
		}
		_, err := g.change(sit(player))
		return err
	})
	if err == nil {
		_, err = h.change(id, key, offer(protocol.Rematch{ID: first.ID, By: view.now.OfferedBy}))
	}
	return view, err
}

// React shows one of the Reactions to everyone who follows the game. It is not stored.
func (h *Host) React(id string, key Key, reaction string) (View, error) {
	if !slices.Contains(protocol.Reactions, reaction) {
		return View{}, protocol.Refuse(protocol.BadRequest, "a reaction is one of %s", strings.Join(protocol.Reactions, ", "))
	}
	return h.viewAfter(id, key, func(g *game) error {
		now, _, err := g.refresh()
		if err != nil {
			return err
		}
		seat := now.seatOf(key)
		if seat == 0 {
			return errNotSeated
		}
		g.tell(func(l Listener) { l.Reacted(seat, reaction) })
		h.publish(Notice{Game: id, Seat: seat, Reaction: reaction})
		return nil
	})
}

// View returns the game as the store has it now.
func (h *Host) View(id string, key Key) (View, error) {
	return h.viewAfter(id, key, func(g *game) error {
		_, _, err := g.refresh()
		return err
	})
}

// Rounds returns up to MaxRounds finished rounds, from a number on.
func (h *Host) Rounds(id string, from int) ([]war.Round, error) {
	now, table, err := h.read(id)
	if err != nil || from > now.Round {
		return nil, err
	}
	from = max(from, 1)
	return slices.Collect(table.Replay(from, min(now.Round, from+protocol.MaxRounds-1))), nil
}

// Record returns the proof of a finished game.
func (h *Host) Record(id string) (protocol.Record, error) {
	now, _, err := h.read(id)
	switch {
	case err != nil:
		return protocol.Record{}, err
	case !now.over():
		return protocol.Record{}, errNotOver
	}
	return recordOf(now), nil
}

// Find returns the ID of the game with a code, as a person typed it.
func (h *Host) Find(typed string) (string, error) {
	code, isCode := protocol.ParseCode(typed)
	if !isCode {
		return "", protocol.ErrNoGame
	}
	return h.store.Find(code)
}

// Check returns an error unless games can be saved.
func (h *Host) Check() error { return h.store.Check() }

func (h *Host) change(id string, key Key, apply move) (View, error) {
	return h.viewAfter(id, key, func(g *game) error {
		_, err := g.change(apply)
		return err
	})
}

func (h *Host) viewAfter(id string, key Key, do func(*game) error) (View, error) {
	g, err := h.acquire(id)
	if err != nil {
		return View{}, err
	}
	defer h.release(g)
	if err := do(g); err != nil {
		return View{}, err
	}
	return g.view(key), nil
}

func (h *Host) read(id string) (*snapshot, protocol.Table, error) {
	g, err := h.acquire(id)
	if err != nil {
		return nil, protocol.Table{}, err
	}
	defer h.release(g)
	return g.refresh()
}

// acquire returns the one copy of a game, which stays in memory until its release.
func (h *Host) acquire(id string) (*game, error) {
	if !isID(id) {
		return nil, protocol.ErrNoGame
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	g := h.games[id]
	if g == nil {
		g = &game{id: strings.Clone(id), host: h}
		h.games[g.id] = g
	}
	g.users++
	return g, nil
}

func (h *Host) release(g *game) {
	h.mu.Lock()
	defer h.mu.Unlock()
	g.users--
	g.lastUsed = time.Now()
}

func (h *Host) publish(notice Notice) {
	notice.Server = h.name
	h.store.Publish(notice)
}
