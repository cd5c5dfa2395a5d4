package host

import "cardsofwar.example/war.git/internal/online/protocol"

// These are the changes by which a player leaves a game, or is left behind.

// Resign gives up a game that is being played.
func Resign(now *snapshot, next *State, caller Key) error {
	switch seat := now.seatOf(caller); {
	case seat == 0:
		return errNotSeated
	case now.ended():
		return nil
	case now.stage == protocol.Invited:
		return protocol.Refuse(protocol.TooEarly, "the game has not begun: cancel it, or free your seat")
	default:
		return leave(seat, now, next)
	}
}

// drop stops waiting for a seat. overdue says which seats have been waited for long enough.
func drop(seat int, overdue func() BySeat) Change {
	return func(now *snapshot, next *State, caller Key) error {
		own := now.seatOf(caller)
		switch {
		case own == 0:
			return errNotSeated
		case now.checkSeat(seat) != nil:
			return now.checkSeat(seat)
		case now.Seats[seat-1].Dropped, now.Seats[seat-1].Left:
			return nil
		case now.checkPlaying() != nil:
			return now.checkPlaying()
		case !now.mayDrop(own) || !overdue()[seat-1]:
			return protocol.Refuse(protocol.TooEarly, "seat %d has not kept you waiting long enough", seat)
		}
		next.Seats[seat-1].Dropped = true
		if now.onDrop() == protocol.PlaysOut {
			next.Flipped = BySeat{}
			return nil
		}
		return leave(seat, now, next)
	}
}

// onDrop says what becomes of a game that is being played if a seat that it waits for is dropped.
func (s *snapshot) onDrop() protocol.DropEffect {
	switch {
	case !s.dealt():
		return protocol.NoGame
	case s.seats() > 2:
		return protocol.Continues
	case s.HandsDealt:
		return protocol.Forfeits
	default:
		return protocol.PlaysOut
	}
}

// mayDrop reports whether a seat is one of those that are kept waiting.
func (s *snapshot) mayDrop(seat int) bool {
	return seat != 0 && !s.waiting[seat-1] && !s.Seats[seat-1].Left
}

// leave ends a game for two. In a larger one the seat's cards flip by themselves
// from now on, and a player who is already out keeps the place that was earned.
func leave(seat int, now *snapshot, next *State) error {
	if now.seats() == 2 {
		next.Resigned = seat
		return nil
	}
	if now.last.Cards[seat-1] == 0 {
		return nil
	}
	next.Seats[seat-1].Left = true
	if next.leavers().Decide(now.last.Cards) || next.lacksSecretForGood() {
		return nil
	}
	return stopWaitingFor(seat-1, now, next)
}

// isPlayedOut reports whether a game for two is flipped to its end without waiting for anyone.
func (d *Details) isPlayedOut(seats int) bool {
	return seats == 2 && d.Resigned == 0 && (d.Seats[0].Dropped || d.Seats[1].Dropped)
}

// lacksSecretForGood reports whether a seat left before the deal without revealing its secret.
// There is no deal then: a server that could deal with or without a secret could choose between two.
func (s *State) lacksSecretForGood() bool {
	for _, seat := range s.Seats {
		if seat.Left && seat.Secret == "" {
			return !s.dealt()
		}
	}
	return false
}
