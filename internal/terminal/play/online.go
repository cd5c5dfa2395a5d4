package play

import (
	"context"
	"errors"
	"slices"
	"sync"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
)

// online is this keyboard's place at a server's games: one game, and then its rematches.
// Its methods note what the people want, and sendDue makes the requests when they can be made.
type online struct {
	ctx     context.Context
	rules   war.Rules // as agreed on sitting down
	changed chan struct{}

	mu          sync.Mutex
	*serverGame // the one in play
}

// serverGame is what is known of one game on the server, and what is wanted of it.
type serverGame struct {
	id            string
	seats         party
	previousSeats party // in the game that this is a rematch of, if this run saw it
	file          *saveFile
	stopFollowing context.CancelFunc

	view       client.View
	lastSeated client.View // the last view in which this keyboard had its seat
	rounds     []war.Round
	moves      []war.Move // the chosen moves that the server has shown, in this run or an earlier one
	connected  bool
	rewound    bool // the server went back, and no round has been collected since
	collected  int  // rounds
	answers    []Answer

	flipWanted, flipSent int // rounds
	moveSent             int // the number of the last chosen move that was sent
	resigning            bool
	resignSent           bool
	rematching           bool
	switching            bool // to another game, or to this one anew

	end     *End
	verdict fairness.Verdict
	check   error
	err     error
}

// update changes what is known of a game, does what follows from that, and tells the screen.
func (o *online) update(g *serverGame, change func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if change(); g != o.serverGame {
		return
	}
	o.sendDue(g)
	select {
	case o.changed <- struct{}{}:
	default:
	}
}

// want records a person's action in the game in play, and sends any request that it makes due.
func (o *online) want(change func(g *serverGame)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	change(o.serverGame)
	o.sendDue(o.serverGame)
}

func (o *online) Advance() {
	o.want(func(g *serverGame) {
		if !g.resigning {
			g.flipWanted = g.collected + 1
		}
	})
}

func (o *online) Choose(move war.Move) {
	o.want(func(g *serverGame) {
		if n := len(g.moves) + 1; g.view.Seat != nil && n > g.moveSent && slices.Contains(g.view.Seat.Legal, move) {
			g.moveSent = n
			o.send(g, func() (client.View, error) { return g.seats[0].Choose(o.ctx, n, move) })
		}
	})
}

func (o *online) Round() (war.Round, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.collected == len(o.rounds) {
		return war.Round{}, false
	}
	return o.rounds[o.collected], true
}

func (o *online) Collect() {
	o.want(func(g *serverGame) { g.collected, g.rewound = min(g.collected+1, len(g.rounds)), false })
}

func (o *online) MayHaveWar() bool { return true }

func (o *online) Note(answer Answer) {
	o.want(func(g *serverGame) { g.answers = withAnswer(g.answers, answer) })
}

func (o *online) Resign() { o.want(func(g *serverGame) { g.resigning = true }) }

func (o *online) Rematch() {
	o.want(func(g *serverGame) {
		calledOff := g.view.You == 0 || g.view.State == protocol.Cancelled
		g.rematching = g.rematching || calledOff || g.over() && !g.playsOnElsewhere()
	})
}

func (o *online) Take(option Option) {
	o.want(func(g *serverGame) {
		if !slices.Contains(g.options(), option) {
			return
		}
		api, view := g.seats[0], g.view
		o.send(g, func() (client.View, error) {
			switch option.Action {
			case SeatComputer:
				return api.SeatComputer(o.ctx, option.Player)
			case Drop:
				return api.Drop(o.ctx, option.Player)
			default:
				return api.Free(o.ctx, view, option.Player)
			}
		})
	})
}

func (o *online) Save() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.save(o.serverGame)
}

// done reports whether the server has said that the seat is of no more use. A game
// that it cannot find is not done: it may be in a database that is yet to come back.
func (g *serverGame) done() bool {
	checked := g.over() && !errors.Is(g.check, ErrChecking)
	hasLeft := g.view.State == protocol.Playing && g.hasLeft() || g.view.You == 0 && g.lastSeated.You != 0
	return !g.rematching && (checked || hasLeft || g.view.State == protocol.Cancelled)
}

// save's error may be ignored in this package, because the screen saves too and reports it.
func (o *online) save(g *serverGame) error {
	saved := g.seats.saved(o.rules)
	if g.done() || !isComplete(*saved.Online) {
		return g.file.remove()
	}
	saved.Round, saved.Moves, saved.Answers = g.collected, g.moves, g.answers
	saved.Resigning = g.resigning && g.end == nil
	return g.file.write(saved)
}

func (o *online) Changed() <-chan struct{} { return o.changed }
