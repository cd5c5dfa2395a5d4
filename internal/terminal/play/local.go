package play

import (
	"errors"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/words/recap"
)

// Setup says which local game to deal.
type Setup struct {
	Rules war.Rules
	Seed  string
	Two   bool     // two people at one keyboard, rather than one and the computer
	Names []string // of those two, if given
}

type local struct {
	Setup
	slot    slot
	engine  *war.Game
	state   State
	pending *war.Round
}

// NewLocal deals a game that will be kept in saves.
func NewLocal(saves Saves, setup Setup) (Game, error) {
	game := &local{Setup: setup, slot: saves.newSlot()}
	return game, game.deal(0, []int{0, 0})
}

func resumeLocal(saved Saved) (Game, error) {
	game := &local{Setup: saved.Setup(), slot: saved.slot}
	if err := game.deal(saved.Round, saved.Series); err != nil {
		return nil, err
	}
	if game.state.Played != saved.Round {
		return nil, errors.New("the game has no such round")
	}
	return game, nil
}

func (g *local) deal(played int, series []int) (err error) {
	if g.engine, err = war.New(g.Rules, g.Seed); err != nil {
		return err
	}
	g.state = State{Rules: g.Rules, Names: make([]string, len(series)), You: 1, Series: series, Fingerprint: war.Fingerprint(g.Seed)}
	if g.Two {
		g.state.You = 0
		copy(g.state.Names, g.Names)
	}
	g.engine.Skip(played)
	g.Collect()
	return nil
}

func (g *local) State() State { return g.state }

func (g *local) Flip() {
	if g.pending == nil && g.state.End == nil {
		round, _ := g.engine.Next()
		g.pending = &round
	}
}

func (g *local) Round() (war.Round, bool) {
	if g.pending == nil {
		return war.Round{}, false
	}
	return *g.pending, true
}

func (g *local) Collect() {
	g.pending = nil
	g.state.Played, g.state.Cards, g.state.Captured = g.engine.Played(), g.engine.Cards(), g.engine.Captured()
	if result, over := g.engine.Result(); over {
		g.end(result)
	}
}

// Resign counts against the person, or with two people against the one who is behind.
func (g *local) Resign() {
	g.pending = nil
	result := war.Result{Winner: 2, Reason: protocol.Resigned, Rounds: g.state.Played, Cards: g.state.Cards}
	if lead := result.Cards[0] - result.Cards[1]; g.Two && lead > 0 {
		result.Winner = 1
	} else if g.Two && lead == 0 {
		result.Winner = 0
	}
	g.end(result)
}

func (g *local) end(result war.Result) {
	if g.state.End != nil {
		return
	}
	g.state.End = endOf(g.Rules, g.Seed, result)
	if result.Winner != 0 {
		g.state.Series = slices.Clone(g.state.Series)
		g.state.Series[result.Winner-1]++
	}
}

func endOf(rules war.Rules, seed string, result war.Result) *End {
	end := &End{Result: result, Seed: seed}
	if engine, err := war.New(rules, seed); err == nil {
		end.Recap = recap.Of(engine, result.Rounds)
	}
	return end
}

func (g *local) Rematch() {
	if g.state.End != nil {
		g.Seed = war.NewSeed()
		_ = g.deal(0, g.state.Series) // these rules have been dealt before, and a new seed is valid
	}
}

func (g *local) Save() error {
	if g.state.End != nil {
		return g.slot.remove()
	}
	return g.slot.write(Saved{Rules: g.Rules.String(), Round: g.state.Played, Seed: g.Seed, Two: g.Two, Names: g.Names, Series: g.state.Series})
}

func (g *local) Changed() <-chan struct{} { return nil }
