package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// online is a seat at a server's games: one game, and then its rematches.
type online struct {
	ctx     context.Context
	slot    slot
	rules   war.Rules // as agreed on sitting down
	changed chan struct{}

	mu sync.Mutex
	*remote
}

// remote is what is known of one game on the server.
type remote struct {
	api       *client.Game
	leave     context.CancelFunc
	view      client.View
	rounds    []war.Round
	connected bool
	isRematch bool

	seen       int // rounds collected
	wanted     int // the last round for which Flip was called,
	sent       int // and the last for which the server was told
	resigning  bool
	rematching bool
	checking   bool
	end        *End
	check      error
	err        error
}

// follow makes api the game in play. It returns once the server has shown it.
func (o *online) follow(api *client.Game, seen int, isRematch bool) error {
	ctx, leave := context.WithCancel(o.ctx)
	r := &remote{api: api, leave: leave, isRematch: isRematch}
	events := api.Live(ctx, 0)
	for r.view.ID == "" {
		event, open := <-events
		if !open {
			event.Err = ctx.Err()
		}
		if event.Err == nil {
			r.learn(event, o.rules)
		}
		if err := errors.Join(event.Err, r.err); err != nil {
			leave()
			return err
		}
	}
	r.seen = min(seen, len(r.rounds))
	o.update(r, func() {
		if o.remote != nil {
			o.leave()
		}
		o.remote = r
		_ = o.save() // the screen's own save reports a fault
	})
	go func() {
		var last error
		for event := range events {
			last = event.Err
			o.update(r, func() { r.learn(event, o.rules) })
		}
		o.fail(r, last)
	}()
	return nil
}

// update changes what is known of a game, does what follows from that, and tells the screen.
func (o *online) update(r *remote, change func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	change()
	o.act(r)
	select {
	case o.changed <- struct{}{}:
	default:
	}
}

func (r *remote) learn(event client.Event, agreed war.Rules) {
	r.connected = event.Err == nil
	if event.View == nil {
		return
	}
	rules, err := war.ParseRules(event.View.Rules)
	switch {
	case err != nil || rules != agreed:
		r.err = fmt.Errorf("%w: the server changed the rules", client.ErrUnfair)
	case event.View.You == 0:
		r.err = protocol.Refuse(protocol.NotSeated, "the server does not know this seat")
	case slices.ContainsFunc(event.Rounds, func(round war.Round) bool { return !holdsTheDeck(round, rules) }):
		r.err = fmt.Errorf("%w: the counts do not add up to the deck", client.ErrUnfair)
	default:
		r.view, r.rounds = *event.View, append(r.rounds, event.Rounds...)
	}
}

func holdsTheDeck(round war.Round, rules war.Rules) bool {
	return slices.Min(round.Cards) >= 0 && round.Cards[0]+round.Cards[1] == rules.Deck
}

// act starts the requests that are due.
func (o *online) act(r *remote) {
	if r.resigning {
		r.seen = len(r.rounds) // a player who gives up watches no more rounds
	}
	switch {
	case r.view.Result != nil && !r.checking:
		r.checking = true
		view, rounds := r.view, r.rounds
		go func() {
			_, check := r.api.Verify(o.ctx, rounds...)
			o.update(r, func() { r.end, r.check = endOf(o.rules, view.Seed, *view.Result), check })
		}()
	case r.view.Result == nil && r.view.Full() && r.wanted > max(r.sent, len(r.rounds)):
		round := r.wanted
		r.sent = round
		if round == 1 {
			_ = o.save() // the pledges must outlive this program once the secret is out
		}
		go func() {
			if _, err := r.api.Flip(o.ctx, round); !errors.Is(err, protocol.GameOver) {
				o.fail(r, err)
			}
		}()
	}
}

func (o *online) fail(r *remote, err error) {
	if err != nil && o.ctx.Err() == nil {
		o.update(r, func() { r.err = err })
	}
}

func (r *remote) over() bool { return r.end != nil && r.seen == len(r.rounds) }

func (o *online) State() State {
	o.mu.Lock()
	defer o.mu.Unlock()
	view, you, other := o.view, o.view.You-1, protocol.Seats-o.view.You
	state := State{
		Rules: o.rules, You: view.You, Played: o.seen, Series: view.Series, Fingerprint: view.Pledges[0],
		Names: make([]string, protocol.Seats), Cards: []int{o.rules.Deck / 2, o.rules.Deck / 2}, Captured: make([]int, protocol.Seats),
		Online: &Online{
			Link: view.Link, Code: view.Code, IsRematch: o.isRematch,
			Connected: o.connected, Joined: view.Full(), Present: view.Present[other], Flipped: make([]bool, protocol.Seats),
			RematchOffered: view.Rematch != nil && view.Rematch.By != view.You, Check: o.check, Err: o.err,
		},
	}
	if view.Full() {
		state.Names = view.Names
	}
	if o.seen > 0 {
		state.Cards, state.Captured = o.rounds[o.seen-1].Cards, o.rounds[o.seen-1].Captured
	}
	if o.seen == len(o.rounds) {
		state.Online.Flipped[you], state.Online.Flipped[other] = view.Flipped[you] || o.wanted > o.seen, view.Flipped[other]
	}
	if o.over() {
		state.End = o.end
	}
	return state
}

func (o *online) Flip() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.resigning {
		o.wanted = o.seen + 1
		o.act(o.remote)
	}
}

func (o *online) Round() (war.Round, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.seen == len(o.rounds) {
		return war.Round{}, false
	}
	return o.rounds[o.seen], true
}

func (o *online) Collect() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.seen = min(o.seen+1, len(o.rounds))
}

func (o *online) Resign() {
	o.mu.Lock()
	defer o.mu.Unlock()
	r := o.remote
	r.resigning = true
	o.act(r)
	go func() {
		if _, err := r.api.Resign(o.ctx); !errors.Is(err, protocol.GameOver) {
			o.fail(r, err)
		}
	}()
}

func (o *online) Rematch() {
	o.mu.Lock()
	defer o.mu.Unlock()
	r := o.remote
	if !r.over() || !r.view.Full() || r.rematching {
		return
	}
	r.rematching = true
	go func() {
		next, _, err := r.api.Rematch(o.ctx)
		if err == nil {
			err = o.follow(next, 0, true)
		}
		o.fail(r, err)
	}()
}

func (o *online) Save() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.save()
}

func (o *online) save() error {
	if o.over() || errors.Is(o.err, protocol.NotFound) {
		return o.slot.remove()
	}
	return o.slot.write(savedOnline(o.api, o.rules, o.seen))
}

func (o *online) Changed() <-chan struct{} { return o.changed }
