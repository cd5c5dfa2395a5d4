package screens

import (
	"slices"
	"strconv"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/words/story"
)

func (m *model) drawHelp(c *canvas) {
	const margin, keyWidth = 2, 10
	hints, y := m.helpKeys(), 1
	if lines := wrap(m.howToPlay(), c.width-2*margin); c.height >= leastHeight {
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

// howToPlay tells the game, and then each rule that is not the classic one and makes a difference.
func (m *model) howToPlay() string {
	rules := m.state.Rules
	sentences, always := []string{m.T("terminal.help.rules")}, []string{"down", "recycle"}
	switch {
	case rules.Hand > 0:
		sentences, always = []string{m.hint("hand", strconv.Itoa(rules.Hand)), m.T("terminal.help.tactics", "n", rules.Down)}, []string{"recycle", "deal"}
	case rules.Score != war.ScoreRank:
		sentences, always = []string{m.hint("score", valueOf(rules, "score")), m.T("terminal.help.maths")}, []string{"deck", "recycle"}
	}
	for _, key := range always {
		sentences = append(sentences, m.hint(key, valueOf(rules, key)))
	}
	for _, rule := range rules.Choices() {
		if !slices.Contains(append(always, "down", "hand", "score"), rule.Key) && rule.Value != valueOf(war.Classic(), rule.Key) {
			sentences = append(sentences, m.hint(rule.Key, rule.Value))
		}
	}
	return story.Join(sentences...)
}

func valueOf(rules war.Rules, key string) string {
	all := rules.AllHouseRules()
	return all[slices.IndexFunc(all, func(rule war.HouseRule) bool { return rule.Key == key })].Value
}

// hint explains a rule's value in the words of the page's house rules.
func (m *model) hint(key, value string) string {
	own := "rule." + key + "." + value + ".hint"
	if text := m.T(own); text != own {
		return text
	}
	n, _ := strconv.Atoi(value) // only numbers share one hint
	return m.T("rule."+key+".hint", "n", n)
}
