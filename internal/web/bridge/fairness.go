package bridge

import (
	"strconv"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/wire"
)

func init() {
	verbs["fingerprint"] = func(_ *Bridge, args *request) ([]byte, error) {
		return wire.AppendString(nil, fairness.Fingerprint(args.line(), args.list())), args.err
	}
	verbs["pledges-hold"] = func(_ *Bridge, args *request) ([]byte, error) {
		rules, pledges := args.line(), args.list()
		return strconv.AppendBool(nil, args.seen().Holds(rules, pledges)), args.err
	}
	verbs["audit"] = audit
}

// audit answers the kind of a finished online game's flaw, or "" if it has none.
func audit(_ *Bridge, args *request) ([]byte, error) {
	claim := fairness.Claim{Rules: args.line(), Pledges: args.list(), Secrets: args.list(), Seed: args.line(), Moves: args.cards()}
	for seat, left := range args.list() {
		if seat < len(claim.Left) {
			claim.Left[seat] = left == "true"
		}
	}
	claim.Result = war.Result{
		Winner: args.number(), Reason: war.Reason(args.line()), Rounds: args.number(), Wars: args.number(),
		Cards: args.numberList(), Cycle: args.number(), Places: args.numberList(),
	}
	digest := fairness.Digest{Round: args.number(), Sum: args.line()}
	seen := args.seen()
	if args.err != nil {
		return nil, args.err
	}
	seen.Digest = digest
	if flaw := claim.Check(seen); flaw != nil {
		return wire.AppendString(nil, string(flaw.Kind)), nil
	}
	return wire.AppendString(nil, ""), nil
}

// seen reads the last arguments: a seat, its secret and the promise.
func (r *request) seen() fairness.Seen {
	return fairness.Seen{Seat: r.number(), Secret: r.line(), Promise: r.rest()}
}

// list reads a count, and then that many lines.
func (r *request) list() (lines []string) {
	for count := r.number(); len(lines) < count && r.unread != ""; {
		lines = append(lines, r.line())
	}
	return lines
}

func (r *request) numberList() (numbers []int) {
	for _, line := range r.list() {
		numbers = append(numbers, r.parseNumber(line))
	}
	return numbers
}
