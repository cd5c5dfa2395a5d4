package host

import (
	"errors"
	"fmt"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// snapshot is a stored State with what follows from it. Once adopted, it never changes.
type snapshot struct {
	State
	rules   war.Rules
	stage   protocol.State
	last    war.Round  // may be past State.Round: computers play on when no person is left to wait for
	waiting BySeat     // whose flip or card the game needs
	result  war.Result // the zero Result while the game goes on
	places  []int

	opening []byte   // the view's fields that follow from Details
	playing []byte   // the rest of the view's fields that everyone shares
	hands   [][]byte // in Tactics, each seat's own field
}

// layTable deals a game, if its secrets are in, and plays its moves.
func layTable(state *State) (fairness.Table, error) {
	rules, err := war.ParseRules(state.Rules)
	if err != nil {
		return fairness.Table{}, fmt.Errorf("stored game: %w", err)
	}
	if !state.dealt() {
		return fairness.NewTable(rules, "")
	}
	table, err := fairness.NewTable(rules, fairness.Seed(state.secrets()))
	if err != nil {
		return table, err
	}
	for text := range strings.FieldsSeq(state.Moves) {
		if card, err := war.ParseCard(text); err != nil || table.Play(card) != nil {
			return table, errors.New("stored game: a move cannot be played") // the engine's words name cards, and this is logged
		}
	}
	return table, nil
}

// read brings the table up to the State, and reads the game off it.
func (s *snapshot) read(table *fairness.Table) {
	s.rules, s.stage = table.Rules, protocol.Playing
	left := s.leavers()
	table.PlayTo(s.Round)
	switch full := s.full(s.seats()); {
	case !full && s.Resigned != 0:
		s.stage, s.result = protocol.Cancelled, table.Cancelled()
	case !full:
		s.stage = protocol.Invited
	default:
		s.waiting = s.awaited(table)
		if s.waiting == (BySeat{}) && s.dealt() && s.rules.Hand == 0 {
			table.PlayOut(left)
		}
		if s.result, s.places = table.Outcome(left); s.result.Reason != "" {
			s.stage, s.waiting = protocol.Over, BySeat{}
		}
	}
	s.last = table.Last
}

func (s *snapshot) awaited(table *fairness.Table) (waiting BySeat) {
	for i := range s.seats() {
		toPlay := table.Last.Cards[i]
		if s.rules.Recycle == war.RecycleNever {
			toPlay -= table.Last.Captured[i]
		}
		if s.HandsDealt {
			waiting[i] = table.Game.Turn() == i+1
		} else {
			waiting[i] = toPlay > 0 && !s.Flipped[i] && !s.Seats[i].Computer && !s.Seats[i].Left
		}
	}
	return waiting
}

func (s *snapshot) seats() int { return s.rules.Seats() }

// ended reports whether the game is over or cancelled.
func (s *snapshot) ended() bool { return s.result.Reason != "" }

// series counts each seat's wins, this game's included if a round of it was played.
func (s *snapshot) series() [war.MaxPlayers]int {
	wins := s.Series
	if s.result.Winner != 0 && s.result.Rounds > 0 {
		wins[s.result.Winner-1]++
	}
	return wins
}

func (s *snapshot) record(table *fairness.Table) protocol.Record {
	r := protocol.Record{Format: protocol.RecordFormat, Version: s.rules.Version(), ID: s.ID, Rules: s.Rules, Resigned: s.Resigned, Result: s.result}
	r.Names, r.Pledges = s.namesAndPledges()
	if s.dealt() {
		r.Secrets, r.Seed, r.Moves = s.secrets(), table.Game.Seed(), table.Game.Moves()
	}
	for i, seat := range s.Seats {
		if seat.Left {
			r.Left = append(r.Left, i+1)
		}
		if seat.Computer && r.Version > 1 {
			r.Computers = append(r.Computers, i+1)
		}
	}
	r.Checksum = r.Sum()
	return r
}
