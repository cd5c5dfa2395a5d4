package screens

import (
	"cmp"
	"strconv"

	"cardsofwar.example/war.git/internal/words/story"
)

// Rows of the table, counted from the players' names.
const (
	barRow      = 1
	markRow     = 2
	cardRow     = 3
	capturedRow = cardRow + pileHeight + 1
	headlineRow = cardRow + cardHeight + 1
	stakeRow    = headlineRow + 2
	promptRow   = stakeRow + smallHeight
)

func (m *model) drawTable(stage *canvas) {
	c := *stage
	c.top += c.height - promptRow - 2
	m.drawScore(&c, 0)
	for seat := range seats {
		m.drawPiles(&c, seat)
	}
	for seat, side := range m.scene.sides {
		m.drawPlayedCard(&c, seat)
		if width := c.width/2 - 4; m.scene.flight == 0 {
			m.drawStake(&c, 2+m.place(seat)*(width+4), stakeRow, width, side.stake, seat)
		}
	}
	if m.scene.banner {
		for row, line := range banners[m.Lang()] {
			c.centred(cardRow+2+row, line, goldPen)
		}
	}
	if m.unsaved {
		c.centred(0, m.T("terminal.unsaved"), goldPen)
	}
	c.centred(headlineRow, m.scene.headline, m.headlinePen())
	c.centred(headlineRow+1, m.scene.detail, textPen)
	if m.scene.war {
		m.drawPrompt(&c, promptRow)
	} else {
		m.drawPrompt(&c, stakeRow+1)
	}
}

// place returns 0 for the seat on the left, which is always this player's, and 1 for the other.
func (m *model) place(seat int) int {
	if m.state.You == 2 {
		return 1 - seat
	}
	return seat
}

func (m *model) headlinePen() pen {
	if m.scene.war {
		return goldPen
	}
	return boldPen
}

// drawScore draws the names, the counts and the tug of war between them.
func (m *model) drawScore(c *canvas, y int) {
	left, width := 2, c.width-4
	for seat, side := range m.scene.sides {
		name, count, mark := fit(m.Name(seat+1), width/2-8), " "+strconv.Itoa(side.total)+" ", ""
		if online := m.state.Online; m.ready[seat] || online != nil && online.Flipped[seat] {
			mark = "✓"
		}
		badge := buttonPen.on(seatColours[seat])
		if m.place(seat) == 0 {
			c.text(c.text(c.text(left, y, count, badge)+1, y, name, seatPen(seat))+1, y, mark, goldPen)
			continue
		}
		x := left + width - widthOf(name+count) - 1
		c.text(x-2, y, mark, goldPen)
		c.text(c.text(x, y, name, seatPen(seat))+1, y, count, badge)
	}
	first := m.place(0)
	mine, theirs := m.scene.sides[first].total, m.scene.sides[1-first].total
	split := (width*mine + (mine+theirs)/2) / (mine + theirs)
	c.fill(left, y+barRow, split, 1, "━", seatPen(first))
	rest := "━"
	if c.mono {
		rest = "┄"
	}
	c.fill(left+split, y+barRow, width-split, 1, rest, seatPen(1-first))
	c.text(left+min(split, width-1), y+barRow, "◆", goldPen)
}

func (m *model) pileColumn(c *canvas, seat int) int {
	const margin = 5
	return margin + m.place(seat)*(c.width-2*margin-pileWidth)
}

func (m *model) drawPiles(c *canvas, seat int) {
	side, x := m.scene.sides[seat], m.pileColumn(c, seat)
	c.around(x+pileWidth/2, cardRow+pileHeight, m.T("terminal.draw-pile", "n", side.draw), dimPen)
	c.around(x+pileWidth/2, capturedRow+pileHeight, m.T("terminal.captured", "n", side.captured), dimPen)
	c.drawPile(x, cardRow, side.draw, seat)
	if side.recycling == 0 {
		c.drawPile(x, capturedRow, side.captured, seat)
		return
	}
	// The pile splits in two, and the halves slide through each other on their way up.
	c.drawPile(x, capturedRow, 0, seat)
	y, apart := capturedRow-(capturedRow-cardRow)*side.recycling/recycleSteps, 3*(side.recycling%2)
	c.drawBack(x-apart, y, pileWidth, pileHeight, seat)
	c.drawBack(x+apart, y, pileWidth, pileHeight, seat)
}

func (m *model) drawPlayedCard(c *canvas, seat int) {
	const gap = 4
	s := m.scene
	side, x := s.sides[seat], c.width/2-gap/2-cardWidth+m.place(seat)*(cardWidth+gap)
	switch {
	case s.flight > 0:
		y, toX := cardRow+(cardHeight-pileHeight)/2, m.pileColumn(c, s.winner-1)
		x += (cardWidth - pileWidth) / 2
		c.drawBack(x+(toX-x)*s.flight/(flightSteps+1), y+(capturedRow-y)*s.flight/flightSteps, pileWidth, pileHeight, s.winner-1)
	case s.banner:
	case side.pose == absent:
		c.outline(x, cardRow, cardWidth, cardHeight, dimPen)
	case side.pose == faceDown:
		c.drawBack(x, cardRow, cardWidth, cardHeight, seat)
	case side.pose == onEdge:
		c.drawBack(x+(cardWidth-smallWidth)/2, cardRow, smallWidth, cardHeight, seat)
	case s.winner == seat+1:
		c.outline(x-1, markRow, cardWidth+2, cardHeight+2, goldPen)
		c.around(x+cardWidth/2, markRow, " +"+strconv.Itoa(s.prize)+" ", buttonPen)
		fallthrough
	default:
		m.drawFace(c, x, cardRow, side.card)
	}
}

// drawQuestion asks for the second press of a key that cannot be taken back, if one is due.
func (m *model) drawQuestion(c *canvas, y int) bool {
	if m.asking != "" {
		c.centred(y, " "+m.T("terminal.sure."+m.asking)+" ", buttonPen)
	}
	return m.asking != ""
}

// drawPrompt says what the game is waiting for.
func (m *model) drawPrompt(c *canvas, y int) {
	if m.drawQuestion(c, y) {
		return
	}
	var notice string
	switch online := m.state.Online; {
	case online != nil && online.Flipped[m.state.You-1] && len(m.upcoming) == 0:
		notice = m.T("terminal.waiting", "name", m.Name(other(m.state.You)))
	case m.auto:
		notice = m.T("terminal.autoplay")
	}
	if notice = cmp.Or(connection(m.state, m.Teller), notice); notice != "" || m.scene.pace == firm {
		c.centred(y, notice, dimPen)
		return
	}
	keys := m.T("terminal.space")
	if m.state.You == 0 {
		keys = "Z + M"
	}
	p := buttonPen
	if m.scene.war {
		p = goldPen // a button would touch the cards above it
	}
	c.centred(y, "  "+keys+" · "+m.T("terminal.flip")+"  ", p)
}

// drawSmallTable keeps the game playable in a window too small for the cards.
func (m *model) drawSmallTable(c *canvas) {
	y := max(1, (c.height-8)/2)
	m.drawScore(c, y)
	for seat, side := range m.scene.sides {
		label, p := "░░░", seatPen(seat)
		if side.pose == faceUp {
			label, p = m.cardLabel(side.card), cardPen(side.card)
		}
		if side.pose != absent {
			c.around(c.width/2-4+8*m.place(seat), y+2, " "+label+" ", p)
		}
	}
	y += 3
	for _, line := range wrap(story.Join(m.scene.headline, m.scene.detail), c.width) {
		c.centred(y, line, m.headlinePen())
		y++
	}
	m.drawPrompt(c, max(y, min(c.height-2, c.height/2+4)))
}
