package play

import (
	"cmp"
	"errors"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// DefaultBot chooses the computer's moves unless another is asked for.
const DefaultBot = "medium"

// Setup says which local game to deal.
type Setup struct {
	Rules  war.Rules
	Seed   string
	People int      // at this keyboard, in the first seats; 0 is one. Computers have the other seats
	Names  []string // of several people, if given
	Bot    string   // in a game with choices; empty for DefaultBot
}

// complete fills in the defaults, so that setups can be compared.
func (s Setup) complete() Setup {
	s.People, s.Bot = max(s.People, 1), cmp.Or(s.Bot, DefaultBot)
	if !s.Rules.Kind().HasChoices() || s.People > 1 {
		s.Bot = ""
	}
	return s
}

// Fits reports whether this is the setup that is wanted. An empty seed or list of names fits any.
func (s Setup) Fits(wanted Setup) bool {
	s, wanted = s.complete(), wanted.complete()
	if wanted.Seed == "" && wanted.Rules.Lead == war.LeadToss {
		s.Rules.Lead = war.LeadToss // a game that was dealt without a toss is resumed all the same
	}
	return s.Rules == wanted.Rules && s.People == wanted.People && s.Bot == wanted.Bot &&
		(wanted.Seed == "" || s.Seed == wanted.Seed) && (wanted.Names == nil || slices.Equal(s.Names, wanted.Names))
}

// local is a game that is played on this computer alone.
type local struct {
	Setup
	file     *saveFile
	engine   *war.Game
	computer bot.Bot
	state    State
	pending  *war.Round // finished by the engine, and not collected yet
}

// NewLocal deals a game that will be kept in saves.
func NewLocal(saves Saves, setup Setup) (Game, error) {
	game := &local{Setup: setup.complete(), file: saves.newFile()}
	return game, game.deal(Saved{Series: make([]int, setup.Rules.Seats())})
}

func resumeLocal(saved Saved) (Game, error) {
	game := &local{Setup: saved.Setup(), file: saved.file()}
	if err := game.deal(saved); err != nil {
		return nil, err
	}
	if game.state.Played != saved.Round || len(game.engine.History()) != len(saved.Moves) {
		return nil, errors.New("the game has no such round")
	}
	return game, nil
}

// deal starts the game, and plays it as far as a save had come.
func (g *local) deal(saved Saved) (err error) {
	seats, known := g.Rules.Seats(), false
	g.computer, known = bot.Named(cmp.Or(g.Bot, DefaultBot))
	if !known || g.People > seats || len(saved.Series) != seats {
		return errors.New("the players do not fit the game")
	}
	if g.engine, err = war.New(g.Rules, g.Seed); err != nil {
		return err
	}
	g.state = State{
		ID: randomID(), Rules: g.Rules, Names: make([]string, seats), Bot: g.Bot, Dealt: true,
		LeftOut: g.engine.LeftOut(), Series: saved.Series, Fingerprint: war.Fingerprint(g.Seed), Answers: saved.Answers,
	}
	copy(g.state.Names, g.Names)
	for seat := range seats {
		if g.state.Computers = append(g.state.Computers, seat >= g.People); seat < g.People {
			g.state.Here = append(g.state.Here, seat+1)
		}
	}
	if err := g.engine.PlayTo(saved.Round, saved.Moves); err != nil {
		return err
	}
	g.Collect()
	for _, move := range saved.Moves[len(g.engine.History()):] { // the round that was under way
		g.apply(g.engine.Turn(), move)
	}
	return nil
}

func (g *local) State() State { return g.state }

func (g *local) Advance() {
	for _, player := range g.engine.Waiting() {
		if player != g.state.Choosing() {
			g.apply(player, g.computer.Move(g.engine.View(player)))
		}
	}
}

func (g *local) Choose(move war.Move) { g.apply(g.state.Choosing(), move) }

// apply makes a move if it is legal, and the table is clear of the last round.
func (g *local) apply(player int, move war.Move) {
	if g.pending != nil || g.state.End != nil {
		return
	}
	if round, done, _ := g.engine.Apply(player, move); done {
		g.pending = &round
	}
	g.updateView()
}

func (g *local) updateView() { g.state.View = g.engine.View(cmp.Or(g.state.You(), g.engine.Turn())) }

func (g *local) Round() (war.Round, bool) {
	if g.pending == nil {
		return war.Round{}, false
	}
	return *g.pending, true
}

func (g *local) Collect() {
	g.pending = nil
	g.state.Played, g.state.Cards, g.state.Captured = g.engine.Played(), g.engine.Cards(), g.engine.Captured()
	g.updateView()
	if result, over := g.engine.Result(); over {
		g.end(result)
	}
}

// asCollected returns a copy of the engine that stands at the last round collected.
func (g *local) asCollected() *war.Game {
	engine := g.engine.Restarted()
	_ = engine.PlayTo(g.state.Played, g.engine.History()) // these moves have been accepted before
	return engine
}

func (g *local) MayHaveWar() bool {
	for round := range g.asCollected().Rounds() {
		if round.Wars > 0 {
			return true
		}
	}
	return false
}

func (g *local) Note(answer Answer) { g.state.Answers = withAnswer(g.state.Answers, answer) }

// Resign puts a lone person last. Several people end the game as it stands.
func (g *local) Resign() {
	g.pending = nil
	engine := g.asCollected()
	result := war.Result{Reason: protocol.Resigned, Rounds: engine.Played(), Cards: g.state.Cards}
	result.Coins = engine.View(0).Facts["coins"]
	places := engine.Places()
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
	g.state.End = endOf(g.Rules, g.Seed, g.engine.History(), result)
	g.state.End.Wars = g.state.End.Recap.Ties // a resignation's result has not counted them
	if result.Winner != 0 {
		g.state.Series = slices.Clone(g.state.Series)
		g.state.Series[result.Winner-1]++
	}
}

func (g *local) Rematch() {
	if g.state.End != nil {
		_ = g.file.remove() // at worst the old game is resumed once more
		g.Seed, g.file = war.NewSeed(), g.file.saves.newFile()
		if g.Rules.Hand > 0 {
			g.Rules.Lead = war.LeadToss
		}
		_ = g.deal(Saved{Series: g.state.Series}) // these rules have been dealt before, and a new seed is valid
	}
}

func (g *local) Take(Option) {}

func (g *local) Save() error {
	if g.state.End != nil {
		return g.file.remove()
	}
	return g.file.write(Saved{
		Rules: g.Rules.String(), Round: g.state.Played, Seed: g.Seed, People: g.People, Names: g.Names,
		Series: g.state.Series, Bot: g.Bot, Moves: g.engine.History(), Answers: g.state.Answers,
	})
}

func (g *local) Changed() <-chan struct{} { return nil }
