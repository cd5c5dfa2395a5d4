package screens

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
)

// latinKeys names keys by their place on the keyboard, whatever the case and
// whether the layout is English or Russian.
func latinKeys(typed string) string {
	const latin = "qwertyuiopasdfghjklzxcvbnm"
	russian := []rune("йцукенгшщзфывапролдячсмить")
	return strings.Map(func(r rune) rune {
		if i := slices.Index(russian, r); i >= 0 {
			return rune(latin[i])
		}
		return r
	}, strings.ToLower(typed))
}

// seatKeys are the keys of two, three and four people at one keyboard, from left to right.
var seatKeys = map[int]string{2: "zm", 3: "zvm", 4: "zcbm"}

// ownKey returns the key of one of several people at the keyboard.
func (g *shownGame) ownKey(player int) string {
	return seatKeys[len(g.state.Here)][slices.Index(g.state.Here, player):][:1]
}

func (m *model) press(key string) tea.Cmd {
	asked := m.asking
	m.asking, m.notice = "", ""
	option, isOption := m.optionFor(key)
	switch {
	case key == "ctrl+c", key == "ctrl+d", key == "q":
		return tea.Quit
	case key == "ctrl+z":
		return tea.Suspend
	case m.helping, key == "?", key == "h", key == "f1":
		m.helping = !m.helping
		return m.restart()
	case key == "esc" && asked == "":
		return tea.Quit
	case (m.ended || m.isCalledOff()) && key == "r":
		m.game.Rematch()
		m.refresh()
		return m.restart()
	case m.ended || m.isCalledOff():
		return nil
	case key != asked && m.question(key) != "":
		m.asking = key
		return nil
	case isOption:
		m.game.Take(option)
		return nil
	case key == "g" && m.cannotResign():
		m.notice = m.T("terminal.nothing-to-resign")
		return nil
	case key == "g":
		m.game.Resign()
		m.refresh()
		m.clearTable()
		return m.poll()
	case m.inLobby():
		return nil
	case key == "a":
		m.auto, m.skip = !m.auto, noSkip
		return m.restart()
	case key == "f":
		return m.skipAhead(toEnd)
	case key == "s":
		m.speed = (m.speed + 1) % len(speeds)
		return nil
	}
	return m.table.press(key)
}

// question asks for the second press of a key that cannot be taken back. It is empty for any other.
func (m *model) question(key string) string {
	option, isOption := m.optionFor(key)
	switch online := m.state.Online; {
	case isOption:
		return m.T("terminal.sure.option", "key", key, "action", m.describeOption(option))
	case key == "f" && len(m.state.Active()) > 0 && !m.inLobby():
		return m.T("terminal.sure.f")
	case key != "g" || m.cannotResign():
		return ""
	case m.inLobby() && slices.Contains(m.state.Here, online.Host):
		return m.T("terminal.sure.cancel")
	case m.inLobby():
		return m.T("terminal.sure.leave")
	case online == nil && m.state.You() == 0:
		return m.T("terminal.sure.stop")
	}
	return m.T("terminal.sure.g")
}
