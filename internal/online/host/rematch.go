package host

import (
	"context"
	"errors"
	"strconv"

	"cardsofwar.example/war.git/internal/online/protocol"
)

// A rematch is a game of its own, and that game alone says whether it is offered,
// accepted or withdrawn. The finished game keeps a note of it for its followers.
// Every read of the finished game corrects that note, so nothing is lost if a server
// dies between the two writes.

// Rematch seats the caller in the game that follows a finished one, and returns
// the view of that. admit is asked before a new game is stored.
func (h *Host) Rematch(
	ctx context.Context, id string, key Key, entry protocol.Entry, admit func() error,
) (protocol.View, error) {
	player, err := newSeat(key, entry)
	if err != nil {
		return protocol.View{}, err
	}
	for {
		first, err := h.game(id).nextGame(ctx, player)
		if err == nil {
			err = h.game(first.ID).create(ctx, first, admit)
		}
		if err != nil {
			return protocol.View{}, err
		}
		view, err := h.Apply(ctx, first.ID, key, Sit(entry))
		if !errors.Is(err, errCancelled) { // withdrawn this very moment, so the caller makes the next offer
			return view, err
		}
	}
}

// nextGame returns the rematch as it begins, with every seat reserved and the player's taken.
func (g *game) nextGame(ctx context.Context, player Seat) (State, error) {
	err := g.locked(ctx, g.loadWithRematch)
	if err != nil {
		return State{}, err
	}
	g.visit(player.Key)
	last := g.snapshot()
	seat := last.seatOf(player.Key)
	switch {
	case seat == 0:
		return State{}, errNotSeated
	case last.stage == protocol.Cancelled:
		return State{}, protocol.Refuse(protocol.GameOver, "this game was cancelled, so there is nothing to play again")
	case last.stage != protocol.Over:
		return State{}, errNotOver
	}
	next := State{ID: last.rematchID(), Details: newDetails(last.Rules, last.Options)}
	next.Previous, next.OfferedBy, next.Series = last.ID, seat, last.series()
	for i, old := range last.Seats {
		if next.Seats[i] = (Seat{Key: old.Key, Player: old.Player, Spent: old.Pledge}); old.Computer {
			next.seatComputer(i + 1)
		}
	}
	err = next.seat(seat-1, player)
	return next, err
}

// rematchID is the same on every server, so players who offer at once meet in one game.
func (s *snapshot) rematchID() string {
	if s.Withdrawals == 0 {
		return IDFor("rematch", s.ID, s.Secret)
	}
	return IDFor("rematch", s.ID, s.Secret, strconv.Itoa(s.Withdrawals))
}

// loadWithRematch is load and updateRematchNote.
func (g *game) loadWithRematch() error {
	if err := g.load(); err != nil {
		return err
	}
	return g.updateRematchNote()
}

// updateRematchNote corrects a finished game's note of its rematch. It needs the storeLock.
func (g *game) updateRematchNote() error {
	if g.now.stage != protocol.Over {
		return nil
	}
	rematch, err := g.host.store.Load(g.now.rematchID())
	if err != nil && !errors.Is(err, protocol.NotFound) {
		return err
	}
	changed, err := g.try("", noteRematch(&rematch))
	if changed || errors.Is(err, ErrConflict) { // a withdrawal gives the next offer another ID
		return g.loadWithRematch()
	}
	if err == nil {
		g.rematchVersion.Store(int64(rematch.Version))
	}
	return err
}

// noteRematch takes the zero State for a rematch that does not exist.
func noteRematch(rematch *State) Change {
	return func(now *snapshot, next *State, _ Key) error {
		offer := protocol.Rematch{ID: rematch.ID, By: rematch.OfferedBy, State: protocol.Offered}
		switch {
		case rematch.Version == 0:
			next.Rematch = protocol.Rematch{}
		case rematch.full(now.seats()):
			offer.State = protocol.Accepted
			next.Rematch, next.Withdrawn = offer, 0
		case rematch.Resigned == 0:
			next.Rematch, next.Withdrawn = offer, 0
		default:
			next.Rematch, next.Withdrawn = protocol.Rematch{}, rematch.Resigned
			next.Withdrawals++
		}
		return nil
	}
}
