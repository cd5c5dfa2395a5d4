package bridge

import (
	"slices"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/wire"
)

func presets(*request) []byte { return wire.AppendList(nil, war.Presets(), wire.AppendString) }

func describeRules(args *request) []byte {
	rules := args.rules()
	preset, changed := rules.Nearest()
	all := rules.AllHouseRules()
	changes := objects(changed, func(change string) object {
		key, value, _ := strings.Cut(change, "=")
		return object{}.text("key", key).text("value", value)
	})
	values := object{}
	for _, card := range rules.Cards() {
		values = values.number(card.String(), rules.Value(card.Rank()))
	}
	return object{}.text("text", rules.String()).text("preset", preset).field("changes", changes).
		text("kind", rules.Kind().Name).flag("hasChoices", rules.Kind().HasChoices()).
		field("houseRules", objects(all, describeHouseRule)).
		cards("deck", rules.Cards()).field("values", values.end()).
		number("down", rules.Down).number("limit", rules.Limit).number("players", rules.Seats()).
		number("hand", rules.Hand).text("score", all[slices.IndexFunc(all, isScore)].Value).
		flag("canCycle", rules.CanCycle()).end()
}

func isScore(rule war.HouseRule) bool { return rule.Key == "score" }

func describeHouseRule(rule war.HouseRule) object {
	return object{}.text("key", rule.Key).text("value", rule.Value).number("max", rule.Max).
		flag("offered", rule.Offered).field("allowed", wire.AppendList(nil, rule.Allowed, wire.AppendString)).
		field("values", wire.AppendList(nil, rule.Values, wire.AppendString))
}

// withRule changes one rule. Any other that thereby leaves the menu goes back to
// its classic value, if it can, so that no choice lingers unseen.
func withRule(args *request) []byte {
	before, key, value := args.rules(), args.line(), args.line()
	rules := checked(before.With(key, value))
	check(rules.Validate())
	was, is := before.AllHouseRules(), rules.AllHouseRules()
	for i, classic := range war.Classic().AllHouseRules() {
		if was[i].Offered && !is[i].Offered {
			if reset, _ := rules.With(classic.Key, classic.Value); reset.Validate() == nil {
				rules = reset
			}
		}
	}
	return wire.AppendString(nil, rules.String())
}
