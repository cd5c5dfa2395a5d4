package cli

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// refuseChoice follows a refusal with the nearest legal choice, and then all of them.
func (c command) refuseChoice(refusal, typed string, choices []string) error {
	if guess := nearest(typed, choices); guess != "" {
		refusal += " " + c.T("cli.did-you-mean", "guess", guess)
	}
	return errors.New(refusal + " " + c.T("cli.choices", "list", strings.Join(choices, ", ")))
}

// explainFlagError words pflag's errors, with the flag that was probably meant, or else where to look.
func (c command) explainFlagError(err error) error {
	invalid, isInvalid := errors.AsType[*pflag.InvalidValueError](err)
	if isInvalid && invalid.GetFlag().Value.Type() == "func" {
		return invalid.Unwrap() // the flag was added by addChecked
	}
	message, advice := err.Error()+".", c.T("cli.see-help", "command", c.cmd.CommandPath())
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		c.cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
		if guess := nearest(unknown.GetSpecifiedName(), names); guess != "" {
			advice = c.T("cli.did-you-mean-flag", "flag", "--"+guess)
		}
		typed := "--" + unknown.GetSpecifiedName()
		if unknown.GetSpecifiedShortnames() != "" {
			typed = "-" + unknown.GetSpecifiedShortnames()
		}
		message = c.T("cli.unknown-flag", "flag", typed)
	} else if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		message = c.T("cli.needs-value", "flag", "--"+missing.GetFlag().Name)
	} else if isInvalid && errors.As(err, new(*strconv.NumError)) {
		message = c.T("cli.bad-flag-value", "flag", "--"+invalid.GetFlag().Name, "text", invalid.GetValue())
	}
	return errors.New(message + " " + advice)
}

var (
	unknownCommand = regexp.MustCompile(`^unknown command "(.*)" for "war"`)
	wrongArguments = regexp.MustCompile(`^(accepts .* arg\(s\)|unknown command .* for "war .*")`)
)

// explainUsageError words cobra's errors about commands and arguments, which have no types of their own.
func (c command) explainUsageError(err error) error {
	switch typed := unknownCommand.FindStringSubmatch(err.Error()); {
	case typed != nil:
		var names []string
		for _, child := range c.cmd.Commands() {
			if child.IsAvailableCommand() {
				names = append(names, child.Name())
			}
		}
		return c.refuseChoice(c.T("cli.unknown-command", "text", typed[1]), typed[1], names)
	case wrongArguments.MatchString(err.Error()):
		return c.refuse("cli.arguments", "usage", c.cmd.CommandPath()+" "+argumentsOf(c.cmd, helpIn(c.Lang())))
	}
	return err
}

// nearest returns the choice that typed is probably a misspelling of, or "". It borrows the
// measure by which cobra suggests commands.
func nearest(typed string, choices []string) string {
	const shortestWord, mostEdits = 3, 2
	if len(typed) < shortestWord {
		return ""
	}
	var menu cobra.Command
	for _, choice := range choices {
		menu.AddCommand(&cobra.Command{Use: choice, Run: func(*cobra.Command, []string) {}})
	}
	for edits := range mostEdits + 1 {
		menu.SuggestionsMinimumDistance = edits
		if guesses := menu.SuggestionsFor(typed); len(guesses) > 0 {
			return guesses[0]
		}
	}
	return ""
}

// complete gives a flag its shell completion.
func complete(cmd *cobra.Command, flag string, choices cobra.CompletionFunc) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, choices))
}

// oneOf offers these words, and no files.
func oneOf(choices ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
}

// completeRule offers the keys, and after "KEY=" that rule's values.
func completeRule(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var choices []cobra.Completion
	key, _, hasKey := strings.Cut(typed, "=")
	if !hasKey {
		for _, key := range ruleKeys() {
			choices = append(choices, key+"=")
		}
		return choices, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	}
	rule, _ := houseRule(key)
	for _, value := range rule.Values {
		choices = append(choices, key+"="+value)
	}
	return choices, cobra.ShellCompDirectiveNoFileComp
}
