package protocol

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/wire"
)

// The name and newest version of the record's format. A record has the version of
// its rules, so that every program that knows the game can check it.
const (
	RecordFormat  = "cards-of-war-record"
	RecordVersion = 2
)

// Record is the proof that a finished game was dealt fairly. People keep these
// files, so a change of meaning needs a new RecordVersion.
type Record struct {
	Format    string     `json:"format"`
	Version   int        `json:"version"`
	ID        string     `json:"id"`
	Rules     string     `json:"rules"`
	Names     []string   `json:"names"`
	Computers []int      `json:"computers,omitempty"` // their seats; since version 2
	Pledges   []string   `json:"pledges"`             // the server's, then each player's
	Secrets   []string   `json:"secrets,omitempty"`   // likewise; none if there was no deal
	Seed      string     `json:"seed,omitempty"`
	Moves     []war.Card `json:"moves,omitempty"`    // in Tactics; since version 2
	Resigned  int        `json:"resigned,omitempty"` // the seat that cancelled, or gave up a game for two
	Left      []int      `json:"left,omitempty"`     // the seats that left a game for more; since version 2
	Result    war.Result `json:"result"`
	// Checksum catches edits to what the pledges do not bind, such as who sat
	// where. It is no signature: anyone can recompute it.
	Checksum string `json:"checksum"`
}

// Sum returns what the Checksum should be.
func (r Record) Sum() string {
	lines := slices.Concat([]string{r.ID, r.Rules}, r.Names, r.Pledges, []string{r.Seed, string(wire.AppendResult(nil, r.Result))})
	if r.Version > 1 {
		lines = append(lines, fmt.Sprintf("%s\n%s\n%s", wire.AppendCards(nil, r.Moves), wire.AppendInts(nil, r.Left), wire.AppendInts(nil, r.Computers)))
	}
	return war.Fingerprint(norm.NFC.String(strings.Join(lines, "\n")))
}

// Verify checks the record in itself. It returns nil or a *fairness.Flaw.
func (r Record) Verify() error { return r.VerifyAgainst(fairness.Seen{}) }

// VerifyAgainst also holds the record to what a device saw of the game.
func (r Record) VerifyAgainst(seen fairness.Seen) error {
	claim := fairness.Claim{Rules: r.Rules, Pledges: r.Pledges, Secrets: r.Secrets, Seed: r.Seed, Moves: r.Moves, Result: r.Result}
	fits := len(r.Pledges) == 1+len(r.Names) && (r.Version > 1 || len(r.Moves)+len(r.Left)+len(r.Computers) == 0)
	for _, seat := range append(slices.Clone(r.Left), r.Resigned) {
		if seat < 0 || seat > war.MaxPlayers {
			fits = false
		} else if seat > 0 {
			claim.Left[seat-1] = true
		}
	}
	if !fits || slices.ContainsFunc(r.Computers, func(seat int) bool { return seat < 1 || seat > len(r.Names) }) {
		return &fairness.Flaw{Kind: fairness.FlawParts}
	}
	if flaw := claim.Check(seen); flaw != nil {
		return flaw
	}
	if r.Checksum != r.Sum() {
		return &fairness.Flaw{Kind: fairness.FlawChecksum}
	}
	return nil
}
