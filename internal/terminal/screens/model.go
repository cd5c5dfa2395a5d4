package screens

import (
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

// skip says how far to play without showing the rounds.
type skip int

const (
	noSkip skip = iota
	toWar
	toEnd
)

func (s skip) stopsAt(round war.Round) bool { return s == toWar && round.Wars > 0 }

// speeds are autoplay's, as multiples of the pace of a person who presses keys.
var speeds = []time.Duration{1, 2, 4, 8}

// model is the full-screen game. This file moves it from scene to scene.
type model struct {
	shownGame
	table table

	scene    scene
	upcoming []scene
	timer    int  // numbers the running timer; a tick of any other is stale
	ended    bool // the end screen is up

	auto    bool
	speed   int // index in speeds
	skip    skip
	ready   [war.MaxPlayers]bool // who has pressed a key, with several at the keyboard
	asking  string               // the key that must be pressed again to take effect
	notice  string               // answers the last key
	helping bool
	unsaved bool

	width, height int
	profile       colorprofile.Profile
	mono          bool
}

type (
	tickMsg    struct{ timer int }
	changedMsg struct{}
)

func newModel(game play.Game, p *i18n.Printer) *model {
	m := &model{shownGame: shownGame{game: game, Teller: story.Teller{Printer: p}}}
	m.refresh()
	return m
}

func (m *model) Init() tea.Cmd { return tea.Batch(m.restart(), m.awaitChange) }

func (m *model) awaitChange() tea.Msg {
	changed := m.game.Changed()
	if changed == nil {
		return nil
	}
	<-changed
	return changedMsg{}
}

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.ColorProfileMsg:
		m.profile, m.mono = msg.Profile, m.mono || msg.Profile <= colorprofile.ASCII
	case tea.KeyPressMsg:
		return m, m.press(latinKeys(msg.String()))
	case tickMsg:
		if msg.timer == m.timer {
			return m, m.advance()
		}
	case changedMsg:
		m.refresh()
		if online := m.state.Online; online.Err != nil {
			return m, tea.Quit
		}
		return m, tea.Batch(m.poll(), m.awaitChange)
	}
	return m, nil
}

// refresh reads and saves the game's state, and clears the table if the game is a new one.
func (m *model) refresh() {
	shown := m.state.ID
	if m.readState(); m.state.ID != shown {
		m.clearTable()
		m.skip, m.ended, m.asking = noSkip, m.state.End != nil, ""
		m.scene.opening = true
	}
	if m.scene.pace == waiting {
		m.table.update()
	}
	m.unsaved = m.game.Save() != nil
}

func (m *model) clearTable() {
	m.scene, m.upcoming, m.ready = restingScene(m.state), nil, [war.MaxPlayers]bool{}
	m.table = kinds[m.state.Rules.Kind().Name].newTable(m)
	m.table.update()
	m.timer++
}

// restart replaces the running timer, after a key has changed what should happen next.
func (m *model) restart() tea.Cmd {
	if m.scene.pace == waiting && len(m.upcoming) == 0 {
		m.timer++
		return m.poll()
	}
	return m.startTimer()
}

// playsItself reports whether the game goes on without a key: under autoplay, on a
// computer's turn, or when others play on without anyone here.
func (m *model) playsItself() bool {
	return m.auto || m.state.ComputerToChoose() || m.state.Online != nil && len(m.state.Active()) == 0
}

// advance shows the next scene. After the last one has had its pause, it makes the next move.
func (m *model) advance() tea.Cmd {
	if len(m.upcoming) == 0 {
		if m.scene.pace == waiting {
			play.Step(m.game)
		}
		m.scene.pace = waiting
		m.refresh()
		return m.restart()
	}
	m.scene, m.upcoming = m.upcoming[0], m.upcoming[1:]
	if m.scene.decided {
		m.game.Collect()
		m.refresh()
		if m.state.End != nil {
			m.scene.pace, m.scene.pause = unskippable, max(m.scene.pause, 2*readingTime)
		}
	}
	if m.scene.pace == waiting && !m.playsItself() {
		return m.restart()
	}
	return m.startTimer()
}

// poll starts to show the next round, or the end, if the table is free for it.
func (m *model) poll() tea.Cmd {
	if len(m.upcoming) > 0 || m.scene.pace == unskippable {
		return nil
	}
	if m.skip != noSkip {
		m.skipRounds()
	}
	if m.state.End != nil {
		m.ended, m.auto, m.asking = true, false, ""
		return nil
	}
	if round, ok := m.game.Round(); ok {
		m.upcoming = m.table.scenes(round)
		return m.advance()
	}
	if m.auto || m.state.ComputerToChoose() {
		return m.startTimer()
	}
	return nil
}

// skipRounds plays every round that needs no waiting, up to the one to be shown.
func (m *model) skipRounds() {
	for {
		play.Autoplay(m.game)
		round, ok := m.game.Round()
		if !ok {
			break
		}
		if m.skip.stopsAt(round) {
			m.skip = noSkip
			break
		}
		m.game.Collect()
	}
	m.refresh()
	m.clearTable()
}

func (m *model) skipAhead(to skip) tea.Cmd {
	m.skip = to
	m.clearTable()
	return m.poll()
}

// startTimer ends the scene after its pause, unless it waits for a key.
func (m *model) startTimer() tea.Cmd {
	m.timer++
	timer, pause := m.timer, m.scene.pause
	switch {
	case m.scene.pace == waiting && (!m.playsItself() || m.helping):
		return nil
	case m.auto && m.scene.war:
		pause /= min(speeds[m.speed], 2)
	case m.auto:
		pause /= speeds[m.speed]
	}
	return tea.Tick(pause, func(time.Time) tea.Msg { return tickMsg{timer} })
}
