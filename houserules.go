package war

import (
	"slices"
	"strconv"
	"strings"
)

// houseRule ties a field of Rules to its name and values. Flags, links, saves,
// the API and the house-rules screen are all driven by this table.
type houseRule struct {
	key   string
	names []string // the value is an index into names,
	sizes []int    // or one of sizes,
	most  int      // or a number from 0 to most
	get   func(Rules) int
	set   func(*Rules, int)
}

var houseRules = []houseRule{
	{key: "deck", sizes: []int{52, 54, 36, 32, 20},
		get: func(r Rules) int { return r.Deck }, set: func(r *Rules, v int) { r.Deck = v }},
	{key: "down", sizes: []int{0, 1, 2, 3, 4},
		get: func(r Rules) int { return r.Down }, set: func(r *Rules, v int) { r.Down = v }},
	{key: "recycle", names: []string{"shuffle", "keep"},
		get: func(r Rules) int { return int(r.Recycle) }, set: func(r *Rules, v int) { r.Recycle = Recycle(v) }},
	{key: "pickup", names: []string{"winner-first", "loser-first", "seat-order", "newest-first", "random"},
		get: func(r Rules) int { return int(r.Pickup) }, set: func(r *Rules, v int) { r.Pickup = Pickup(v) }},
	{key: "short", names: []string{"shrink", "lose", "draw", "last-card"},
		get: func(r Rules) int { return int(r.Short) }, set: func(r *Rules, v int) { r.Short = Short(v) }},
	{key: "upset", names: []string{"off", "on"},
		get: func(r Rules) int { return oneIf(r.Upset) }, set: func(r *Rules, v int) { r.Upset = v == 1 }},
	{key: "limit", most: MaxRounds,
		get: func(r Rules) int { return r.Limit }, set: func(r *Rules, v int) { r.Limit = v }},
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// HouseRule describes one rule, for building menus and help.
type HouseRule struct {
	Key    string
	Value  string   // its value in the rules that were asked
	Values []string // every legal value; nil if it is a number from 0 to Max
	Max    int
}

// HouseRules lists every rule with its value in r.
func (r Rules) HouseRules() []HouseRule {
	list := make([]HouseRule, len(houseRules))
	for i, rule := range houseRules {
		list[i] = HouseRule{Key: rule.key, Value: rule.format(rule.get(r)), Values: rule.values(), Max: rule.most}
	}
	return list
}

// With returns the rules with one of them changed by name, such as "down" to "1".
func (r Rules) With(key, value string) (Rules, error) {
	var keys []string
	for _, rule := range houseRules {
		if rule.key == key {
			number, ok := rule.parse(value)
			if !ok {
				return r, rule.refuse(value)
			}
			rule.set(&r, number)
			return r, nil
		}
		keys = append(keys, rule.key)
	}
	return r, causedError{ErrRules, "unknown rule " + strconv.Quote(key) + "; the rules are " + strings.Join(keys, ", ")}
}

func (h houseRule) allows(value int) bool {
	switch {
	case h.names != nil:
		return value >= 0 && value < len(h.names)
	case h.sizes != nil:
		return slices.Contains(h.sizes, value)
	}
	return value >= 0 && value <= h.most
}

func (h houseRule) parse(text string) (value int, ok bool) {
	if h.names != nil {
		value = slices.Index(h.names, text)
		return value, value >= 0
	}
	value, err := strconv.Atoi(text)
	return value, err == nil && h.allows(value)
}

func (h houseRule) format(value int) string {
	if h.names != nil && h.allows(value) {
		return h.names[value]
	}
	return strconv.Itoa(value)
}

func (h houseRule) values() []string {
	values := slices.Clone(h.names)
	for _, size := range h.sizes {
		values = append(values, strconv.Itoa(size))
	}
	return values
}

func (h houseRule) refuse(value string) error {
	legal := "a whole number from 0 to " + strconv.Itoa(h.most)
	if values := h.values(); values != nil {
		legal = "one of " + strings.Join(values, ", ")
	}
	return causedError{ErrRules, h.key + " cannot be " + strconv.Quote(value) + "; it is " + legal}
}
