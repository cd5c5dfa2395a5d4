package server_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/client"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/server/servertest"
	"cardsofwar.example/war.git/internal/testkit"
)

var (
	cardText = regexp.MustCompile(`\b((10|[2-9JQKA])[CDHS]|J[RB])\b`)
	longHex  = regexp.MustCompile(`(?i)[0-9a-f]{24,}`)
)

// After every flip, everyone asks for everything, refusals included. All that they
// have heard may hold no card that has not been laid, and no long hex number but
// the pledges: so no secret, no seed, no token and no token's hash.
func TestNothingLeaksBeforeTheEnd(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	a, b, stranger, watcher := newPlayer(t, s), newPlayer(t, s), newPlayer(t, s), newWatcher(t, s)
	everyone := []*person{a, b, stranger, watcher}
	created := a.create("classic down=1 limit=4")
	id := created.ID
	var sockets []socket
	for _, p := range everyone {
		sockets = append(sockets, p.dial(id), p.dial(id, "war.v1"))
	}

	var heardBy [][]string // by the number of rounds played
	pry := func() {
		now := a.get(id)
		for _, live := range sockets {
			live.until(func(v client.View) bool { return v.Version == now.Version })
		}
		heardBy = append(heardBy, make([][]string, now.Round+1-len(heardBy))...)
		for _, p := range everyone {
			for _, path := range []string{"", "/record", "/rounds", "/rounds?from=0", fmt.Sprint("/rounds?from=", now.Round+1)} {
				p.get(id + path)
			}
			p.ask("GET /api/codes/"+created.Code, "")
			p.flip(id, now.Round+2)
			p.post(id, "flip", `{"round":1,"secret":%q}`, strings.Repeat("0", 64))
			p.rematch(id)
			heardBy[now.Round] = append(heardBy[now.Round], p.heard.String())
		}
	}
	pry()
	last := b.sit(id).is(200)
	for turn := 0; last.Result == nil; turn++ {
		pry()
		last = everyone[turn%2].flip(id, last.Round+1).is(200)
	}

	rules, _ := war.ParseRules(last.Rules)
	engine, _ := war.New(rules, last.Seed)
	allowed := slices.Clone(last.Pledges)
	for played, transcripts := range heardBy {
		for _, heard := range transcripts {
			for _, found := range append(cardText.FindAllString(heard, -1), longHex.FindAllString(heard, -1)...) {
				if !slices.Contains(allowed, found) {
					t.Fatalf("%s got out after %d rounds", found, played)
				}
			}
			if played > 0 && !cardText.MatchString(heard) {
				t.Fatal("the test does not recognise cards")
			}
		}
		round, _ := engine.Next()
		for _, card := range slices.Concat(round.Table...) {
			allowed = append(allowed, card.String())
		}
	}
	watcher.get(id + "/record")
	if heard := watcher.heard.String(); !strings.Contains(heard, a.secret) || strings.Contains(heard, a.token) {
		t.Error("the end reveals the secrets, and never a token")
	}
}

func TestTokensAreNeitherStoredNorLogged(t *testing.T) {
	var logs bytes.Buffer
	s := servertest.Start(t, func(s *servertest.Server) {
		s.Config.Log = slog.New(slog.NewJSONHandler(&logs, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	id, a, b := seatTwo(t, s, s, shortGame)
	live := newWatcher(t, s).dial(id, "war.v1", "bearer."+a.token)
	b.post(id, "flip", `{"round":%q}`, b.token).refused(400, protocol.BadRequest)
	last := playOut(id, a, b)
	a.ask("GET /api/codes/"+last.Code, "").is(200)
	testkit.Must(t, live.CloseNow())
	s.Stop()

	stored, err := os.ReadFile(s.Database)
	testkit.Must(t, err)
	if !bytes.Contains(stored, []byte(protocol.Pledge(a.secret))) || bytes.Contains(stored, []byte(a.token)) || bytes.Contains(stored, []byte(b.token)) {
		t.Error("the database should hold the pledges, and no token")
	}
	if text := logs.String(); !strings.Contains(text, `"route":"GET /api/games/{id}/live"`) || longHex.MatchString(text) ||
		strings.Contains(text, id) || strings.Contains(text, "/"+last.Code) || strings.Contains(text, "Anna") {
		t.Errorf("the log should name routes, and no token, secret, game or player:\n%s", text)
	}
}
