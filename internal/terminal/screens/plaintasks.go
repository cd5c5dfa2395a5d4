package screens

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/words/story"
)

// These are the plain lines of the games that ask the player for something: a card or an answer.

// asksAbout reports whether a round has questions left before it may be told.
func (p *plain) asksAbout(round war.Round) bool {
	switch {
	case p.state.Rules.Score == war.ScoreRank || p.skip != noSkip:
		return false
	case p.quiz == nil:
		p.quiz = newQuiz(p.Teller, p.state, round, 0)
	case p.quiz.compared && p.quiz.index+1 < len(round.Layings):
		p.aside(p.Showdown(round, p.quiz.index))
		p.quiz = newQuiz(p.Teller, p.state, round, p.quiz.index+1)
	}
	return !p.quiz.compared
}

// currentTask says what is wanted of the player. It is empty if only a flip is, or nothing.
func (p *plain) currentTask() string {
	view, player := p.state.Tactics, p.state.Choosing()
	switch q := p.quiz; {
	case p.skip != noSkip:
		return ""
	case q != nil && q.isComparing():
		return story.Join(q.question(), p.T("terminal.plain.who", "first", p.Name(1), "a", q.label(0), "second", p.Name(2), "b", q.label(1)))
	case q != nil:
		return story.Join(q.question(), q.label(q.askers[0]-1))
	case p.state.Online == nil && len(p.state.Flippers()) == 0 && !p.flipping:
		return p.T("terminal.plain.out")
	case view == nil && p.state.Rules.Hand > 0 && p.state.Online.Stage == protocol.Playing && !p.flipping:
		return p.T("terminal.plain.deal")
	case player == 0:
		return ""
	}
	table := p.About(player, "terminal.lead", "n", len(view.Hand))
	if view.Led != 0 {
		table = p.About(view.Leader, "story.leads", "card", cardLabel(p.Teller, view.Led))
	}
	if p.state.You() == 0 && !p.uncovered {
		return p.T("terminal.plain.uncover", "name", p.Name(player), "key", uncoverKey(p.state))
	}
	return story.Join(declared(p.Teller, view), table, p.T("terminal.plain.hand"), listHand(p.Teller, view, 0))
}

// performs reports whether a line was meant for the task in hand, and if so acts on it.
func (p *plain) performs(typed string) bool {
	switch {
	case p.quiz != nil && p.quiz.answer(p.game, typed):
		p.aside(p.quiz.feedback())
		p.task = ""
		return true
	case p.state.Choosing() == 0:
		return false
	case p.state.You() == 0 && !p.uncovered:
		p.uncovered = latinKeys(typed) == uncoverKey(p.state)
		return p.uncovered
	case latinKeys(typed) == "t":
		p.aside(p.T("terminal.hint", "card", cardLabel(p.Teller, p.state.Hint())))
		return true
	}
	hand := p.state.Tactics.Hand
	for i, card := range hand {
		if slices.Contains([]string{strconv.Itoa(i + 1), card.String(), cardLabel(p.Teller, card)}, strings.ToUpper(typed)) {
			p.play(card)
			return true
		}
	}
	return false
}

func (p *plain) play(card war.Card) {
	p.game.Play(card)
	if p.uncovered && p.Typing {
		const tallestScreen = 100
		fmt.Fprint(p.Asides, strings.Repeat("\n", tallestScreen)) // the hand scrolls away before the other player looks
	}
	p.uncovered, p.task = false, ""
}
