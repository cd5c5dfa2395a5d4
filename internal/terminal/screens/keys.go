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

func (m *model) press(key string) tea.Cmd {
	asked := m.asking
	m.asking = ""
	switch {
	case key == "ctrl+c", key == "ctrl+d", key == "q":
		return tea.Quit
	case key == "ctrl+z":
		return tea.Suspend
	case m.helping, key == "?", key == "h", key == "f1":
		m.helping = !m.helping
		return m.startTimer()
	case key == "esc" && asked == "":
		return tea.Quit
	case m.ended && key == "r":
		m.game.Rematch()
		m.refresh()
		return m.startTimer()
	case m.ended:
		return nil
	case (key == "f" || key == "g") && key != asked:
		m.asking = key
		return nil
	}
	return m.pressAtTable(key)
}

func (m *model) pressAtTable(key string) tea.Cmd {
	switch key {
	case "space", "enter":
		return m.flip()
	case "z", "m":
		m.ready[strings.Index("zm", key)] = m.state.You == 0
		if m.ready[0] && m.ready[1] {
			return m.flip()
		}
	case "a":
		m.auto, m.skip = !m.auto, noSkip
		return m.startTimer()
	case "s":
		m.speed = (m.speed + 1) % len(speeds)
	case "+", "=", "up", "right":
		m.speed = min(m.speed+1, len(speeds)-1)
	case "-", "down", "left":
		m.speed = max(m.speed-1, 0)
	case "w":
		if len(m.upcoming) > 0 && m.upcoming[len(m.upcoming)-1].war {
			return m.flip() // this is the next war
		}
		return m.skipAhead(toWar)
	case "f":
		return m.skipAhead(toEnd)
	case "g":
		m.game.Resign()
		m.refresh()
		m.clearTable()
		return m.poll()
	}
	return nil
}

// flip does what the main key does: it goes on from a scene that waits, and
// hurries through those that are passing.
func (m *model) flip() tea.Cmd {
	m.skip, m.ready = noSkip, [seats]bool{}
	switch m.scene.pace {
	case firm:
		return nil
	case passing:
		for m.upcoming[0].pace == passing {
			m.upcoming = m.upcoming[1:]
		}
	}
	return m.advance()
}

func (m *model) skipAhead(to skip) tea.Cmd {
	m.skip = to
	m.clearTable()
	return m.poll()
}
