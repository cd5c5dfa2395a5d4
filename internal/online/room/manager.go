package room

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/words/i18n"
)

const (
	// CodeDigits is one fewer than a game's code has, so that the two cannot clash.
	CodeDigits = 7
	// codeLife is how long a code outlasts the room's last change. A code can be guessed in time.
	codeLife = 7 * 24 * time.Hour
)

// Times, in ticks.
const (
	patienceTicks = 30  // how long a player may keep an opponent waiting
	keptInMemory  = 120 // how long a room is looked after once nobody asks for it
)

// Manager runs the rooms of one server. Any number of managers may share a store.
// Its methods return a Refusal, or else the store's error.
type Manager struct {
	store Store
	games *host.Host
	tick  time.Duration

	mu    sync.Mutex
	rooms map[string]*liveRoom
}

// Request says who asks about which room.
type Request struct {
	ID    string
	Key   host.Key // empty for an onlooker
	Brief bool     // for a view without the lists of everyone
}

// NewManager returns a manager that looks at its rooms once a tick, which is meant to be a second. Call Run.
func NewManager(store Store, games *host.Host, tick time.Duration) *Manager {
	return &Manager{store: store, games: games, tick: tick, rooms: map[string]*liveRoom{}}
}

// Run keeps the rooms that are in use in step with their games and with other servers, until the context ends.
func (m *Manager) Run(ctx context.Context) {
	for ticks := time.Tick(m.tick); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		m.mu.Lock()
		maps.DeleteFunc(m.rooms, func(_ string, r *liveRoom) bool {
			return time.Since(r.lastUsed) > keptInMemory*m.tick
		})
		for _, r := range m.rooms {
			if _, err := r.snapshot(); err != nil {
				continue
			}
			// Rooms take turns, so that together they do not hold up the flips.
			time.AfterFunc(r.turn, func() {
				if ctx.Err() == nil {
					r.updates.Add() // the store logs its outages, and the next tick tries again
				}
			})
		}
		m.mu.Unlock()
	}
}

// Create opens a room with the caller as its host. The same request again finds the
// same room. admit is asked before a new one is stored.
func (m *Manager) Create(ctx context.Context, q Request, setup Setup, admit func() error) (View, error) {
	id, first, err := setup.newRoom(q.Key)
	if err != nil {
		return View{}, err
	}
	r := m.room(id)
	admit = sync.OnceValue(admit)
	for {
		if _, err := r.read(ctx); !errors.Is(err, errNoRoom) {
			return r.answer(q, err)
		}
		if err := admit(); err != nil {
			return View{}, err
		}
		stored := Stored{ID: id, Code: host.NewCode(CodeDigits), Version: 1, Changed: time.Now(), Data: encode(first)}
		if err := m.store.SaveRoom(stored); err != nil && !errors.Is(err, host.ErrConflict) {
			return View{}, err
		}
	}
}

// Find returns the ID of the room with a code, until the room is over or has long been left alone.
func (m *Manager) Find(code string) (string, error) {
	stored, err := m.store.FindRoom(code)
	if err != nil {
		return "", err
	}
	if time.Since(stored.Changed) > codeLife {
		return "", errNoRoom
	}
	state, err := Decode(stored.Data)
	if err == nil && state.stage() == Over {
		return "", errNoRoom
	}
	return stored.ID, err
}

// View returns the room as the store and its games have it now. The caller is then no longer away.
func (m *Manager) View(ctx context.Context, q Request) (View, error) {
	r := m.room(q.ID)
	now, err := r.read(ctx)
	if err == nil && now.members[now.state.positionOf(q.Key)].Away {
		err = r.apply(ctx, q.Key, comeBack)
	}
	return r.answer(q, err)
}

// Await returns the view once its tag differs, or else when stop is closed. A full view
// takes at least a tick, since a busy room changes all the time. Call View first, or
// a tag from another server could be answered with an older view.
func (m *Manager) Await(q Request, tag string, stop <-chan struct{}) (View, error) {
	r := m.room(q.ID)
	for isDue := q.Brief; ; isDue = true {
		now, err := r.snapshot()
		if err != nil {
			return View{}, err
		}
		if isDue {
			if view := now.view(q.Key, q.Brief); view.Tag != tag {
				return view, nil
			}
		}
		var tick <-chan time.Time
		outdated := now.outdated
		if !q.Brief {
			outdated, tick = nil, time.After(m.tick)
		}
		select {
		case <-outdated:
		case <-tick:
		case <-stop:
			return r.answer(q, nil)
		}
	}
}

// Apply makes a change, and returns once it is durable and the games have followed.
func (m *Manager) Apply(ctx context.Context, q Request, change Change) (View, error) {
	r := m.room(q.ID)
	return r.answer(q, r.apply(ctx, q.Key, change))
}

// Report stores a pupil's answers. They are taken after the lesson's end too, from a phone that was cut off.
func (m *Manager) Report(ctx context.Context, q Request, report Report) (View, error) {
	r := m.room(q.ID)
	return r.answer(q, r.asMember(ctx, q.Key, func(now *snapshot, position int) error {
		switch {
		case now.state.Kind != Lesson:
			return protocol.Refuse(protocol.BadRequest, "only a lesson takes answers")
		case now.state.stage() == Lobby:
			return protocol.Refuse(protocol.TooEarly, "the lesson has not begun")
		}
		if err := r.addWork(position, now.work[position], report); err != nil || !report.Finished {
			return err
		}
		return r.apply(ctx, q.Key, func(s *State, _ host.Key) error {
			s.member(position).Finished = true
			return nil
		})
	}))
}

// React shows a member's reaction in the full views for a moment. It is not stored.
func (m *Manager) React(ctx context.Context, q Request, reaction string) (View, error) {
	if err := protocol.CheckReaction(reaction); err != nil {
		return View{}, err
	}
	r := m.room(q.ID)
	return r.answer(q, r.asMember(ctx, q.Key, func(now *snapshot, position int) error {
		id := now.members[position].ID
		r.react(id, reaction)
		m.games.Publish(host.Notice{Room: q.ID, Seat: id, Reaction: reaction})
		return nil
	}))
}

// Hear takes a notice of a reaction from another server. Changes need none, since every tick rereads the room.
func (m *Manager) Hear(notice host.Notice) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if r := m.rooms[notice.Room]; r != nil {
		r.react(notice.Seat, notice.Reaction)
	}
}

// Results returns a CSV file for the host.
func (m *Manager) Results(ctx context.Context, q Request, p *i18n.Printer) ([]byte, error) {
	now, err := m.room(q.ID).readForHost(ctx, q.Key)
	if err != nil {
		return nil, err
	}
	return now.results(p), nil
}

// Delete deletes the room for its host, with its games, which hold the members' names too.
func (m *Manager) Delete(ctx context.Context, q Request) error {
	r := m.room(q.ID)
	if _, err := r.readForHost(ctx, q.Key); err != nil {
		return err
	}
	r.storeLock.Lock()
	defer r.storeLock.Unlock()
	now, err := r.load()
	if err == nil {
		err = m.store.DeleteRoom(q.ID, now.state.allGames())
	}
	if err == nil {
		r.forget()
	}
	return err
}

// room returns the one copy of a room, which may not be loaded yet. It stays in memory for far
// longer than any request takes.
func (m *Manager) room(id string) *liveRoom {
	m.mu.Lock()
	defer m.mu.Unlock()
	r := m.rooms[id]
	if r == nil {
		r = &liveRoom{id: strings.Clone(id), manager: m, turn: rand.N(m.tick / 2)}
		r.updates.Run = r.reconcile
		if host.IsID(id) { // any other text may be long, and never loads
			m.rooms[r.id] = r
		}
	}
	r.lastUsed = time.Now()
	return r
}
