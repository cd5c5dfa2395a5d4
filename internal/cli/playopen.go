package cli

import (
	"context"
	"errors"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/terminal/play"
	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/internal/words/story"
)

// open returns the game that the flags of "war play" ask for: online, saved or new.
func (f *playFlags) open(ctx context.Context, p *i18n.Printer, link string) (play.Game, error) {
	if err := f.checkCombination(p, link); err != nil {
		return nil, err
	}
	setup := play.Setup{Two: f.two, Names: f.names}
	var err error
	if setup.Rules, err = f.rules(); err != nil {
		return nil, err
	}
	if setup.Seed, err = f.seedOr(f.cmd, war.NewSeed()); err != nil {
		return nil, err
	}
	saves, saved := f.listSaves(p)
	if link != "" || f.invite {
		game, err := f.openOnline(ctx, p, saves, saved, link, setup.Rules)
		return game, explainOnline(p, err)
	}
	for _, candidate := range saved {
		if !f.asksFor(candidate, setup) {
			continue
		}
		game, err := candidate.Resume(ctx)
		if err == nil {
			f.say(p.T("terminal.resuming"))
			return game, nil
		}
		f.warn(p, p.T("terminal.cannot-resume", "cause", explainOnline(p, err)))
	}
	if len(saved) > 0 && (f.fresh || f.describesGame()) {
		f.say(p.T("terminal.other-kept"))
	}
	return play.NewLocal(saves, setup)
}

func (f *playFlags) given(flags ...string) (name string, found bool) {
	if i := slices.IndexFunc(flags, f.cmd.Flags().Changed); i >= 0 {
		return "--" + flags[i], true
	}
	return "", false
}

// checkCombination refuses a flag that would otherwise be ignored.
func (f *playFlags) checkCombination(p *i18n.Printer, link string) error {
	key, idle, mostNames := "terminal.flag.local", []string{"server"}, 0
	switch {
	case link != "":
		key, idle, mostNames = "terminal.flag.join", []string{"rules", "rule", "seed", "two", "new", "invite"}, 1
	case f.invite:
		key, idle, mostNames = "terminal.flag.invite", []string{"seed", "two"}, 1
	case f.two:
		mostNames = 2
	}
	if flag, found := f.given(idle...); found {
		return errors.New(p.T(key, "flag", flag))
	}
	if len(f.names) > mostNames {
		return errors.New(p.T("terminal.too-many-names"))
	}
	for i, name := range f.names {
		f.names[i] = story.Harmless(name)
	}
	return nil
}

func (f *playFlags) describesGame() bool {
	_, found := f.given("rules", "rule", "seed", "two")
	return found
}

// asksFor reports whether to resume a saved game. Running the same command again
// goes on with its game, except that --auto plays a described game from the deal.
func (f *playFlags) asksFor(saved play.Saved, wanted play.Setup) bool {
	if f.fresh || !f.describesGame() {
		return !f.fresh
	}
	_, seeded := f.given("seed")
	dealt := saved.Setup()
	return !f.auto && saved.Online == nil && dealt.Rules == wanted.Rules && dealt.Two == wanted.Two &&
		(!seeded || dealt.Seed == wanted.Seed) && (wanted.Names == nil || slices.Equal(dealt.Names, wanted.Names))
}

func (f *playFlags) listSaves(p *i18n.Printer) (play.Saves, []play.Saved) {
	var saves play.Saves
	if folder, err := dataFolder(); err == nil {
		saves = play.Saves(filepath.Join(folder, "terminal"))
	}
	saved, unreadable := saves.List()
	for _, file := range unreadable {
		key := "terminal.save.unreadable"
		if errors.Is(file.Err, play.ErrDamaged) {
			key = "terminal.save.damaged"
		} else if errors.Is(file.Err, play.ErrNewer) {
			key = "terminal.save.newer"
		}
		f.warn(p, p.T(key, "path", file.Path, "cause", file.Err))
	}
	return saves, saved
}

// warn also notes the warning for the full screen, which hides what was printed before it.
func (f *playFlags) warn(p *i18n.Printer, message string) {
	warn(f.cmd, p, message)
	f.warned = true
}

func (f *playFlags) openOnline(ctx context.Context, p *i18n.Printer, saves play.Saves, saved []play.Saved, link string, rules war.Rules) (play.Game, error) {
	server, name := strings.TrimRight(f.server, "/"), strings.Join(f.names, "")
	if u, err := url.Parse(server); err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" {
		return nil, errors.New(p.T("terminal.bad-server", "text", f.server))
	}
	if f.invite {
		return play.Invite(ctx, saves, server, rules, name)
	}
	return play.Join(ctx, saves, saved, server, link, name)
}

// explainOnline puts the faults that players meet into their language.
func explainOnline(p *i18n.Printer, err error) error {
	if err == nil {
		return nil
	}
	cause := story.Printable(err.Error())
	for _, known := range []struct {
		err error
		key string
	}{
		{client.ErrNoLink, "no-link"}, {client.ErrUnfair, "unfair"},
		{protocol.NotFound, "not-found"}, {protocol.SeatTaken, "seat-taken"}, {protocol.GameOver, "game-over"},
	} {
		if errors.Is(err, known.err) {
			return errors.New(p.T("terminal.online."+known.key, "cause", cause))
		}
	}
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return errors.New(p.T("terminal.online.unreachable", "cause", story.Printable(failure.Err.Error())))
	}
	return errors.New(cause)
}
