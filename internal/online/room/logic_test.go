package room

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/testkit"
	"cardsofwar.example/war.git/internal/words/i18n"
)

const hostKey = "host"

func keyOf(position int) host.Key { return host.Key("member " + strconv.Itoa(position)) }

func roomOf(t *testing.T, setup Setup, members int) *State {
	_, s, err := setup.newRoom(hostKey)
	testkit.Must(t, err)
	s.Secret = "seeded"
	for i := range members {
		join(t, &s, fmt.Sprint("Player ", i+1))
	}
	return &s
}

func join(t *testing.T, s *State, name string) {
	t.Helper()
	do(t, s, keyOf(len(s.Members)+1), Join(protocol.Player{Name: name}))
}

// do makes a change twice, since the second time must change nothing.
func do(t *testing.T, s *State, caller host.Key, change Change) {
	t.Helper()
	testkit.Must(t, change(s, caller))
	once := encode(s)
	testkit.Must(t, change(s, caller))
	if !bytes.Equal(encode(s), once) {
		t.Fatalf("a repeat changed\n%s\nto\n%s", once, encode(s))
	}
}

func refused(t *testing.T, s *State, caller host.Key, change Change, code protocol.Code) {
	t.Helper()
	before := encode(s)
	if err := change(s, caller); !errors.Is(err, code) || !bytes.Equal(encode(s), before) {
		t.Errorf("got %v, want %s and no change", err, code)
	}
}

func playRound(t *testing.T, s *State, winner func() int) {
	t.Helper()
	do(t, s, hostKey, Next(len(s.Rounds)+1, false))
	ended := games{}
	for _, i := range s.openTables() {
		ended[s.gameID(i)] = host.Status{Ended: true, Winner: winner()}
	}
	s.noteEndings(ended)
}

func firstSeatWins() int { return 1 }

func snapshotOf(s *State) *snapshot {
	b := &snapshot{}
	b.setState(Stored{}, s)
	return b
}

func TestEverySizeOfTournamentEndsWithAChampionAndNoRepeats(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 2))
	for size := fewestMembers; size <= MaxMembers; size++ {
		s, met := roomOf(t, Setup{Kind: Tournament}, size), map[[2]int]bool{}
		var best []int
		for s.stage() != Over {
			if !s.current().Final {
				best = s.standings()[:2]
			}
			playRound(t, s, func() int { return chance.IntN(3) })
			var seated []int
			for _, table := range s.current().Tables {
				couple := [2]int{slices.Min(table.Members[:]), slices.Max(table.Members[:])}
				if met[couple] && !s.current().Final {
					t.Errorf("of %d, %v meet again in round %d", size, couple, len(s.Rounds))
				}
				met[couple], seated = true, append(seated, table.Members[:]...)
			}
			want := append(s.roster(), make([]int, size%2)...)
			if s.current().Final {
				want = best
			}
			if !slices.Equal(slices.Sorted(slices.Values(seated)), slices.Sorted(slices.Values(want))) {
				t.Fatalf("of %d, round %d seats %v", size, len(s.Rounds), seated)
			}
		}
		view, final := snapshotOf(s).view("", false), s.current().Tables[0]
		if *view.Champion != final.Members[final.Winner-1]-1 || view.Leaders[1].ID != final.Members[2-final.Winner] ||
			view.Rounds < 3 || view.Rounds > 5 {
			t.Errorf("of %d, the final %+v gave %+v", size, final, view)
		}
	}
}

func TestLikeScoresMeet(t *testing.T) {
	s := roomOf(t, Setup{Kind: Tournament}, 32)
	for range 4 {
		before := s.scores()
		playRound(t, s, firstSeatWins)
		for _, table := range s.current().Tables {
			if a, b := before[table.Members[0]].points(), before[table.Members[1]].points(); a != b {
				t.Errorf("in round %d, %d points meet %d", len(s.Rounds), a, b)
			}
		}
	}
}

func TestPairingRepeatsOnlyWhatItMust(t *testing.T) {
	for _, c := range []struct {
		met  string
		want [][2]int
	}{
		{"", [][2]int{{1, 2}, {3, 4}, {5, 6}}},
		{"56", [][2]int{{1, 2}, {3, 5}, {4, 6}}},
		{"16 26 36 46 56 12", [][2]int{{1, 3}, {2, 4}, {5, 6}}},
	} {
		haveMet := func(a, b int) bool { return strings.Contains(c.met, fmt.Sprintf("%d%d", a, b)) }
		if got := pair([]int{1, 2, 3, 4, 5, 6}, haveMet); !slices.Equal(got, c.want) {
			t.Errorf("after %q: got %v", c.met, got)
		}
	}
	// The hardest list: its last players are two odd groups, in each of which all have met all of the other.
	players, asked := roomOf(t, Setup{Kind: Tournament}, MaxMembers).roster(), 0
	pair(players, func(a, b int) bool {
		asked++
		return min(a, b) > MaxMembers-2*(maxRounds-1) && a%2 != b%2
	})
	if asked > 1_000_000 {
		t.Errorf("pairing took %d steps", asked)
	}
}

func TestRoundsStartInOrderAndOnlyForTheHost(t *testing.T) {
	s := roomOf(t, Setup{Kind: Tournament}, 2)
	refused(t, s, hostKey, Next(1, false), protocol.TooEarly)
	join(t, s, "Third")
	refused(t, s, hostKey, Next(0, false), protocol.BadRequest)
	refused(t, s, hostKey, Next(2, false), protocol.TooEarly)
	refused(t, s, hostKey, Finish(1), protocol.TooEarly)
	for _, change := range []Change{Next(1, false), Finish(1), Lock(true), Rename(1, "X"), Remove(2), AddHost(s.HostKey)} {
		refused(t, s, keyOf(1), change, protocol.Forbidden)
	}
	playRound(t, s, firstSeatWins)
	do(t, s, hostKey, Next(2, true))
	if !s.current().Final {
		t.Error("the host cannot skip to the final")
	}
	refused(t, s, hostKey, Next(3, false), protocol.TooEarly)
}

func TestTheAwayMeetEachOtherAndMissTheFinal(t *testing.T) {
	s := roomOf(t, Setup{Kind: Tournament, Rounds: 2}, 8)
	playRound(t, s, firstSeatWins)
	away := [2]int{s.standings()[0], s.standings()[2]}
	s.member(away[0]).Away, s.member(away[1]).Away = true, true
	playRound(t, s, firstSeatWins)
	playRound(t, s, firstSeatWins)
	if s.Rounds[1].Tables[3].Members != away || slices.Contains(s.current().Tables[0].Members[:], away[0]) {
		t.Errorf("with %v away: %+v", away, s.Rounds)
	}
}

func TestWhoIsPlayedFor(t *testing.T) {
	const patience = time.Minute
	second, both := host.BySeat{false, true}, host.BySeat{true, true}
	for name, c := range map[string]struct {
		game          host.Status
		othersAreDone bool
		want          host.BySeat
	}{
		"not yet":             {game: host.Status{Awaited: second, Idle: patience - 1}},
		"keeps one waiting":   {game: host.Status{Awaited: second, Idle: patience}, want: second},
		"thinking":            {game: host.Status{Awaited: second, Present: both, NeedsThought: true, Idle: patience}},
		"everyone pauses":     {game: host.Status{Awaited: both, Idle: time.Hour}},
		"a computer can wait": {game: host.Status{Awaited: second, PlayedFor: host.BySeat{true}, Idle: time.Hour}},
		"the last, and gone":  {host.Status{Awaited: both, Idle: 2 * patience}, true, both},
		"the last, but here":  {game: host.Status{Awaited: both, Present: second, Idle: 2 * patience}, othersAreDone: true},
	} {
		s := roomOf(t, Setup{Kind: Tournament}, 4)
		do(t, s, hostKey, Next(1, false))
		s.current().Tables[1].Over = c.othersAreDone
		if got := s.overdue(games{s.gameID(0): c.game}, patience)[s.gameID(0)]; got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestNamesakesRemovalAndTheLock(t *testing.T) {
	s := roomOf(t, Setup{Kind: Tournament}, 0)
	for _, name := range []string{"Аня", " аня ", "Аня 2", "Rude"} {
		join(t, s, name)
	}
	do(t, s, hostKey, Rename(4, "Аня"))
	do(t, s, keyOf(4), Join(protocol.Player{Name: "Rude"}))
	var labels []string
	for _, member := range snapshotOf(s).view("", false).Members {
		labels = append(labels, member.Label)
	}
	if want := []string{"Аня", "аня 2", "Аня 2 2", "Аня 3"}; !slices.Equal(labels, want) {
		t.Errorf("got %q", labels)
	}
	refused(t, s, hostKey, Rename(1, ""), protocol.BadRequest)
	refused(t, s, "new", Join(protocol.Player{Name: " \u202e"}), protocol.BadRequest)
	refused(t, s, hostKey, Join(protocol.Player{Name: "Host"}), protocol.Forbidden)

	playRound(t, s, firstSeatWins)
	winner := s.standings()[0]
	do(t, s, hostKey, Remove(winner))
	do(t, s, hostKey, Lock(true))
	if view := snapshotOf(s).view(keyOf(winner), false); !view.Removed || view.Me != nil || len(view.Members) != 3 {
		t.Errorf("a removed member sees %+v", view)
	}
	refused(t, s, keyOf(winner), Join(protocol.Player{Name: "Back"}), protocol.Locked)
	do(t, s, keyOf(winner%4+1), Join(protocol.Player{Name: "After a reload"}))
	do(t, s, hostKey, Lock(false))
	do(t, s, keyOf(winner), Join(protocol.Player{Name: "Back"}))
	do(t, s, hostKey, Remove(winner)) // the first request again, arriving late
	if me := snapshotOf(s).view(keyOf(winner), false).Me; me == nil || me.Points != 2 || me.Label != "Back" {
		t.Errorf("back as %+v", me)
	}
	do(t, s, keyOf(winner), Remove(s.member(winner).ID))

	full := roomOf(t, Setup{Kind: Lesson}, MaxMembers)
	refused(t, full, "new", Join(protocol.Player{Name: "One more"}), protocol.RoomFull)
}

func TestABriefViewDoesNotGrowOrChangeWithOthers(t *testing.T) {
	s := roomOf(t, Setup{Kind: Tournament}, 4)
	before := snapshotOf(s).view(keyOf(1), true)
	for len(s.Members) < MaxMembers {
		join(t, s, "Another")
	}
	if after := snapshotOf(s).view(keyOf(1), true); after.Tag != before.Tag || after.Count != MaxMembers {
		t.Errorf("newcomers changed %+v to %+v", before, after)
	}
	playRound(t, s, firstSeatWins)
	do(t, s, hostKey, Next(2, false))
	before = snapshotOf(s).view(keyOf(1), true)
	own, _ := s.tableOf(1)
	s.noteEndings(games{s.gameID((own + 1) % 30): {Ended: true, Winner: 1}})
	if after := snapshotOf(s).view(keyOf(1), true); after.Tag != before.Tag || len(encode(after)) > 1200 {
		t.Errorf("another table's result changed %+v to %s", before, encode(after))
	}
}

func answer(fact, given string) Answer {
	return Answer{Question{fact, strings.Count(fact, " ") == 4}, given == "", given}
}

func TestReportsAddUpOnceAndMistakesCountPupils(t *testing.T) {
	answers := []Answer{answer("product 7 8", "54"), answer("product 7 8", "54"), answer("product 2 3 7 8", "")}
	work := testkit.OrPanic(Work{}.with(Report{Answers: answers[:2], Done: 1, Total: 5}))
	work = testkit.OrPanic(work.with(Report{From: 1, Answers: answers[1:], Done: 2, Total: 5}))
	work = testkit.OrPanic(work.with(Report{Answers: answers[:2], Done: 1, Total: 5}))
	if got := fmt.Sprint(work.marks()); got != "{2 5 false {2 0} {1 1} [product 7 8]}" {
		t.Errorf("got %s", got)
	}
	for _, bad := range []Report{
		{From: 4}, {From: -1}, {Done: 6, Total: 5}, {Answers: []Answer{answer("=1+1", "")}},
		{Answers: []Answer{answer("sum 1 2", "<b>")}}, {Answers: slices.Repeat(answers[:1], maxAnswers+1)},
	} {
		if _, err := work.with(bad); err == nil {
			t.Errorf("took %+v", bad)
		}
	}
	got := fmt.Sprint(mistakes([]Work{
		work,
		{Answers: []Answer{answer("product 7 8", "48"), answer("product 6 7", "36")}},
		{Answers: []Answer{answer("product 7 8", ""), answer("product 2 2", "")}},
	}))
	if got != "[{{product 7 8 false} 2 3 54} {{product 6 7 false} 1 1 36}]" {
		t.Errorf("got %s", got)
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	names := map[string]string{
		"Аня Ёлкина": "Аня Ёлкина", `Jo "J", Jr`: `Jo "J", Jr`, "Анна-Мария": "Анна-Мария", "5Б Оля": "5Б Оля",
		"=1+1": "'=1+1", "+a": "'+a", "-a": "'-a", "@a": "'@a", "\t=a": "'=a", "007": "'007", "1/2": "'1/2",
		"a;=b": "a;'=b", `a, "=b`: `a,' "=b`,
	}
	for _, kind := range []Kind{Tournament, Lesson} {
		for lang, comma := range map[string]rune{"en": ',', "ru": ';'} {
			s := roomOf(t, Setup{Kind: kind}, 0)
			for name := range names {
				join(t, s, name)
			}
			text, hasMark := strings.CutPrefix(string(snapshotOf(s).results(testkit.OrPanic(i18n.For(lang)))), "\uFEFF")
			reader := csv.NewReader(strings.NewReader(text))
			reader.Comma = comma
			rows := testkit.OrPanic(reader.ReadAll())
			if !hasMark || len(rows) != 1+len(names) || strings.Contains(text, "room-results") {
				t.Errorf("got %q", text)
			}
			for _, want := range names {
				if !slices.ContainsFunc(rows, func(row []string) bool { return row[0] == want }) {
					t.Errorf("no %q in %q", want, text)
				}
			}
		}
	}
	for fact, want := range map[string]string{
		"difference 3 8": "8 − 3", "product 2 3 7 8": "2 × 3 ? 7 × 8", "fraction 3 4": "3⁄4",
	} {
		if got := writeFact(fact); got != want {
			t.Errorf("%s: got %s", fact, got)
		}
	}
}

func TestStoredRoomsOpen(t *testing.T) {
	read := func(name string) []byte { return bytes.TrimSpace(testkit.OrPanic(os.ReadFile("testdata/" + name))) }
	for _, name := range []string{"tournament-v1.json", "lesson-v1.json"} {
		if again := encode(testkit.OrPanic(Decode(read(name)))); !bytes.Equal(again, read(name)) {
			t.Errorf("%s came back as %s", name, again)
		}
	}
	if again := encode(testkit.OrPanic(DecodeWork(read("work-v1.json")))); !bytes.Equal(again, read("work-v1.json")) {
		t.Errorf("the work came back as %s", again)
	}
	// A room finds its games, and draws its lots, as it did when it was stored.
	s := testkit.OrPanic(Decode(read("tournament-v1.json")))
	if got := fmt.Sprint(s.gameID(0), s.standings()); got != "rjxbeub4vikc56u6aqz6[1 5 2 3]" {
		t.Errorf("got %s", got)
	}
	for _, damage := range [][2]string{{`"format":1`, `"format":2`}, {`"members":[1,`, `"members":[9,`}, {`}`, ``}} {
		if _, err := Decode([]byte(strings.ReplaceAll(string(encode(s)), damage[0], damage[1]))); err == nil {
			t.Errorf("%s went unnoticed", damage[1])
		}
	}
}
