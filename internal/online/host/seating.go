package host

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// These are the changes that settle who plays.

// Setup is what the maker of a game asks for.
type Setup struct {
	protocol.Entry
	Rules     war.Rules
	Computers []int // their seats
	Options   protocol.Options
}

// newGame derives the game's ID from the request, so that a repeat names the same game.
func (s Setup) newGame(key Key) (State, error) {
	player, err := newSeat(key, s.Entry)
	if err != nil {
		return State{}, err
	}
	options, err := s.Options.Chosen()
	if err != nil {
		return State{}, err
	}
	first := State{Details: newDetails(s.Rules.String(), strings.Join(options, " "))}
	first.Seats[0] = player
	request := []string{"game", string(key), player.Pledge, first.Rules, player.Name}
	for _, seat := range slices.Compact(slices.Sorted(slices.Values(s.Computers))) {
		if seat < 2 || seat > s.Rules.Seats() {
			return State{}, protocol.Refuse(protocol.BadRequest, `"computers" are seats 2 to %d`, s.Rules.Seats())
		}
		first.seatComputer(seat)
		request = append(request, strconv.Itoa(seat))
	}
	first.ID = IDFor(append(request, options...)...)
	return first, nil
}

var errInRoom = protocol.Refuse(protocol.Forbidden, "the room decides who plays this game")

func (s *snapshot) checkSeat(seat int) error {
	if seat < 1 || seat > s.seats() {
		return protocol.Refuse(protocol.BadRequest, `"seat" is a number from 1 to %d`, s.seats())
	}
	return nil
}

// checkHost refuses anyone who does not decide who plays.
func (s *snapshot) checkHost(caller Key) error {
	switch own := s.seatOf(caller); {
	case s.Room != "":
		return errInRoom
	case own == 0:
		return errNotSeated
	case own != s.host():
		return protocol.Refuse(protocol.Forbidden, "only the player who made the invitation may do that")
	}
	return nil
}

// Sit takes the seat that is reserved for the caller, or else the first that is free.
// A player who has a seat is no longer absent from it.
func Sit(entry protocol.Entry) Change {
	return func(now *snapshot, next *State, caller Key) error {
		player, err := newSeat(caller, entry)
		if err != nil {
			return err
		}
		seats := now.Seats[:now.seats()]
		at := slices.IndexFunc(seats, func(s Seat) bool { return s.Key == caller })
		if at < 0 {
			at = slices.IndexFunc(seats, func(s Seat) bool { return !s.taken() && !s.reserved() })
		}
		switch {
		case now.seatOf(caller) != 0:
			next.Seats[at].Absent = now.Seats[at].Absent && now.ended()
			return nil
		case now.stage == protocol.Cancelled:
			return errCancelled
		case at < 0:
			return protocol.Refuse(protocol.SeatTaken, "someone else has the seat; you can watch")
		case now.Room != "":
			player.Player = protocol.Player{} // the room's name for the player stays
		}
		return next.seat(at, player)
	}
}

// seat puts a player in a place. What the player leaves out stays as in the game before.
func (d *Details) seat(at int, player Seat) error {
	if slices.ContainsFunc(d.Seats[:], func(s Seat) bool { return s.Spent == player.Pledge }) {
		return protocol.Refuse(protocol.BadRequest, "pledge a new secret, because that one is known now")
	}
	was := d.Seats[at].Player
	player.Name = cmp.Or(player.Name, was.Name)
	player.Face = cmp.Or(player.Face, was.Face)
	player.Person = cmp.Or(player.Person, was.Person)
	d.Seats[at] = player
	return nil
}

// Cancel calls off an invitation or a rematch while a seat is free.
func Cancel(now *snapshot, next *State, caller Key) error {
	if err := now.checkHost(caller); err != nil {
		return err
	}
	if now.stage != protocol.Invited && now.stage != protocol.Cancelled {
		return protocol.Refuse(protocol.TooLate, "every seat has been taken, so the game is on")
	}
	next.Resigned = cmp.Or(now.Resigned, now.host())
	return nil
}

// Free empties a seat before the game begins: any guest's for the host, or the caller's own. With
// a pledge it does so only while the seat has that one, so that a repeat cannot throw out the next guest.
func Free(seat int, pledge *string) Change {
	return func(now *snapshot, next *State, caller Key) error {
		if err := now.checkSeat(seat); err != nil {
			return err
		}
		was, isOwn := now.Seats[seat-1], now.seatOf(caller) == seat
		switch {
		case now.Room != "":
			return errInRoom
		case !was.taken() && !was.reserved(), pledge != nil && !strings.EqualFold(*pledge, was.Pledge):
			return nil
		case !isOwn && now.checkHost(caller) != nil:
			return now.checkHost(caller)
		case seat == now.host():
			return protocol.Refuse(protocol.BadRequest, "the host's seat cannot be freed; cancel instead")
		case now.stage == protocol.Cancelled:
			return errCancelled
		case now.ended() || now.hasBegunWithout(seat):
			// A server that knew every other secret could choose the deal through a newcomer's.
			return protocol.Refuse(protocol.TooLate, "the game has begun, so its players are fixed")
		}
		empty := Seat{Spent: was.Spent}
		if was.Secret != "" && !was.Computer {
			empty.Spent = was.Pledge
		}
		if isOwn && now.OfferedBy != 0 {
			empty.Key, empty.Player = was.Key, was.Player // the rematch is only offered again
		} else {
			next.forgetWins(seat, now.seats())
		}
		next.Seats[seat-1], next.Flipped[seat-1] = empty, false
		return nil
	}
}

// hasBegunWithout reports whether the cards are dealt, or a person in another seat has flipped or left.
func (s *snapshot) hasBegunWithout(seat int) bool {
	for i, other := range s.Seats {
		if i != seat-1 && !other.Computer && (other.Secret != "" || other.Left) {
			return true
		}
	}
	return s.dealt()
}

// forgetWins clears the score of a seat that goes to someone else. Between two, that ends the series.
func (d *Details) forgetWins(seat, seats int) {
	if d.Series[seat-1] = 0; seats == 2 {
		clear(d.Series[:])
	}
}

// SeatComputer gives an empty seat to a computer.
func SeatComputer(seat int) Change {
	return func(now *snapshot, next *State, caller Key) error {
		if err := cmp.Or(now.checkHost(caller), now.checkSeat(seat)); err != nil {
			return err
		}
		switch was := now.Seats[seat-1]; {
		case was.Computer:
			return nil
		case now.stage == protocol.Cancelled:
			return errCancelled
		case was.taken():
			return protocol.Refuse(protocol.SeatTaken, "someone has that seat")
		}
		next.seatComputer(seat)
		next.forgetWins(seat, now.seats())
		return nil
	}
}
