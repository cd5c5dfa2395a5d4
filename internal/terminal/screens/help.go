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
	help, y := m.table.help(), 1
	keys := append(help.keys,
		keyHint{"A", m.T("terminal.help.auto")}, keyHint{"F", m.T("terminal.help.finish")},
		keyHint{"G", m.T("terminal.help.resign")}, keyHint{"Q", m.T("terminal.help.quit")})
	if c.height >= leastHeight {
		for _, line := range shorten(wrap(m.withHouseRules(help.rules), c.width-2*margin), c.height-len(keys)-6) {
			y++
			c.text(margin, y, line, textPen)
		}
		y += 2
	}
	for i, hint := range keys {
		c.text(margin, y+i, hint.key, goldPen)
		c.text(margin+keyWidth, y+i, fit(hint.action, c.width-margin-keyWidth), textPen)
	}
	c.text(margin, y+len(keys)+1, m.T("terminal.help.close"), dimPen)
	c.overflows = y+len(keys) >= c.height
}

// withHouseRules follows a game's description with each rule that is not the classic
// one, makes a difference, and is not in the description already.
func (m *model) withHouseRules(text string) string {
	for _, rule := range m.state.Rules.AllHouseRules() {
		changed := rule.Offered && rule.Value != valueOf(war.Classic(), rule.Key)
		if hint := explainRules(m.Teller, m.state.Rules, rule.Key); changed && !strings.Contains(text, hint) {
			text = story.Join(text, hint)
		}
	}
	return text
}

func valueOf(rules war.Rules, key string) string {
	all := rules.AllHouseRules()
	return all[slices.IndexFunc(all, func(rule war.HouseRule) bool { return rule.Key == key })].Value
}

// explainRules explains some house rules' values in the words of the page.
func explainRules(t story.Teller, rules war.Rules, keys ...string) (text string) {
	for _, key := range keys {
		value := valueOf(rules, key)
		n, _ := strconv.Atoi(value) // only numbers share one hint
		text = story.Join(text, t.FirstOf(t.T("rule."+key+".hint", "n", n), "rule."+key+"."+value+".hint"))
	}
	return text
}
