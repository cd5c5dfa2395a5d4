package screens

import (
	"strconv"

	war "cardsofwar.example/war.git"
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
	switch {
	case len(m.scene.sides) > 2:
		m.drawColumns(&c)
	case m.state.Rules.Score != war.ScoreRank:
		m.drawSums(&c)
	default:
		m.drawDuel(&c)
	}
	if m.scene.banner {
		for row, line := range banners[m.Lang()] {
			c.centred(cardRow+2+row, line, goldPen)
		}
	}
	c.centred(-1, m.topNote(), goldPen)
	c.centred(headlineRow, m.headline(), m.headlinePen())
	c.centred(headlineRow+1, m.detail(), textPen)
	if m.scene.war || m.isAsking() {
		m.drawPrompt(&c, promptRow)
	} else {
		m.drawPrompt(&c, stakeRow+1)
	}
}

func (m *model) drawDuel(c *canvas) {
	m.drawScore(c, 0)
	for seat := range m.scene.sides {
		m.drawPiles(c, seat)
	}
	for seat, side := range m.scene.sides {
		m.drawPlayedCard(c, seat)
		if width := c.width/2 - 4; m.scene.flight == 0 {
			m.drawStake(c, 2+m.place(seat)*(width+4), stakeRow, width, side.stake, seat)
		}
	}
}

// place counts a seat's position from the left. Between two, this player is always on the left.
func (m *model) place(seat int) int {
	if len(m.state.Cards) == 2 && m.state.You() == 2 {
		return 1 - seat
	}
	return seat
}

// mark ticks a player who has flipped for the next round.
func (m *model) mark(seat int) string {
	if online := m.state.Online; m.ready[seat] || online != nil && online.Flipped[seat] && !m.state.Computers[seat] {
		return "✓"
	}
	return ""
}

// drawScore draws the names, the counts and the tug of war between them.
func (m *model) drawScore(c *canvas, y int) {
	left, width := 2, c.width-4
	for seat, side := range m.scene.sides {
		name, count, mark := fit(m.Name(seat+1), width/2-8), " "+strconv.Itoa(side.total)+" ", m.mark(seat)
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
	x := c.width/2 - gap/2 - cardWidth + m.place(seat)*(cardWidth+gap)
	if s.flight == 0 {
		m.drawCardOf(c, x, seat)
		return
	}
	y, toX := cardRow+(cardHeight-pileHeight)/2, m.pileColumn(c, s.winner-1)
	x += (cardWidth - pileWidth) / 2
	c.drawBack(x+(toX-x)*s.flight/(flightSteps+1), y+(capturedRow-y)*s.flight/flightSteps, pileWidth, pileHeight, s.winner-1)
}

// drawCardOf draws the big card in front of a player.
func (m *model) drawCardOf(c *canvas, x, seat int) {
	switch s, side := m.scene, m.scene.sides[seat]; {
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

// drawSmallTable keeps the game playable in a window too small for the cards.
func (m *model) drawSmallTable(c *canvas) {
	y, seats := max(1, (c.height-8)/2), len(m.scene.sides)
	if seats == 2 {
		m.drawScore(c, y)
	}
	for seat, side := range m.scene.sides {
		x := c.width * (2*m.place(seat) + 1) / (2 * seats)
		if seats > 2 {
			c.around(x, y, fit(m.Name(seat+1), c.width/seats-1), seatPen(seat))
			c.around(x, y+1, strconv.Itoa(side.total)+m.mark(seat), seatPen(seat))
		}
		label, p := "░░░", seatPen(seat)
		if m.scene.quiz != nil {
			label, p = m.sumLabel(seat), boldPen
		} else if side.pose == faceUp {
			label, p = cardLabel(m.Teller, side.card), cardPen(side.card)
		}
		if side.pose != absent {
			c.around(x, y+2, " "+label+" ", p)
		}
	}
	y += 3
	for _, line := range wrap(story.Join(m.headline(), m.detail(), m.handInWords(), m.topNote()), c.width) {
		c.centred(y, line, m.headlinePen())
		y++
	}
	m.drawPrompt(c, max(y, min(c.height-2, c.height/2+4)))
}
