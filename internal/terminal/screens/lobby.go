package screens

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"cardsofwar.example/war.git/internal/online/qrcode"
	"cardsofwar.example/war.git/internal/terminal/play"
)

// drawLobby fills the stage while there is no game to show: a seat is empty, or it is called off.
func (m *model) drawLobby(c *canvas) {
	defer m.drawQuestion(c, c.height-2)
	online, left, width := m.state.Online, 2, c.width-4
	if m.isCalledOff() {
		lines := append(wrap(m.connection(), width), "", m.calledOffPrompt())
		c.paragraph((c.height-len(lines))/2, lines, goldPen)
		return
	}
	links := wrap(online.Link, c.width-2)
	linkRow := c.height - 2 - len(links)
	c.paragraph(linkRow, links, boldPen)
	if code := qrLines(online.Link); len(code) > 0 && len(code) < linkRow && widthOf(code[0])+30 <= c.width {
		for i, line := range code {
			c.text(left, (linkRow-len(code)+1)/2+i, line, pen{fg: paper, bg: ink})
		}
		left, width = left+widthOf(code[0])+2, width-widthOf(code[0])-2
	}
	title, how := m.T("terminal.invite"), m.T("terminal.invite.how")
	if online.IsRematch() {
		title, how = m.T("terminal.rematch"), m.T("terminal.rematch.how")
	}
	paragraphs := [][]string{
		{how, m.T("terminal.invite.code", "code", online.Code)}, m.seatLines(),
		{m.connection()}, m.optionLines(),
	}
	y := max(1, linkRow/2-5-len(online.Seated))
	c.text(left, y, title, goldPen)
	for i, paragraph := range paragraphs {
		y += min(1, linkRow/leastLobby)
		for _, line := range wrap(strings.Join(paragraph, "\n"), width) {
			if y++; y < linkRow {
				c.text(left, y, line, []pen{textPen, boldPen, textPen, dimPen}[i])
			}
		}
	}
	c.overflows = y >= linkRow
}

const leastLobby = 18 // rows that leave room between the paragraphs

// seatLines says who has each seat.
func (g *shownGame) seatLines() (lines []string) {
	for seat, taken := range g.state.Online.Seated {
		name := g.Name(seat + 1)
		open := play.Option{Action: play.SeatComputer, Player: seat + 1}
		switch {
		case taken:
			name += " ✓"
		case slices.Contains(g.state.Options, open) || !g.state.Online.IsRematch():
			name = g.T("terminal.seat.empty")
		}
		lines = append(lines, strconv.Itoa(seat+1)+". "+name)
	}
	return lines
}

// qrLines returns a link's QR code with half of the usual border, so that it fits the stage.
func qrLines(link string) (lines []string) {
	code, err := qrcode.Blocks(link, false)
	if err != nil {
		return nil
	}
	for line := range strings.Lines(code) {
		lines = append(lines, ansi.Cut(strings.TrimSuffix(line, "\n"), 2, widthOf(line)-2))
	}
	return lines[1 : len(lines)-1]
}
