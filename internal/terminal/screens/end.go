package screens

import (
	"errors"
	"strconv"
	"strings"

	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/words/recap"
	"cardsofwar.example/war.git/internal/words/story"
)

func (m *model) drawEnd(c *canvas) {
	const chartRow = 5
	end, chartHeight := m.state.End, (c.height-16)|1 // odd, for a middle row
	c.centred(2, "  "+m.Outcome(end.Result)+"  ", buttonPen)
	c.centred(3, m.Reason(end.Result), textPen)
	m.drawChart(c, chartRow, chartHeight, end.Recap)
	labelWidth := c.width/2 - 5
	for i, fact := range m.facts() {
		y := chartRow + chartHeight + 3 + i
		c.rightAligned(2+labelWidth, y, fact.label, dimPen)
		c.text(4+labelWidth, y, fit(fact.value, c.width-labelWidth-5), textPen)
	}
	c.centred(c.height-3, m.T("terminal.fact.seed")+": "+story.Printable(end.Seed), dimPen)
	c.centred(c.height-2, m.endNote(), goldPen)
}

func (m *model) drawSmallEnd(c *canvas) {
	lines := wrap(story.Join(m.Ending(m.state.End.Result), m.endNote()), c.width)
	for i, line := range lines {
		c.centred(max(1, (c.height-len(lines))/2)+i, line, goldPen)
	}
}

type fact struct{ label, value string }

func (m *model) facts() []fact {
	end, none := m.state.End, m.T("terminal.fact.none")
	biggest, comeback := none, none
	if fought := end.Recap.BiggestWar; fought.Round > 0 {
		biggest = m.T("terminal.fact.war", "cards", m.T("count.cards", "n", fought.Cards), "round", fought.Round)
	}
	if climb := end.Recap.Comeback; climb.Player != 0 {
		comeback = m.T("terminal.fact.climb", "name", m.Name(climb.Player), "from", climb.From, "to", climb.To)
	}
	return []fact{
		{m.T("terminal.fact.biggest"), biggest},
		{m.T("terminal.fact.comeback"), comeback},
		{m.T("terminal.fact.aces"), strings.TrimSuffix(m.Score(end.Recap.Aces), ".")},
		{m.T("terminal.fact.series"), strings.TrimSuffix(m.Score(m.state.Series), ".")},
	}
}

func (m *model) endNote() string {
	switch online := m.state.Online; {
	case online == nil:
		return ""
	case errors.Is(online.Check, client.ErrUnfair):
		return m.T("terminal.unfair")
	case online.RematchOffered:
		return m.T("terminal.rematch-offered", "name", m.Name(other(m.state.You)))
	case online.Check != nil:
		return m.T("terminal.unchecked")
	case m.state.End.Seed == "":
		return ""
	}
	return m.T("terminal.fair")
}

// drawChart shows the left player's cards rising from the bottom and the other's
// hanging from the top, round by round, with the wars marked below.
func (m *model) drawChart(c *canvas, top, height int, r *recap.Recap) {
	left, width, rounds, low := 5, c.width-8, len(r.Counts)-1, m.place(0)
	eighths := []rune(" ▁▂▃▄▅▆▇█")
	for x := range width {
		cards := r.Counts[(x*rounds+(width-1)/2)/(width-1)]
		if low == 1 {
			cards = r.Total - cards
		}
		level := (cards*height*8 + r.Total/2) / r.Total
		for row := range height {
			filled := min(max(level-8*(height-1-row), 0), 8)
			glyph, p := string(eighths[filled]), pen{fg: seatColours[low], bg: seatColours[1-low]}
			if row == height/2 && filled == 0 {
				glyph, p.fg = "┄", ink
			} else if row == height/2 && filled == 8 && !c.mono {
				glyph, p = "┄", pen{fg: ink, bg: p.fg}
			}
			c.text(left+x, top+row, glyph, p)
		}
	}
	for row, cards := range map[int]int{0: r.Total, height / 2: r.Total / 2, height - 1: 0} {
		c.rightAligned(left-1, top+row, strconv.Itoa(cards), dimPen)
	}
	c.text(left+1, top, fit(m.Name(2-low), width/3), buttonPen.on(seatColours[1-low]))
	c.text(left+1, top+height-1, fit(m.Name(1+low), width/3), buttonPen.on(seatColours[low]))

	c.fill(left, top+height, width, 1, "─", dimPen)
	wars := 0
	for _, fought := range r.Wars {
		wars += fought.Ties
		c.text(left+fought.Round*(width-1)/rounds, top+height, "▲", goldPen)
	}
	c.text(left, top+height+1, "0", dimPen)
	c.centred(top+height+1, "▲ "+m.T("count.wars", "n", wars), dimPen)
	c.rightAligned(left+width, top+height+1, m.T("count.rounds", "n", rounds), dimPen)
}
