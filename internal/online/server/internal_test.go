package server

import (
	"bufio"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	war "cardsofwar.example/war.git"
	"cardsofwar.example/war.git/internal/online/host"
	"cardsofwar.example/war.git/internal/online/protocol"
	"cardsofwar.example/war.git/internal/online/store"
	"cardsofwar.example/war.git/internal/testkit"
)

// pipeWriter hands over a connection without buffers, whose every write blocks
// until it is read. A real socket would take a megabyte before it did.
type pipeWriter struct {
	*httptest.ResponseRecorder
	conn net.Conn
}

func (w pipeWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return w.conn, bufio.NewReadWriter(bufio.NewReader(w.conn), bufio.NewWriter(w.conn)), nil
}

func TestAStuckClientHoldsUpNobodyAndSkipsAhead(t *testing.T) {
	games, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "games.db"), store.Options{})
	testkit.Must(t, err)
	defer games.Close()
	h, keys, secret := host.NewHost(games, time.Hour), []host.Key{"first", "second"}, war.NewSeed()
	entry := protocol.Entry{Pledge: protocol.Pledge(secret)}
	game, err := h.Create(t.Context(), keys[0], host.Setup{Entry: entry, Rules: war.Rules{Deck: 52}},
		func() error { return nil })
	testkit.Must(t, err)
	_, err = h.Apply(t.Context(), game.ID, keys[1], host.Sit(entry))
	testkit.Must(t, err)

	s := &server{Config: Config{Heartbeat: time.Hour}, games: h, guard: newGuard(Limits{}), metrics: newMetrics(nil)}
	s.slots, s.files = newSlots(Limits{}), newFileLimit(0)
	ours, theirs := net.Pipe()
	defer theirs.Close()
	request := httptest.NewRequest(http.MethodGet, "/", nil)
	request.Header = http.Header{"Connection": {"Upgrade"}, "Upgrade": {"websocket"}, "Sec-Websocket-Version": {"13"},
		"Sec-Websocket-Key": {strings.Repeat("A", 22) + "=="}, "Sec-Websocket-Protocol": {subprotocol}}
	testkit.Must(t, s.follow(&call{w: pipeWriter{httptest.NewRecorder(), ours}, r: request, id: game.ID}))

	const rounds = 10
	for flip := range 2 * rounds {
		move := protocol.Move{Round: 1 + flip/2, Secret: secret}
		_, err := h.Apply(t.Context(), game.ID, keys[flip%2], host.Move(move))
		testkit.Must(t, err)
		for range 5 {
			_, err = h.React(t.Context(), game.ID, keys[0], "wow")
			testkit.Must(t, err)
		}
	}
	testkit.Must(t, theirs.SetDeadline(time.Now().Add(time.Minute)))
	var sent string
	for buffer := make([]byte, 1<<16); !strings.Contains(sent, `"version":22,`); {
		n, err := theirs.Read(buffer)
		testkit.Must(t, err)
		sent += string(buffer[:n])
	}
	if views := strings.Count(sent, `"version"`); views > 2 {
		t.Errorf("%d views had piled up", views)
	}
}

func TestRatesAreReadAsTheyAreWritten(t *testing.T) {
	for text, want := range map[string]string{"0": "0", "5/s": "5/1s", "100/10m": "100/10m", "7/h": "7/1h",
		"1/90m": "1/1h30m", "10/30s": "10/30s"} {
		var r Rate
		if err := r.Set(text); err != nil || r.String() != want {
			t.Errorf("%s: got %v, %v", text, r, err)
		}
	}
	for _, text := range []string{"", "5", "5/", "/s", "-1/s", "5/0s", "5/-1s", "5/d", "five/s"} {
		if new(Rate).Set(text) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
