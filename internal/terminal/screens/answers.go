package screens

import (
	"slices"
	"strings"

	"cardsofwar.example/war.git/internal/words/story"
)

// answerCounts says how many answers were right the first time, and which facts were missed.
// Both are empty if none was given.
func (g *shownGame) answerCounts() (right, missed string) {
	var counts, facts []string
	for _, player := range g.state.Here {
		var good, all int
		for _, answer := range g.state.Answers {
			if answer.Player != player && (answer.Player != 0 || player != g.state.You()) {
				continue
			}
			if all++; answer.Right {
				good++
			}
		}
		if count := g.T("terminal.quiz.of", "right", good, "all", all); player == g.state.You() {
			counts = append(counts, count)
		} else {
			counts = append(counts, g.Name(player)+": "+count)
		}
	}
	for _, answer := range g.state.Answers {
		if fact := story.Printable(answer.Fact); !answer.Right && !slices.Contains(facts, fact) {
			facts = append(facts, fact)
		}
	}
	if len(g.state.Answers) == 0 {
		return "", ""
	}
	return strings.Join(counts, ", "), strings.Join(facts, ", ")
}

// report says how the questions or the choices of a game went. It is empty if there were none.
func (g *shownGame) report() string {
	right, missed := g.answerCounts()
	if right != "" {
		right = g.T("terminal.fact.right") + ": " + right + "."
	}
	if missed != "" {
		missed = g.T("terminal.fact.missed") + ": " + missed + "."
	}
	return story.Join(append(g.review(), right, missed)...)
}
