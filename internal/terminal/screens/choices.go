package screens

import (
	"slices"
	"strconv"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/story"
)

// Choices is the [Kind] of any game for two who take turns to choose a move. It shows
// the round in progress, the hand and the legal moves, so a game supplies only its words.
type Choices struct{ Words }

// Words is what [Choices] needs to know about a game.
type Words interface {
	HowToPlay(t story.Teller, rules war.Rules) string
	// Stakes says what the round is played for. It is empty if that is only the cards.
	Stakes(t story.Teller, view war.View) string
	// Situation says what has happened so far in the round. It is empty if nothing has.
	Situation(t story.Teller, view war.View) string
	// Prompt asks the player whose turn it is for a move.
	Prompt(t story.Teller, view war.View) string
	// Outcome says what a legal move would do. It is empty if that is not known.
	Outcome(view war.View, move war.Move) Outcome
}

// Outcome is what a move would do to the round.
type Outcome string

// Each has its word in the catalogue, under terminal.outcome.
const (
	Wins  Outcome = "win"
	Ties  Outcome = "war"
	Loses Outcome = "lose"
)

func (c Choices) newTable(m *model) table { return &choiceTable{model: m, Choices: c} }

func (c Choices) newDialogue(p *plain) dialogue { return &choiceDialogue{plain: p, Choices: c} }

// moveLabel shows a card as its corner does. Any other move is a word, which the catalogue may translate.
func moveLabel(t story.Teller, move war.Move) string {
	if card, err := war.ParseCard(string(move)); err == nil {
		return cardLabel(t, card)
	}
	return t.FirstOf(story.Printable(string(move)), "terminal.move."+string(move))
}

// choosesCards reports whether the legal moves are the cards of the hand, in order.
func choosesCards(view war.View) bool {
	return slices.EqualFunc(view.Hand, view.Legal, func(c war.Card, m war.Move) bool { return c.Move() == m })
}

func (c Choices) outcomeWord(t story.Teller, view war.View, move war.Move) string {
	return t.FirstOf("", "terminal.outcome."+string(c.Outcome(view, move)))
}

// listMoves numbers the legal moves and says what each would do, with space between the words of one move.
func (c Choices) listMoves(t story.Teller, view war.View, picked war.Move, space string) string {
	var parts []string
	for i, move := range view.Legal {
		part := story.Join(strconv.Itoa(i+1)+")", moveLabel(t, move), c.outcomeWord(t, view, move))
		if move == picked {
			part = "«" + part + "»"
		}
		parts = append(parts, strings.ReplaceAll(part, " ", space))
	}
	return strings.Join(parts, ", ")
}

// listHand is listMoves, after the hand if the moves do not show it.
func (c Choices) listHand(t story.Teller, view war.View, picked war.Move, space string) string {
	if choosesCards(view) {
		return c.listMoves(t, view, picked, space)
	}
	return story.Join(cardLabels(t, view.Hand), c.listMoves(t, view, picked, space))
}

// cover hides the hand while two people share the keyboard. Its value is the number of
// the move for which the chooser has asked to see the hand, so the next move hides it again.
type cover int

func (c cover) hides(state play.State) bool {
	return state.You() == 0 && int(c) != len(state.View.History)+1
}

// press takes only the chooser's own key, so that a double press by the other never shows the hand.
func (c *cover) press(g *shownGame, key string) {
	if key == g.ownKey(g.state.Choosing()) {
		*c = cover(len(g.state.View.History) + 1)
	}
}

type choiceDialogue struct {
	*plain
	Choices
	cover cover
}

func (*choiceDialogue) hasQuestions(war.Round) bool { return false }

func (d *choiceDialogue) task() string {
	view, player := d.state.View, d.state.Choosing()
	switch {
	case !d.state.Dealt && !d.inLobby() && !d.flipping:
		return d.T("terminal.plain.deal")
	case player == 0:
		return ""
	case d.cover.hides(d.state):
		return d.T("terminal.plain.uncover", "name", d.Name(player), "key", d.ownKey(player))
	}
	hand := story.Join(d.T("terminal.plain.hand"), d.listHand(d.Teller, view, "", " ")) + "."
	return story.Join(d.Stakes(d.Teller, view), d.Situation(d.Teller, view), d.Prompt(d.Teller, view), hand)
}

func (d *choiceDialogue) handleLine(typed string) bool {
	switch {
	case d.state.Choosing() == 0:
		return false
	case d.cover.hides(d.state):
		d.cover.press(&d.shownGame, latinKeys(typed))
		return !d.cover.hides(d.state)
	case latinKeys(typed) == "t":
		_, text := d.hint()
		d.message(text)
		return true
	}
	isTyped := func(name string) bool { return strings.EqualFold(name, typed) }
	for i, move := range d.state.View.Legal {
		if slices.ContainsFunc([]string{strconv.Itoa(i + 1), string(move), moveLabel(d.Teller, move)}, isTyped) {
			d.game.Choose(move)
			if d.state.You() == 0 && d.Typing {
				const tallestScreen = 100
				d.message(strings.Repeat("\n", tallestScreen)) // the hand scrolls away before the other player looks
			}
			return true
		}
	}
	return false
}

func (d *choiceDialogue) help() string { return d.T("terminal.plain.help.choices") }
