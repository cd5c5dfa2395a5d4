package screens

import (
	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/words/story"
)

// tactics is the words of Tactics, in which one player leads a card and the other answers.
type tactics struct{}

func (tactics) HowToPlay(t story.Teller, rules war.Rules) string {
	return story.Join(explainRules(t, rules, "hand"), t.T("terminal.help.tactics", "n", rules.Down),
		explainRules(t, rules, "recycle", "deal"))
}

func (tactics) Stakes(story.Teller, war.View) string { return "" }

func (tactics) Situation(t story.Teller, view war.View) string {
	var tie, lead string
	if last := len(view.Open.Layings) - 2; last >= 0 && len(view.Open.Layings[last].Best) > 0 {
		tie = t.Showdown(view.Open, last)
	}
	if view.Led != 0 {
		lead = t.About(view.Leader, "story.leads", "card", cardLabel(t, view.Led))
	}
	return story.Join(tie, lead)
}

func (tactics) Prompt(t story.Teller, view war.View) string {
	if view.Led == 0 {
		return t.About(view.Turn, "terminal.lead", "n", len(view.Legal))
	}
	return t.About(view.Turn, "terminal.answer", "n", len(view.Legal))
}

func (tactics) Outcome(view war.View, move war.Move) Outcome {
	card, _ := war.ParseCard(string(move)) // every move is a card
	switch {
	case view.Led == 0:
		return ""
	case view.Rules.Beats(card.Rank(), view.Led.Rank()):
		return Wins
	case view.Rules.Beats(view.Led.Rank(), card.Rank()):
		return Loses
	}
	return Ties
}
