package host

import (
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
)

var (
	errNotSeated = protocol.Refuse(protocol.NotSeated, "this token has no seat in the game")
	errGameOver  = protocol.Refuse(protocol.GameOver, "the game is over")
	errCancelled = protocol.Refuse(protocol.GameOver, "the invitation was cancelled")
	errNotOver   = protocol.Refuse(protocol.TooEarly, "the game is not over yet")
	errNotFull   = protocol.Refuse(protocol.TooEarly, "a seat is not taken yet")
)

// A move changes next, which starts as a copy of the state now. One that has been
// made before leaves it alone, so every move is safe to repeat.
type move func(now *snapshot, next *State) error

// goesOn refuses a move unless the game is being played.
func (s *snapshot) goesOn() error {
	switch s.stage {
	case protocol.Invited:
		return errNotFull
	case protocol.Cancelled:
		return errCancelled
	case protocol.Over:
		return errGameOver
	default:
		return nil
	}
}

func flip(key Key, round int, secret string) move {
	return func(now *snapshot, next *State) error {
		seat, coming := now.seatOf(key)-1, now.last.Number+1
		switch {
		case seat < 0:
			return errNotSeated
		case round < 1:
			return protocol.Refuse(protocol.BadRequest, "a flip names its round, counted from 1")
		case round < coming, round == coming && now.Flipped[seat], round == 1 && now.HandsDealt:
			return nil
		case now.goesOn() != nil:
			return now.goesOn()
		case now.HandsDealt:
			return protocol.Refuse(protocol.BadRequest, "in this game a card is chosen and played, not flipped")
		case round > coming:
			return protocol.Refuse(protocol.TooEarly, "the next round is %d, not %d", coming, round)
		case !now.waiting[seat]:
			return nil // it is out, or has left
		}
		if round == 1 {
			if !fairness.Opens(secret, now.Seats[seat].Pledge) {
				return protocol.Refuse(protocol.BadSecret, "the first flip must carry the secret that this seat pledged: 64 hex digits")
			}
			next.Seats[seat].Secret = secret
		}
		next.Flipped[seat] = true
		return stopWaitingFor(seat, now, next)
	}
}

// stopWaitingFor plays the round, or deals Tactics, if this was the last seat that it needed.
func stopWaitingFor(seat int, now *snapshot, next *State) error {
	waiting := now.waiting
	if waiting[seat] = false; waiting != (BySeat{}) {
		return nil
	}
	next.Flipped = BySeat{}
	if now.rules.Hand == 0 {
		next.Round++
		return nil
	}
	next.HandsDealt = true
	return playCard(next, 0)
}

func play(key Key, number int, cardText string) move {
	return func(now *snapshot, next *State) error {
		seat, moves := now.seatOf(key), strings.Fields(now.Moves)
		card, unreadable := war.ParseCard(cardText)
		switch {
		case seat == 0:
			return errNotSeated
		case now.rules.Hand == 0:
			return protocol.Refuse(protocol.BadRequest, "in this game cards are flipped, not chosen")
		case number < 1 || unreadable != nil:
			return protocol.Refuse(protocol.BadRequest, "a move has its number, counted from 1, and a card")
		case number <= len(moves):
			if moves[number-1] != card.String() || now.playerOf(number) != seat {
				return protocol.Refuse(protocol.TooLate, "move %d has been made already", number)
			}
			return nil
		case now.goesOn() != nil:
			return now.goesOn()
		case !now.HandsDealt:
			return protocol.Refuse(protocol.TooEarly, "the cards are dealt once both seats have flipped for round 1")
		case number > len(moves)+1:
			return protocol.Refuse(protocol.TooEarly, "the next move is %d, not %d", len(moves)+1, number)
		case !now.waiting[seat-1]:
			return protocol.Refuse(protocol.TooEarly, "it is the other seat's turn")
		}
		return playCard(next, card)
	}
}

// playerOf returns the seat that made a move.
func (s *snapshot) playerOf(number int) int {
	before := s.State
	before.Moves = strings.Join(strings.Fields(s.Moves)[:number-1], " ")
	table, _ := layTable(&before) // these moves have been played once already
	return table.Game.Turn()
}

// playCard adds a card to the moves, unless it is the zero Card, and then the
// cards of a computer whose turn it is.
func playCard(next *State, card war.Card) error {
	table, err := layTable(next)
	if err != nil {
		return err
	}
	if card != 0 && table.Play(card) != nil {
		return protocol.Refuse(protocol.BadRequest, "that card is not in your hand")
	}
	for turn := table.Game.Turn(); turn != 0 && next.Seats[turn-1].Computer; turn = table.Game.Turn() {
		if err := table.Play(table.Game.View(turn).Medium()); err != nil {
			return err
		}
	}
	var moves []string
	for _, played := range table.Game.Moves() {
		moves = append(moves, played.String())
	}
	next.Moves, next.Round = strings.Join(moves, " "), table.Last.Number
	return nil
}

// resign gives a game up. While a seat is free there is no game to give up yet: the
// host cancels it, and a guest stands up.
func resign(key Key) move {
	return func(now *snapshot, next *State) error {
		switch seat := now.seatOf(key); {
		case seat == 0:
			return errNotSeated
		case now.ended():
			return nil
		case now.stage == protocol.Invited && seat != now.host():
			return free(key, seat, nil)(now, next)
		case now.stage == protocol.Invited, now.seats() == 2:
			next.Resigned = seat
			return nil
		default:
			return leave(seat, now, next)
		}
	}
}

// drop goes on without a seat that has kept the others waiting. overdue says which have.
func drop(key Key, seat int, overdue func() BySeat) move {
	return func(now *snapshot, next *State) error {
		caller := now.seatOf(key)
		switch {
		case caller == 0:
			return errNotSeated
		case now.checkSeat(seat) != nil:
			return now.checkSeat(seat)
		case now.Seats[seat-1].Left:
			return nil
		case now.goesOn() != nil:
			return now.goesOn()
		case now.seats() == 2:
			return protocol.Refuse(protocol.Forbidden, "a game for two waits for as long as it is kept")
		case !now.mayDrop(caller) || !overdue()[seat-1]:
			return protocol.Refuse(protocol.TooEarly, "seat %d has not kept you waiting long enough", seat)
		}
		return leave(seat, now, next)
	}
}

// mayDrop reports whether a seat is one of those that are kept waiting.
func (s *snapshot) mayDrop(seat int) bool {
	return seat != 0 && !s.waiting[seat-1] && !s.Seats[seat-1].Left
}

// leave lets a seat's cards flip by themselves. A player who is out keeps the place that was earned.
func leave(seat int, now *snapshot, next *State) error {
	if now.last.Cards[seat-1] == 0 {
		return nil
	}
	next.Seats[seat-1].Left = true
	if table := (fairness.Table{Last: now.last}); table.Decided(next.leavers()) {
		return nil
	}
	return stopWaitingFor(seat-1, now, next)
}
