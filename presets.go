package war

import (
	"math"
	"strconv"
	"strings"
	"unicode"
)

type preset struct {
	name  string
	rules Rules
}

// Saves and links name these presets, so a preset never changes.
var presets = []preset{
	{"classic", Classic()},
	{"quick", Rules{Deck: 52, Down: 3, Limit: 50}},
	{"kids", Rules{Deck: 20, Down: 1, Short: ShortLastCard}},
	{"traditional", Rules{Deck: 52, Down: 1, Recycle: RecycleKeep, Pickup: PickupRandom, Short: ShortLose}},
	{"pyanitsa", Rules{
		Deck: 36, Down: 1, Recycle: RecycleKeep, Pickup: PickupRandom, Short: ShortLastCard, Upset: true,
	}},
	{"bataille", Rules{Deck: 52, Down: 0, Recycle: RecycleKeep, Pickup: PickupNewestFirst, Short: ShortLose}},
	{"codingame", Rules{Deck: 52, Down: 3, Recycle: RecycleKeep, Pickup: PickupSeatOrder, Short: ShortDraw}},
	{"treasure", Rules{
		Deck: 52, Down: 3, Recycle: RecycleNever, Deal: DealEven, Hand: 5, Stakes: StakesCoins, Lead: LeadToss,
	}},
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
	known := strings.Join(Presets(), ", ")
	return Rules{}, detailedError{ErrRules, "unknown preset " + strconv.Quote(name) + "; the presets are " + known}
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
			err = detailedError{ErrRules, strconv.Quote(word) + " is not KEY=VALUE"}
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

// String writes the rules as [ParseRules] reads them: a preset, and the fewest changes to
// it. Stored games are compared and hashed by this text, so it never changes. To name
// the rules to a person, use [Rules.Nearest].
func (r Rules) String() string {
	if r.variant != "" {
		return r.variant
	}
	base := r.cheapestPreset(func(base Rules) int { return len(r.changesFrom(base)) })
	words := []string{base.name}
	for _, rule := range r.changesFrom(base.rules) {
		words = append(words, rule.textIn(r))
	}
	return strings.Join(words, " ")
}

// Nearest returns the preset that people would call these rules by, and the changes to
// it that make a difference, as KEY=VALUE. A short deck says more about a game than
// any other rule: with 36 cards it is most likely «Пьяница».
func (r Rules) Nearest() (preset string, changes []string) {
	if r.variant != "" {
		return r.kind().Name, nil
	}
	const shortDeckWeight = 2 // on top of the 1 that every change counts
	relevant := func(base Rules) (changes []string) {
		for _, rule := range r.changesFrom(base) {
			if rule.mattersIn(r) {
				changes = append(changes, rule.textIn(r))
			}
		}
		return changes
	}
	base := r.cheapestPreset(func(base Rules) int {
		if base.kind() != r.kind() {
			return math.MaxInt
		}
		return len(relevant(base)) + shortDeckWeight*oneIf(r.Deck < Classic().Deck && r.Deck != base.Deck)
	})
	return base.name, relevant(base.rules)
}

// cheapestPreset returns the first preset of least cost. The presets of War can stand
// for any house rules, and the others only for their own kind.
func (r Rules) cheapestPreset(cost func(base Rules) int) (cheapest preset) {
	least := math.MaxInt
	for _, p := range presets {
		kind := p.rules.kind()
		if p.rules.presetKind != r.presetKind || kind.Is != nil && !kind.Is(r) {
			continue
		}
		if c := cost(p.rules); c < least {
			cheapest, least = p, c
		}
	}
	return cheapest
}

func (r Rules) changesFrom(base Rules) (changed []*houseRule) {
	for i := range houseRules {
		if rule := &houseRules[i]; rule.get(r) != rule.get(base) {
			changed = append(changed, rule)
		}
	}
	return changed
}
