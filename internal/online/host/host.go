package host

import (
	"cmp"
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"sync"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// Host runs the games of one server. Any number of hosts may share a store. Its
// methods return a Refusal, or else the store's error. A context only ends the wait
// for other requests of the same game: a move that has been begun is finished.
type Host struct {
	store   Store
	name    string // tells this server's notices from the others'
	started time.Time
	tick    time.Duration

	mu    sync.Mutex
	games map[string]*game
}

// NewHost returns a host for the games in a store. Call Run to keep it up to date: once a
// tick it repeats who is connected to it, and looks for changes that it was not told of.
func NewHost(store Store, tick time.Duration) *Host {
	return &Host{store: store, name: rand.Text()[:10], started: time.Now(), tick: tick, games: map[string]*game{}}
}

// Create opens a game with the caller in seat 1. The same request again finds the
// same game. admit is asked before a new one is stored.
func (h *Host) Create(ctx context.Context, key Key, setup Setup, admit func() error) (protocol.View, error) {
	first, err := setup.newGame(key)
	if err != nil {
		return protocol.View{}, err
	}
	g := h.game(first.ID)
	return g.answer(key, g.create(ctx, first, admit))
}

// Apply makes a change, and returns once it is durable.
func (h *Host) Apply(ctx context.Context, id string, key Key, change Change) (protocol.View, error) {
	g := h.game(id)
	_, err := g.apply(ctx, key, change)
	view, err := g.answer(key, err)
	if view.Previous != "" && !view.Dealt {
		// A rematch may have been offered, accepted or withdrawn. Reading the game before it tells
		// that game's followers. If this read fails, a later one or the next tick does so.
		_ = h.game(view.Previous).refresh(context.WithoutCancel(ctx))
	}
	return view, err
}

// Drop stops waiting for a seat that has kept the others waiting.
func (h *Host) Drop(ctx context.Context, id string, key Key, seat int) (protocol.View, error) {
	g := h.game(id)
	return h.Apply(ctx, id, key, drop(seat, func() BySeat {
		g.mu.Lock()
		defer g.mu.Unlock()
		return g.overdue()
	}))
}

// React shows a reaction to everyone who follows the game. It is not stored.
func (h *Host) React(ctx context.Context, id string, key Key, reaction string) (protocol.View, error) {
	if err := protocol.CheckReaction(reaction); err != nil {
		return protocol.View{}, err
	}
	g := h.game(id)
	view, err := g.answer(key, g.refresh(ctx))
	if err != nil || view.You == 0 {
		return protocol.View{}, cmp.Or(err, errNotSeated)
	}
	g.tell(func(l Listener) { l.Reacted(view.You, reaction) })
	h.Publish(Notice{Game: id, Seat: view.You, Reaction: reaction})
	return view, nil
}

// View returns the game as the store has it now.
func (h *Host) View(ctx context.Context, id string, key Key) (protocol.View, error) {
	g := h.game(id)
	return g.answer(key, g.refresh(ctx))
}

// Rounds returns up to protocol.MaxRounds finished rounds, from a number on.
func (h *Host) Rounds(ctx context.Context, id string, from int) ([]war.Round, error) {
	now, table, err := h.replay(ctx, id)
	if err != nil || from > now.last.Number {
		return nil, err
	}
	from = max(from, 1)
	return slices.Collect(table.Rounds(from, min(now.last.Number, from+protocol.MaxRounds-1))), nil
}

// Record returns the proof of a finished game.
func (h *Host) Record(ctx context.Context, id string) (protocol.Record, error) {
	now, table, err := h.replay(ctx, id)
	if err != nil || !now.ended() {
		return protocol.Record{}, cmp.Or(err, errNotOver)
	}
	return now.record(table), nil
}

// replay returns a game with a table of its own, so that replaying holds up no move.
func (h *Host) replay(ctx context.Context, id string) (*snapshot, fairness.Table, error) {
	g := h.game(id)
	if err := g.refresh(ctx); err != nil {
		return nil, fairness.Table{}, err
	}
	now := g.snapshot()
	table, err := loadTable(&now.State)
	return now, table, err
}

// Find returns the ID of the game with a code, as a person typed it. A code is short
// enough to be guessed in time, so it finds nothing once its game has ended.
func (h *Host) Find(typed string) (string, error) {
	code, isCode := protocol.ParseCode(typed)
	if !isCode {
		return "", protocol.ErrNoGame
	}
	id, err := h.store.Find(code)
	if err != nil {
		return "", err
	}
	view, err := h.View(context.Background(), id, "")
	if err == nil && view.Result != nil {
		return "", protocol.ErrNoGame
	}
	return id, err
}

// Publish sends a notice to the other servers.
func (h *Host) Publish(notice Notice) {
	notice.Server = h.name
	h.store.Publish(notice)
}

// game returns the one copy of a game, which may not be loaded yet. It stays in memory
// while it is followed, and for far longer than any request takes.
func (h *Host) game(id string) *game {
	h.mu.Lock()
	defer h.mu.Unlock()
	g := h.games[id]
	if g == nil {
		g = &game{id: strings.Clone(id), host: h, storeLock: make(chan struct{}, 1)}
		if IsID(id) { // any other text may be long, and never loads
			h.games[g.id] = g
		}
	}
	g.lastUsed = time.Now()
	return g
}
