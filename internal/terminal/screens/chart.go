package screens

import (
	"strconv"

	"cardsofwar.example/war.git/internal/words/recap"
)

// shades stand for the seats' colours where there are none.
var shades = []string{"█", "░", "▓", "·"}

// drawChart shows everyone's share of the cards round by round, the leftmost
// player's at the bottom, with the wars marked below.
func (m *model) drawChart(c *canvas, top, height int, r *recap.Recap) {
	left, width, rounds := 5, c.width-8, len(r.Lines[0])-1
	for x := range width {
		round := (x*rounds + (width-1)/2) / (width - 1)
		for row := range height {
			glyph, p := m.chartCell(c, r, round, height-1-row, height)
			c.text(left+x, top+row, glyph, p)
		}
	}
	for row, cards := range map[int]int{0: r.Total, height / 2: r.Total / 2, height - 1: 0} {
		c.rightAligned(left-1, top+row, strconv.Itoa(cards), dimPen)
	}
	if low := m.place(0); len(r.Lines) == 2 {
		c.text(left+1, top, fit(m.Name(2-low), width/3), buttonPen.on(seatColours[1-low]))
		c.text(left+1, top+height-1, fit(m.Name(1+low), width/3), buttonPen.on(seatColours[low]))
	}

	c.fill(left, top+height, width, 1, "─", dimPen)
	for _, fought := range r.Wars {
		c.text(left+fought.Round*(width-1)/rounds, top+height, "▲", goldPen)
	}
	c.text(left, top+height+1, "0", dimPen)
	c.centred(top+height+1, "▲ "+m.T("count.wars", "n", r.Ties), dimPen)
	c.rightAligned(left+width, top+height+1, m.T("count.rounds", "n", rounds), dimPen)
}

// chartCell draws the cell that is a number of rows above the chart's floor. It
// can show one border, between the players at its bottom and at its top.
func (m *model) chartCell(c *canvas, r *recap.Recap, round, above, height int) (string, pen) {
	seatAt := func(eighth int) (seat, ceiling int) {
		cards := 0
		for place := range r.Lines {
			seat = m.place(place)
			cards += r.Lines[seat][round]
			if ceiling = (cards*height*8 + r.Total/2) / r.Total; ceiling > eighth {
				break
			}
		}
		return seat, ceiling
	}
	lower, ceiling := seatAt(8 * above)
	upper, _ := seatAt(8*above + 7)
	middle, _ := seatAt(8*above + 4)
	switch isEven := len(r.Lines) == 2 && above == height/2; {
	case c.mono && len(r.Lines) > 2:
		return shades[middle], pen{}
	case lower != upper:
		return string([]rune(" ▁▂▃▄▅▆▇█")[min(ceiling-8*above, 8)]), pen{fg: seatColours[lower], bg: seatColours[upper]}
	case c.mono && lower == m.place(0):
		return "█", pen{}
	case isEven:
		return "┄", pen{fg: ink, bg: seatColours[lower]}
	}
	return " ", pen{bg: seatColours[lower]}
}

// legend ties a name to its part of a chart that has no colours.
func (m *model) legend(c *canvas, seat int) string {
	if c.mono {
		return shades[seat] + " "
	}
	return ""
}
