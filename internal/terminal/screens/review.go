package screens

import (
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/bot"
	"cardsofwar.example/war.git/internal/words/story"
)

const mostMistakesTold = 3

// review says what decided a finished game, and then what was better at its costliest mistakes.
// It is empty where there is nothing to review.
func (g *shownGame) review() (paragraphs []string) {
	report, ok := g.state.Review()
	if !ok {
		return nil
	}
	mistakes := slices.DeleteFunc(slices.Clone(report.Steps), func(step bot.Step) bool { return !step.Mistake })
	slices.SortStableFunc(mistakes, func(a, b bot.Step) int { return (b.Before - b.After) - (a.Before - a.After) })
	paragraphs = []string{g.T(report.Summary.Key, report.Summary.Pairs()...)}
	for _, step := range mistakes[:min(len(mistakes), mostMistakesTold)] {
		var moment string
		if coins := step.View.Facts["coins"]; coins != nil {
			moment = story.Join(g.Score(coins), treasure{}.Stakes(g.Teller, step.View))
		}
		better := g.T("terminal.review.better",
			"played", cardLabel(g.Teller, step.Played), "best", cardLabel(g.Teller, step.Best))
		paragraphs = append(paragraphs,
			story.Join(g.T("story.round", "n", step.Round), moment, better, g.T(step.Why.Key, step.Why.Pairs()...)))
	}
	return paragraphs
}

// hint returns the move that the strongest computer player would make from this
// keyboard's view, and a text that names it and, in a game that the bots have learnt, says why.
func (g *shownGame) hint() (move war.Move, text string) {
	move, why := g.state.View.DefaultMove(), ""
	if bot.Knows(g.state.Rules) {
		if advice, err := bot.Advise(bot.SightOf(g.state.View)); err == nil {
			move, why = advice.Card.Move(), g.T(advice.Why.Key, advice.Why.Pairs()...)
		}
	}
	return move, story.Join(g.T("terminal.hint", "card", moveLabel(g.Teller, move)), why)
}
