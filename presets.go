package war

import (
	"strconv"
	"strings"
	"unicode"
)

// Saves and links name these presets, so a preset never changes.
var presets = []struct {
	name  string
	rules Rules
}{
	{"classic", Classic()},
	{"quick", Rules{Deck: 52, Down: 3, Limit: 50}},
	{"kids", Rules{Deck: 20, Down: 1, Short: ShortLastCard}},
	{"traditional", Rules{Deck: 52, Down: 1, Recycle: RecycleKeep, Pickup: PickupRandom, Short: ShortLose}},
	{"pyanitsa", Rules{Deck: 36, Down: 1, Recycle: RecycleKeep, Pickup: PickupRandom, Short: ShortLastCard, Upset: true}},
	{"bataille", Rules{Deck: 52, Down: 0, Recycle: RecycleKeep, Pickup: PickupNewestFirst, Short: ShortLose}},
	{"codingame", Rules{Deck: 52, Down: 3, Recycle: RecycleKeep, Pickup: PickupSeatOrder, Short: ShortDraw}},
	{"tactics", Rules{Deck: 52, Down: 3, Recycle: RecycleNever, Deal: DealEven, Hand: 5}},
	{"maths", Rules{Deck: 40, Down: 0, Recycle: RecycleNever, Score: ScoreSum}},
}

// Presets lists the names that [Preset] knows, "classic" first.
func Presets() []string {
	names := make([]string, len(presets))
	for i, preset := range presets {
		names[i] = preset.name
	}
	return names
}

// Preset returns a named set of rules.
func Preset(name string) (Rules, error) {
	for _, preset := range presets {
		if preset.name == name {
			return preset.rules, nil
		}
	}
	return Rules{}, causedError{ErrRules, "unknown preset " + strconv.Quote(name) + "; the presets are " + strings.Join(Presets(), ", ")}
}

// ParseRules reads a preset followed by changes to it, separated by spaces or
// commas: "quick down=1 upset=on". Without a preset the changes apply to the
// classic game.
func ParseRules(text string) (rules Rules, err error) {
	rules = Classic()
	for i, word := range strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		switch key, value, isChange := strings.Cut(word, "="); {
		case isChange:
			rules, err = rules.With(key, value)
		case i == 0:
			rules, err = Preset(word)
		default:
			err = causedError{ErrRules, strconv.Quote(word) + " is not KEY=VALUE"}
		}
		if err != nil {
			return Rules{}, err
		}
	}
	if err = rules.Validate(); err != nil {
		return Rules{}, err
	}
	return rules, nil
}

// String writes the nearest preset and the changes to it, as [ParseRules] reads them.
func (r Rules) String() string {
	var nearest []string
	for _, preset := range presets {
		if preset.rules.Hand != 0 && r.Hand == 0 || preset.rules.Score != ScoreRank && r.Score == ScoreRank {
			continue // however near, it is another game
		}
		words := []string{preset.name}
		for _, rule := range houseRules {
			if value := rule.get(r); value != rule.get(preset.rules) {
				words = append(words, rule.key+"="+rule.format(value))
			}
		}
		if nearest == nil || len(words) < len(nearest) {
			nearest = words
		}
	}
	return strings.Join(nearest, " ")
}
