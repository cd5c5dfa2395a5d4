package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// ErrUnfair says that the server broke its word.
var ErrUnfair = errors.New("the game is not fair")

// ErrUnknownRules says that a game needs a later version of this program.
var ErrUnknownRules = errors.New("this game has rules that this program does not know")

// inspect trusts nothing in a view: it checks the shape, makes the texts safe,
// and holds the server to its pledges.
func (g *Game) inspect(v *View) error {
	rules, err := war.ParseRules(v.Rules)
	if err != nil && v.ID != "" {
		return ErrUnknownRules
	}
	if err != nil || !(shape{rules}).fitsView(v) {
		return errNotOurs
	}
	if v.LinkGuessed { // only this side knows the path of a proxy
		v.Link = protocol.Link(g.server, v.ID)
	}
	cleanTexts(v)

	g.mu.Lock()
	defer g.mu.Unlock()
	if v.Version > g.version && v.Withdrawn != 0 {
		g.seat.NextSecret = "" // it may have been revealed in the game that was withdrawn
	}
	g.version = max(g.version, v.Version)
	// Until the deal a seat may be freed, which changes the pledges and harms nobody.
	if v.Dealt && (v.You != 0 || g.token == "") {
		return g.pin(v)
	}
	return nil
}

// pin fixes the pledges, or checks them if they are fixed. It needs g.mu.
func (g *Game) pin(v *View) error {
	if !g.seat.seen(v).Holds(v.Rules, v.Pledges) {
		return fmt.Errorf("%w: the pledges are not those that this seat agreed to", ErrUnfair)
	}
	if g.seat.Pledges == nil {
		g.seat.Pledges, g.seat.Rules = slices.Clone(v.Pledges), v.Rules
	}
	return nil
}

func (s Seat) seen(v *View) fairness.Seen {
	var seen fairness.Seen
	if s.Secret != "" {
		seen.Seat, seen.Secret = v.You, s.Secret
	}
	if s.Pledges != nil {
		seen.Promise = fairness.Promise(cmp.Or(s.Rules, v.Rules), s.Pledges) // older saves hold no pinned rules
	}
	for _, shown := range s.Earlier {
		digest := fairness.Digest{Round: shown.Rounds, Sum: shown.Digest}
		seen.Earlier = append(seen.Earlier, fairness.Shown{Moves: shown.Moves, Digest: digest})
	}
	return seen
}

// Shown is what a server had shown of a game before it went back to an earlier state.
type Shown struct {
	Moves  []war.Move `json:"moves,omitzero"`
	Rounds int        `json:"rounds,omitzero"`
	Digest string     `json:"digest,omitzero"` // of those rounds
}

// NoteRewind puts aside what was shown before the server went back, as it does when it
// is restored from a backup. The pledges stay pinned, and Verify checks both courses.
func (g *Game) NoteRewind(moves []war.Move, rounds []war.Round) {
	var digest fairness.Digest
	for _, round := range rounds {
		digest = digest.With(round)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.seat.Earlier = append(slices.Clip(g.seat.Earlier), Shown{moves, digest.Round, digest.Sum})
}

// Pin fixes the Seat's pledges as they stand, or checks that they still stand. The
// flip for round 1 does so by itself; call Pin to save the Seat before the secret is out.
func (g *Game) Pin(ctx context.Context) error {
	view, err := g.View(ctx)
	switch {
	case err != nil:
		return err
	case view.You == 0:
		return protocol.Refuse(protocol.NotSeated, "this token has no seat in the game")
	case view.State == protocol.Cancelled:
		return protocol.Refuse(protocol.GameOver, "the invitation was cancelled")
	case !view.Full():
		return protocol.Refuse(protocol.TooEarly, "a seat is not taken yet")
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.pin(&view)
}

// flipFor reveals the secret only once every pledge has been seen. Any sooner, the
// server could choose its own secret, and with it the deal.
func (g *Game) flipFor(ctx context.Context, round int) (protocol.Move, error) {
	if round != 1 {
		return protocol.Move{Round: round}, nil
	}
	if err := g.Pin(ctx); err != nil {
		return protocol.Move{}, err
	}
	return protocol.Move{Round: 1, Secret: g.Seat().Secret}, nil
}

// Verified is a record that has passed its check.
type Verified struct {
	protocol.Record
	Verdict fairness.Verdict
}

// Verify fetches the record of a finished game and checks it: in itself, against
// the pledges seen before the deal, and against any rounds that were shown. An
// error that is not ErrUnfair says only that it could not be checked. While the
// server is out of reach it tries again, until the context ends.
func (g *Game) Verify(ctx context.Context, shown ...war.Round) (Verified, error) {
	var view View
	record, err := Retry(ctx, IsTemporary, func() (record protocol.Record, err error) {
		if view, err = g.View(ctx); err == nil {
			err = g.request(ctx, http.MethodGet, gamePath(g.id, "/record"), nil, &record)
		}
		return record, err
	})
	switch {
	case err != nil:
		return Verified{}, err
	case record.Version > protocol.RecordVersion:
		return Verified{}, fmt.Errorf("the record has version %d, which is newer than this program", record.Version)
	case record.Rules != view.Rules || !reflect.DeepEqual(&record.Result, view.Result):
		return Verified{}, fmt.Errorf("%w: the record is not of the game that was played", ErrUnfair)
	}
	seen := g.Seat().seen(&view)
	seen.Moves = view.History
	seen.Rounds = slices.SortedFunc(slices.Values(shown), func(a, b war.Round) int { return a.Number - b.Number })
	verdict, err := record.Check(seen)
	if err != nil {
		return Verified{}, fmt.Errorf("%w: %w", ErrUnfair, err)
	}
	return Verified{record, verdict}, nil
}
