package screens

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	war "cardsofwar.example/war.git"
)

var scoreSigns = map[war.Score]string{war.ScoreSum: "+", war.ScoreDifference: "−", war.ScoreProduct: "×", war.ScoreFraction: "/"}

// isAsking reports whether the table waits for an answer of Maths War.
func (m *model) isAsking() bool { return m.scene.quiz != nil && !m.scene.quiz.compared && !m.auto }

func (m *model) pressInQuiz(key string) tea.Cmd {
	const longest = len("10/10")
	q := m.scene.quiz
	switch {
	case q.isComparing():
		sides := map[string]string{"left": strconv.Itoa(1 + m.place(0)), "right": strconv.Itoa(2 - m.place(0)), "=": "=", "up": "=", "down": "="}
		q.answer(m.game, sides[key])
	case key == "enter", key == "space":
		q.answer(m.game, q.typed)
		q.typed = ""
	case key == "backspace":
		q.typed = q.typed[:max(len(q.typed)-1, 0)]
	case len(q.typed) == longest:
	case len(key) == 1 && key >= "0" && key <= "9":
		q.typed += key
	case (key == "/" || key == ".") && q.score == war.ScoreFraction: // a Russian layout has the dot on that key
		q.typed += "/"
	}
	if m.refresh(); q.compared {
		return m.advance()
	}
	return nil
}

func (m *model) quizPrompt() string {
	if m.scene.quiz.isComparing() {
		const longest = 20
		return "← " + fit(m.Name(1+m.place(0)), longest) + "    = " + m.T("terminal.outcome.war") + "    " + fit(m.Name(2-m.place(0)), longest) + " →"
	}
	return m.T("terminal.quiz.type")
}

// sumLabel is a seat's sum, with what has been typed for it.
func (m *model) sumLabel(seat int) string {
	switch q := m.scene.quiz; {
	case !m.isAsking():
		return m.Sum(q.laying, seat)
	case !q.isComparing() && q.askers[0] == seat+1:
		return q.problem(seat) + q.typed + "_"
	default:
		return q.label(seat)
	}
}

// drawSums is the table of Maths War: two cards each, and their sum below.
func (m *model) drawSums(c *canvas) {
	const gap, pairWidth = 3, 2*cardWidth + 3
	m.drawScore(c, 0)
	c.centred(0, m.T("terminal.draw-pile", "n", m.scene.sides[0].draw), dimPen)
	for seat, side := range m.scene.sides {
		middle := c.width * (2*m.place(seat) + 1) / 4
		left := middle - pairWidth/2
		for i, card := range []war.Card{side.card, side.second} {
			switch x := left + i*(cardWidth+gap); side.pose {
			case absent:
				c.outline(x, cardRow, cardWidth, cardHeight, dimPen)
			case faceUp:
				m.drawFace(c, x, cardRow, card)
			default:
				c.drawBack(x, cardRow, cardWidth, cardHeight, seat)
			}
		}
		if m.scene.winner == seat+1 {
			c.outline(left-1, markRow, pairWidth+2, cardHeight+2, goldPen)
			c.around(middle, markRow, " +"+strconv.Itoa(m.scene.prize)+" ", buttonPen)
		}
		c.text(middle, cardRow+cardHeight/2, scoreSigns[m.state.Rules.Score], goldPen)
		if q := m.scene.quiz; q != nil {
			p := boldPen
			if m.isAsking() && slices.Index(q.askers, seat+1) == 0 {
				p = buttonPen
			}
			c.around(middle, cardRow+cardHeight, " "+m.sumLabel(seat)+" ", p)
		}
	}
	if m.isAsking() {
		m.drawPicture(c, m.scene.quiz)
	}
}

// drawPicture helps after a wrong answer. Fractions are always compared as bars.
func (m *model) drawPicture(c *canvas, q *quiz) {
	const barWidth = 60
	switch {
	case q.isComparing() && (q.misses > 0 || q.score == war.ScoreFraction):
		whole := max(q.laying.Scores[0].Num, q.laying.Scores[1].Num, 1)
		for seat, score := range q.laying.Scores {
			filled, x, y := barWidth*score.Num/whole, (c.width-barWidth)/2+2, stakeRow+m.place(seat)
			if q.score == war.ScoreFraction {
				filled = barWidth * score.Num / max(score.Den, 1)
				c.fill(x, y, barWidth, 1, "·", dimPen)
			}
			c.rightAligned(x-1, y, q.result(seat), seatPen(seat))
			c.fill(x, y, filled, 1, "▆", seatPen(seat))
		}
	case q.misses > 0:
		for i, line := range wrap(strings.TrimSpace(q.counters()), barWidth) {
			c.centred(stakeRow+i, strings.TrimSpace(line), goldPen)
		}
	}
}
