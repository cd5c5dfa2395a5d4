package bridge

import (
	"strconv"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/wire"
)

func fingerprint(args *request) []byte {
	return wire.AppendString(nil, fairness.Fingerprint(args.line(), args.list()))
}

func pledgesHold(args *request) []byte {
	rules, pledges := args.line(), args.list()
	return strconv.AppendBool(nil, args.seen().Holds(rules, pledges))
}

// audit answers a finished online game's verdict, or the kind of its flaw.
func audit(args *request) []byte {
	claim := fairness.Claim{
		Rules: args.line(), Pledges: args.list(), Secrets: args.list(), Seed: args.line(),
		Moves: war.ParseMoves(args.line()),
	}
	for seat, left := range args.list() {
		if seat < len(claim.Left) {
			claim.Left[seat] = left == "true"
		}
	}
	claim.Result = war.Result{
		Winner: args.number(), Reason: war.Reason(args.line()), Rounds: args.number(), Wars: args.number(),
		Cards: args.numberList(), Coins: args.numberList(), Cycle: args.number(), Places: args.numberList(),
	}
	shown := args.shown()
	var earlier []fairness.Shown
	for range args.number() {
		earlier = append(earlier, args.shown())
	}
	seen := args.seen()
	seen.Shown, seen.Earlier = shown, earlier
	verdict, flaw := claim.Check(seen)
	if flaw != nil {
		return wire.AppendString(nil, string(flaw.Kind))
	}
	return wire.AppendString(nil, string(verdict))
}

func (r *request) shown() fairness.Shown {
	return fairness.Shown{Digest: fairness.Digest{Round: r.number(), Sum: r.line()}, Moves: war.ParseMoves(r.line())}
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

func (r *request) numberList() []int { return parseNumbers(r.list()) }
