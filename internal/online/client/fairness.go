package client

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/wire"
)

// ErrUnfair says that the server broke its word.
var ErrUnfair = errors.New("the game is not fair")

// inspect trusts nothing in a view: it checks the shape, makes the texts safe,
// and holds the server to the pledges that it showed first.
func (g *Game) inspect(v *View) error {
	perSeat := []int{len(v.Seated), len(v.Present), len(v.Flipped), len(v.Cards), len(v.Captured), len(v.Series)}
	if !allSeats(perSeat...) || !isSeat(v.You) || len(v.Names) > protocol.Seats || len(v.Pledges) != 1+len(v.Names) ||
		v.Last != nil && misshapen(*v.Last) || v.Result != nil && (!allSeats(len(v.Result.Cards)) || !isSeat(v.Result.Winner)) {
		return errNotOurs
	}
	for _, text := range []*string{&v.ID, &v.Code, &v.Link, &v.Rules, &v.Seed} {
		*text = protocol.CleanName(*text)
	}
	for i, name := range v.Names {
		v.Names[i] = protocol.CleanName(name)
	}
	if v.Result != nil {
		v.Result.Reason = war.Reason(protocol.CleanName(string(v.Result.Reason)))
	}
	if !v.Full() {
		return nil
	}

	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.seat.Pledges != nil && !slices.Equal(v.Pledges, g.seat.Pledges):
		return fmt.Errorf("%w: the server changed a pledge", ErrUnfair)
	case g.seat.Pledges != nil:
	case g.seat.Secret != "" && (v.You == 0 || v.Pledges[v.You] != protocol.Pledge(g.seat.Secret)):
		return fmt.Errorf("%w: this seat's pledge is not among the game's", ErrUnfair)
	default:
		g.seat.Pledges = slices.Clone(v.Pledges)
	}
	return nil
}

func allSeats(lengths ...int) bool {
	return slices.Min(lengths) == protocol.Seats && slices.Max(lengths) == protocol.Seats
}

func isSeat(n int) bool { return n >= 0 && n <= protocol.Seats }

// misshapen reports whether showing the round would index past its lists.
func misshapen(round war.Round) bool {
	return !allSeats(len(round.Table), len(round.Cards), len(round.Captured)) || !isSeat(round.Winner) || len(round.Layings) == 0 ||
		slices.ContainsFunc(round.Layings, func(l war.Laying) bool { return !allSeats(len(l.Cards), len(l.Showing), len(l.Recycled)) })
}

type flipMessage struct {
	Round  int    `json:"round"`
	Secret string `json:"secret,omitempty"`
}

// flipFor reveals the secret only once every pledge has been seen. Any sooner, the
// server could choose its own secret, and with it the deal.
func (g *Game) flipFor(ctx context.Context, round int) (flipMessage, error) {
	if round != 1 {
		return flipMessage{Round: round}, nil
	}
	if g.Seat().Pledges == nil {
		if _, err := g.View(ctx); err != nil {
			return flipMessage{}, err
		}
	}
	seat := g.Seat()
	if seat.Pledges == nil {
		return flipMessage{}, protocol.Refuse(protocol.TooEarly, "the other seat is not taken yet")
	}
	return flipMessage{Round: 1, Secret: seat.Secret}, nil
}

// Verify fetches the record of a finished game and checks it: in itself, against
// the pledges seen before the deal, and against any rounds that were shown. An
// error that is not ErrUnfair says only that it could not be checked.
func (g *Game) Verify(ctx context.Context, shown ...war.Round) (protocol.Record, error) {
	var record protocol.Record
	view, err := g.View(ctx)
	if err == nil {
		err = g.request(ctx, http.MethodGet, gamePath(g.id, "/record"), nil, &record)
	}
	switch {
	case err != nil:
		return record, err
	case record.Version > protocol.RecordVersion:
		return record, fmt.Errorf("the record has version %d, which is newer than this program", record.Version)
	}
	if err := record.Verify(); err != nil {
		return record, fmt.Errorf("%w: %w", ErrUnfair, err)
	}
	pledged := g.Seat().Pledges
	if pledged != nil && !slices.Equal(record.Pledges, pledged) || record.Rules != view.Rules || !reflect.DeepEqual(&record.Result, view.Result) {
		return record, fmt.Errorf("%w: the record is not of the game that was played", ErrUnfair)
	}
	return record, checkShown(record, shown)
}

func checkShown(record protocol.Record, shown []war.Round) error {
	rules, _ := war.ParseRules(record.Rules) // the record has been verified
	engine, undealt := war.New(rules, record.Seed)
	for _, round := range slices.SortedFunc(slices.Values(shown), func(a, b war.Round) int { return a.Number - b.Number }) {
		var dealt war.Round
		if undealt == nil {
			engine.Skip(round.Number - 1 - engine.Played())
			dealt, _ = engine.Next()
		}
		if !bytes.Equal(wire.AppendRound(nil, dealt), wire.AppendRound(nil, round)) {
			return fmt.Errorf("%w: round %d was not played from the deal", ErrUnfair, round.Number)
		}
	}
	return nil
}
