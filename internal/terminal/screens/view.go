package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"

	"cardsofwar.example/war.git/internal/words/story"
)

// The stage is at most this large, and below the least size it is drawn as text.
const (
	stageWidth, stageHeight = 80, 24
	leastWidth, leastHeight = 70, 23
)

func (m *model) View() tea.View {
	view := tea.NewView(m.draw().Render())
	view.AltScreen = true
	return view
}

func (m *model) draw() *uv.Buffer {
	c := &canvas{cells: uv.NewBuffer(m.width, m.height), mono: m.mono}
	c.width, c.height = min(m.width, stageWidth), min(m.height, stageHeight)
	c.left, c.top = (m.width-c.width)/2, (m.height-c.height)/2
	if !m.mono {
		cloth := uv.Cell{Content: " ", Width: 1, Style: uv.Style{Bg: felt}}
		if m.scene.war && !m.ended && !m.helping {
			cloth.Style.Bg = warFelt
		}
		c.cells.Fill(&cloth)
	}
	switch roomy := c.width >= leastWidth && c.height >= leastHeight; {
	case m.helping:
		m.drawHelp(c)
	case m.ended && roomy && m.state.End.Recap != nil:
		m.drawEnd(c)
	case m.ended:
		m.drawSmallEnd(c)
	case m.inLobby():
		m.drawLobby(c)
	case roomy:
		m.table.draw(c)
	default:
		m.drawSmallTable(c)
	}
	m.drawHeader(c)
	m.drawKeys(c)
	if m.profile == colorprofile.ANSI {
		useBasicColours(c.cells)
	}
	return c.cells
}

func (m *model) drawHeader(c *canvas) {
	y, round := -c.top, m.scene.number
	if m.ended {
		round = m.state.End.Rounds
	}
	middle := m.T("terminal.round", "n", max(round, 1))
	if limit := m.state.Rules.Limit; limit > 0 {
		middle = m.T("terminal.round-of", "n", max(round, 1), "limit", limit)
	}
	if m.inLobby() {
		middle = m.RulesInWords()
	}
	c.band(y, rail)
	if note := m.topNote(c); note != "" {
		c.centred(y, note, goldPen)
		return
	}
	c.centred(y, middle, boldPen)
	room := (c.width-widthOf(middle))/2 - 3
	title := "♠ " + m.T("terminal.title")
	fingerprint := m.T("terminal.fingerprint", "hash", fmt.Sprintf("%.8s", story.Printable(m.state.Fingerprint)))
	if widthOf(fingerprint) <= room && !m.inLobby() {
		x := c.text(1, y, title, goldPen)
		c.text(x+2, y, fit(m.gameName(), room-widthOf(title)-1), dimPen)
		c.rightAligned(c.width-1, y, fingerprint, dimPen)
	}
}

// topNote takes the header's place while there is a fault, or something to be done about a seat.
func (m *model) topNote(c *canvas) string {
	switch {
	case c.overflows:
		return m.T("terminal.too-small")
	case m.unsaved:
		return m.T("terminal.unsaved")
	case m.inLobby() || m.ended:
		return ""
	}
	return cmp.Or(strings.Join(m.optionLines(), "   "), m.rewind())
}

// gameName is short: the help has the changes to the preset.
func (m *model) gameName() string {
	preset, _, _ := strings.Cut(m.Rules(), ",")
	if m.state.Bot != "" {
		return preset + " · " + m.T("terminal.bot."+m.state.Bot)
	}
	return preset
}

type keyHint struct{ key, action string }

// drawKeys lists the keys along the bottom, without the middle ones if space is short.
func (m *model) drawKeys(c *canvas) {
	var hints []keyHint
	switch {
	case m.helping:
	case m.ended:
		hints = []keyHint{{"R", m.T("terminal.key.rematch")}}
	case m.isCalledOff():
	case m.inLobby() && slices.Contains(m.state.Here, m.state.Online.Host):
		hints = []keyHint{{"G", m.T("terminal.key.cancel")}}
	case m.inLobby():
		hints = []keyHint{{"G", m.T("terminal.key.leave")}}
	default:
		hints = m.table.help().bar
	}
	hints = append(hints, keyHint{"?", m.T("terminal.key.help")}, keyHint{"Q", m.T("terminal.key.quit")})
	const gap = 3
	width := func() (sum int) {
		for _, hint := range hints {
			sum += widthOf(hint.key+" "+hint.action) + gap
		}
		return sum - gap
	}
	for len(hints) > 2 && width() > c.width {
		hints = slices.Delete(hints, len(hints)-3, len(hints)-2)
	}
	x, y := max(0, (c.width-width())/2), m.height-c.top-1
	c.band(y, rail)
	for _, hint := range hints {
		x = c.text(c.text(x, y, hint.key, goldPen)+1, y, hint.action, dimPen) + gap
	}
}
