package play

import (
	"errors"
	"slices"
	"strconv"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/recap"
	"cardsofwar.example/war.git/internal/words/story"
)

// State is a game between rounds. Its slices are indexed by seat, and players count from 1.
type State struct {
	ID          string // changes whenever the screen must start afresh, as for a rematch
	Rules       war.Rules
	Names       []string // as typed, and not yet safe to print
	Here        []int    // the players at this keyboard
	Computers   []bool
	Bot         string // the computer player's name, in a local game with choices
	Dealt       bool   // an online game is dealt once everyone has asked for it
	Played      int
	Cards       []int
	Captured    []int
	LeftOut     []war.Card // of a deal that did not come out even
	Series      []int      // games won, this one included once it is over
	Fingerprint string     // binds the deal from the start, and is the one that the page shows
	Answers     []Answer

	// View is what this keyboard may see now, so it can be ahead of Played. With
	// several people at the keyboard, it is the view of the one whose turn it is.
	View war.View

	Options []Option // only an online game has any
	End     *End     // nil while the game goes on
	Online  *Online  // nil for a local game
}

// Answer is a first try at a question about a round, such as a sum.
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
	Seed  string // empty if an online game ended before the deal
	Moves []war.Move
	Recap *recap.Recap // nil without a seed

	game   *war.Game
	review *bot.Report // worked out when first asked for
}

func endOf(rules war.Rules, seed string, moves []war.Move, result war.Result) *End {
	end := &End{Result: result, Seed: seed, Moves: moves}
	if engine, err := war.New(rules, seed); err == nil {
		if len(moves) > 0 {
			_ = engine.PlayTo(result.Rounds, moves) // a server's false move is found by the fairness check
		}
		end.Recap, end.game = recap.Of(engine, result.Rounds), engine
	}
	return end
}

// Online is what only a game over the network has.
type Online struct {
	protocol.View // its Flipped and Waiting are about the round after Played

	Connected  bool
	Rewound    bool // the server went back to an earlier state, and no round has been played since
	Done       bool // nothing is left to do or to check, so the game is not saved
	Resigning  bool // the server has yet to confirm a resignation
	Rematching bool // the server has yet to confirm a rematch
	OfferedBy  int  // the other player who offers a rematch
	Elsewhere  bool // another terminal has sat down in the rematch

	// Check is nil if the finished game matches its pledges, client.ErrUnfair if it does not,
	// and otherwise says why that is unknown.
	Check   error
	Verdict fairness.Verdict // once Check is nil
	Err     error            // why the game cannot go on
}

// IsRematch reports whether the other seats are kept for the last game's players.
func (o *Online) IsRematch() bool { return slices.Contains(o.Reserved, true) }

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

// Active returns the players at this keyboard who are still in the game.
func (s State) Active() []int {
	return slices.DeleteFunc(slices.Clone(s.Here), func(player int) bool {
		return s.IsOut(player) || s.Online != nil && s.Online.Left[player-1]
	})
}

// IsOut reports whether a player has no card left to play.
func (s State) IsOut(player int) bool {
	cards := s.Cards[player-1]
	return cards == 0 || s.Rules.Recycle == war.RecycleNever && cards == s.Captured[player-1]
}

// Choosing returns the player at this keyboard who is to choose a move, or 0.
func (s State) Choosing() int {
	if s.End == nil && slices.Contains(s.Here, s.View.Turn) {
		return s.View.Turn
	}
	return 0
}

// ComputerToChoose reports whether Advance would let a computer choose its move.
func (s State) ComputerToChoose() bool {
	return s.End == nil && s.Online == nil && s.View.Turn != 0 && s.Computers[s.View.Turn-1]
}

// WaitsForFlip reports whether the game goes on by a flip, which also deals an online game, and not by a choice.
func (s State) WaitsForFlip() bool { return !s.Dealt || !s.Rules.Kind().HasChoices() }

// Review judges the moves of a finished game, if one person played it here and the bots have learnt it.
func (s State) Review() (bot.Report, bool) {
	if s.End == nil || s.End.game == nil || s.You() == 0 || len(s.End.Moves) == 0 || !bot.Knows(s.Rules) {
		return bot.Report{}, false
	}
	if s.End.review == nil {
		report, _ := bot.Review(s.End.game, s.You()) // the engine has accepted these moves
		s.End.review = &report
	}
	return *s.End.review, len(s.End.review.Steps) > 0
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
