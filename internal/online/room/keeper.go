package room

import (
	"context"
	"errors"
	"maps"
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

// Keeper runs the rooms of one server. Any number of keepers may share a store.
// Its methods return a Refusal, or else the store's error.
type Keeper struct {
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

// NewKeeper returns a keeper that looks at its rooms once a tick, which is meant to be a second. Call Run.
func NewKeeper(store Store, games *host.Host, tick time.Duration) *Keeper {
	return &Keeper{store: store, games: games, tick: tick, rooms: map[string]*liveRoom{}}
}

// Run keeps the rooms that are in use in step with their games and with other servers, until the context ends.
func (k *Keeper) Run(ctx context.Context) {
	var work sync.WaitGroup
	defer work.Wait()
	for ticks := time.Tick(k.tick); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		k.mu.Lock()
		maps.DeleteFunc(k.rooms, func(_ string, r *liveRoom) bool {
			return r.users == 0 && time.Since(r.lastUsed) > keptInMemory*k.tick
		})
		for _, r := range k.rooms {
			if r.ticking.CompareAndSwap(false, true) {
				work.Go(func() {
					defer r.ticking.Store(false)
					// Rooms take turns, so that together they do not hold up the flips.
					time.Sleep(r.turn)
					_ = r.sync(ctx) // the store logs its outages, and the next tick tries again
				})
			}
		}
		k.mu.Unlock()
	}
}

// Create opens a room with the caller as its host. The same request again finds the
// same room. admit is asked before a new one is stored.
func (k *Keeper) Create(ctx context.Context, q Request, setup Setup, admit func() error) (View, error) {
	id, first, err := setup.newRoom(q.Key)
	if err != nil {
		return View{}, err
	}
	q.ID, admit = id, sync.OnceValue(admit)
	return k.with(q, func(r *liveRoom) error {
		for {
			if err := r.sync(ctx); !errors.Is(err, errNoRoom) {
				return err
			}
			if err := admit(); err != nil {
				return err
			}
			stored := Stored{ID: id, Code: host.NewCode(CodeDigits), Version: 1, Changed: time.Now(), Data: encode(first)}
			if err := k.store.SaveRoom(stored); err != nil && !errors.Is(err, host.ErrConflict) {
				return err
			}
		}
	})
}

// Find returns the ID of the room with a code, until the room is over or has long been left alone.
func (k *Keeper) Find(code string) (string, error) {
	stored, err := k.store.FindRoom(code)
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

// View returns the room as the store and its games have it now.
func (k *Keeper) View(ctx context.Context, q Request) (View, error) {
	return k.with(q, func(r *liveRoom) error { return r.visit(ctx, q.Key) })
}

// Await returns the view once its tag differs, or else when stop is closed. A full view
// takes at least a tick, since a busy room changes all the time.
func (k *Keeper) Await(ctx context.Context, q Request, tag string, stop <-chan struct{}) (View, error) {
	return k.with(q, func(r *liveRoom) error {
		// Without this, a view from another server could be answered with an older one.
		if err := r.visit(ctx, q.Key); err != nil {
			return err
		}
		for isDue := q.Brief; ; isDue = true {
			now, changed := r.watch()
			if now == nil || isDue && now.view(q.Key, q.Brief).Tag != tag {
				return nil
			}
			var tick <-chan time.Time
			if !q.Brief {
				changed, tick = nil, time.After(k.tick)
			}
			select {
			case <-changed:
			case <-tick:
			case <-stop:
				return nil
			}
		}
	})
}

// Apply makes a change, and returns once it is durable and the games have followed.
func (k *Keeper) Apply(ctx context.Context, q Request, change Change) (View, error) {
	return k.with(q, func(r *liveRoom) error {
		return r.update(ctx, func(s *State) error { return change(s, q.Key) })
	})
}

// Report stores a pupil's answers. They are taken after the lesson's end too, from a phone that was cut off.
func (k *Keeper) Report(ctx context.Context, q Request, report Report) (View, error) {
	return k.with(q, func(r *liveRoom) error {
		return r.asMember(ctx, q.Key, func(now *board, position int) error {
			switch {
			case now.state.Kind != Lesson:
				return protocol.Refuse(protocol.BadRequest, "only a lesson takes answers")
			case now.stage == Lobby:
				return protocol.Refuse(protocol.TooEarly, "the lesson has not begun")
			}
			if err := r.addWork(position, now.work[position], report); err != nil || !report.Finished {
				return err
			}
			return r.update(ctx, func(s *State) error {
				s.member(position).Finished = true
				return nil
			})
		})
	})
}

// React shows a member's reaction in the full views for a moment. It is not stored.
func (k *Keeper) React(ctx context.Context, q Request, reaction string) (View, error) {
	if err := protocol.CheckReaction(reaction); err != nil {
		return View{}, err
	}
	return k.with(q, func(r *liveRoom) error {
		return r.asMember(ctx, q.Key, func(now *board, position int) error {
			id := now.members[position].ID
			r.react(id, reaction)
			k.games.Publish(host.Notice{Room: q.ID, Seat: id, Reaction: reaction})
			return nil
		})
	})
}

// Hear takes a notice of a reaction from another server. Changes need none, since every tick rereads the room.
func (k *Keeper) Hear(notice host.Notice) {
	k.mu.Lock()
	r := k.rooms[notice.Room]
	k.mu.Unlock()
	if r != nil {
		r.react(notice.Seat, notice.Reaction)
	}
}

// Results returns a CSV file for the host.
func (k *Keeper) Results(ctx context.Context, q Request, p *i18n.Printer) (file []byte, err error) {
	_, err = k.with(q, func(r *liveRoom) error {
		now, err := r.forHost(ctx, q.Key)
		if err == nil {
			file = now.results(p)
		}
		return err
	})
	return file, err
}

// Delete deletes the room for its host, with its games, which hold the members' names too.
func (k *Keeper) Delete(ctx context.Context, q Request) error {
	r, err := k.acquire(q.ID)
	if err != nil {
		return err
	}
	defer k.release(r)
	if _, err := r.forHost(ctx, q.Key); err != nil {
		return err
	}
	r.storeLock.Lock()
	defer r.storeLock.Unlock()
	now, err := r.load()
	if err == nil {
		err = k.store.DeleteRoom(q.ID, now.state.allGames())
	}
	if err == nil {
		r.show(func(*board) *board { return nil })
	}
	return err
}

// with does something to a room, and returns the caller's view.
func (k *Keeper) with(q Request, do func(*liveRoom) error) (View, error) {
	r, err := k.acquire(q.ID)
	if err != nil {
		return View{}, err
	}
	defer k.release(r)
	if err := do(r); err != nil {
		return View{}, err
	}
	now, _ := r.watch()
	if now == nil {
		return View{}, errNoRoom
	}
	return now.view(q.Key, q.Brief), nil
}

// acquire returns the one copy of a room, which stays in memory until its release.
func (k *Keeper) acquire(id string) (*liveRoom, error) {
	if !host.IsID(id) {
		return nil, errNoRoom
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	r := k.rooms[id]
	if r == nil {
		r = newLiveRoom(k, strings.Clone(id))
		k.rooms[r.id] = r
	}
	r.users++
	return r, nil
}

func (k *Keeper) release(r *liveRoom) {
	k.mu.Lock()
	defer k.mu.Unlock()
	r.users--
	r.lastUsed = time.Now()
	if now, _ := r.watch(); now == nil && r.users == 0 {
		delete(k.rooms, r.id)
	}
}

// IsInside reports whether the caller is a host or a member, as far as this server knows.
func (k *Keeper) IsInside(ctx context.Context, q Request) (bool, error) {
	q.Brief = true
	view, err := k.with(q, func(r *liveRoom) error {
		if now, _ := r.watch(); now != nil {
			return nil
		}
		return r.sync(ctx)
	})
	return view.HostKey != "" || view.Me != nil, err
}
