package cli

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/terminal/play"
)

// open returns the game that the flags of "war play" ask for: online, saved or new.
func (f *playCommand) open(ctx context.Context, pasted string) (play.Game, error) {
	link, err := f.readPasted(pasted)
	if err != nil {
		return nil, err
	}
	setup, err := f.setup(link)
	if err != nil {
		return nil, err
	}
	if link != "" || f.invite {
		return f.openOnline(ctx, link, setup)
	}
	saves, saved := f.listSaves()
	if f.cmd.Flags().Changed("resume") {
		chosen, err := f.savedNumbered(saved, f.resume)
		if err != nil {
			return nil, err
		}
		return f.resumeSaved(ctx, chosen, f.resume)
	}
	if i := slices.IndexFunc(saved, func(s play.Saved) bool { return f.asksFor(s, setup) }); i >= 0 {
		f.say(f.T("terminal.resuming"))
		return f.resumeSaved(ctx, saved[i], i+1)
	}
	if len(saved) > 0 && (f.fresh || f.describesGame()) {
		f.say(f.T("terminal.other-kept"))
	}
	if setup.Seed == "" {
		setup.Seed = war.NewSeed()
	}
	return play.NewLocal(saves, setup)
}

// resumeSaved waits for an online game's server, as during play. It never starts another game instead.
func (f *playCommand) resumeSaved(ctx context.Context, saved play.Saved, n int) (play.Game, error) {
	sayWaiting := sync.OnceFunc(func() { f.say(f.T("terminal.waiting-for-server")) })
	if saved.Online != nil {
		defer time.AfterFunc(slowAnswer, sayWaiting).Stop()
	}
	again := func(err error) bool {
		temporary := saved.Online != nil && client.IsTemporary(err)
		if temporary {
			sayWaiting()
		}
		return temporary
	}
	game, err := client.Retry(ctx, again, func() (play.Game, error) { return saved.Resume(ctx) })
	if err != nil {
		return nil, f.refuse("terminal.cannot-resume", "cause", f.explainOnline(err), "n", n)
	}
	return game, nil
}

// slowAnswer is how long a server may take before the person is told what is being waited for.
const slowAnswer = 3 * time.Second

func (f *playCommand) describesGame() bool {
	_, found := f.given("rules", "rule", "seed", "two", "people", "players", "bot")
	return found
}

// asksFor reports whether to resume a saved game. Running the same command again
// goes on with its game, except that --auto plays a described game from the deal.
func (f *playCommand) asksFor(saved play.Saved, wanted play.Setup) bool {
	if f.fresh || !f.describesGame() {
		return !f.fresh
	}
	return !f.auto && saved.Online == nil && saved.Setup().Fits(wanted)
}

func (f *playCommand) openOnline(ctx context.Context, link string, setup play.Setup) (game play.Game, err error) {
	saves, saved := f.listSaves()
	table := play.Table{
		Server: strings.TrimRight(f.server, "/"), People: setup.People, Names: setup.Names,
		Rules: setup.Rules, Computers: f.computers,
	}
	slow := time.AfterFunc(slowAnswer, func() { f.say(f.T("terminal.asking-server")) })
	defer slow.Stop()
	if f.invite {
		game, err = play.Invite(ctx, saves, table)
		return game, f.explainOnline(err)
	}
	again := func(err error) bool { // after many wrong codes from one address, the server makes it wait
		wait := client.RetryAfter(err)
		if wait > 0 {
			slow.Stop()
			f.say(f.T("terminal.retry-after", "n", int(wait.Seconds())))
		}
		return wait > 0
	}
	place, err := client.Retry(ctx, again, func() (client.Seat, error) { return client.Find(ctx, table.Server, link) })
	if err == nil {
		game, err = play.Join(ctx, saves, saved, place, table)
	}
	return game, f.explainOnline(err)
}

// onlineFaults names the message for each fault that a player can do something about.
var onlineFaults = map[error]string{
	client.ErrNoLink: "no-link", client.ErrUnfair: "unfair", client.ErrUnknownRules: "too-old",
	play.ErrCancelled: "cancelled", play.ErrFewSeats: "few-seats",
	protocol.NotFound: "not-found", protocol.SeatTaken: "seat-taken", protocol.GameOver: "game-over",
	protocol.NotSeated: "not-seated", protocol.RateLimited: "busy", protocol.Unavailable: "unavailable",
}

// explainOnline puts every fault of an online game into the player's language.
func (c command) explainOnline(err error) error {
	if err == nil {
		return nil
	}
	for fault, key := range onlineFaults {
		if errors.Is(err, fault) {
			return c.refuse("terminal.online."+key, "cause", err)
		}
	}
	key, cause := "strange", err
	if _, ok := errors.AsType[*protocol.Refusal](err); ok {
		key = "refused"
	} else if failure, ok := errors.AsType[*url.Error](err); ok {
		key, cause = "unreachable", failure.Err
	} else if client.IsTemporary(err) {
		key = "unreachable"
	}
	return c.refuse("terminal.online."+key, "cause", cause)
}
