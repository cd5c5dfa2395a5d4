package cli

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/words/i18n"
)

// gameFlags are the flags that say which game to play.
type gameFlags struct {
	command
	preset  string
	changes []string
	seed    string // empty unless it was given
}

func (f *gameFlags) register(c command, preset string) {
	f.command = c
	c.cmd.Flags().StringVar(&f.preset, "rules", preset, "a `PRESET`: "+strings.Join(war.Presets(), ", "))
	c.cmd.Flags().StringArrayVar(&f.changes, "rule", nil,
		"change one house rule, as `KEY=VALUE`; may be repeated; the keys are "+strings.Join(ruleKeys(), ", "))
	c.addChecked("seed", "", "any `TEXT`; the same seed and rules give the same result", nil, f.setSeed)
	complete(c.cmd, "rules", oneOf(war.Presets()...))
	complete(c.cmd, "rule", completeRule)
}

func (f *gameFlags) setSeed(seed string) error {
	if f.seed = seed; war.ValidateSeed(seed) != nil {
		return f.refuse("cli.bad-seed")
	}
	return nil
}

// rules returns the preset with the changes made to it.
func (f *gameFlags) rules() (war.Rules, error) { return f.rulesOf(f.preset, f.changes...) }

func (c command) rulesOf(preset string, changes ...string) (war.Rules, error) {
	rules, err := c.presetNamed(preset)
	if err != nil {
		return rules, err
	}
	return c.changeRules(rules, changes...)
}

// presetNamed finds a preset by its own name or by what any language calls it, in any case.
func (c command) presetNamed(text string) (war.Rules, error) {
	for _, lang := range i18n.Languages {
		words, err := i18n.Messages(lang, "game")
		if err != nil {
			return war.Rules{}, err
		}
		for _, name := range war.Presets() {
			called, _ := words["preset."+name].(string)
			if typed := strings.TrimSpace(text); strings.EqualFold(typed, name) || strings.EqualFold(typed, called) {
				return war.Preset(name)
			}
		}
	}
	return war.Rules{}, c.refuseChoice(c.T("cli.unknown-preset", "text", text), text, war.Presets())
}

var groupedDigits = regexp.MustCompile(`^\d{1,3}([,_ ]\d{3})+$`)

// changeRules makes changes written as KEY=VALUE, and checks that the rules then go together.
func (c command) changeRules(rules war.Rules, changes ...string) (_ war.Rules, err error) {
	for _, change := range changes {
		key, value, ok := strings.Cut(change, "=")
		if !ok {
			return rules, c.refuse("cli.not-a-change", "text", key)
		}
		key, value = folded(key), folded(value)
		if groupedDigits.MatchString(value) {
			value = strings.NewReplacer(",", "", "_", "", " ", "").Replace(value)
		}
		if rules, err = rules.With(key, value); err != nil {
			return rules, c.refuseChange(key, value)
		}
	}
	err = rules.Validate()
	if conflict, ok := errors.AsType[war.ConflictError](err); ok {
		err = c.refuse("cli.conflict", "rule", conflict.Rule, "with", conflict.With, "needs", conflict.Needs)
	}
	return rules, err
}

func (c command) refuseChange(key, value string) error {
	rule, known := houseRule(key)
	if !known {
		return c.refuseChoice(c.T("cli.unknown-rule", "text", key), key, ruleKeys())
	}
	refusal := c.T("cli.bad-value", "rule", key, "text", value)
	if key == "facts" {
		return errors.New(refusal + " " + c.T("rule.facts.form"))
	}
	if rule.Values == nil {
		return errors.New(refusal + " " + c.T("cli.range", "max", rule.Max))
	}
	return c.refuseChoice(refusal, value, rule.Values)
}

func ruleKeys() []string {
	var keys []string
	for _, rule := range war.Classic().AllHouseRules() {
		keys = append(keys, rule.Key)
	}
	return keys
}

func houseRule(key string) (war.HouseRule, bool) {
	if i := slices.Index(ruleKeys(), key); i >= 0 {
		return war.Classic().AllHouseRules()[i], true
	}
	return war.HouseRule{}, false
}
