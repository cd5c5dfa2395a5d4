// Package play is a game in progress at a terminal, local or online, and its
// save file. It draws nothing: screens show any game through the Game interface.
package play

import (
	"errors"
	"slices"
	"strconv"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/recap"
	"cardsofwar.example/war.git/internal/words/story"
)

// Game is what a screen needs of a game. A screen calls Flip or Play, shows the
// Round when there is one, and then calls Collect, so a round that was cut short
// is shown again after a restart. Only one goroutine may call the methods, and
// none of them waits for another player.
type Game interface {
	// State describes the game up to the last round collected.
	State() State
	// Flip asks for the next round; asking twice changes nothing. In Tactics it
	// asks for the deal, or for the computer's card.
	Flip()
	// Play plays a card of State.Choosing's hand. Any other card changes nothing.
	Play(card war.Card)
	// Round returns the next round, once every player's part in it is done.
	Round() (war.Round, bool)
	// Collect takes that round off the table.
	Collect()
	// MayHaveWar is false if no war is left in the game, and that can be known.
	MayHaveWar() bool
	// Note keeps a player's first answer to a sum. Later ones change nothing.
	Note(answer Answer)
	// Resign gives the game up, or calls it off if it has not begun.
	Resign()
	// Rematch follows a game that is over or called off with a new one under the same rules.
	Rematch()
	// Take does one of Online.Options.
	Take(option Option)
	// Save keeps an unfinished game for the next run, and forgets a finished one.
	Save() error
	// Changed signals that State or Round may have changed by themselves.
	Changed() <-chan struct{}
}

// State is a game between rounds. Its slices are indexed by seat, and players count from 1.
type State struct {
	ID          string // differs whenever the table is to be laid anew
	Rules       war.Rules
	Names       []string // as typed, and not yet safe to print
	Here        []int    // the players at this keyboard
	Computers   []bool
	Bot         string // how the computer plays Tactics
	Played      int
	Cards       []int
	Captured    []int
	LeftOut     []war.Card // of a deal that did not come out even
	Series      []int      // games won, this one included once it is over
	Fingerprint string     // binds the deal from the start, and is the one that the page shows
	Answers     []Answer

	// Tactics is what this keyboard may see once the cards are dealt. With two
	// people at it, that is the view of the one whose turn it is.
	Tactics *war.View

	End    *End    // nil while the game goes on
	Online *Online // nil for a local game
}

// Answer is a first try at a sum of Maths War.
type Answer struct {
	Round  int    `json:"round"`
	Laying int    `json:"laying"`
	Player int    `json:"player"`
	Fact   string `json:"fact"` // such as "7 × 8 = 56"
	Right  bool   `json:"right"`
}

func withAnswer(answers []Answer, answer Answer) []Answer {
	if slices.ContainsFunc(answers, func(a Answer) bool {
		return a.Round == answer.Round && a.Laying == answer.Laying && a.Player == answer.Player
	}) {
		return answers
	}
	return append(slices.Clip(answers), answer)
}

// End is what becomes known when a game is over.
type End struct {
	war.Result
	Seed  string       // empty if an online game ended before the deal
	Moves []war.Card   // of Tactics
	Recap *recap.Recap // nil without a seed
}

func endOf(rules war.Rules, seed string, moves []war.Card, result war.Result) *End {
	end := &End{Result: result, Seed: seed, Moves: moves}
	if engine, err := dealAndPlay(rules, seed, moves); err == nil {
		end.Recap = recap.Of(engine, result.Rounds)
	}
	return end
}

func dealAndPlay(rules war.Rules, seed string, moves []war.Card) (*war.Game, error) {
	engine, err := war.New(rules, seed)
	for i := 0; err == nil && i < len(moves); i++ {
		_, _, err = engine.Play(moves[i])
	}
	return engine, err
}

// Online is what only a game over the network has.
type Online struct {
	Link, Code string
	Stage      protocol.State
	Host       int
	IsRematch  bool // the other seats are kept for the last game's players
	Connected  bool
	Unseated   bool // this keyboard's seat was freed or given up before the deal

	Seated, Present []bool
	Left            []bool // gave up, or were dropped
	Flipped         []bool // for the round after Played
	Waiting         []bool // that round needs their flip or card
	Options         []Option

	Done       bool // nothing is left to do or to check, so the game is not saved
	Resigning  bool // and the server has not said yes yet,
	Rematching bool // and likewise
	OfferedBy  int  // the other player who offers a rematch,
	Withdrawn  int  // or any who took the offer back
	Elsewhere  bool // another terminal has sat down in the rematch

	Check error // once the game is over: nil if it matches the pledges, client.ErrUnfair if not, or why that is unknown
	Err   error // why the game cannot go on
}

// ErrChecking is Online.Check until the record has come.
var ErrChecking = errors.New("the record has not come yet")

// Option is something that this keyboard may do about another seat.
type Option struct {
	Action Action
	Player int
}

// Action names an Option.
type Action string

// A seat has at most one of these at a time.
const (
	SeatComputer Action = "computer" // in an empty seat
	Open         Action = "open"     // a seat that was kept for a rematch, to anyone
	Free         Action = "free"     // a taken seat, before the deal
	Drop         Action = "drop"     // go on without a player who keeps the others waiting
)

// You returns the player at this keyboard, or 0 if there are several.
func (s State) You() int {
	if len(s.Here) == 1 {
		return s.Here[0]
	}
	return 0
}

// Flippers returns the players at this keyboard who still have cards to turn.
func (s State) Flippers() []int {
	return slices.DeleteFunc(slices.Clone(s.Here), func(player int) bool {
		return s.IsOut(player) || s.Online != nil && s.Online.Left[player-1]
	})
}

// IsOut reports whether a player has no card left to play.
func (s State) IsOut(player int) bool {
	cards := s.Cards[player-1]
	return cards == 0 || s.Rules.Recycle == war.RecycleNever && cards == s.Captured[player-1]
}

// Choosing returns the player at this keyboard who is to choose a card, or 0.
func (s State) Choosing() int {
	if s.End == nil && s.Tactics != nil && slices.Contains(s.Here, s.Tactics.Turn) {
		return s.Tactics.Turn
	}
	return 0
}

// Hint returns the card that the strongest computer player would choose from what Choosing can see.
func (s State) Hint() war.Card {
	strongest, _ := bot.Named("hard")
	return strongest.Choose(*s.Tactics)
}

// Teller returns the words for this game in a language.
func (s State) Teller(p *i18n.Printer) story.Teller {
	names := slices.Clone(s.Names)
	for seat, isComputer := range s.Computers {
		if isComputer {
			names[seat] = p.T("player.computer")
		}
		if isComputer && len(names) > 2 {
			names[seat] += " " + strconv.Itoa(seat+1)
		}
	}
	return story.New(p, s.Rules, names, s.You())
}
