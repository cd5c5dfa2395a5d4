package host

import (
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
)

var (
	errNotSeated = protocol.Refuse(protocol.NotSeated, "this token has no seat in the game")
	errGameOver  = protocol.Refuse(protocol.GameOver, "the game is over")
	errCancelled = protocol.Refuse(protocol.GameOver, "the invitation was cancelled")
	errNotOver   = protocol.Refuse(protocol.TooEarly, "the game is not over yet")
	errBadSecret = protocol.Refuse(protocol.BadSecret, "the first flip must carry the secret that this seat pledged")
	errNotFull   = protocol.Refuse(protocol.TooEarly, "a seat is not taken yet")
)

// A Change edits next, which starts as a copy of the state now, or returns a Refusal. One
// that has been made before leaves next alone, so every request is safe to repeat.
type Change func(now *snapshot, next *State, caller Key) error

// checkPlaying refuses a move unless the game is being played.
func (s *snapshot) checkPlaying() error {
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

// Move flips the caller's card or plays a chosen one, whichever the request holds.
func Move(m protocol.Move) Change {
	if m.Move != 0 || m.Card != "" {
		return choose(m.Move, m.Card)
	}
	return flip(m.Round, m.Secret)
}

func flip(round int, secret string) Change {
	return func(now *snapshot, next *State, caller Key) error {
		seat, coming := now.seatOf(caller)-1, now.last.Number+1
		switch {
		case seat < 0:
			return errNotSeated
		case round < 1:
			return protocol.Refuse(protocol.BadRequest, "a flip names its round, counted from 1")
		case round < coming, round == coming && now.Flipped[seat], round == 1 && now.HandsDealt:
			return nil
		case now.checkPlaying() != nil:
			return now.checkPlaying()
		case now.HandsDealt:
			return protocol.Refuse(protocol.BadRequest, "in this game moves are chosen, not flipped")
		case round > coming:
			return protocol.Refuse(protocol.TooEarly, "the next round is %d, not %d", coming, round)
		case !now.waiting[seat]:
			return nil // it is out, or has left
		}
		if round == 1 {
			if !fairness.Opens(secret, now.Seats[seat].Pledge) {
				return errBadSecret
			}
			next.Seats[seat].Secret = secret
		}
		next.Flipped[seat] = true
		return stopWaitingFor(seat, now, next)
	}
}

// stopWaitingFor plays on, if this was the last seat that the game needed.
func stopWaitingFor(seat int, now *snapshot, next *State) error {
	waiting := now.waiting
	if waiting[seat] = false; waiting != (BySeat{}) {
		return nil
	}
	return advance(now.rules, next)
}

// advance plays the next round. A game with choices is dealt, and played until it needs a person.
func advance(rules war.Rules, next *State) error {
	next.Flipped = BySeat{}
	if !rules.Kind().HasChoices() {
		next.Round++
		return nil
	}
	next.HandsDealt = true
	return addMove(next, "")
}

func choose(number int, word string) Change {
	chosen := war.Move(word)
	if card, err := war.ParseCard(word); err == nil { // a card has several spellings
		chosen = card.Move()
	}
	return func(now *snapshot, next *State, caller Key) error {
		seat, history := now.seatOf(caller), war.ParseMoves(now.Moves)
		switch {
		case seat == 0:
			return errNotSeated
		case !now.rules.Kind().HasChoices():
			return protocol.Refuse(protocol.BadRequest, "in this game cards are flipped, not chosen")
		case number < 1 || chosen == "":
			return protocol.Refuse(protocol.BadRequest, "a move has its number, counted from 1, and a card")
		case number <= len(history):
			if history[number-1] != chosen || now.seatAfter(history[:number-1]) != seat {
				return protocol.Refuse(protocol.TooLate, "move %d has been made already", number)
			}
			return nil
		case now.checkPlaying() != nil:
			return now.checkPlaying()
		case !now.HandsDealt:
			return protocol.Refuse(protocol.TooEarly, "the cards are dealt once every seat has flipped for round 1")
		case number > len(history)+1:
			return protocol.Refuse(protocol.TooEarly, "the next move is %d, not %d", len(history)+1, number)
		case !now.waiting[seat-1]:
			return protocol.Refuse(protocol.TooEarly, "it is another seat's turn")
		case !slices.Contains(now.seatViews[seat].Legal, chosen):
			return protocol.Refuse(protocol.BadRequest, "that is not one of your legal moves")
		}
		return addMove(next, chosen)
	}
}

// seatAfter returns the seat whose turn it was after the game's first moves.
func (s *snapshot) seatAfter(history []war.Move) int {
	before := s.State
	before.Moves = war.FormatMoves(history)
	table, _ := loadTable(&before) // these moves have been played once already
	return table.Game.Turn()
}

// addMove adds a legal move to a game with choices, unless it is empty, and then the
// default moves of the seats that nobody plays, for as long as it is their turn.
func addMove(next *State, chosen war.Move) error {
	next.Moves += " " + string(chosen)
	table, err := loadTable(next)
	if err != nil {
		return err
	}
	for game := table.Game; game.Turn() != 0 && next.Seats[game.Turn()-1].movesByItself(); {
		if err := table.PlayTo(0, append(game.History(), game.View(game.Turn()).DefaultMove())); err != nil {
			return err
		}
	}
	next.Moves, next.Round = war.FormatMoves(table.History()), table.Game.Played()
	return nil
}
