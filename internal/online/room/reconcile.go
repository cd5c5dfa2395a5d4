package room

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"cardsofwar.example/war.git/internal/online/host"
)

// This file keeps a room, its games and its pupils' work in step with the store.

// load returns a snapshot of the stored room, without showing it.
func (r *liveRoom) load() (*snapshot, error) {
	if !host.IsID(r.id) {
		return nil, errNoRoom
	}
	stored, err := r.manager.store.LoadRoom(r.id)
	if err != nil {
		return nil, err
	}
	if stored.Version == 0 {
		r.forget()
		return nil, errNoRoom
	}
	next := &snapshot{}
	if now, err := r.snapshot(); err == nil {
		*next = *now
	}
	if next.Version == stored.Version && bytes.Equal(next.Data, stored.Data) {
		return next, nil
	}
	state, err := Decode(stored.Data)
	if err == nil {
		next.setState(stored, state)
	}
	return next, err
}

// reconcile brings a room and its games into step, makes any edits and does so again, and shows the outcome.
// The room is stored first and its games follow, so any server can take up where a killed one stopped.
func (r *liveRoom) reconcile(edits []*edit) error {
	r.storeLock.Lock()
	defer r.storeLock.Unlock()
	editAll := func(s *State) {
		for _, e := range edits {
			e.refusal = e.change(s, e.caller)
		}
	}
	for {
		next, err := r.load()
		if err == nil {
			err = r.followGames(next)
		}
		if err == nil && len(edits) > 0 {
			before := next.Version
			if err = r.save(next, editAll); err == nil && next.Version != before {
				edits = nil
				err = r.followGames(next)
			}
		}
		if err == nil {
			return r.show(next)
		}
		if !errors.Is(err, host.ErrConflict) {
			return err
		}
	}
}

// save stores an edit of the snapshot's State, unless it changes nothing.
func (r *liveRoom) save(snap *snapshot, edit func(*State)) error {
	state, err := Decode(snap.Data)
	if err != nil {
		return err
	}
	edit(state)
	stored := Stored{snap.ID, snap.Code, snap.Version + 1, time.Now(), len(state.Rounds) > 0, encode(state)}
	if bytes.Equal(stored.Data, snap.Data) {
		return nil
	}
	if err := r.manager.store.SaveRoom(stored); err != nil {
		return err
	}
	snap.setState(stored, state)
	return nil
}

// followGames updates the games and enters their results, until neither leads to more.
func (r *liveRoom) followGames(snap *snapshot) (err error) {
	const mostPasses = 12 // a table needs a few at most; whatever is left waits for the next tick
	for pass, isBusy := 0, true; isBusy && err == nil && pass < mostPasses; pass++ {
		var ids []string
		for _, i := range snap.state.openTables() {
			ids = append(ids, snap.state.gameID(i))
		}
		if snap.games, err = r.manager.games.Statuses(ids); err != nil {
			return err
		}
		if slices.ContainsFunc(ids, func(id string) bool { return snap.games[id].Ended }) {
			err = r.save(snap, func(s *State) { s.noteEndings(snap.games) })
		} else {
			isBusy, err = r.updateGames(snap)
		}
	}
	return err
}

// updateGames makes the games that are missing, renames players and plays for those who are overdue.
// It makes these changes together, so that they share a commit, and reports whether there were any.
func (r *liveRoom) updateGames(snap *snapshot) (changed bool, err error) {
	var work errgroup.Group
	games, overdue := r.manager.games, snap.state.overdue(snap.games, patienceTicks*r.manager.tick)
	for _, i := range snap.state.openTables() {
		wanted := snap.state.reservation(r.id, i)
		game, exists := snap.games[wanted.ID]
		if seats, isDue := overdue[wanted.ID]; isDue {
			work.Go(func() error { return games.PlayFor(wanted.ID, game.Version, seats) })
		} else if !exists || game.Players != wanted.Players {
			work.Go(func() error { return games.Reserve(wanted) })
		} else {
			continue
		}
		changed = true
	}
	return changed, work.Wait()
}

// show makes a snapshot the current one, with a lesson's answers as they are stored.
func (r *liveRoom) show(next *snapshot) error {
	work, err := r.loadWork(next)
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	old := cmp.Or(r.now, &snapshot{outdated: make(chan struct{})})
	for position, added := range old.work {
		if added.version > max(next.work[position].version, work[position].version) { // while the rest were being read
			work[position] = added
		}
	}
	next.work, next.reactions = work, recent(old.reactions)
	sameSeats := func(a, b host.Status) bool { return a.Computers == b.Computers && a.PlayedFor == b.PlayedFor }
	if old.state != next.state || !maps.EqualFunc(old.games, next.games, sameSeats) {
		close(old.outdated)
		next.outdated = make(chan struct{})
	}
	r.now = next
	return nil
}

// loadWork reads a lesson's answers. It decodes only those that the snapshot does not have.
func (r *liveRoom) loadWork(snap *snapshot) (map[int]Work, error) {
	all := map[int]Work{}
	if snap.state.Kind != Lesson || len(snap.state.Rounds) == 0 {
		return all, nil
	}
	rows, err := r.manager.store.LoadWork(r.id)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		work := snap.work[row.Member]
		if work.version != row.Version {
			if work, err = DecodeWork(row.Data); err != nil {
				return nil, err
			}
			work.version = row.Version
		}
		all[row.Member] = work
	}
	return all, nil
}

// addWork stores a pupil's report. It takes no lock, since pupils write rows of their own.
func (r *liveRoom) addWork(position int, before Work, report Report) error {
	work, err := before.with(report)
	if err != nil || len(work.Answers) == len(before.Answers) && work.Done == before.Done && work.Total == before.Total {
		return err
	}
	work.version++
	if err := r.manager.store.SaveWork(r.id, StoredWork{position, work.version, encode(work)}); err != nil {
		return err
	}
	r.amend(func(snap *snapshot) {
		if work.version > snap.work[position].version {
			snap.work = maps.Clone(snap.work)
			snap.work[position] = work
		}
	})
	return nil
}
