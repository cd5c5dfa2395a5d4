package screens

import (
	"strconv"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/words/story"
)

func (m *model) drawHelp(c *canvas) {
	const margin, keyWidth = 2, 10
	hints, y := m.helpKeys(), 1
	if lines := wrap(m.rulesInWords(), c.width-2*margin); c.height >= leastHeight {
		for _, line := range lines[:min(len(lines), c.height-len(hints)-6)] {
			y++
			c.text(margin, y, line, textPen)
		}
		y += 2
	}
	for i, hint := range hints {
		c.text(margin, y+i, hint.key, goldPen)
		c.text(margin+keyWidth, y+i, m.T("terminal.help."+hint.action), textPen)
	}
	c.text(margin, y+len(hints)+1, m.T("terminal.help.close"), dimPen)
}

func (m *model) helpKeys() []keyHint {
	last := []keyHint{{"F", "finish"}, {"G", "resign"}, {"Q", "quit"}}
	hints := []keyHint{{m.T("terminal.space"), "flip"}}
	switch rules := m.state.Rules; {
	case rules.Hand > 0:
		return append([]keyHint{{"1–" + strconv.Itoa(rules.Hand) + " ← →", "choose"}, {m.T("terminal.space"), "play"}, {"T", "hint"}, {"A", "auto"}}, last...)
	case rules.Score != war.ScoreRank:
		return append(append(hints, keyHint{"0–9", "answer"}, keyHint{"← = →", "compare"}, keyHint{"A", "auto"}), last...)
	case len(m.state.Here) > 1:
		hints = append(hints, keyHint{strings.Join(strings.Split(strings.ToUpper(seatKeys[len(m.state.Here)]), ""), " "), "own"})
	}
	return append(append(hints, keyHint{"A", "auto"}, keyHint{"S + -", "speed"}, keyHint{"W", "war"}), last...)
}

// rulesInWords tells the game, and then each rule that is not the classic one and makes a difference.
func (m *model) rulesInWords() string {
	rules, usual := m.state.Rules, map[string]string{"hand": strconv.Itoa(m.state.Rules.Hand)}
	hint := func(key, value string) string {
		own := "rule." + key + "." + value + ".hint"
		if text := m.T(own); text != own {
			return text
		}
		n, _ := strconv.Atoi(value) // only numbers share one hint
		return m.T("rule."+key+".hint", "n", n)
	}
	sentences := []string{m.T("terminal.help.rules"), hint("down", strconv.Itoa(rules.Down))}
	switch {
	case rules.Hand > 0:
		sentences = []string{hint("hand", usual["hand"]), m.T("terminal.help.tactics", "n", rules.Down)}
	case rules.Score != war.ScoreRank:
		sentences = []string{m.T("terminal.help.maths")}
	}
	for _, rule := range war.Classic().AllHouseRules() {
		if rule.Key != "hand" && rule.Key != "down" && rule.Key != "recycle" {
			usual[rule.Key] = rule.Value
		}
	}
	applies := map[string]bool{"recycle": true, "deal": true, "deck": true}
	for _, rule := range rules.Choices() {
		applies[rule.Key] = rule.Key != "down"
	}
	for _, rule := range rules.AllHouseRules() {
		if applies[rule.Key] && rule.Value != usual[rule.Key] {
			sentences = append(sentences, hint(rule.Key, rule.Value))
		}
	}
	return story.Join(sentences...)
}
