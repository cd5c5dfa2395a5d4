package screens

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	war "cardsofwar.example/war.git"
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

func (m *model) press(key string) tea.Cmd {
	asked := m.asking
	m.asking, m.notice = "", ""
	option, isOption := optionFor(m.state, key)
	switch {
	case key == "ctrl+c", key == "ctrl+d", key == "q":
		return tea.Quit
	case key == "ctrl+z":
		return tea.Suspend
	case m.helping, key == "?", key == "h", key == "f1":
		m.helping = !m.helping
		return m.carryOn()
	case key == "esc" && asked == "":
		return tea.Quit
	case (m.ended || isCalledOff(m.state)) && key == "r":
		m.game.Rematch()
		m.refresh()
		return m.carryOn()
	case m.ended || isCalledOff(m.state):
		return nil
	case key != asked && m.question(key) != "":
		m.asking = key
		return nil
	case isOption:
		m.game.Take(option)
		return nil
	case key == "g":
		m.game.Resign()
		m.refresh()
		m.clearTable()
		return m.poll()
	case inLobby(m.state):
		return nil
	}
	return m.pressAtTable(key)
}

// question asks for the second press of a key that cannot be taken back. It is empty for any other.
func (m *model) question(key string) string {
	option, isOption := optionFor(m.state, key)
	switch online := m.state.Online; {
	case isOption:
		return m.T("terminal.sure.option", "key", key, "action", describeOption(m.Teller, option))
	case key == "f" && len(m.state.Flippers()) > 0 && !inLobby(m.state):
		return m.T("terminal.sure.f")
	case key != "g":
		return ""
	case inLobby(m.state) && slices.Contains(m.state.Here, online.Host):
		return m.T("terminal.sure.cancel")
	case inLobby(m.state) || len(m.state.Flippers()) == 0:
		return m.T("terminal.sure.leave")
	case online == nil && m.state.You() == 0:
		return m.T("terminal.sure.stop")
	}
	return m.T("terminal.sure.g")
}

func (m *model) pressAtTable(key string) tea.Cmd {
	switch key {
	case "a":
		m.auto, m.skip = !m.auto, noSkip
		return m.carryOn()
	case "f":
		return m.skipAhead(toEnd)
	case "s":
		m.speed = (m.speed + 1) % len(speeds)
		return nil
	}
	switch {
	case m.state.Tactics != nil:
		return m.pressInTactics(key)
	case m.isAsking():
		return m.pressInQuiz(key)
	}
	switch key {
	case "space", "enter":
		return m.flip()
	case "+", "=", "up", "right":
		m.speed = min(m.speed+1, len(speeds)-1)
	case "-", "down", "left":
		m.speed = max(m.speed-1, 0)
	case "w":
		return m.skipToWar()
	default:
		return m.pressOwnKey(key)
	}
	return nil
}

// pressOwnKey flips once every person here who has cards has pressed theirs.
func (m *model) pressOwnKey(key string) tea.Cmd {
	i := strings.Index(seatKeys[len(m.state.Here)], key)
	if len(key) != 1 || i < 0 {
		return nil
	}
	m.ready[m.state.Here[i]-1] = true
	if slices.ContainsFunc(m.state.Flippers(), func(player int) bool { return !m.ready[player-1] }) {
		return nil
	}
	return m.flip()
}

func (m *model) skipToWar() tea.Cmd {
	switch {
	case !skipsToWars(m.state.Rules):
		return nil
	case len(m.upcoming) > 0 && m.upcoming[len(m.upcoming)-1].war:
		return m.flip() // this is the next war
	case !m.game.MayHaveWar():
		m.notice = m.T("terminal.no-war-left")
		return nil
	}
	return m.skipAhead(toWar)
}

// skipsToWars is false for games in which every round asks something of the player.
func skipsToWars(rules war.Rules) bool { return rules.Hand == 0 && rules.Score == war.ScoreRank }

// flip does what the main key does: it goes on from a scene that waits, and
// hurries through those that are passing.
func (m *model) flip() tea.Cmd {
	m.skip, m.ready = noSkip, [war.MaxPlayers]bool{}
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
