package screens

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/words/story"
)

// maths is Maths War: a game of flips, two cards at a time, that stops for a quiz about each laying.
type maths struct{}

func (maths) newTable(m *model) table { return mathsTable{flipTable{m}} }

func (maths) newDialogue(p *plain) dialogue { return &mathsDialogue{plain: p} }

type mathsTable struct{ flipTable }

func (t mathsTable) scenes(round war.Round) []scene {
	b := &sceneBuilder{Teller: t.Teller}
	return b.round(t.state, round, func(i int) {
		q := newQuiz(t.Teller, t.state, round, i)
		for seat := range b.sides {
			side := &b.sides[seat]
			if side.pose != absent {
				side.stake = append(side.stake, staked{side.card, true}, staked{side.second, true})
			}
			side.card, side.second = q.cards(seat)
			side.draw, side.pose = side.draw-2, faceDown
		}
		b.headline, b.extra = "", nil
		b.add(skippable, landing)
		for seat := range b.sides {
			b.sides[seat].pose = faceUp
		}
		b.extra = q
		b.add(waiting, readingTime)
		solved := *q
		solved.unanswered, solved.compared, b.extra = nil, true, &solved
	})
}

// quiz returns the quiz about the cards that are face up, or nil.
func (t mathsTable) quiz() *quiz {
	q, _ := t.scene.extra.(*quiz)
	return q
}

func (t mathsTable) isAsking() bool { return t.quiz() != nil && !t.quiz().compared && !t.auto }

func (t mathsTable) press(key string) tea.Cmd {
	switch {
	case t.isAsking():
		return t.pressInQuiz(key)
	case key == "w": // it would skip the questions
		return nil
	}
	return t.flipTable.press(key)
}

func (t mathsTable) pressInQuiz(key string) tea.Cmd {
	const longest = len("10/10")
	q := t.quiz()
	switch {
	case q.isComparing():
		left, right := strconv.Itoa(1+t.place(0)), strconv.Itoa(1+t.place(1))
		q.answer(t.game, map[string]string{"left": left, "right": right, "=": "=", "up": "=", "down": "="}[key])
	case key == "enter", key == "space":
		q.answer(t.game, q.typed)
		q.typed = ""
	case key == "backspace":
		q.typed = q.typed[:max(len(q.typed)-1, 0)]
	case len(q.typed) == longest:
	case len(key) == 1 && key >= "0" && key <= "9":
		q.typed += key
	case (key == "/" || key == ".") && q.score == war.ScoreFraction: // a Russian layout has the dot on that key
		q.typed += "/"
	}
	if t.refresh(); q.compared {
		return t.advance()
	}
	return nil
}

func (t mathsTable) captions() captions {
	const longestName = 20
	words := t.flipTable.captions()
	if !t.isAsking() {
		return words
	}
	words.headline, words.detail, words.prompt = t.quiz().question(), t.quiz().feedback(), t.T("terminal.quiz.type")
	words.task = t.sumLabel(t.place(0)) + "    " + t.sumLabel(t.place(1))
	if t.quiz().isComparing() {
		left, right := fit(t.Name(1+t.place(0)), longestName), fit(t.Name(1+t.place(1)), longestName)
		words.prompt = "← " + left + "    = " + t.T("terminal.outcome.war") + "    " + right + " →"
	}
	return words
}

func (t mathsTable) help() help {
	return help{
		rules: story.Join(explainRules(t.Teller, t.state.Rules, "score"), t.T("terminal.help.maths"),
			explainRules(t.Teller, t.state.Rules, "deck", "recycle")),
		keys: []keyHint{
			{t.T("terminal.space"), t.T("terminal.help.flip")},
			{"0–9", t.T("terminal.help.answer")}, {"← = →", t.T("terminal.help.compare")},
		},
		bar: []keyHint{t.autoHint(), {"F", t.T("terminal.key.finish")}},
	}
}

var scoreSigns = map[war.Score]string{
	war.ScoreSum: "+", war.ScoreDifference: "−", war.ScoreProduct: "×", war.ScoreFraction: "/",
}

func (t mathsTable) draw(stage *canvas) { t.drawWith(stage, t.drawSums) }

// sumLabel is a seat's sum, with what has been typed for it.
func (t mathsTable) sumLabel(seat int) string {
	switch q := t.quiz(); {
	case !t.isAsking():
		return t.Sum(q.laying, seat)
	case !q.isComparing() && q.unanswered[0] == seat+1:
		return q.problem(seat) + q.typed + "_"
	default:
		return q.label(seat)
	}
}

// drawSums draws two cards each, and their sum below.
func (t mathsTable) drawSums(c *canvas) {
	t.drawScore(c)
	c.centred(0, t.T("terminal.draw-pile", "n", t.scene.sides[0].draw), dimPen)
	for seat, side := range t.scene.sides {
		middle := t.middleOf(c, seat)
		t.drawCardsOf(c, middle-cardWidth-cardGap/2, seat, side.card, side.second)
		c.text(middle, cardRow+cardHeight/2, scoreSigns[t.state.Rules.Score], goldPen)
		if q := t.quiz(); q != nil {
			p := boldPen
			if t.isAsking() && slices.Index(q.unanswered, seat+1) == 0 {
				p = buttonPen
			}
			c.around(middle, cardRow+cardHeight, " "+t.sumLabel(seat)+" ", p)
		}
	}
	if t.isAsking() {
		t.drawPicture(c, t.quiz())
	}
}

// drawPicture helps after a wrong answer. Fractions are always compared as bars.
func (t mathsTable) drawPicture(c *canvas, q *quiz) {
	const barWidth = 60
	switch {
	case q.isComparing() && (q.misses > 0 || q.score == war.ScoreFraction):
		whole := max(q.laying.Scores[0].Num, q.laying.Scores[1].Num, 1)
		for seat, score := range q.laying.Scores {
			filled, x, y := barWidth*score.Num/whole, (c.width-barWidth)/2+2, stakeRow+t.place(seat)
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

type mathsDialogue struct {
	*plain
	quiz *quiz
}

func (d *mathsDialogue) hasQuestions(round war.Round) bool {
	switch {
	case d.quiz == nil:
		d.quiz = newQuiz(d.Teller, d.state, round, 0)
	case d.quiz.compared && d.quiz.index+1 < len(round.Layings):
		d.message(d.Showdown(round, d.quiz.index))
		d.quiz = newQuiz(d.Teller, d.state, round, d.quiz.index+1)
	}
	return !d.quiz.compared
}

func (d *mathsDialogue) task() string {
	switch q := d.quiz; {
	case q == nil:
		return ""
	case q.isComparing():
		how := d.T("terminal.plain.who", "first", d.Name(1), "a", q.label(0), "second", d.Name(2), "b", q.label(1))
		return story.Join(q.question(), how)
	default:
		return story.Join(q.question(), q.label(q.unanswered[0]-1))
	}
}

func (d *mathsDialogue) handleLine(typed string) bool {
	if d.quiz == nil || !d.quiz.answer(d.game, typed) {
		return false
	}
	d.message(d.quiz.feedback())
	return true
}

func (d *mathsDialogue) help() string { return d.T("terminal.plain.help.maths") }
