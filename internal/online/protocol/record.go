package protocol

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/wire"
)

// The name and newest version of the record's format.
const (
	RecordFormat  = "cards-of-war-record"
	RecordVersion = 1
)

// Record is the proof that a finished game was dealt fairly. People keep these
// files, so a change of meaning needs a new RecordVersion.
type Record struct {
	Format   string     `json:"format"`
	Version  int        `json:"version"`
	ID       string     `json:"id"`
	Rules    string     `json:"rules"`
	Names    []string   `json:"names"`
	Pledges  []string   `json:"pledges"`           // the server's, then each player's
	Secrets  []string   `json:"secrets,omitempty"` // likewise; none if there was no deal
	Seed     string     `json:"seed,omitempty"`
	Resigned int        `json:"resigned,omitempty"` // the seat that gave up
	Result   war.Result `json:"result"`
	// Checksum catches edits to what the pledges do not bind, such as who sat
	// where. It is no signature: anyone can recompute it.
	Checksum string `json:"checksum"`
}

// Sum returns what the Checksum should be.
func (r Record) Sum() string {
	lines := slices.Concat([]string{r.ID, r.Rules}, r.Names, r.Pledges, []string{r.Seed, string(wire.AppendResult(nil, r.Result))})
	return war.Fingerprint(norm.NFC.String(strings.Join(lines, "\n")))
}

// Flaw is the first thing found wrong in a record.
type Flaw struct {
	Kind FlawKind
	Seat int // for a FlawPledge: whose, with 0 for the server
}

// FlawKind names the part of a record that does not hold.
type FlawKind string

// The flaws, in the order that Verify looks for them.
const (
	FlawRules    FlawKind = "rules"    // the rules cannot be read
	FlawParts    FlawKind = "parts"    // names, pledges and secrets do not pair up
	FlawPledge   FlawKind = "pledge"   // a secret is not the one that was pledged
	FlawSeed     FlawKind = "seed"     // the seed is not made of the secrets
	FlawResult   FlawKind = "result"   // the seed gives another result
	FlawChecksum FlawKind = "checksum" // something else was edited
)

func (f *Flaw) Error() string { return fmt.Sprintf("the record fails its %s check", f.Kind) }

// Verify checks the secrets against the pledges and replays the game. It returns nil or a *Flaw.
func (r Record) Verify() error {
	rules, err := war.ParseRules(r.Rules)
	if err != nil {
		return &Flaw{Kind: FlawRules}
	}
	players, dealt := len(r.Names), len(r.Secrets) > 0
	if players < 1 || players > Seats || len(r.Pledges) != 1+players || r.Resigned < 0 || r.Resigned > Seats ||
		dealt && (players != Seats || len(r.Secrets) != len(r.Pledges)) {
		return &Flaw{Kind: FlawParts}
	}
	for seat, secret := range r.Secrets {
		if !IsHex64(secret) || Pledge(secret) != r.Pledges[seat] {
			return &Flaw{Kind: FlawPledge, Seat: seat}
		}
	}
	if r.Seed != SeedOf(r.Secrets) {
		return &Flaw{Kind: FlawSeed}
	}
	if !r.replays(rules) {
		return &Flaw{Kind: FlawResult}
	}
	if r.Checksum != r.Sum() {
		return &Flaw{Kind: FlawChecksum}
	}
	return nil
}

// replays reports whether the rules and the seed lead to the recorded result.
func (r Record) replays(rules war.Rules) bool {
	t, _ := NewTable(rules, r.Seed) // three secrets always make a valid seed
	t.PlayTo(max(r.Result.Rounds, 1))
	if endedByItself := t.Result(0, true).Reason != ""; endedByItself == (r.Resigned != 0) {
		return false
	}
	return reflect.DeepEqual(t.Result(r.Resigned, len(r.Names) == Seats), r.Result)
}

// SeedOf joins the secrets, the server's first, into the seed of the deal.
func SeedOf(secrets []string) string { return strings.Join(secrets, ":") }
