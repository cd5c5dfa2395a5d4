package room_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/fairness"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/room"
	"cardsofwar.example/war.git/internal/online/room/roomtest"
	"cardsofwar.example/war.git/internal/online/server"
	"cardsofwar.example/war.git/internal/online/server/servertest"
	"cardsofwar.example/war.git/internal/online/store"
	"cardsofwar.example/war.git/internal/online/store/pgtest"
	"cardsofwar.example/war.git/internal/testkit"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// shortGame never ends before its third round, since a war takes one card.
const shortGame = "classic down=0 limit=3"

type person struct {
	*roomtest.Person
	t *testing.T
}

// party is a room's host and its members, who take turns among some servers.
type party struct {
	person
	members []person
	servers []*servertest.Server
}

func open(t *testing.T, setup string, members int, servers ...*servertest.Server) *party {
	p := &party{person: person{roomtest.New(servers[0].URL, ""), t}, servers: servers}
	first := testkit.OrPanic(p.Open(t.Context(), setup))
	if again := testkit.OrPanic(p.Open(t.Context(), setup)); again.Code != first.Code || first.State != room.Lobby {
		t.Fatalf("opened %+v, and then %+v", first, again)
	}
	for range members {
		p.join(fmt.Sprint("Игрок ", len(p.members)+1))
	}
	return p
}

func tournament(rules string) string {
	return fmt.Sprintf(`{"kind":"tournament","rules":%q,"rounds":2}`, rules)
}

func on(database string) func(*servertest.Server) {
	return func(s *servertest.Server) { s.Database = database }
}

func (p *party) stranger() person {
	return person{roomtest.New(p.servers[(len(p.members)+1)%len(p.servers)].URL, p.Room), p.t}
}

func (p *party) join(name string) person {
	member := p.stranger()
	member.post("join", `{"name":%q}`, name)
	p.members = append(p.members, member)
	return member
}

// post sends every request twice, as a phone does that has lost the answer.
func (p person) post(action, body string, args ...any) (view room.View) {
	p.t.Helper()
	for range 2 {
		var err error
		view, err = p.Post(p.t.Context(), action, fmt.Sprintf(body, args...))
		testkit.Must(p.t, err)
	}
	return view
}

func (p person) get() room.View {
	p.t.Helper()
	view, err := p.Get(p.t.Context(), "")
	testkit.Must(p.t, err)
	return view
}

// read makes a request, in which … stands for the room's path.
func (p person) read(request, body string) (string, error) {
	answer, err := p.Send(p.t.Context(), strings.Replace(request, "…", "/api/rooms/"+p.Room, 1), body)
	return string(answer), err
}

func (p person) refused(request, body string, code protocol.Code) {
	p.t.Helper()
	if answer, err := p.read(request, body); !errors.Is(err, code) {
		p.t.Errorf("%s %s: got %s, want %s", request, body, answer, code)
	}
}

func (p person) sit() (*client.Game, client.View) {
	p.t.Helper()
	game, view, err := p.Sit(p.t.Context(), p.get().Game)
	testkit.Must(p.t, err)
	return game, view
}

func (p person) verdict(game string) (fairness.Verdict, protocol.Record) {
	p.t.Helper()
	var record protocol.Record
	testkit.Must(p.t, json.Unmarshal([]byte(testkit.OrPanic(p.read("GET /api/games/"+game+"/record", ""))), &record))
	verdict, err := record.Check(fairness.Seen{})
	testkit.Must(p.t, err)
	return verdict, record
}

// playRound starts the next round, plays it, and holds each result to the game's own record.
func (p *party) playRound() room.View {
	p.t.Helper()
	p.post("next", `{"round":%d}`, p.get().Round+1)
	var players errgroup.Group
	for _, member := range p.members {
		if game := member.get().Game; game != "" {
			players.Go(func() error { return member.Play(p.t.Context(), game) })
		}
	}
	testkit.Must(p.t, players.Wait())
	return p.checkRound()
}

func (p *party) checkRound() room.View {
	p.t.Helper()
	view := p.get()
	for _, table := range view.Tables {
		if verdict, record := p.verdict(table.Game); verdict != fairness.Fair || record.Result.Winner != table.Winner {
			p.t.Errorf("%+v is %s: %+v", table, verdict, record)
		}
	}
	if view.State == room.Playing {
		p.t.Fatalf("the round goes on: %+v", view)
	}
	return view
}

// pairAt returns the members at a table, in their seats' order.
func (p *party) pairAt(table int) (a, b person) {
	ids := p.get().Tables[table].Members
	return p.members[ids[0]-1], p.members[ids[1]-1]
}

func TestATournamentWithALateJoinerARestartAndAnotherHost(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		servers := []*servertest.Server{servertest.Start(t, on(database))}
		if strings.HasPrefix(database, "postgres") {
			servers = append(servers, servertest.Start(t, on(database)))
		}
		p := open(t, tournament(shortGame), 3, servers...)
		lobby := p.get()
		if found, _ := p.read("GET /api/codes/"+lobby.Code[:3]+"-"+lobby.Code[3:], ""); !strings.Contains(found, p.Room) {
			t.Errorf("the code finds %s", found)
		}
		p.playRound()
		late := p.join("Опоздавший")
		servers[0].Restart()

		laptop := p.stranger()
		laptop.refused("POST …/host", `{"key":"1234"}`, protocol.Forbidden)
		laptop.post("host", `{"key":"%s %s"}`, lobby.HostKey[:8], lobby.HostKey[8:])
		p.person = laptop
		view := p.playRound()
		if !view.FinalNext || late.get().Opponent == nil {
			t.Errorf("after two rounds: %+v", view)
		}
		for view.State != room.Over {
			view = p.playRound()
		}
		final := late.get().Table
		if view.Members[*view.Champion].ID != final.Members[final.Winner-1] || len(view.Leaders) != 3 {
			t.Errorf("%+v ended %+v", final, view)
		}
		if file, _ := p.read("GET …/results.csv", ""); strings.Count(file, "\r\n") != 5 {
			t.Errorf("the results are %q", file)
		}
		p.stranger().refused("POST …/join", `{"name":"Too late"}`, protocol.GameOver)
		p.refused("GET /api/codes/"+lobby.Code, "", protocol.NotFound)

		late.refused("POST …/delete", "", protocol.Forbidden)
		testkit.OrPanic(p.read("POST …/delete", ""))
		for _, member := range p.members {
			member.refused("GET …", "", protocol.NotFound)
			member.refused("GET /api/games/"+final.Game, "", protocol.NotFound)
		}
	})
}

func TestEveryKindOfGameIsPlayedAndFinished(t *testing.T) {
	s := servertest.Start(t)
	for _, rules := range war.Presets() {
		if rules == "quick" || rules == "kids" || testkit.Rules(t, rules).Kind().HasChoices() {
			p := open(t, tournament(rules), 3, s)
			p.post("next", `{"round":1}`)
			p.post("finish", `{"round":1}`)
			p.checkRound()
			p.playRound()
		}
	}
}

func TestFinishingARoundPlaysEveryGameWhereverItStands(t *testing.T) {
	s := servertest.Start(t)
	for _, rules := range []string{shortGame, "tactics"} {
		const steps = 4 // two sit down, and two flip
		p := open(t, tournament(rules), 2*(steps+1)+1, s)
		before := p.post("next", `{"round":1}`).Tables
		for table := range steps + 1 {
			a, b := p.pairAt(table)
			for step := range table {
				if game, _ := []person{b, a}[step%2].sit(); step >= 2 {
					testkit.OrPanic(game.Flip(t.Context(), 1))
				}
			}
		}
		p.post("finish", `{"round":1}`)
		for i, table := range p.checkRound().Tables {
			// A game whose pledges were all given is never dealt without one of their secrets.
			verdict, _ := p.verdict(before[i].Game)
			if isReplaced := i == 2 || i == 3; isReplaced != (verdict == fairness.Undealt) || !table.PlayedFor[0] {
				t.Errorf("%s, after %d steps: %s, and %+v", rules, i, verdict, table)
			}
		}
	}
}

func TestTheAbsentHoldNobodyUpAndCanComeBack(t *testing.T) {
	s := servertest.Start(t)
	hurryUntil := func(what string, happened func() bool) { // time runs fast only while everyone is meant to be idle
		s.Config.Heartbeat = 200 * time.Millisecond
		s.Restart()
		testkit.WaitFor(t, what, happened)
		s.Config.Heartbeat = 0
		s.Restart()
	}
	ctx, p := t.Context(), open(t, tournament("classic down=0 limit=9"), 4, s)
	p.post("next", `{"round":1}`)
	waiter, absent := p.pairAt(0)
	first, sleeper := p.pairAt(1)
	game, _ := first.sit()
	sleepers, _ := sleeper.sit()
	testkit.OrPanic(game.Flip(ctx, 1))
	testkit.OrPanic(sleepers.Flip(ctx, 1))
	testkit.OrPanic(game.Flip(ctx, 2))
	waiter.sit()

	hurryUntil("both to be played for", func() bool {
		tables := p.get().Tables
		return tables[0].PlayedFor[1] && tables[1].Round == 2
	})
	if view := testkit.OrPanic(game.Flip(ctx, 3)); view.Round != 3 || !view.Absent[1] {
		t.Errorf("the game still waits: %+v", view)
	}
	if _, view := sleeper.sit(); view.Absent[1] || !view.Waiting[1] {
		t.Errorf("the sleeper is not back: %+v", view)
	}
	testkit.Must(t, waiter.Play(ctx, waiter.get().Game))
	hurryUntil("the idle table", func() bool { return p.get().State == room.Between })
	id := absent.post("join", `{"name":"x"}`).Me.ID
	if view := p.checkRound(); !view.Members[id-1].Away || view.Tables[0].PlayedFor != [2]bool{false, true} {
		t.Errorf("got %+v", view)
	}
	if absent.get().Me.Away {
		t.Error("a member who has been heard from is still away")
	}
}

func TestOnlyTheRoomSaysWhoSitsWhere(t *testing.T) {
	p := open(t, tournament(shortGame), 4, servertest.Start(t))
	p.post("next", `{"round":1}`)
	a, b := p.pairAt(0)
	game, view := a.sit()
	seat := fmt.Sprintf(`{"name":"Other","pledge":%q}`, protocol.Pledge(war.NewSeed()))
	p.stranger().refused("POST /api/games/"+view.ID+"/seat", seat, protocol.SeatTaken)
	for _, action := range []string{"cancel", "free", "computer"} {
		a.refused("POST /api/games/"+view.ID+"/"+action, `{"seat":2}`, protocol.Forbidden)
	}
	p.post("rename", `{"member":%d,"name":"Renamed"}`, b.get().Me.ID)
	testkit.OrPanic(b.read("POST /api/games/"+view.ID+"/seat", seat))
	if view = testkit.OrPanic(game.Resign(t.Context())); view.Players[1] != "Renamed" || view.Room != p.Room {
		t.Errorf("got %+v", view)
	}
	if own := a.get(); own.Game != "" || own.Table.Winner != 2 {
		t.Errorf("resigning gave %+v", own)
	}
	stays, removed := p.pairAt(1)
	p.post("remove", `{"member":%d}`, removed.get().Me.ID)
	testkit.Must(t, stays.Play(t.Context(), stays.get().Game))
	if state := p.get().State; state != room.Between {
		t.Errorf("the room is %s", state)
	}
}

const report = `{"from":0,"done":1,"total":2,"finished":%t,"answers":[{"fact":"product 7 8","given":"54"}]}`

func TestALessonIsMarkedForItsHostAloneAndSurvivesABackup(t *testing.T) {
	s := servertest.Start(t)
	p := open(t, `{"kind":"lesson","rules":"maths score=product","settings":{"tables":[7, 8]}}`, 1, s)
	p.members[0].refused("POST …/answers", fmt.Sprintf(report, false), protocol.TooEarly)
	p.post("next", `{"round":1}`)
	late := p.join("=Поздно")
	p.members[0].post("answers", report, true)
	testkit.Must(t, late.Play(t.Context(), late.get().Game))
	if state := p.get().State; state != room.Between {
		t.Errorf("with everyone done the lesson is %s", state)
	}
	p.post("finish", `{"round":1}`)
	if me := late.post("answers?brief", report, false).Me; *me.Answered != 1 {
		t.Errorf("a late answer gave %+v", me)
	}

	backup := filepath.Join(t.TempDir(), "backup.db")
	testkit.OrPanic(store.Backup(t.Context(), s.Database, backup, false))
	testkit.OrPanic(p.read("POST …/delete", ""))
	s.Stop()
	testkit.OrPanic(store.Restore(t.Context(), s.Database, backup))
	s.Restart()

	view := p.get()
	if fmt.Sprint(view.Missed) != "[{{product 7 8 false} 2 2 54}]" || string(view.Settings) != `{"tables":[7,8]}` {
		t.Errorf("the board is %+v", view)
	}
	if file, _ := p.read("GET …/results.csv?lang=ru", ""); !strings.HasSuffix(file, "'=Поздно;0;1;0;0;1;2;да;7 × 8\r\n") {
		t.Errorf("the results are %q", file)
	}
	for other, marks := range map[person]int{late: 1, p.stranger(): 0} {
		other.refused("GET …/results.csv", "", protocol.Forbidden)
		if text, _ := other.read("GET …", ""); strings.Count(text, "7 8") != marks || strings.Contains(text, view.HostKey) {
			t.Errorf("another sees %s", text)
		}
	}
	p.stranger().refused("POST …/answers", fmt.Sprintf(report, false), protocol.NotSeated)
}

func TestNewsReachesHeldRequestsOnEveryServer(t *testing.T) {
	database := pgtest.URL(t)
	p := open(t, `{"kind":"lesson","local":true}`, 1, servertest.Start(t, on(database)), servertest.Start(t, on(database)))
	pupil, ctx := p.members[0], t.Context()
	tag, news := testkit.OrPanic(pupil.Get(ctx, "brief")).Tag, make(chan room.View)
	go func() { news <- testkit.OrPanic(pupil.Get(ctx, "brief&after="+tag)) }()
	p.join("Not news")
	board := p.post("next", `{"round":1}`)
	if view := <-news; view.State != room.Playing || view.Members != nil || view.Game != "" {
		t.Errorf("the pupil heard %+v", view)
	}
	pupil.post("answers", report, false)
	pupil.post("react", `{"reaction":"wow"}`)
	board = testkit.OrPanic(p.Get(ctx, "after="+board.Tag))
	if len(board.Missed) != 1 || len(board.Reactions) == 0 || board.Reactions[0].Member != 1 {
		t.Errorf("the host heard %+v", board)
	}
}

func TestAGameIsFollowedWithoutWebSockets(t *testing.T) {
	s := servertest.Start(t)
	p := open(t, tournament(shortGame), 3, s)
	p.post("next", `{"round":1}`)
	a, b := p.pairAt(0)
	a.sit()
	game, view := b.sit()
	news := make(chan string)
	poll := func() {
		text, err := a.read(fmt.Sprintf("GET /api/games/%s?after=%d", view.ID, view.Version), "")
		news <- fmt.Sprint(text, err)
	}
	go poll()
	select {
	case text := <-news:
		t.Fatalf("with no news, the answer was %s", text)
	case <-time.After(100 * time.Millisecond):
	}
	testkit.OrPanic(game.Flip(t.Context(), 1))
	if text := <-news; !strings.Contains(text, `"flipped":[false,true]`) {
		t.Errorf("got %s", text)
	}
	if view = testkit.OrPanic(game.View(t.Context())); !view.Present[0] {
		t.Error("a player is away between two requests")
	}
	go poll()
	testkit.WaitFor(t, "a reaction", func() bool {
		_, _ = b.read("POST /api/games/"+view.ID+"/react", `{"reaction":"wow"}`)
		select {
		case text := <-news:
			return strings.Contains(text, `"reaction":"wow"`)
		case <-time.After(time.Second):
			return false
		}
	})
}

func TestBadRequestsAndLimits(t *testing.T) {
	s := servertest.Start(t, func(s *servertest.Server) {
		once := server.Rate{Count: 1, Period: time.Hour}
		s.Config.Limits = server.Limits{Rooms: once, Guesses: once, AddressConnections: 1}
	})
	p := open(t, `{"kind":"tournament"}`, 0, s)
	for _, setup := range []string{
		`{}`, `[]`, `{"kind":"party"}`, `{"kind":"tournament","rules":"chess"}`, `{"kind":"tournament","rounds":9}`,
		`{"kind":"tournament","rules":"classic players=3"}`, `{"kind":"lesson","settings":7}`,
		`{"kind":"lesson","settings":{"a":"` + strings.Repeat("a", 1024) + `"}}`,
	} {
		p.refused("POST /api/rooms", setup, protocol.BadRequest)
	}
	p.stranger().refused("POST /api/rooms", `{"kind":"lesson"}`, protocol.RateLimited)
	p.refused("POST …/remove", `{}`, protocol.BadRequest)
	p.refused("GET …/results.csv?lang=de", "", protocol.BadRequest)
	p.refused("GET /api/rooms/"+strings.Repeat("a", 20), "", protocol.NotFound)
	nobody := p.stranger()
	nobody.Token = ""
	nobody.refused("POST …/join", `{"name":"No token"}`, protocol.NotSeated)
	nobody.refused("GET …/results.csv", "", protocol.NotSeated)
	if picture, _ := nobody.read("GET …/qr.svg", ""); !strings.Contains(picture, "<svg") {
		t.Errorf("the QR code is %s", picture)
	}

	// A class that has used up its wrong codes still gets in, while the big screen is at its address.
	view := p.get()
	nobody.refused("GET /api/codes/0000000", "", protocol.NotFound)
	nobody.refused("GET /api/codes/"+view.Code, "", protocol.RateLimited)
	held := make(chan error)
	go func() {
		_, err := p.Get(t.Context(), "after="+view.Tag)
		held <- err
	}()
	testkit.WaitFor(t, "the right code to work", func() bool {
		_, err := nobody.read("GET /api/codes/"+view.Code, "")
		return err == nil
	})
	nobody.refused("GET …?after="+view.Tag, "", protocol.RateLimited)
	s.Stop()
	testkit.Must(t, <-held) // it is answered, not cut off
}

func TestOnlyLobbiesExpireByDefault(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		s := servertest.Start(t, on(database))
		lobby, lesson := open(t, `{"kind":"lesson"}`, 0, s), open(t, `{"kind":"lesson","local":true}`, 1, s)
		lesson.post("next", `{"round":1}`)
		lesson.members[0].post("answers", report, false)
		db := testkit.OrPanic(store.Open(t.Context(), database, store.Options{}))
		defer db.Close()
		var left []int
		const month = 30 * 24 * time.Hour
		for _, step := range []struct{ ahead, keep time.Duration }{
			{month - time.Hour, month}, {month + time.Hour, 0}, {month + time.Hour, month},
		} {
			testkit.Must(t, db.Expire(t.Context(), time.Now().Add(step.ahead), step.keep))
			rooms := 0
			for _, id := range []string{lobby.Room, lesson.Room} {
				rooms += min(testkit.OrPanic(db.LoadRoom(id)).Version, 1)
			}
			left = append(left, rooms, len(testkit.OrPanic(db.LoadWork(lesson.Room))))
		}
		if !slices.Equal(left, []int{2, 1, 1, 1, 0, 0}) {
			t.Errorf("rooms and work left: %v", left)
		}
		lobby.refused("GET …", "", protocol.NotFound)
	})
}

func TestADamagedRoomIsNotBackedUp(t *testing.T) {
	s := servertest.Start(t)
	p := open(t, `{"kind":"lesson"}`, 1, s)
	db := testkit.OrPanic(store.Open(t.Context(), s.Database, store.Options{}))
	defer db.Close()
	stored := testkit.OrPanic(db.LoadRoom(p.Room))
	stored.Version, stored.Data = stored.Version+1, bytes.TrimSuffix(stored.Data, []byte("}"))
	testkit.Must(t, db.SaveRoom(stored))
	p.refused("GET …", "", protocol.Damaged)
	if _, err := store.Backup(t.Context(), s.Database, s.Database+".backup", false); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}
