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
	story.Teller
	game  play.Game
	state play.State

	scene    scene
	upcoming []scene
	timer    int  // numbers the running timer; a tick of any other is stale
	ended    bool // the end screen is up

	auto    bool
	speed   int // index in speeds
	skip    skip
	ready   [seats]bool // who has pressed a key, with two at the keyboard
	asking  string      // the key that must be pressed again to take effect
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
	m := &model{game: game, Teller: story.Teller{Printer: p}}
	m.refresh()
	return m
}

func (m *model) Init() tea.Cmd { return tea.Batch(m.startTimer(), m.awaitChange) }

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
	state := m.game.State()
	isNew, hasMoved := state.Fingerprint != m.state.Fingerprint, state.Played != m.state.Played || state.End != nil
	m.state, m.Teller = state, state.Teller(m.Printer)
	if isNew {
		m.clearTable()
		m.skip, m.ended = noSkip, state.End != nil
		m.scene.headline = m.T("terminal.dealt")
		if state.Played > 0 {
			m.scene.headline = m.T("terminal.resumed")
		}
	}
	if isNew || hasMoved {
		m.unsaved = m.game.Save() != nil
	}
}

func (m *model) clearTable() {
	m.scene, m.upcoming, m.ready = restingScene(m.state), nil, [seats]bool{}
	m.timer++
}

// advance shows the next scene, or else asks for the next round.
func (m *model) advance() tea.Cmd {
	if len(m.upcoming) == 0 {
		m.scene.pace = waiting
		m.game.Flip()
		m.refresh()
		return m.poll()
	}
	m.scene, m.upcoming = m.upcoming[0], m.upcoming[1:]
	if m.scene.decided {
		m.game.Collect()
		m.refresh()
		if m.state.End != nil {
			m.scene.pace, m.scene.pause = firm, 2*readingTime
		}
	}
	if m.scene.pace == waiting && !m.auto {
		m.timer++
		return m.poll()
	}
	return m.startTimer()
}

// poll starts to show the next round, or the end, if the table is free for it.
func (m *model) poll() tea.Cmd {
	if len(m.upcoming) > 0 || m.scene.pace == firm {
		return nil
	}
	if m.skip != noSkip {
		m.skipRounds()
	}
	if m.state.End != nil {
		m.ended = true
		return nil
	}
	round, ok := m.game.Round()
	if !ok {
		if m.auto && m.scene.pace == waiting {
			return m.startTimer()
		}
		return nil
	}
	m.upcoming = direct(m.Teller, m.scene, m.state, round)
	return m.advance()
}

// skipRounds plays every round that needs no waiting, up to the one to be shown.
func (m *model) skipRounds() {
	for {
		m.game.Flip()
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

// startTimer ends the scene after its pause, unless it waits for a key.
func (m *model) startTimer() tea.Cmd {
	m.timer++
	pause, timer := m.scene.pause, m.timer
	switch {
	case m.scene.pace == waiting && (!m.auto || m.helping):
		return nil
	case m.auto && m.scene.war:
		pause /= min(speeds[m.speed], 2)
	case m.auto:
		pause /= speeds[m.speed]
	}
	return tea.Tick(pause, func(time.Time) tea.Msg { return tickMsg{timer} })
}
