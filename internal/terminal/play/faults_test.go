package play

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/server/servertest"
	"cardsofwar.example/war.git/internal/testkit"
)

// flaky stands before a server, and answers 503 on the paths that it is told to.
type flaky struct {
	url     string
	refused chan struct{}

	mu     sync.Mutex
	broken string // the end of a path
	passOn bool   // the server gets the request all the same
}

func newFlaky(t *testing.T, server string) *flaky {
	t.Helper()
	f := &flaky{refused: make(chan struct{}, 100)}
	proxy := httputil.NewSingleHostReverseProxy(testkit.OrPanic(url.Parse(server)))
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		f.mu.Lock()
		broken, passOn := f.broken != "" && strings.HasSuffix(r.URL.Path, f.broken), f.passOn
		f.mu.Unlock()
		if !broken {
			proxy.ServeHTTP(w, r)
			return
		}
		if passOn {
			proxy.ServeHTTP(httptest.NewRecorder(), r)
		}
		w.WriteHeader(http.StatusServiceUnavailable)
		f.refused <- struct{}{}
	}))
	t.Cleanup(front.Close)
	f.url = front.URL
	return f
}

func (f *flaky) breakAt(path string, passOn bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.broken, f.passOn = path, passOn
}

// pair is a host, and a guest who keeps saves, can quit, and reaches the server through a flaky proxy.
type pair struct {
	*flaky
	server      *servertest.Server
	host, guest Game
	saves       Saves
	quit        context.CancelFunc
}

func newPair(t *testing.T, rules war.Rules) *pair {
	t.Helper()
	t.Parallel()
	p := &pair{server: servertest.Start(t), saves: Saves(t.TempDir())}
	p.flaky = newFlaky(t, p.server.URL)
	p.host = testkit.OrPanic(Invite(t.Context(), "", Table{Server: p.server.URL, Rules: rules,
		Names: []string{"Anna"}}))
	return p
}

func (p *pair) join(t *testing.T) (err error) {
	t.Helper()
	if p.quit != nil {
		p.quit()
	}
	var ctx context.Context
	ctx, p.quit = context.WithCancel(t.Context())
	saved, _ := p.saves.List()
	link := strings.Replace(p.host.State().Online.Link, p.server.URL, p.url, 1)
	p.guest, err = join(ctx, p.saves, saved, link, Table{Names: []string{"Boris"}})
	return err
}

func (p *pair) mustJoin(t *testing.T) {
	t.Helper()
	if err := p.join(t); err != nil {
		t.Fatal(err)
	}
}

// restart quits the guest's program, mends the proxy, and resumes the only save.
func (p *pair) restart(t *testing.T) {
	t.Helper()
	if err := p.guest.Save(); err != nil {
		t.Fatal(err)
	}
	p.quit()
	p.breakAt("", false)
	p.guest = testkit.OrPanic(onlySave(t, p.saves).Resume(t.Context()))
}

func finishedPair(t *testing.T) *pair {
	t.Helper()
	p := newPair(t, fiveRounds)
	p.mustJoin(t)
	playTogether(t, 5, p.host, p.guest)
	awaitEnd(t, p.host)
	awaitEnd(t, p.guest)
	return p
}

func awaitStage(t *testing.T, stage protocol.State, games ...Game) {
	t.Helper()
	for _, game := range games {
		await(t, game, string(stage), func(s State) bool { return s.Online.State == stage })
	}
}

func TestSeatOutlivesAServerOnTheWrongDatabase(t *testing.T) {
	p := newPair(t, fiveRounds)
	p.mustJoin(t)
	playTogether(t, 1, p.host, p.guest)
	right := p.server.Database
	p.server.Database = filepath.Join(t.TempDir(), "empty.db")
	p.server.Restart()
	await(t, p.guest, "the fault", func(s State) bool { return errors.Is(s.Online.Err, protocol.NotFound) })
	if err := errors.Join(p.guest.Save(), p.join(t)); !errors.Is(err, protocol.NotFound) {
		t.Fatalf("got %v", err)
	}
	p.server.Database = right
	p.server.Restart()
	p.mustJoin(t)
	if state := p.guest.State(); state.You() != 2 || state.Played != 1 {
		t.Errorf("got %+v", state)
	}
}

func TestGuestSitsDownAgainAfterARestore(t *testing.T) {
	for _, running := range []bool{true, false} {
		t.Run(fmt.Sprint("running=", running), func(t *testing.T) {
			p := newPair(t, fiveRounds)
			restore := p.backUp(t)
			p.mustJoin(t)
			playTogether(t, 2, p.host, p.guest)
			if !running {
				p.quit()
			}
			restore()
			if !running {
				p.mustJoin(t)
			}
			for _, game := range []Game{p.host, p.guest} {
				await(t, game, "the deal", func(s State) bool {
					return s.Played == 0 && s.Online.State == protocol.Playing && s.Names[1] == "Boris"
				})
			}
			playTogether(t, 5, p.host, p.guest)
			if check := awaitEnd(t, p.guest).Online.Check; check != nil {
				t.Error(check)
			}
		})
	}
}

func TestRematchSurvivesAnOutage(t *testing.T) {
	for _, path := range []string{"/live", "/rematch"} {
		for _, quits := range []bool{true, false} {
			t.Run(fmt.Sprint(path[1:], " quits=", quits), func(t *testing.T) {
				p := finishedPair(t)
				p.breakAt(path, path == "/rematch")
				p.guest.Rematch()
				if <-p.refused; quits {
					p.restart(t)
				}
				p.breakAt("", false)
				p.host.Rematch()
				awaitStage(t, protocol.Playing, p.host, p.guest)
				playTogether(t, 1, p.host, p.guest)
				if saved := onlySave(t, p.saves); saved.Online.NextSecret != "" || len(saved.Online.Pledges) != 3 {
					t.Errorf("saved %+v", saved.Online)
				}
			})
		}
	}
}

func TestResignationAndCheckWaitOutAnOutage(t *testing.T) {
	for _, path := range []string{"/resign", "/record"} {
		for _, quits := range []bool{true, false} {
			t.Run(fmt.Sprint(path[1:], " quits=", quits), func(t *testing.T) {
				p := newPair(t, fiveRounds)
				p.mustJoin(t)
				playTogether(t, 1, p.host, p.guest)
				p.breakAt(path, false)
				p.guest.Resign()
				if <-p.refused; quits {
					p.restart(t)
				}
				p.breakAt("", false)
				state := awaitEnd(t, p.guest)
				err := errors.Join(state.Online.Err, state.Online.Check, p.guest.Save())
				if left, _ := p.saves.List(); err != nil || left != nil || awaitEnd(t, p.host).End.Winner != 1 {
					t.Errorf("got %v, and %v is left", err, left)
				}
			})
		}
	}
}

func TestCancelledInvitationTurnsALateFriendAwayAndCanBeMadeAgain(t *testing.T) {
	p := newPair(t, fiveRounds)
	p.host.Resign()
	awaitStage(t, protocol.Cancelled, p.host)
	err := p.join(t)
	if left, _ := p.saves.List(); !errors.Is(err, ErrCancelled) || left != nil || p.host.State().End != nil {
		t.Fatalf("got %v, and %v is left", err, left)
	}
	p.host.Rematch()
	awaitStage(t, protocol.Invited, p.host)
	p.mustJoin(t)
	if names := p.guest.State().Names; !slices.Equal(names, []string{"Anna", "Boris"}) {
		t.Errorf("got %q", names)
	}
}

func TestSeriesGoesOnAfterARematchIsWithdrawn(t *testing.T) {
	p := finishedPair(t)
	series := p.host.State().Series
	p.guest.Rematch()
	awaitStage(t, protocol.Invited, p.guest)
	p.restart(t)
	p.guest.Resign()
	for _, game := range []Game{p.host, p.guest} {
		await(t, game, "the withdrawal", func(s State) bool {
			return s.End != nil && s.Online.Withdrawn == 2 &&
				s.Online.OfferedBy == 0
		})
	}
	p.guest.Rematch()
	p.host.Rematch()
	awaitStage(t, protocol.Playing, p.host, p.guest)
	playTogether(t, 1, p.host, p.guest)
	if got := p.guest.State().Series; !slices.Equal(got, series) {
		t.Errorf("the series went from %v to %v", series, got)
	}
}

func TestFreedGuestIsToldAndMaySitDownAgain(t *testing.T) {
	p := newPair(t, fiveRounds)
	p.mustJoin(t)
	p.guest.Advance()
	await(t, p.host, "the flip", func(s State) bool { return s.Online.Flipped[1] })
	p.host.Take(Option{Free, 2})
	await(t, p.guest, "the free seat", func(s State) bool { return s.Online.You == 0 && s.Online.Err == nil })
	p.guest.Rematch()
	await(t, p.guest, "the seat", func(s State) bool { return s.You() == 2 && s.Names[1] == "Boris" })
	playTogether(t, 5, p.host, p.guest)
	if check := awaitEnd(t, p.guest).Online.Check; check != nil {
		t.Error(check)
	}
}

func TestPeopleHereAFriendAndAComputerShareATable(t *testing.T) {
	t.Parallel()
	rules, saves := testkit.OrPanic(war.ParseRules("players=4 down=1 limit=2")), Saves(t.TempDir())
	firstRun, quit := context.WithCancel(t.Context())
	host := testkit.OrPanic(Invite(firstRun, saves, Table{Server: servertest.Start(t).URL, Rules: rules, People: 2,
		Names: []string{"Anna", "Boris"}}))
	if _, err := join(t.Context(), "", nil, host.State().Online.Link, Table{People: 3}); !errors.Is(err, ErrFewSeats) {
		t.Errorf("three for two seats got %v", err)
	}
	friend := testkit.OrPanic(join(t.Context(), "", nil, host.State().Online.Link, Table{Names: []string{"Vera"}}))
	host.Take(Option{SeatComputer, 4})
	playTogether(t, 1, host, friend)
	quit()
	host = testkit.OrPanic(onlySave(t, saves).Resume(t.Context()))
	playTogether(t, 1, host)
	playTogether(t, 1, host, friend)
	state := awaitEnd(t, host)
	if got := fmt.Sprint(state.Names, state.Here, state.Computers, len(state.End.Places),
		state.Online.Check); got != "[Anna Boris Vera ] [1 2] [false false false true] 4 <nil>" {
		t.Errorf("got %s", got)
	}
	if state.Fingerprint != friend.State().Fingerprint {
		t.Error("the fingerprints differ")
	}
	host.Rematch()
	awaitEnd(t, friend)
	friend.Rematch()
	awaitStage(t, protocol.Playing, host, friend)
	playTogether(t, 1, host, friend)
}

func TestTacticsByLink(t *testing.T) {
	p := newPair(t, testkit.OrPanic(war.ParseRules("tactics limit=3")))
	p.mustJoin(t)
	games := []Game{p.host, p.guest}
	p.host.Advance()
	p.guest.Advance()
	await(t, p.host, "the deal", func(s State) bool { return s.Dealt })
	for moves, turn := 0, 1; turn != 0; moves++ {
		game := games[turn-1]
		await(t, game, "its turn", func(s State) bool { return s.Choosing() == turn && len(s.View.History) == moves })
		card := game.State().View.Legal[0]
		game.Choose(card)
		await(t, game, "the move", func(s State) bool { return len(s.View.History) > moves })
		if view := game.State().View; view.History[moves] != card {
			t.Fatalf("played %v, and the moves are %v", card, view.History)
		}
		turn = game.State().View.Turn
	}
	playTogether(t, 3, p.guest)
	if state := awaitEnd(t, p.guest); state.Online.Check != nil || len(state.End.Moves) < 6 ||
		len(state.End.Recap.Lines[0]) != 4 {
		t.Errorf("ended as %+v, %v", state.End, state.Online.Check)
	}
}

func TestOldSaveStaysIfTheRematchCannotBeSaved(t *testing.T) {
	p := finishedPair(t)
	game := p.guest.(*online)
	game.want(func(r *serverGame) { r.file.saves = Saves(filepath.Join(os.DevNull, "no folder")) })
	p.guest.Rematch()
	awaitStage(t, protocol.Invited, p.guest)
	if err := p.guest.Save(); err == nil {
		t.Fatal("the rematch was saved")
	}
	p.quit()
	awaitStage(t, protocol.Invited, testkit.OrPanic(onlySave(t, p.saves).Resume(t.Context())))
}

// backUp returns a function that takes the server back to now.
func (p *pair) backUp(t *testing.T) (restore func()) {
	t.Helper()
	p.server.Stop()
	backup := filepath.Join(t.TempDir(), "backup.db")
	testkit.Must(t, os.WriteFile(backup, testkit.OrPanic(os.ReadFile(p.server.Database)), 0o600))
	p.server.Restart()
	return func() {
		p.server.Database = backup
		p.server.Restart()
	}
}

func (p *pair) deal(t *testing.T) {
	t.Helper()
	p.mustJoin(t)
	if state := p.guest.State(); state.Dealt || state.View.Legal != nil {
		t.Errorf("before the deal: %+v", state)
	}
	p.host.Advance()
	p.guest.Advance()
	await(t, p.host, "the deal", func(s State) bool { return s.Choosing() == 1 })
}

func TestRewindIsToldAndTheGameIsStillFair(t *testing.T) {
	p := newPair(t, fiveRounds)
	p.mustJoin(t)
	playTogether(t, 1, p.host, p.guest)
	restore := p.backUp(t)
	playTogether(t, 3, p.host, p.guest)
	testkit.Must(t, p.guest.Save())
	p.quit()
	restore()
	p.mustJoin(t)
	for _, game := range []Game{p.host, p.guest} {
		await(t, game, "the rewind", func(s State) bool { return s.Online.Rewound && s.Played == 1 })
	}
	playTogether(t, 4, p.host, p.guest)
	for _, game := range []Game{p.host, p.guest} {
		if online := awaitEnd(t, game).Online; online.Verdict != fairness.Fair || online.Rewound {
			t.Errorf("got %+v", online)
		}
	}
}

func TestOtherMovesAfterARewindAreNeitherFairNorUnfair(t *testing.T) {
	p := newPair(t, testkit.Rules(t, "tactics"))
	p.deal(t)
	restore := p.backUp(t)
	for card := range 2 {
		await(t, p.host, "its turn", func(s State) bool { return s.Choosing() == 1 })
		p.host.Choose(p.host.State().View.Legal[card])
		await(t, p.guest, "its turn", func(s State) bool {
			return s.Choosing() == 2 &&
				s.Online.Rewound == (card == 1)
		})
		if card == 0 {
			await(t, p.host, "its move", func(s State) bool { return len(s.View.History) == 1 })
			restore()
			await(t, p.guest, "the rewind", func(s State) bool { return s.Online.Rewound })
		}
	}
	p.restart(t)
	p.host.Resign()
	if online := awaitEnd(t, p.guest).Online; online.Verdict != fairness.Replayed || online.Check != nil {
		t.Errorf("got %q, %v", online.Verdict, online.Check)
	}
}

func TestResigningAfterTheDealAndBeforeAnyMoveLosesTheGame(t *testing.T) {
	p := newPair(t, testkit.Rules(t, "tactics"))
	p.deal(t)
	p.host.Resign()
	s := awaitEnd(t, p.guest)
	if got := fmt.Sprintln(s.Dealt, s.End.Winner, s.Series, s.Online.Left,
		s.Online.Verdict); got != "true 2 [0 1] [true false] fair\n" {
		t.Errorf("got %s", got)
	}
}

func TestLeavingBeforeTheDealIsNotCalledFair(t *testing.T) {
	p := newPair(t, testkit.Rules(t, "players=3"))
	p.mustJoin(t)
	p.host.Take(Option{SeatComputer, 3})
	awaitStage(t, protocol.Playing, p.host, p.guest)
	p.host.Advance()
	p.guest.Resign()
	if s := awaitEnd(t, p.host); s.Dealt || s.Online.Verdict != fairness.Undealt {
		t.Errorf("got %+v", s.Online)
	}
}

func TestGuestStandsUpFromAnInvitation(t *testing.T) {
	p := newPair(t, testkit.Rules(t, "players=3"))
	p.mustJoin(t)
	p.guest.Resign()
	await(t, p.guest, "the free seat", func(s State) bool { return s.Online.You == 0 && s.Online.Done })
}

func TestGameIsFlippedToItsEndWithoutAPlayerWhoHasGone(t *testing.T) {
	p := newPair(t, war.Classic())
	p.server.Config.Heartbeat = 200 * time.Millisecond
	p.server.Restart()
	p.mustJoin(t)
	playTogether(t, 1, p.host, p.guest)
	p.quit()
	p.host.Advance()
	await(t, p.host, "the way on", func(s State) bool { return slices.Contains(s.Options, Option{Drop, 2}) })
	p.host.Take(Option{Drop, 2})
	s := awaitEnd(t, p.host)
	want := testkit.OrPanic(war.New(war.Classic(), s.End.Seed)).Finish()
	if !reflect.DeepEqual(s.End.Result, want) || !s.Online.Dropped[1] || s.Online.Verdict != fairness.Fair {
		t.Errorf("got %+v, %+v; want %+v", s.End.Result, s.Online, want)
	}
}

// staleStore makes every game's last move four days old.
type staleStore struct{ host.Store }

func (s staleStore) Load(id string) (host.State, error) {
	state, err := s.Store.Load(id)
	state.Changed = state.Changed.AddDate(0, 0, -4)
	return state, err
}

func TestGameWithChoicesIsClaimedFromAPlayerWhoHasGone(t *testing.T) {
	p := newPair(t, testkit.Rules(t, "tactics"))
	p.mustJoin(t)
	p.host.Advance()
	p.guest.Advance()
	await(t, p.host, "the deal", func(s State) bool { return s.Dealt })
	p.quit()
	Step(p.host)
	await(t, p.host, "the guest's turn", func(s State) bool { return s.View.Turn == 2 })

	p.server.Config.Heartbeat = 200 * time.Millisecond
	p.server.Wrap = func(games host.Store) host.Store { return staleStore{games} }
	p.server.Restart()
	await(t, p.host, "the claim", func(s State) bool {
		return slices.Contains(s.Options, Option{Drop, 2}) && s.Online.OnDrop == protocol.Forfeits
	})
	p.host.Take(Option{Drop, 2})
	s := awaitEnd(t, p.host)
	if s.End.Winner != 1 || s.End.Reason != protocol.Resigned || !s.Online.Dropped[1] || s.Online.Check != nil {
		t.Errorf("got %+v, %+v", s.End.Result, s.Online)
	}
}
