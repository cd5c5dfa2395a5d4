package room

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"cardsofwar.example/war.git/internal/online/batch"
	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
)

const (
	reactionLife  = 5 * time.Second
	mostReactions = 30 // in one view
)

// liveRoom is a server's copy of a stored room. Another server may have moved on,
// so it is read again at every tick, and for most requests.
type liveRoom struct {
	id      string
	manager *Manager
	turn    time.Duration // how long after each tick it is looked at

	lastUsed time.Time // guarded by manager.mu

	// updates lets requests share one reading of the room and one commit. So a whole
	// class that joins at once waits for two commits, not for sixty.
	updates   batch.Queue[*edit]
	storeLock sync.Mutex // held while the updates or a deletion work with the store

	mu  sync.Mutex // never held while waiting for anything
	now *snapshot  // nil until loaded, and once deleted
}

// edit is a Change that a caller asks for, and its outcome.
type edit struct {
	change  Change
	caller  host.Key
	refusal error
}

// snapshot returns the room as this server last saw it, or errNoRoom.
func (r *liveRoom) snapshot() (*snapshot, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.now == nil {
		return nil, errNoRoom
	}
	return r.now, nil
}

// amend edits a copy of the snapshot, if there is one, in a way that is no news for a brief view.
func (r *liveRoom) amend(edit func(*snapshot)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.now != nil {
		r.now = new(*r.now)
		edit(r.now)
	}
}

// forget drops the snapshot of a room that has been deleted.
func (r *liveRoom) forget() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.now != nil {
		close(r.now.outdated)
		r.now = nil
	}
}

// answer ends a request. Unless that has failed, the caller gets a view.
func (r *liveRoom) answer(q Request, failure error) (View, error) {
	now, err := r.snapshot()
	if err := cmp.Or(failure, err); err != nil {
		return View{}, err
	}
	return now.view(q.Key, q.Brief), nil
}

// read rereads the room and its games.
func (r *liveRoom) read(ctx context.Context) (*snapshot, error) {
	if err := r.updates.Add().Wait(ctx); err != nil {
		return nil, err
	}
	return r.snapshot()
}

// apply is read with a change.
func (r *liveRoom) apply(ctx context.Context, caller host.Key, change Change) error {
	e := &edit{change: change, caller: caller}
	if err := r.updates.Add(e).Wait(ctx); err != nil {
		return err
	}
	return e.refusal
}

func (r *liveRoom) readForHost(ctx context.Context, key host.Key) (*snapshot, error) {
	now, err := r.read(ctx)
	if err == nil && !now.state.isHost(key) {
		return nil, errNotHost
	}
	return now, err
}

// asMember does something for a member on the copy as it stands, which is at most a tick old.
// A refusal or a conflict may be due to that, so then the room is read and it is done again.
func (r *liveRoom) asMember(ctx context.Context, key host.Key, do func(now *snapshot, position int) error) error {
	try := func(now *snapshot, err error) error {
		if err != nil {
			return err
		}
		position, err := now.state.memberOf(key)
		if err != nil {
			return err
		}
		return do(now, position)
	}
	err := try(r.snapshot())
	if _, isRefusal := errors.AsType[*protocol.Refusal](err); isRefusal {
		err = try(r.read(ctx))
	}
	for errors.Is(err, host.ErrConflict) {
		err = try(r.read(ctx))
	}
	return err
}

func (r *liveRoom) react(member int, reaction string) {
	r.amend(func(snap *snapshot) {
		id := time.Now().UnixMicro()
		if len(snap.reactions) > 0 {
			id = max(id, snap.reactions[len(snap.reactions)-1].ID+1)
		}
		snap.reactions = recent(append(slices.Clip(snap.reactions), Reaction{id, member, reaction}))
	})
}

// recent drops the reactions that have had their time. An ID is when its reaction was heard.
func recent(reactions []Reaction) []Reaction {
	oldest := time.Now().Add(-reactionLife).UnixMicro()
	first := slices.IndexFunc(reactions, func(r Reaction) bool { return r.ID > oldest })
	if first < 0 {
		return nil
	}
	return reactions[max(first, len(reactions)-mostReactions):]
}
