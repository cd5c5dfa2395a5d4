package host

import (
	"strconv"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/wire"
)

// View is what one person may see of a game. This file alone decides that while
// the game goes on: a view is written field by field, never from a whole State.
type View struct {
	now     *snapshot
	you     int
	present [protocol.Seats]bool
}

// AppendJSON appends the view. Its link starts with base.
func (v View) AppendJSON(b []byte, base string) []byte {
	b = append(append(append(b, '{'), v.now.opening...), v.now.playing...)
	b = wire.AppendInt(append(b, `,"you":`...), v.you)
	b = wire.AppendList(append(b, `,"present":`...), v.present[:], strconv.AppendBool)
	b = wire.AppendString(append(b, `,"link":`...), protocol.Link(base, v.now.ID))
	return append(b, '}')
}

func appendOpening(b []byte, s *State) []byte {
	names, pledges := s.namesAndPledges()
	b = wire.AppendString(append(b, `"id":`...), s.ID)
	b = wire.AppendString(append(b, `,"code":`...), s.Code)
	b = wire.AppendString(append(b, `,"rules":`...), s.Rules)
	b = wire.AppendList(append(b, `,"seated":`...), s.Seats[:], func(b []byte, seat Seat) []byte { return strconv.AppendBool(b, seat.taken()) })
	b = wire.AppendList(append(b, `,"names":`...), names, wire.AppendString)
	b = wire.AppendList(append(b, `,"pledges":`...), pledges, wire.AppendString)
	if s.Rematch.By != 0 {
		b = wire.AppendString(append(b, `,"rematch":{"id":`...), s.Rematch.ID)
		b = append(wire.AppendInt(append(b, `,"by":`...), s.Rematch.By), '}')
	}
	return b
}

func appendPlaying(b []byte, s *snapshot, last war.Round) []byte {
	series := s.series()
	b = wire.AppendInt(append(b, `,"version":`...), s.Version)
	b = wire.AppendInt(append(b, `,"round":`...), s.Round)
	b = wire.AppendList(append(b, `,"flipped":`...), s.Flipped[:], strconv.AppendBool)
	b = wire.AppendInts(append(b, `,"cards":`...), last.Cards)
	b = wire.AppendInts(append(b, `,"captured":`...), last.Captured)
	b = wire.AppendInts(append(b, `,"series":`...), series[:])
	if s.dealt() {
		b = wire.AppendRound(append(b, `,"last":`...), last)
	}
	if s.over() {
		b = wire.AppendResult(append(b, `,"result":`...), s.result)
	}
	if s.over() && s.dealt() {
		b = wire.AppendString(append(b, `,"seed":`...), protocol.SeedOf(s.secrets()))
	}
	return b
}
