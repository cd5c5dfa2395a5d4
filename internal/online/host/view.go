package host

import (
	"strconv"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/wire"
)

// View is what one person may see of a game, and reads back as a protocol.View.
// This file alone decides that while the game goes on: a view is written field by
// field, never from a whole State.
type View struct {
	now       *snapshot
	you       int
	present   BySeat
	droppable BySeat
}

func (g *game) view(key Key) View {
	g.mu.Lock()
	defer g.mu.Unlock()
	v := View{now: g.now, you: g.now.seatOf(key), present: g.present()}
	for i := range v.present {
		seat := &g.now.Seats[i]
		v.present[i] = seat.Computer || v.present[i] && seat.taken()
	}
	if g.now.mayDrop(v.you) {
		v.droppable = g.overdue()
	}
	return v
}

// AppendJSON appends the view. Its link starts with base.
func (v View) AppendJSON(b []byte, base string) []byte {
	b = append(append(append(b, '{'), v.now.opening...), v.now.playing...)
	if v.you != 0 && v.now.hands != nil {
		b = append(b, v.now.hands[v.you-1]...)
	}
	b = wire.AppendInt(append(b, `,"you":`...), v.you)
	b = v.now.appendMarks(append(b, `,"present":`...), v.present)
	b = v.now.appendMarks(append(b, `,"droppable":`...), v.droppable)
	b = wire.AppendString(append(b, `,"link":`...), protocol.Link(base, v.now.ID))
	return append(b, '}')
}

// writeView writes the parts of the view once, for all who will ask.
func (s *snapshot) writeView(table *fairness.Table) {
	const usualSize = 384
	if s.opening == nil {
		s.opening = s.appendOpening(nil)
	}
	s.playing = s.appendPlaying(make([]byte, 0, usualSize), table)
	if !s.HandsDealt {
		return
	}
	s.playing = s.appendTactics(s.playing, table.Game.View(0))
	for seat := range s.seats() {
		s.hands = append(s.hands, wire.AppendCards([]byte(`,"hand":`), table.Game.View(seat+1).Hand))
	}
}

func (s *snapshot) appendOpening(b []byte) []byte {
	marks := func(name string, of func(*Seat) bool) {
		b = wire.AppendList(append(b, `,"`+name+`":`...), s.Seats[:s.seats()], func(b []byte, seat Seat) []byte { return strconv.AppendBool(b, of(&seat)) })
	}
	texts := func(name string, of func(*Seat) string) {
		b = wire.AppendList(append(b, `,"`+name+`":`...), s.Seats[:s.seats()], func(b []byte, seat Seat) []byte { return wire.AppendString(b, of(&seat)) })
	}
	b = wire.AppendString(append(b, `"id":`...), s.ID)
	b = wire.AppendString(append(b, `,"code":`...), s.Code)
	b = wire.AppendString(append(b, `,"rules":`...), s.Rules)
	b = wire.AppendInt(append(b, `,"host":`...), s.host())
	marks("seated", (*Seat).taken)
	marks("reserved", (*Seat).reserved)
	marks("computers", func(seat *Seat) bool { return seat.Computer })
	texts("players", func(seat *Seat) string { return seat.Name })
	texts("faces", func(seat *Seat) string { return seat.Face })
	texts("persons", func(seat *Seat) string { return seat.Person })
	names, pledges := s.namesAndPledges()
	b = wire.AppendList(append(b, `,"names":`...), names, wire.AppendString)
	b = wire.AppendList(append(b, `,"pledges":`...), pledges, wire.AppendString)
	b = s.appendMarks(append(b, `,"left":`...), s.leavers())
	if s.Previous != "" {
		b = wire.AppendString(append(b, `,"previous":`...), s.Previous)
	}
	if s.Rematch.By != 0 {
		b = wire.AppendString(append(b, `,"rematch":{"id":`...), s.Rematch.ID)
		b = wire.AppendInt(append(b, `,"by":`...), s.Rematch.By)
		b = append(wire.AppendString(append(b, `,"state":`...), string(s.Rematch.State)), '}')
	}
	if s.Withdrawn != 0 {
		b = wire.AppendInt(append(b, `,"withdrawn":`...), s.Withdrawn)
	}
	return b
}

func (s *snapshot) appendPlaying(b []byte, table *fairness.Table) []byte {
	series := s.series()
	b = wire.AppendInt(append(b, `,"version":`...), s.Version)
	b = wire.AppendString(append(b, `,"state":`...), string(s.stage))
	b = wire.AppendInt(append(b, `,"round":`...), s.last.Number)
	b = s.appendMarks(append(b, `,"flipped":`...), s.Flipped)
	b = s.appendMarks(append(b, `,"waiting":`...), s.waiting)
	b = wire.AppendInts(append(b, `,"cards":`...), s.last.Cards)
	b = wire.AppendInts(append(b, `,"captured":`...), s.last.Captured)
	b = wire.AppendInts(append(b, `,"series":`...), series[:s.seats()])
	if s.dealt() && s.rules.Deck%s.seats() != 0 {
		b = wire.AppendCards(append(b, `,"left_out":`...), table.Game.LeftOut())
	}
	if s.last.Number > 0 {
		b = wire.AppendRound(append(b, `,"last":`...), s.last)
	}
	if s.ended() {
		b = wire.AppendResult(append(b, `,"result":`...), s.result)
	}
	if s.stage == protocol.Over {
		b = wire.AppendInts(append(b, `,"places":`...), s.places)
	}
	if s.stage == protocol.Over && s.dealt() {
		b = wire.AppendList(append(b, `,"secrets":`...), s.secrets(), wire.AppendString)
		b = wire.AppendString(append(b, `,"seed":`...), table.Game.Seed())
	}
	return b
}

// appendTactics takes a watcher's view from the engine, which has no hidden card in it.
func (s *snapshot) appendTactics(b []byte, seen war.View) []byte {
	if s.ended() {
		seen.Turn = 0
	}
	b = wire.AppendInt(append(b, `,"turn":`...), seen.Turn)
	b = wire.AppendCards(append(b, `,"moves":`...), seen.Moves)
	b = wire.AppendInt(append(b, `,"tactics":{"leader":`...), seen.Leader)
	b = wire.AppendCard(append(b, `,"led":`...), seen.Led)
	b = strconv.AppendBool(append(b, `,"atWar":`...), seen.AtWar)
	b = wire.AppendRound(append(b, `,"open":`...), seen.Open)
	b = wire.AppendInts(append(b, `,"held":`...), seen.Held)
	return append(wire.AppendInts(append(b, `,"piles":`...), seen.Piles), '}')
}

func (s *snapshot) appendMarks(b []byte, marks BySeat) []byte {
	return wire.AppendList(b, marks[:s.seats()], strconv.AppendBool)
}
