package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// resumeOnline follows a game until ctx ends. It sits down first if the server
// does not know the seats: they are new, or it was restored to before they were taken.
func resumeOnline(ctx context.Context, saved Saved, names []string) (Game, error) {
	o := &online{ctx: ctx, rules: saved.Setup().Rules, changed: make(chan struct{}, 1)}
	g := &serverGame{
		seats: saved.party(), file: saved.file(), collected: saved.Round, moves: saved.Moves, answers: saved.Answers,
		resigning: saved.Resigning, rematching: saved.Online.NextSecret != "",
	}
	_, err := client.Retry(ctx, retryIfBusy(), func() (client.View, error) {
		view, err := g.seats[0].View(ctx)
		lacksSeat := view.You == 0 || view.State == protocol.Invited && slices.Contains(g.seats.players(view), 0)
		if err == nil && lacksSeat {
			err = o.sit(g, names)
		}
		return view, err
	})
	if err == nil {
		err = o.follow(g, retryIfBusy())
	}
	if err != nil {
		return nil, err
	}
	return o, nil
}

// retryIfBusy says whether to try again while a person waits at the prompt: after a
// few refusals of a busy server, but not when a server does not answer.
func retryIfBusy() func(error) bool {
	tries := 0
	return func(err error) bool {
		tries++
		return tries <= 3 && errors.Is(err, protocol.Unavailable)
	}
}

// sit takes the seats of a game that is not being followed yet.
func (o *online) sit(g *serverGame, names []string) error {
	save := func() { _ = g.file.write(g.seats.saved(o.rules)) }
	return g.seats.sit(o.ctx, names, save)
}

// follow makes g the game in play. It returns once the server has shown it.
func (o *online) follow(g *serverGame, again func(error) bool) error {
	ctx, leave := context.WithCancel(o.ctx)
	g.id, g.stopFollowing = randomID(), leave
	events := g.seats[0].Live(ctx, 0)
	for g.view.ID == "" {
		event, open := <-events
		switch {
		case !open:
			g.err = cmp.Or(ctx.Err(), error(protocol.Unavailable))
		case event.Err == nil:
			if g.rewound = g.wentBack(event.View); g.rewound {
				g.seats[0].NoteRewind(g.moves, g.rounds)
			}
			g.rounds = nil // the event has them all
			g.receive(event, o.rules)
		case !again(event.Err):
			g.err = event.Err
		}
		if g.err != nil {
			leave()
			return g.err
		}
	}
	g.collected = min(g.collected, len(g.rounds))
	o.update(g, func() { o.switchTo(g) })
	go o.listen(ctx, g, events)
	for _, api := range g.seats[1:] {
		go func() {
			for range api.Live(ctx, war.MaxRounds) { //nolint:revive // connected only to show that the seat is present
			}
		}()
	}
	return nil
}

// switchTo swaps the game in play and its save in one step, so that quitting at any
// moment leaves one save. The old one goes only when the new one is there. It needs o.mu.
func (o *online) switchTo(g *serverGame) {
	old := o.serverGame
	o.serverGame = g
	err := o.save(g)
	if old == nil {
		return
	}
	old.stopFollowing()
	if err == nil && old.file.path != g.file.path {
		_ = old.file.remove() // at worst two saves lead to the same game
	}
}

func (o *online) listen(ctx context.Context, g *serverGame, events <-chan client.Event) {
	var last error
	for event := range events {
		last = event.Err
		o.update(g, func() {
			if view := event.View; view != nil && (view.Version < g.view.Version || g.wentBack(view)) {
				o.switchGame(g, o.afterRestore(g))
			} else if !g.switching || view == nil {
				g.receive(event, o.rules)
			}
		})
	}
	if ctx.Err() == nil {
		o.fail(g, last)
	}
}

// wentBack reports whether a view lacks rounds or moves that the server has shown before.
func (g *serverGame) wentBack(view *client.View) bool {
	kept := view.History[:min(len(view.History), len(g.moves))]
	return view.Round < max(g.collected, len(g.rounds)) || !slices.Equal(kept, g.moves)
}

func (g *serverGame) receive(event client.Event, agreed war.Rules) {
	g.connected = event.Err == nil
	if event.View == nil {
		return
	}
	if rules, err := war.ParseRules(event.View.Rules); err != nil || rules != agreed {
		g.err = fmt.Errorf("%w: the server changed the rules", client.ErrUnfair)
		return
	}
	g.view, g.moves, g.rounds = *event.View, event.View.History, append(g.rounds, event.Rounds...)
	if g.view.State != protocol.Playing {
		g.flipSent = 0 // a seat was freed, so a flip on its way comes too early
	}
	if g.view.You != 0 {
		g.lastSeated = g.view
	}
}

func (o *online) fail(g *serverGame, err error) {
	if err != nil && o.ctx.Err() == nil {
		o.update(g, func() { g.err = err })
	}
}
