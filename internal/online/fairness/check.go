package fairness

import (
	"bytes"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/wire"
)

// Claim is a server's account of a finished game. Nothing in it is trusted.
type Claim struct {
	Rules   string
	Pledges []string // the server's, then one for each seat that was taken
	Secrets []string // likewise; none if there was no deal
	Seed    string
	Left    Leavers
	Moves   []war.Card // in Tactics
	Result  war.Result
}

// Seen is what one device saw while the game went on. Any part may be missing.
type Seen struct {
	Promise string // as it stood when the secret was revealed
	Seat    int
	Secret  string // that seat's
	Digest  Digest
	Rounds  []war.Round // any of them, in order
}

// Digest is a running hash of the rounds that were shown, from the first on.
type Digest struct {
	Round int
	Sum   string
}

// With adds the next round. Browsers store digests and make them with
// JSON.stringify, so the text that is hashed never changes.
func (d Digest) With(round war.Round) Digest {
	b := wire.AppendString([]byte{'['}, d.Sum)
	b = wire.AppendInt(append(b, ','), round.Number)
	b = wire.AppendInt(append(b, ','), round.Winner)
	b = wire.AppendInts(append(b, ','), round.Cards)
	b = wire.AppendList(append(b, ','), round.Layings, func(b []byte, laying war.Laying) []byte {
		b = wire.AppendList(append(b, '['), laying.Cards, wire.AppendCards)
		return append(wire.AppendCards(append(b, ','), laying.Showing), ']')
	})
	return Digest{round.Number, war.Fingerprint(string(append(b, ']')))}
}

// Flaw is the first thing found wrong with a game.
type Flaw struct {
	Kind FlawKind
	// Number is the seat of a FlawPledge, with 0 for the server, or the move of a FlawMove.
	Number int
}

// FlawKind names the part of a game that does not hold.
type FlawKind string

// The flaws, in the order that they are looked for.
const (
	FlawPromise  FlawKind = "promise"  // the rules or the pledges are not those seen before the deal
	FlawRules    FlawKind = "rules"    // the rules cannot be read
	FlawParts    FlawKind = "parts"    // seats, pledges, secrets and moves do not fit together
	FlawPledge   FlawKind = "pledge"   // a secret is not the one that was pledged
	FlawSeed     FlawKind = "seed"     // the seed is not made of the secrets
	FlawMove     FlawKind = "move"     // a card was played that was not in the hand
	FlawRounds   FlawKind = "rounds"   // the rounds that were shown did not come from the deal
	FlawResult   FlawKind = "result"   // the deal gives another result
	FlawChecksum FlawKind = "checksum" // something else in a record was edited
)

func (f *Flaw) Error() string { return "the game fails its " + string(f.Kind) + " check" }

// Holds reports whether the rules and pledges are still those that were seen,
// with the device's own among them.
func (s Seen) Holds(rules string, pledges []string) bool {
	if s.Promise != "" && s.Promise != Promise(rules, pledges) {
		return false
	}
	return s.Seat == 0 || len(pledges) > 0 && slices.Contains(pledges[1:], Pledge(s.Secret))
}

// Check holds the claim to its pledges, to the rules and to what was seen. It
// returns nil for a fair game.
func (c Claim) Check(seen Seen) *Flaw {
	if !seen.Holds(c.Rules, c.Pledges) {
		return &Flaw{Kind: FlawPromise}
	}
	rules, err := war.ParseRules(c.Rules)
	if err != nil {
		return &Flaw{Kind: FlawRules}
	}
	if !c.fits(rules) {
		return &Flaw{Kind: FlawParts}
	}
	for seat, secret := range c.Secrets {
		// The pledge stands in for the secret of a seat that left without revealing it.
		standsIn := seat > 0 && c.Left[seat-1] && secret == c.Pledges[seat] && rules.Seats() > 2
		if !standsIn && !Opens(secret, c.Pledges[seat]) {
			return &Flaw{FlawPledge, seat}
		}
	}
	table, err := NewTable(rules, c.Seed)
	if err != nil || c.Seed != Seed(c.Secrets) || c.Seed == "" && seen.lastRound() > 0 {
		return &Flaw{Kind: FlawSeed}
	}
	for i, card := range c.Moves {
		if table.Play(card) != nil {
			return &Flaw{FlawMove, i + 1}
		}
	}
	if !seen.cameFrom(table) {
		return &Flaw{Kind: FlawRounds}
	}
	if table.PlayTo(max(c.Result.Rounds, 1)); seen.lastRound() > c.Result.Rounds || !c.endsAs(table) {
		return &Flaw{Kind: FlawResult}
	}
	return nil
}

func (c Claim) fits(rules war.Rules) bool {
	seats, taken, dealt := rules.Seats(), len(c.Pledges)-1, len(c.Secrets) > 0
	return taken >= 1 && taken <= seats && !slices.Contains(c.Left[seats:], true) &&
		(!dealt || taken == seats && len(c.Secrets) == len(c.Pledges)) &&
		(len(c.Moves) == 0 || dealt && rules.Hand > 0)
}

func (c Claim) endsAs(table Table) bool {
	seats := table.Rules.Seats()
	result := table.Cancelled()
	if len(c.Pledges) == 1+seats {
		result, _ = table.Outcome(c.Left)
		// A game stops when all but one have left, so it cannot also have run its course.
		if staying := contenders(slices.Repeat([]int{1}, seats), c.Left); staying == 0 || staying == 1 && result.Reason != Resigned {
			return false
		}
	}
	return result.Reason != "" && bytes.Equal(wire.AppendResult(nil, result), wire.AppendResult(nil, c.Result))
}

func (s Seen) lastRound() int {
	if len(s.Rounds) == 0 {
		return s.Digest.Round
	}
	return max(s.Digest.Round, s.Rounds[len(s.Rounds)-1].Number)
}

// cameFrom reports whether the deal leads to the rounds that were shown.
func (s Seen) cameFrom(table Table) bool {
	var digest Digest
	unmatched := s.Rounds
	for round := range table.Rounds(1, s.lastRound()) {
		if round.Number <= s.Digest.Round {
			digest = digest.With(round)
		}
		if len(unmatched) > 0 && unmatched[0].Number == round.Number && bytes.Equal(wire.AppendRound(nil, round), wire.AppendRound(nil, unmatched[0])) {
			unmatched = unmatched[1:]
		}
	}
	return digest == s.Digest && len(unmatched) == 0
}
