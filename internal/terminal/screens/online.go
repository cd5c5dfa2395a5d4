package screens

import (
	"strings"

	"rsc.io/qr"

	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/story"
)

// connection says what keeps an online game from going on, if anything does.
func connection(state play.State, t story.Teller) string {
	switch online := state.Online; {
	case online == nil:
		return ""
	case !online.Connected:
		return t.T("terminal.reconnecting")
	case !online.Joined:
		return t.T("terminal.nobody-yet")
	case !online.Present:
		return t.T("terminal.away", "name", t.Name(other(state.You)))
	}
	return ""
}

func other(player int) int { return 3 - player }

// drawInvitation fills the stage while the other seat is empty.
func (m *model) drawInvitation(c *canvas) {
	defer m.drawQuestion(c, c.height-2)
	online, left, width := m.state.Online, 2, c.width-4
	if online.IsRematch {
		c.centred(c.height/2, connection(m.state, m.Teller), goldPen)
		return
	}
	links := wrap(online.Link, c.width-2)
	linkRow := c.height - 2 - len(links)
	for i, line := range links {
		c.centred(linkRow+i, line, boldPen)
	}
	code := qrSprite(online.Link)
	if rows := (len(code) + 1) / 2; rows < linkRow && len(code)+30 <= c.width {
		c.sprite(left, (linkRow-rows+1)/2, code, palette{'o': paper, 'K': ink})
		left, width = left+len(code)+2, width-len(code)-2
	}
	y := max(1, linkRow/2-4)
	c.text(left, y, m.T("terminal.invite"), goldPen)
	for _, text := range []string{m.T("terminal.invite.how"), m.T("terminal.invite.code", "code", online.Code), connection(m.state, m.Teller)} {
		y++
		for _, line := range wrap(text, width) {
			if y++; y < linkRow {
				c.text(left, y, line, textPen)
			}
		}
	}
}

// qrSprite draws the light modules, so that it also scans on a dark terminal without colour.
func qrSprite(link string) []string {
	const border = 2
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return nil
	}
	var rows []string
	for y := -border; y < code.Size+border; y++ {
		var row strings.Builder
		for x := -border; x < code.Size+border; x++ {
			if code.Black(x, y) {
				row.WriteByte('K')
			} else {
				row.WriteByte('o')
			}
		}
		rows = append(rows, row.String())
	}
	return rows
}
