package host

import (
	"fmt"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// snapshot is a stored State with what follows from it. It never changes.
type snapshot struct {
	State
	result  war.Result // the zero Result while the game goes on
	opening []byte     // the view's fields that follow from Details
	playing []byte     // the rest of the view's fields that everyone shares
}

func (s *snapshot) over() bool { return s.result.Reason != "" }

// series counts each seat's wins, this game's included.
func (s *snapshot) series() [protocol.Seats]int {
	wins := s.Series
	if s.result.Winner != 0 {
		wins[s.result.Winner-1]++
	}
	return wins
}

// layTable deals a game, if its secrets are in.
func layTable(state *State) (protocol.Table, error) {
	rules, err := war.ParseRules(state.Rules)
	if err != nil {
		return protocol.Table{}, fmt.Errorf("stored game: %w", err)
	}
	if !state.dealt() {
		return protocol.NewTable(rules, "")
	}
	return protocol.NewTable(rules, protocol.SeedOf(state.secrets()))
}

func recordOf(s *snapshot) protocol.Record {
	r := protocol.Record{Format: protocol.RecordFormat, Version: protocol.RecordVersion, ID: s.ID, Rules: s.Rules, Resigned: s.Resigned, Result: s.result}
	r.Names, r.Pledges = s.namesAndPledges()
	if s.dealt() {
		r.Secrets = s.secrets()
		r.Seed = protocol.SeedOf(r.Secrets)
	}
	r.Checksum = r.Sum()
	return r
}
