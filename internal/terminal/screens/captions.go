package screens

import (
	"strings"

	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/story"
)

// topNote says what lasts longer than a round: a fault, or what can be done about a seat.
func (m *model) topNote() string {
	if m.unsaved {
		return m.T("terminal.unsaved")
	}
	if online := m.state.Online; online != nil && len(online.Options) > 0 {
		return fit(strings.Join(optionLines(m.state, m.Teller), "   "), stageWidth)
	}
	return ""
}

func (m *model) headline() string {
	if m.isAsking() {
		return m.scene.quiz.question()
	}
	return m.scene.headline
}

func (m *model) detail() string {
	switch {
	case m.isAsking():
		return m.scene.quiz.feedback()
	case m.scene.round == 0:
		return leftOut(m.state, m.Teller)
	}
	return m.scene.detail
}

func leftOut(state play.State, t story.Teller) string {
	var labels []string
	for _, card := range state.LeftOut {
		labels = append(labels, cardLabel(t, card))
	}
	if labels == nil {
		return ""
	}
	return t.T("story.left-out", "cards", strings.Join(labels, " "))
}

func (m *model) headlinePen() pen {
	if m.scene.war {
		return goldPen
	}
	return boldPen
}
