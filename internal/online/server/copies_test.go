package server_test

import (
	"bytes"
	"encoding/json"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"cardsofwar.example/war.git/internal/online/sealed"
	"cardsofwar.example/war.git/internal/online/server"
	"cardsofwar.example/war.git/internal/online/server/servertest"
	"cardsofwar.example/war.git/internal/online/store"
	"cardsofwar.example/war.git/internal/online/store/pgtest"
	"cardsofwar.example/war.git/internal/testkit"
)

// phone is a browser: it keeps cookies, and has no seat token.
type phone struct {
	t      *testing.T
	client *http.Client
}

func newPhone(t *testing.T) phone {
	return phone{t, &http.Client{Jar: testkit.OrPanic(cookiejar.New(nil))}}
}

type reply struct {
	*http.Response
	body, etag string
}

// send fails the test unless the answer has a status; 0 takes any. Headers are names and values in turn.
func (p phone) send(status int, method, address, body string, headers ...string) reply {
	p.t.Helper()
	r := testkit.OrPanic(http.NewRequestWithContext(p.t.Context(), method, address, strings.NewReader(body)))
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Header["Idempotency-Key"] = nil // repeats the request if a restart has closed a kept connection
	response, err := p.client.Do(r)
	testkit.Must(p.t, err)
	defer response.Body.Close()
	got := reply{response, string(testkit.OrPanic(io.ReadAll(response.Body))), response.Header.Get("ETag")}
	if status != 0 && response.StatusCode != status || response.Header.Get("Cache-Control") != "no-store" {
		p.t.Fatalf("%s: got %d %.200s %v, want %d", method, response.StatusCode, got.body, response.Header, status)
	}
	return got
}

func (p phone) hasCopy(address, want string) reply {
	p.t.Helper()
	got := p.send(200, "GET", address, "")
	if got.body != want {
		p.t.Fatalf("the copy is %.200q, want %.200q", got.body, want)
	}
	return got
}

func (r reply) says(t *testing.T, part string) {
	t.Helper()
	if !strings.Contains(r.body, part) {
		t.Errorf("got %s, want %s", r.body, part)
	}
}

// noise does not compress.
func noise(size int) string {
	random := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(random)
	return string(random)
}

func startOn(t *testing.T, database string) *servertest.Server {
	return servertest.Start(t, func(s *servertest.Server) { s.Database = database })
}

func TestACopyComesBackToItsBrowserAlone(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		first, second := startOn(t, database).URL+"/api/copy", startOn(t, database).URL+"/api/copy"
		anna, boris := newPhone(t), newPhone(t)
		none := anna.send(404, "GET", first, "")
		if none.says(t, `"not-found"`); len(none.Cookies()) > 0 {
			t.Error("a mere visitor was given a cookie")
		}
		old := anna.send(204, "PUT", first, "Аня").etag
		if got := anna.hasCopy(second, "Аня"); got.etag != old || len(got.Cookies()) != 1 {
			t.Errorf("got %v", got.Header)
		}
		if len(anna.send(304, "GET", first, "", "If-None-Match", old).Cookies()) != 1 {
			t.Error("the cookie was not renewed")
		}
		boris.send(404, "GET", first, "")
		boris.send(412, "PUT", first, "Boris", "If-Match", old)

		large := noise(3_000_000)
		anna.send(204, "PUT", second, large, "If-Match", "W/"+old)
		for _, stale := range []string{"", old, "*"} {
			anna.send(412, "PUT", first, "{}", "If-Match", stale).says(t, `"copy-changed"`)
		}
		current := anna.hasCopy(first, large).etag

		anna.send(204, "DELETE", first, "")
		anna.send(204, "DELETE", first, "")
		anna.send(404, "GET", second, "")
		anna.send(412, "PUT", first, "{}", "If-Match", current)
		anna.send(204, "PUT", first, "again")
	})
}

func TestOfRivalCopiesExactlyOneIsKept(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		address, anna := startOn(t, database).URL+"/api/copy", newPhone(t)
		for _, etag := range []string{anna.send(204, "PUT", address, "").etag, ""} {
			var winner atomic.Value
			var tabs sync.WaitGroup
			for _, tab := range []string{"a", "b", "c", "d"} {
				tabs.Go(func() {
					status := anna.send(0, "PUT", address, tab, "If-Match", etag).StatusCode
					if status != 412 && (status != 204 || winner.Swap(tab) != nil) {
						t.Errorf("tab %s got %d", tab, status)
					}
				})
			}
			tabs.Wait()
			anna.hasCopy(address, winner.Load().(string))
			anna.send(204, "DELETE", address, "")
		}
	})
}

func TestServersOnOneHostLeaveEachOthersCopiesAlone(t *testing.T) {
	first, second, anna := servertest.Start(t).URL+"/api/copy", servertest.Start(t).URL+"/api/copy", newPhone(t)
	anna.send(204, "PUT", first, "first")
	anna.send(404, "GET", second, "")
	anna.send(204, "PUT", second, "second")
	anna.hasCopy(second, "second")
	anna.send(204, "DELETE", second, "")
	anna.hasCopy(first, "first")
}

func TestTheCookieSuitsTheWayToTheServer(t *testing.T) {
	s := servertest.Start(t)
	proxy := httptest.NewServer(http.StripPrefix("/war",
		httputil.NewSingleHostReverseProxy(testkit.OrPanic(url.Parse(s.URL)))))
	defer proxy.Close()
	anna := newPhone(t)
	plain := anna.send(204, "PUT", proxy.URL+"/war/api/copy", "Аня").Cookies()[0]
	anna.hasCopy(proxy.URL+"/war/api/copy", "Аня")
	if len(anna.client.Jar.Cookies(testkit.OrPanic(url.Parse(proxy.URL+"/blog/")))) > 0 {
		t.Error("another program behind the proxy gets the key")
	}
	secure := newPhone(t).send(204, "PUT", s.URL+"/api/copy", "", "X-Forwarded-Proto", "https").Cookies()[0]
	if plain.Secure || !secure.Secure || !strings.HasPrefix(secure.Name, "__Host-") || secure.Path != "/" {
		t.Errorf("got %v and %v", plain, secure)
	}
	for _, cookie := range []*http.Cookie{plain, secure} {
		if !cookie.HttpOnly || cookie.SameSite != http.SameSiteStrictMode || cookie.MaxAge != 400*24*60*60 {
			t.Errorf("got %v", cookie)
		}
	}
}

func TestOtherSitesCannotUseACopy(t *testing.T) {
	s, anna := servertest.Start(t), newPhone(t)
	etag := anna.send(204, "PUT", s.URL+"/api/copy", "Аня", "Origin", s.URL).etag
	for _, request := range []string{"GET copy", "PUT copy", "DELETE copy", "POST transfers", "POST transfers/take"} {
		method, path, _ := strings.Cut(request, " ")
		anna.send(403, method, s.URL+"/api/"+path, "", "If-Match", etag, "Origin", "http://127.0.0.1:1")
		anna.send(403, method, s.URL+"/api/"+path, "", "If-Match", etag, "Sec-Fetch-Site", "same-site")
	}
	anna.hasCopy(s.URL+"/api/copy", "Аня")
}

func TestABackupCarriesCopiesAndHoldsNothingReadable(t *testing.T) {
	s, anna, content := servertest.Start(t), newPhone(t), noise(200)
	key := anna.send(204, "PUT", s.URL+"/api/copy", content).Cookies()[0].Value
	backup := filepath.Join(t.TempDir(), "backup.db")
	testkit.OrPanic(store.Backup(t.Context(), s.Database, backup, false))
	if file := testkit.OrPanic(os.ReadFile(backup)); bytes.Contains(file, []byte(key)) ||
		bytes.Contains(file, []byte(content[:20])) {
		t.Error("the database holds the key or the content")
	}
	s.Stop()
	s.Database = filepath.Join(t.TempDir(), "new.db")
	testkit.OrPanic(store.Restore(t.Context(), s.Database, backup))
	s.Restart()
	anna.hasCopy(s.URL+"/api/copy", content)
}

func TestACopyOutlivesItsCookieAndADamagedOneIsReplaced(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		address, anna := startOn(t, database).URL+"/api/copy", newPhone(t)
		key, _ := sealed.ParseKey(sealed.Copy, anna.send(204, "PUT", address, "Аня").Cookies()[0].Value)
		boxes := testkit.OrPanic(store.Open(t.Context(), database, store.Options{}))
		defer boxes.Close()
		change := func(change func(*sealed.Box)) {
			box := testkit.OrPanic(boxes.LoadBox(key.ID()))
			change(&box)
			testkit.Must(t, boxes.SaveBox(box.Revision, box))
		}

		change(func(box *sealed.Box) { box.Expires = time.Now().Add(time.Hour) })
		life := time.Duration(anna.hasCopy(address, "Аня").Cookies()[0].MaxAge) * time.Second
		if box := testkit.OrPanic(boxes.LoadBox(key.ID())); time.Until(box.Expires) < life {
			t.Errorf("the copy goes on %v, before its cookie", box.Expires)
		}

		for _, spoil := range []func(*sealed.Box){
			func(box *sealed.Box) { box.Data[20]++ },
			func(box *sealed.Box) { box.Expires = time.Now().Add(-time.Hour) },
		} {
			change(spoil)
			anna.send(404, "GET", address, "")
			anna.send(204, "PUT", address, "anew")
		}
		testkit.Must(t, boxes.Expire(t.Context(), time.Now(), time.Nanosecond))
		anna.hasCopy(address, "anew")
		change(func(box *sealed.Box) { box.Expires = time.Now().Add(-time.Hour) })
		testkit.Must(t, boxes.Expire(t.Context(), time.Now(), 0))
		if size := testkit.OrPanic(boxes.BoxesSize()); size != 0 {
			t.Errorf("%d kB of expired boxes stay", size)
		}
	})
}

func TestCopiesAreRefusedPastTheirLimits(t *testing.T) {
	for _, c := range []struct {
		limits server.Limits
		body   string
		status int
		says   string
	}{
		{server.Limits{}, strings.Repeat(" ", 16_000_001), 413, "16000000 bytes"},
		{server.Limits{CopyRoom: 1}, noise(1_100_000), 507, `"no-room"`},
		{server.Limits{CopyGrowth: server.Rate{Count: 1, Period: time.Hour}}, noise(1_100_000), 429, "megabytes"},
		{server.Limits{Copies: server.Rate{Count: 3, Period: time.Hour}}, "", 429, "too many copies"},
	} {
		s, anna := servertest.Start(t, func(s *servertest.Server) { s.Config.Limits = c.limits }), newPhone(t)
		address, content, etag := s.URL+"/api/copy", noise(600_000), ""
		for range 3 { // writing the same again takes no more room
			etag = anna.send(204, "PUT", address, content, "If-Match", etag).etag
		}
		anna.send(c.status, "PUT", address, c.body, "If-Match", etag).says(t, c.says)
		anna.send(c.status, "POST", s.URL+"/api/transfers", c.body).says(t, c.says)
		anna.hasCopy(address, content)
	}
}

func TestATransferWaitsUntilItIsDone(t *testing.T) {
	pgtest.Each(t, func(t *testing.T, database string) {
		first, second := startOn(t, database).URL+"/api/", startOn(t, database).URL+"/api/"
		oldPhone, nextPhone := newPhone(t), newPhone(t)
		ticket := oldPhone.send(201, "POST", first+"transfers", "Аня")
		ticket.says(t, `"minutes":30`)
		for range 2 { // the first answer was lost
			nextPhone.send(200, "POST", second+"transfers/take", ticket.body).says(t, "Аня")
		}
		var transfer struct{ Key string }
		testkit.Must(t, json.Unmarshal([]byte(ticket.body), &transfer))
		nextPhone.send(404, "GET", first+"copy", "", "Cookie", "war-copy="+transfer.Key)
		nextPhone.send(400, "POST", second+"transfers/take", `{"key":"`+transfer.Key[:20]+`"}`).says(t, "cut short")
		for range 2 {
			nextPhone.send(204, "POST", second+"transfers/done", ticket.body)
		}
		nextPhone.send(404, "POST", first+"transfers/take", ticket.body)
	})
}
