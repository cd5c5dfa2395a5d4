package host

import (
	"slices"

	"cardsofwar.example/war.git/internal/online/protocol"
)

var (
	errNotSeated = protocol.Refuse(protocol.NotSeated, "this token has no seat in the game")
	errGameOver  = protocol.Refuse(protocol.GameOver, "the game is over")
	errNotOver   = protocol.Refuse(protocol.TooEarly, "the game is not over yet")
)

// A move returns the state that it asks for. If it has been made before, that is
// the state it was given, so every move is safe to repeat.
type move func(*snapshot) (State, error)

func sit(player Seat) move {
	return func(now *snapshot) (State, error) {
		next := now.State
		if next.seatOf(player.Key) != 0 {
			return next, nil
		}
		free := slices.IndexFunc(next.Seats[:], func(s Seat) bool { return s.Key == "" || s.Key == player.Key })
		switch {
		case free < 0:
			return next, protocol.Refuse(protocol.SeatTaken, "someone else has the seat; you can watch")
		case now.over():
			return next, errGameOver
		}
		next.Seats[free] = player
		return next, nil
	}
}

func flip(key Key, round int, secret string) move {
	return func(now *snapshot) (State, error) {
		next := now.State
		seat := next.seatOf(key) - 1
		switch {
		case seat < 0:
			return next, errNotSeated
		case round < 1:
			return next, protocol.Refuse(protocol.BadRequest, "a flip names its round, counted from 1")
		case round <= next.Round, round == next.Round+1 && next.Flipped[seat]:
			return next, nil
		case now.over():
			return next, errGameOver
		case !next.full():
			return next, protocol.Refuse(protocol.TooEarly, "the other seat is not taken yet")
		case round > next.Round+1:
			return next, protocol.Refuse(protocol.TooEarly, "the next round is %d, not %d", next.Round+1, round)
		}
		if round == 1 {
			if !protocol.IsHex64(secret) || protocol.Pledge(secret) != next.Seats[seat].Pledge {
				return next, protocol.Refuse(protocol.BadSecret, "the first flip must carry the secret that this seat pledged: 64 hex digits")
			}
			next.Seats[seat].Secret = secret
		}
		next.Flipped[seat] = true
		if !slices.Contains(next.Flipped[:], false) {
			next.Round, next.Flipped = round, [protocol.Seats]bool{}
		}
		return next, nil
	}
}

func resign(key Key) move {
	return func(now *snapshot) (State, error) {
		next := now.State
		seat := next.seatOf(key)
		if seat == 0 {
			return next, errNotSeated
		}
		if !now.over() {
			next.Resigned = seat
		}
		return next, nil
	}
}

func offer(rematch protocol.Rematch) move {
	return func(now *snapshot) (State, error) {
		next := now.State
		next.Rematch = rematch
		return next, nil
	}
}

// rematchOf returns the game that follows a finished one, with every seat
// reserved and the caller's taken, and the caller's new seat.
func rematchOf(last *snapshot, key Key, pledge string) (State, Seat, error) {
	seat := last.seatOf(key)
	switch {
	case seat == 0:
		return State{}, Seat{}, errNotSeated
	case !last.over():
		return State{}, Seat{}, errNotOver
	case !last.full():
		return State{}, Seat{}, protocol.Refuse(protocol.GameOver, "nobody joined this game, so there is nobody to play again")
	}
	player, err := newSeat(key, last.Seats[seat-1].Name, pledge)
	if err != nil {
		return State{}, Seat{}, err
	}
	if player.Pledge == last.Seats[seat-1].Pledge {
		return State{}, Seat{}, protocol.Refuse(protocol.BadRequest, "a rematch needs a new secret, because the old one is public now")
	}
	next := State{ID: idFor("rematch", last.ID, last.Secret), Details: Details{Rules: last.Rules, Series: last.series(), OfferedBy: seat}}
	for i, old := range last.Seats {
		next.Seats[i] = Seat{Key: old.Key}
	}
	next.Seats[seat-1] = player
	return next, player, nil
}
