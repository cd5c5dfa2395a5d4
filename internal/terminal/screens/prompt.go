package screens

import (
	"cmp"
	"strings"
)

// drawQuestion asks for the second press of a key, or else answers the last one, if either is due.
func (m *model) drawQuestion(c *canvas, y int) bool {
	text := cmp.Or(m.question(m.asking), m.notice)
	lines := wrap(text, c.width-2)
	for i, line := range lines {
		if text != "" {
			c.centred(y+1-len(lines)+i, " "+line+" ", buttonPen)
		}
	}
	return text != ""
}

// drawPrompt says what the game is waiting for.
func (m *model) drawPrompt(c *canvas, y int) {
	if m.drawQuestion(c, y) {
		return
	}
	notice, keys := connection(m.state, m.Teller), m.promptKeys()
	switch {
	case notice != "" && (len(m.upcoming) > 0 && !m.handsFree() || m.state.Choosing() != 0) && m.state.Online.Connected:
		notice = "" // nobody is waited for but this player
	case notice == "" && len(m.upcoming) == 0:
		notice = waitingFor(m.state, m.Teller)
	}
	if notice == "" && m.auto {
		notice = m.T("terminal.autoplay")
	}
	if notice != "" || keys == "" {
		c.centred(y, notice, dimPen)
		return
	}
	p := buttonPen
	if m.scene.war || m.state.Tactics != nil {
		p = goldPen // a button would touch the cards above it
	}
	c.centred(y, "  "+keys+"  ", p)
}

func (m *model) promptKeys() string {
	keys, action := m.T("terminal.space"), "terminal.flip"
	switch {
	case m.state.Tactics != nil:
		return m.tacticsPrompt()
	case m.scene.pace == firm:
		return ""
	case m.isAsking():
		return m.quizPrompt()
	case len(m.state.Flippers()) == 0:
		return m.T("terminal.out")
	case m.state.Rules.Hand > 0:
		action = "terminal.deal"
	case len(m.state.Here) > 1:
		var own []string
		for i, player := range m.state.Here {
			if !m.state.IsOut(player) {
				own = append(own, strings.ToUpper(seatKeys[len(m.state.Here)][i:i+1]))
			}
		}
		keys = strings.Join(own, " + ")
	}
	return keys + " · " + m.T(action)
}
