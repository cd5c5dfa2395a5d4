package screens

import (
	tea "charm.land/bubbletea/v2"

	war "cardsofwar.example/war.git"
)

// kinds has a row for each of the engine's kinds of game, under its name. Nothing
// else outside a kind's own files knows one kind from another.
var kinds = map[string]Kind{
	"war":      flips{},
	"maths":    maths{},
	"tactics":  Choices{tactics{}},
	"treasure": Choices{treasure{}},
}

// Register adds a row from outside the package, for a kind that only tests play.
func Register(name string, kind Kind) { kinds[name] = kind }

// Has reports whether the terminal can show the kind of that name.
func Has(name string) bool { return kinds[name] != nil }

// Kind is the terminal's side of a kind of game. For most games with choices, [Choices] will do.
type Kind interface {
	newTable(m *model) table
	newDialogue(p *plain) dialogue
}

// table is a kind's part of the full screen. It is made anew whenever the table is cleared.
type table interface {
	// scenes returns the pictures of a finished round, in order.
	scenes(round war.Round) []scene
	// update lets a scene that waits follow the game's state.
	update()
	// press acts on a key that means nothing to every kind.
	press(key string) tea.Cmd
	// draw draws the cards and the score, in a window that has room for them.
	draw(c *canvas)
	captions() captions
	help() help
}

// captions are the words at a table.
type captions struct {
	headline, detail string
	prompt           string // what to press; empty if nothing is wanted of this keyboard
	task             string // what must be seen to answer the prompt, for a window with no room to draw it
}

type help struct {
	rules string    // how to play
	keys  []keyHint // on the help screen, before those of every kind
	bar   []keyHint // along the bottom of the table
}

// dialogue is a kind's part of the plain lines. It is made anew for each round.
type dialogue interface {
	// hasQuestions reports whether a finished round has questions to be answered before it is told.
	hasQuestions(round war.Round) bool
	// task says what is wanted of the player. It is empty if only a flip is, or nothing.
	task() string
	// handleLine reports whether a typed line means something to this kind, and if so acts on it.
	handleLine(typed string) bool
	help() string
}
