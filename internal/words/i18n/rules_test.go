package i18n

import (
	"testing"

	war "cardsofwar.example/war.git"
)

// The page builds its house-rules screen and its rules page from these.
func TestEveryHouseRuleAndPresetHasItsWords(t *testing.T) {
	messages, err := Messages(Languages[0], "*")
	if err != nil {
		t.Fatal(err)
	}
	need := func(key, orElse string) {
		if messages[key] == nil && messages[orElse] == nil {
			t.Errorf("the catalogue lacks %q", key)
		}
	}
	for _, preset := range war.Presets() {
		need("preset."+preset, "")
	}
	for _, rule := range war.Classic().AllHouseRules() {
		key := "rule." + rule.Key
		need(key, "")
		for _, value := range append(rule.Values, rule.Value) {
			need(key+"."+value+".hint", key+".hint")
			if isNumber := value[0] <= '9'; !isNumber {
				need(key+"."+value, "")
			}
		}
	}
}
