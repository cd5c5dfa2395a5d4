package screens

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/words/story"
)

// flips is War itself, in which the players only flip.
type flips struct{}

func (flips) newTable(m *model) table { return flipTable{m} }

func (flips) newDialogue(p *plain) dialogue { return flipDialogue{p} }

type flipTable struct{ *model }

func (t flipTable) scenes(round war.Round) []scene {
	b := &sceneBuilder{Teller: t.Teller, scene: t.scene}
	b.decided = false
	for step := 1; step <= flightSteps && t.scene.winner != 0; step++ {
		b.flight = step
		b.add(skippable, frame)
	}
	return b.round(t.state, round, func(i int) {
		if laying := round.Layings[i]; i == 0 {
			b.lay(laying, 0)
			b.add(skippable, frame)
		} else {
			b.fight(laying)
		}
		b.turnOver(round.Layings[i])
	})
}

func (flipTable) update() {}

func (t flipTable) press(key string) tea.Cmd {
	switch key {
	case "space", "enter":
		return t.flip()
	case "+", "=", "up", "right":
		t.speed = min(t.speed+1, len(speeds)-1)
	case "-", "down", "left":
		t.speed = max(t.speed-1, 0)
	case "w":
		return t.skipToWar()
	default:
		return t.pressOwnKey(key)
	}
	return nil
}

// pressOwnKey flips once every person here who has cards has pressed theirs.
func (t flipTable) pressOwnKey(key string) tea.Cmd {
	i := strings.Index(seatKeys[len(t.state.Here)], key)
	if len(key) != 1 || i < 0 {
		return nil
	}
	t.ready[t.state.Here[i]-1] = true
	if slices.ContainsFunc(t.state.Active(), func(player int) bool { return !t.ready[player-1] }) {
		return nil
	}
	return t.flip()
}

func (t flipTable) skipToWar() tea.Cmd {
	switch {
	case len(t.upcoming) > 0 && t.upcoming[len(t.upcoming)-1].war:
		return t.flip() // this is the next war
	case !t.game.MayHaveWar():
		t.notice = t.T("terminal.no-war-left")
		return nil
	}
	return t.skipAhead(toWar)
}

// flip goes on from a scene that waits, and hurries through those that may be skipped.
func (t flipTable) flip() tea.Cmd {
	t.skip, t.ready = noSkip, [war.MaxPlayers]bool{}
	switch t.scene.pace {
	case unskippable:
		return nil
	case skippable:
		for t.upcoming[0].pace == skippable {
			t.upcoming = t.upcoming[1:]
		}
	}
	return t.advance()
}

func (t flipTable) captions() captions {
	words := t.sceneCaptions()
	switch {
	case t.scene.pace == unskippable:
	case len(t.state.Active()) == 0:
		words.prompt = t.T("terminal.out")
	case len(t.state.Here) > 1:
		words.prompt = strings.Join(t.ownKeys(), " + ") + " · " + t.T("terminal.flip")
	default:
		words.prompt = t.T("terminal.space") + " · " + t.T("terminal.flip")
	}
	return words
}

// ownKeys returns the keys of the people here who still have cards.
func (t flipTable) ownKeys() (keys []string) {
	for _, player := range t.state.Active() {
		keys = append(keys, strings.ToUpper(t.ownKey(player)))
	}
	return keys
}

func (t flipTable) help() help {
	keys := []keyHint{{t.T("terminal.space"), t.T("terminal.help.flip")}}
	if len(t.state.Here) > 1 {
		keys = append(keys, keyHint{strings.Join(t.ownKeys(), " "), t.T("terminal.help.own")})
	}
	return help{
		rules: story.Join(t.T("terminal.help.rules"), explainRules(t.Teller, t.state.Rules, "down", "recycle")),
		keys:  append(keys, keyHint{"S + -", t.T("terminal.help.speed")}, keyHint{"W", t.T("terminal.help.war")}),
		bar: []keyHint{
			t.autoHint(), {"S", t.T("terminal.key.speed") + " ×" + strconv.Itoa(int(speeds[t.speed]))},
			{"W", t.T("terminal.key.war")}, {"F", t.T("terminal.key.finish")},
		},
	}
}

func (t flipTable) autoHint() keyHint {
	if t.auto {
		return keyHint{"A", t.T("terminal.key.stop")}
	}
	return keyHint{"A", t.T("terminal.key.auto")}
}

type flipDialogue struct{ *plain }

func (flipDialogue) hasQuestions(war.Round) bool { return false }

func (d flipDialogue) task() string {
	if d.state.Online == nil && len(d.state.Active()) == 0 && !d.flipping {
		return d.T("terminal.plain.out")
	}
	return ""
}

func (d flipDialogue) handleLine(typed string) bool {
	switch {
	case latinKeys(typed) != "w":
		return false
	case d.game.MayHaveWar():
		d.skip = toWar
	default:
		d.message(d.T("terminal.no-war-left"))
	}
	return true
}

func (d flipDialogue) help() string { return d.T("terminal.plain.help") }
