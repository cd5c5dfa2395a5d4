package screens

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"cardsofwar.example/war.git/internal/words/story"
)

func (m *model) drawEnd(c *canvas) {
	const chartRow = 5
	end, chartHeight := m.state.End, (c.height-16)|1 // odd, for a middle row
	c.centred(2, "  "+m.Outcome(end.Result)+"  ", buttonPen)
	c.centred(3, m.Reason(end.Result), textPen)
	c.centred(4, m.departures(), textPen)
	if paragraphs := m.review(); paragraphs != nil || end.Coins != nil {
		m.drawReview(c, chartRow, paragraphs)
	} else if len(end.Places) > 2 {
		m.drawChart(c, chartRow, chartHeight-2, end.Recap)
		m.drawStandings(c, chartRow+chartHeight+1)
	} else {
		m.drawChart(c, chartRow, chartHeight, end.Recap)
		m.drawFacts(c, chartRow+chartHeight+3)
	}
	c.centred(c.height-3, m.T("terminal.fact.seed")+": "+story.Printable(end.Seed), dimPen)
	c.centred(c.height-2, m.endNote(), goldPen)
}

// drawReview gives the score, and as many paragraphs of the review as fit.
func (m *model) drawReview(c *canvas, y int, paragraphs []string) {
	c.centred(y, m.FinalScore(m.state.End.Result), boldPen)
	c.centred(y+1, m.T("terminal.fact.series")+". "+m.Score(m.state.Series), dimPen)
	y += 3
	for _, paragraph := range paragraphs {
		lines := wrap(paragraph, c.width-8)
		if y+len(lines) > c.height-3 {
			return
		}
		c.paragraph(y, lines, textPen)
		y += len(lines) + 1
	}
}

func (m *model) drawSmallEnd(c *canvas) {
	text := story.Join(m.ending(), m.endNote(), m.report())
	lines := wrap(text, c.width)
	c.overflows = len(lines) > c.height-2
	c.paragraph(max(1, (c.height-len(lines))/2), lines, goldPen)
}

// drawStandings lists three or four players by their places.
func (m *model) drawStandings(c *canvas, y int) {
	end, left := m.state.End, c.width/2-30
	columns := []struct {
		label  string
		values []int
	}{{"cards", end.Cards}, {"aces", end.Recap.Aces}, {"series", m.state.Series}}
	var seats []int
	for seat := range end.Places {
		seats = append(seats, seat)
	}
	slices.SortStableFunc(seats, func(a, b int) int { return end.Places[a] - end.Places[b] })
	for row, seat := range seats {
		x := c.text(left, y+1+row, " "+strconv.Itoa(end.Places[seat])+" ", buttonPen.on(seatColours[seat]))
		c.text(x+1, y+1+row, m.legend(c, seat)+fit(m.Name(seat+1), 24), seatPen(seat))
		for i, column := range columns {
			c.rightAligned(left+38+11*i, y, m.T("terminal.column."+column.label), dimPen)
			c.rightAligned(left+38+11*i, y+1+row, strconv.Itoa(column.values[seat]), textPen)
		}
	}
}

func (m *model) drawFacts(c *canvas, y int) {
	labelWidth := c.width/2 - 5
	for i, fact := range m.facts() {
		c.rightAligned(2+labelWidth, y+i, m.T("terminal.fact."+fact.name), dimPen)
		c.text(4+labelWidth, y+i, fit(fact.value, c.width-labelWidth-5), textPen)
	}
}

type fact struct{ name, value string }

func (m *model) facts() []fact {
	end, none := m.state.End, m.T("terminal.fact.none")
	biggest, comeback := none, none
	if fought := end.Recap.BiggestWar; fought.Round > 0 {
		biggest = m.T("terminal.fact.war", "cards", m.T("count.cards", "n", fought.Cards), "round", fought.Round)
	}
	if climb := end.Recap.Comeback; climb.Player != 0 {
		comeback = m.T("terminal.fact.climb", "name", m.Name(climb.Player), "from", climb.From, "to", climb.To)
	}
	score := func(values []int) string { return strings.TrimSuffix(m.Score(values), ".") }
	facts := []fact{{"biggest", biggest}, {"comeback", comeback}, {"aces", score(end.Recap.Aces)}}
	if slices.Min(end.Cards) > 0 {
		facts = []fact{{"cards", score(end.Cards)}, facts[0], facts[1]}
	}
	if right, missed := m.answerCounts(); right != "" {
		facts = []fact{facts[0], {"right", right}, {"missed", cmp.Or(missed, none)}}
	}
	return append(facts, fact{"series", score(m.state.Series)})
}
