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

// load returns a board of the stored room, without showing it.
func (r *liveRoom) load() (*board, error) {
	if !host.IsID(r.id) {
		return nil, errNoRoom
	}
	stored, err := r.keeper.store.LoadRoom(r.id)
	if err != nil {
		return nil, err
	}
	if stored.Version == 0 {
		r.forget()
		return nil, errNoRoom
	}
	next := &board{}
	if now, err := r.board(); err == nil {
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

// settle brings a room and its games into step, makes any edits and does so again, and shows the outcome.
// The room is stored first and its games follow, so any server can take up where a killed one stopped.
func (r *liveRoom) settle(edits []*edit) error {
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

// save stores an edit of the board's State, unless it changes nothing.
func (r *liveRoom) save(b *board, edit func(*State)) error {
	state, err := Decode(b.Data)
	if err != nil {
		return err
	}
	edit(state)
	stored := Stored{b.ID, b.Code, b.Version + 1, time.Now(), len(state.Rounds) > 0, encode(state)}
	if bytes.Equal(stored.Data, b.Data) {
		return nil
	}
	if err := r.keeper.store.SaveRoom(stored); err != nil {
		return err
	}
	b.setState(stored, state)
	return nil
}

// followGames makes the games that are missing, plays for those who are overdue, and enters the results.
func (r *liveRoom) followGames(b *board) (err error) {
	const mostPasses = 12 // a table needs a few at most; whatever is left waits for the next tick
	for pass, isBusy := 0, true; isBusy && err == nil && pass < mostPasses; pass++ {
		var ids []string
		for _, i := range b.state.openTables() {
			ids = append(ids, b.state.gameID(i))
		}
		if b.games, err = r.keeper.games.Statuses(ids); err != nil {
			return err
		}
		if slices.ContainsFunc(ids, func(id string) bool { return b.games[id].Ended }) {
			err = r.save(b, func(s *State) { s.noteEndings(b.games) })
		} else {
			isBusy, err = r.tendGames(b)
		}
	}
	return err
}

// tendGames makes its changes together, so that they share a commit, and reports whether there were any.
func (r *liveRoom) tendGames(b *board) (changed bool, err error) {
	var work errgroup.Group
	games, overdue := r.keeper.games, b.state.overdue(b.games, patienceTicks*r.keeper.tick)
	for _, i := range b.state.openTables() {
		wanted := b.state.reservation(r.id, i)
		game, exists := b.games[wanted.ID]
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

// show makes a board the current one, with a lesson's answers as they are stored.
func (r *liveRoom) show(next *board) error {
	work, err := r.loadWork(next)
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	old := cmp.Or(r.now, &board{outdated: make(chan struct{})})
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

// loadWork reads a lesson's answers. It decodes only those that the board does not have.
func (r *liveRoom) loadWork(b *board) (map[int]Work, error) {
	all := map[int]Work{}
	if b.state.Kind != Lesson || len(b.state.Rounds) == 0 {
		return all, nil
	}
	rows, err := r.keeper.store.LoadWork(r.id)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		work := b.work[row.Member]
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
	if err := r.keeper.store.SaveWork(r.id, StoredWork{position, work.version, encode(work)}); err != nil {
		return err
	}
	r.amend(func(b *board) {
		if work.version > b.work[position].version {
			b.work = maps.Clone(b.work)
			b.work[position] = work
		}
	})
	return nil
}
