package screens

import (
	"slices"
	"strconv"

	"cardsofwar.example/war.git/internal/words/story"
)

// drawSmallTable keeps any game playable in a window too small for the cards. The
// prompt and its task get their rows first, then the story, the score and the cards.
func (m *model) drawSmallTable(c *canvas) {
	const storyRows = 2 // at least, so that the rest does not jump about
	words := m.table.captions()
	task, text := wrap(words.task, c.width), story.Join(words.headline, words.detail)
	room := c.height - 3 - len(task)
	told := wrap(text, c.width)
	told = append(told, make([]string, max(storyRows-len(told), 0))...)
	told = shorten(told, room)
	c.overflows = room < 1

	spare := room - len(told)
	y := 1 + max(spare-3, 0)/2
	if spare > 0 {
		m.drawSmallScore(c, y)
		y++
	}
	if spare > 2 && len(m.scene.sides) == 2 {
		m.drawBar(c, y)
		y++
	}
	if spare > 1 {
		for seat, side := range m.scene.sides {
			m.drawSmallCard(c, m.middleOf(c, seat), y, side, seat)
		}
		y++
	}
	c.paragraph(y, slices.Concat(told, task), m.headlinePen())
	m.drawPrompt(c, y+len(told)+len(task), buttonPen)
}

func (m *model) drawSmallScore(c *canvas, y int) {
	seats := len(m.scene.sides)
	if seats == 2 {
		m.drawNames(c, y)
		return
	}
	for seat, side := range m.scene.sides {
		label := strconv.Itoa(side.total) + m.mark(seat) + " " + m.Name(seat+1)
		c.around(m.middleOf(c, seat), y, fit(label, c.width/seats-1), seatPen(seat))
	}
}

func (m *model) drawSmallCard(c *canvas, x, y int, side side, seat int) {
	switch {
	case side.pose == absent:
	case side.pose != faceUp:
		c.around(x, y, " ░░░ ", seatPen(seat))
	case side.second == 0:
		c.around(x, y, " "+cardLabel(m.Teller, side.card)+" ", cardPen(side.card))
	default:
		c.rightAligned(x, y, " "+cardLabel(m.Teller, side.card)+" ", cardPen(side.card))
		c.text(x+1, y, " "+cardLabel(m.Teller, side.second)+" ", cardPen(side.second))
	}
}

// shorten keeps at most the first n lines, and marks that words were left out.
func shorten(lines []string, n int) []string {
	if n = max(n, 0); n > 0 && len(lines) > n && lines[n] != "" {
		lines[n-1] += "…"
	}
	return lines[:min(len(lines), n)]
}
