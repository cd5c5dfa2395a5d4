// Package play is a game in progress at a terminal, local or online, and its
// save file. It draws nothing: screens show any game through the Game interface.
package play

import (
	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/recap"
	"cardsofwar.example/war.git/internal/words/story"
)

// Game is what a screen needs of a game. A screen calls Flip, shows the Round
// when there is one, and then calls Collect, so a round that was cut short is
// shown again after a restart. Only one goroutine may call the methods, and none
// of them waits for the other player.
type Game interface {
	// State describes the game up to the last round collected.
	State() State
	// Flip asks for the next round. Asking twice changes nothing.
	Flip()
	// Round returns the next round, once every player has flipped.
	Round() (war.Round, bool)
	// Collect takes that round off the table.
	Collect()
	// Resign gives the game up.
	Resign()
	// Rematch follows a finished game with a new one under the same rules.
	Rematch()
	// Save keeps an unfinished game for the next run, and forgets a finished one.
	Save() error
	// Changed signals that State or Round may have changed by themselves.
	Changed() <-chan struct{}
}

// State is a game between rounds. Its slices are indexed by seat.
type State struct {
	Rules       war.Rules
	Names       []string // as typed, and not yet safe to print
	You         int      // the player at this keyboard, or 0 if both are
	Played      int
	Cards       []int
	Captured    []int
	Series      []int  // games won, this one included once it is over
	Fingerprint string // binds the deal from the start, and tells games apart

	End    *End    // nil while the game goes on
	Online *Online // nil for a local game
}

// End is what becomes known when a game is over.
type End struct {
	war.Result
	Seed  string       // empty if an online game ended before the deal
	Recap *recap.Recap // nil in that case too
}

// Online is what only a game over the network has.
type Online struct {
	Link, Code     string
	IsRematch      bool // the other seat is kept for the last opponent
	Connected      bool
	Joined         bool // the other seat is taken
	Present        bool // and its player is connected
	Flipped        []bool
	RematchOffered bool  // by the other player
	Check          error // once the game is over: nil if it matches the pledges, client.ErrUnfair if not, or why that is unknown
	Err            error // why the game cannot go on
}

// Teller returns the words for this game in a language.
func (s State) Teller(p *i18n.Printer) story.Teller {
	names := s.Names
	if s.Online == nil && s.You != 0 {
		names = []string{"", p.T("player.computer")}
	}
	return story.New(p, s.Rules, names, s.You)
}
