// Package terminal is the terminal's side of cuckoo. A game that players get has
// this file in package screens, its row in kinds.go there, and its words in the catalogue.
package terminal

import (
	war "cardsofwar.example/war.git"
	_ "cardsofwar.example/war.git/internal/conformance/cuckoo" // the rules
	"cardsofwar.example/war.git/internal/terminal/screens"
	"cardsofwar.example/war.git/internal/words/story"
)

func init() { screens.Register("cuckoo", screens.Choices{Words: cuckoo{}}) }

type cuckoo struct{}

func (cuckoo) HowToPlay(story.Teller, war.Rules) string {
	return "Keep your card, or swap it for the other player's. The higher card takes both."
}

func (cuckoo) Stakes(story.Teller, war.View) string { return "" }

func (cuckoo) Situation(story.Teller, war.View) string { return "" }

func (cuckoo) Prompt(story.Teller, war.View) string { return "Keep or swap?" }

func (cuckoo) Outcome(war.View, war.Move) screens.Outcome { return "" }
