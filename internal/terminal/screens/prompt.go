package screens

import (
	"cmp"
	"strings"
)

// sceneCaptions returns the scene's own words or, before the first round, how the game begins.
func (m *model) sceneCaptions() captions {
	switch {
	case !m.scene.opening:
		return captions{headline: m.scene.headline, detail: m.scene.detail}
	case !m.state.Dealt:
		return captions{headline: m.T("terminal.seated")}
	case m.state.Played == 0:
		return captions{headline: m.T("terminal.dealt"), detail: m.leftOut()}
	}
	return captions{headline: m.T("terminal.resumed")}
}

func (g *shownGame) leftOut() string {
	if len(g.state.LeftOut) == 0 {
		return ""
	}
	return g.T("story.left-out", "cards", cardLabels(g.Teller, g.state.LeftOut))
}

func (m *model) headlinePen() pen {
	if m.scene.war {
		return goldPen
	}
	return boldPen
}

// drawQuestion asks for the second press of a key, or else answers the last one, if either is due.
func (m *model) drawQuestion(c *canvas, y int) bool {
	lines := wrap(cmp.Or(m.question(m.asking), m.notice), c.width-2)
	for i, line := range lines {
		row := y + 1 - len(lines) + i
		c.centred(row, strings.Repeat(" ", c.width), textPen)
		c.centred(row, " "+line+" ", buttonPen)
	}
	return lines != nil
}

// drawPrompt says what the game is waiting for.
func (m *model) drawPrompt(c *canvas, y int, p pen) {
	if m.drawQuestion(c, y) {
		return
	}
	notice, prompt := m.connection(), m.table.captions().prompt
	waitsForUs := len(m.upcoming) > 0 && !m.playsItself() || m.state.Choosing() != 0
	switch {
	case notice != "" && waitsForUs && m.state.Online.Connected:
		notice = "" // whoever is away holds nothing up yet
	case notice == "" && len(m.upcoming) == 0:
		notice = m.waitingFor()
	}
	if notice == "" && m.auto {
		notice = m.T("terminal.autoplay")
	}
	if notice != "" || prompt == "" {
		c.centred(y, notice, dimPen)
		return
	}
	padding := strings.Repeat(" ", min(max(c.width-widthOf(prompt), 0)/2, 2))
	c.centred(y, padding+prompt+padding, p)
}
