package play

import (
	"cmp"
	"errors"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// DefaultBot plays Tactics unless another is asked for.
const DefaultBot = "medium"

// Setup says which local game to deal.
type Setup struct {
	Rules  war.Rules
	Seed   string
	People int      // at this keyboard, in the first seats; 0 is one. Computers have the other seats
	Names  []string // of several people, if given
	Bot    string   // the computer of Tactics; empty for DefaultBot
}

// complete fills in the defaults, so that setups can be compared.
func (s Setup) complete() Setup {
	s.People, s.Bot = max(s.People, 1), cmp.Or(s.Bot, DefaultBot)
	if s.Rules.Hand == 0 || s.People > 1 {
		s.Bot = ""
	}
	return s
}

// Fits reports whether a game that was dealt so is the wanted one. An empty seed or list of names fits any.
func (s Setup) Fits(wanted Setup) bool {
	s, wanted = s.complete(), wanted.complete()
	return s.Rules == wanted.Rules && s.People == wanted.People && s.Bot == wanted.Bot &&
		(wanted.Seed == "" || s.Seed == wanted.Seed) && (wanted.Names == nil || slices.Equal(s.Names, wanted.Names))
}

type local struct {
	Setup
	slot    *slot
	engine  *war.Game
	state   State
	pending *war.Round
}

// NewLocal deals a game that will be kept in saves.
func NewLocal(saves Saves, setup Setup) (Game, error) {
	game := &local{Setup: setup.complete(), slot: saves.newSlot()}
	return game, game.deal(Saved{Series: make([]int, setup.Rules.Seats())})
}

func resumeLocal(saved Saved) (Game, error) {
	game := &local{Setup: saved.Setup(), slot: saved.slot()}
	if err := game.deal(saved); err != nil {
		return nil, err
	}
	if game.state.Played != saved.Round || len(game.engine.Moves()) != len(saved.Moves) {
		return nil, errors.New("the game has no such round")
	}
	return game, nil
}

// deal starts the game, and plays it as far as a save had come.
func (g *local) deal(saved Saved) (err error) {
	seats := g.Rules.Seats()
	if _, known := bot.Named(cmp.Or(g.Bot, DefaultBot)); !known || g.People > seats || len(saved.Series) != seats {
		return errors.New("the players do not fit the game")
	}
	if g.engine, err = dealAndPlay(g.Rules, g.Seed, saved.Moves); err != nil {
		return err
	}
	g.state = State{
		ID: uniqueWord(), Rules: g.Rules, Names: make([]string, seats), Bot: g.Bot, LeftOut: g.engine.LeftOut(),
		Series: saved.Series, Fingerprint: war.Fingerprint(g.Seed), Answers: saved.Answers,
	}
	copy(g.state.Names, g.Names)
	for seat := range seats {
		if g.state.Computers = append(g.state.Computers, seat >= g.People); seat < g.People {
			g.state.Here = append(g.state.Here, seat+1)
		}
	}
	g.engine.Skip(saved.Round - g.engine.Played())
	g.Collect()
	return nil
}

func (g *local) State() State { return g.state }

func (g *local) Flip() {
	switch {
	case g.pending != nil || g.state.End != nil:
	case g.Rules.Hand == 0:
		round, _ := g.engine.Next()
		g.pending = &round
	case g.state.Choosing() == 0:
		computer, _ := bot.Named(g.Bot) // checked at the deal
		g.move(computer.Choose(g.engine.View(g.engine.Turn())))
	}
}

func (g *local) Play(card war.Card) {
	if g.pending == nil && g.state.Choosing() != 0 {
		g.move(card)
	}
}

func (g *local) move(card war.Card) {
	if round, done, _ := g.engine.Play(card); done {
		g.pending = &round
	}
	g.look()
}

// look takes the view of Tactics that this keyboard may see.
func (g *local) look() {
	if g.Rules.Hand > 0 {
		view := g.engine.View(cmp.Or(g.state.You(), g.engine.Turn()))
		g.state.Tactics = &view
	}
}

func (g *local) Round() (war.Round, bool) {
	if g.pending == nil {
		return war.Round{}, false
	}
	return g.Rules.Explain(*g.pending), true
}

func (g *local) Collect() {
	g.pending = nil
	g.state.Played, g.state.Cards, g.state.Captured = g.engine.Played(), g.engine.Cards(), g.engine.Captured()
	if g.look(); g.state.Tactics != nil {
		for seat, cards := range g.state.Tactics.Open.Table {
			g.state.Cards[seat] += len(cards) // a game may be resumed in mid-round
		}
	}
	if result, over := g.engine.Result(); over {
		g.end(result)
	}
}

// asSeen returns the engine without the round that is not collected yet. Chosen cards are never taken back.
func (g *local) asSeen() *war.Game {
	engine, _ := dealAndPlay(g.Rules, g.Seed, g.engine.Moves()) // it has been dealt and played so before
	engine.Skip(g.state.Played - engine.Played())
	return engine
}

func (g *local) MayHaveWar() bool {
	for round := range g.asSeen().Rounds() {
		if round.Wars > 0 {
			return true
		}
	}
	return false
}

func (g *local) Note(answer Answer) { g.state.Answers = withAnswer(g.state.Answers, answer) }

// Resign puts a lone person last. Several people end the game as it stands.
func (g *local) Resign() {
	if g.Rules.Hand > 0 {
		g.Collect()
	}
	g.pending = nil
	engine := g.asSeen()
	result, places := war.Result{Reason: protocol.Resigned, Rounds: engine.Played(), Cards: g.state.Cards}, engine.Places()
	if you := g.state.You(); you != 0 && !g.state.IsOut(you) {
		for seat, place := range engine.Places() {
			if place > engine.Places()[you-1] {
				places[seat]--
			}
		}
		places[you-1] = len(places)
	}
	if first := slices.Index(places, 1); !slices.Contains(places[first+1:], 1) {
		result.Winner = first + 1
	}
	if len(places) > 2 {
		result.Places = places
	}
	g.end(result)
}

func (g *local) end(result war.Result) {
	if g.state.End != nil {
		return
	}
	g.state.End = endOf(g.Rules, g.Seed, g.engine.Moves(), result)
	g.state.End.Wars = g.state.End.Recap.Ties // a resignation's result has not counted them
	if result.Winner != 0 {
		g.state.Series = slices.Clone(g.state.Series)
		g.state.Series[result.Winner-1]++
	}
}

func (g *local) Rematch() {
	if g.state.End != nil {
		_ = g.slot.remove() // if it stays, it is only offered again
		g.Seed, g.slot = war.NewSeed(), g.slot.saves.newSlot()
		_ = g.deal(Saved{Series: g.state.Series}) // these rules have been dealt before, and a new seed is valid
	}
}

func (g *local) Take(Option) {}

func (g *local) Save() error {
	if g.state.End != nil {
		return g.slot.remove()
	}
	saved := Saved{
		Rules: g.Rules.String(), Round: g.state.Played, Seed: g.Seed, Names: g.Names, Series: g.state.Series,
		Bot: g.Bot, Moves: g.engine.Moves(), Answers: g.state.Answers,
	}
	if g.Rules.Hand > 0 {
		saved.Round = g.engine.Played()
	}
	if g.Rules.Version() == 1 {
		saved.Two = g.People == 2
	} else {
		saved.People = g.People
	}
	return g.slot.write(saved)
}

func (g *local) Changed() <-chan struct{} { return nil }
