package certificate

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/acme/autocert"
)

// Suspect is what to check after a failure.
type Suspect string

// The suspects.
const (
	DNS         Suspect = "dns"          // the name leads nowhere
	Ports       Suspect = "ports"        // the authority cannot connect
	OtherServer Suspect = "other-server" // it connects to something else
	Name        Suspect = "name"         // it will not issue for the name
	RateLimit   Suspect = "rate-limit"
	Authority   Suspect = "authority" // it cannot be reached, or is failing
)

// suspects are by the error types of RFC 8555, section 6.7.
var suspects = map[string]Suspect{
	"dns": DNS, "connection": Ports,
	"unauthorized": OtherServer, "incorrectResponse": OtherServer, "tls": OtherServer,
	"rejectedIdentifier": Name, "caa": Name,
	"rateLimited": RateLimit,
}

// Failure says why there is no certificate, or no new one.
type Failure struct {
	Suspect Suspect
	Detail  string    // the authority's own words, or the network's
	Expires time.Time // of the certificate in use; zero if there is none
}

// witness stands between autocert and the world, and notes what goes wrong there.
// Autocert itself drops the reason for a failed check, renewal or write.
type witness struct {
	autocert.Cache
	log *slog.Logger

	mu   sync.Mutex
	last Failure
}

// problem is an error as the authority sends it.
type problem struct{ Type, Detail string }

func (w *witness) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		w.note(Failure{Suspect: Authority, Detail: err.Error()})
		return nil, err
	}
	received := response.Body
	defer received.Close()
	body, err := io.ReadAll(io.LimitReader(received, 1<<20))
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	var answer struct {
		problem
		Challenges []struct{ Error problem }
	}
	_ = json.Unmarshal(body, &answer) // a certificate is not JSON
	w.noteProblem(answer.problem)
	for _, challenge := range answer.Challenges {
		w.noteProblem(challenge.Error)
	}
	return response, nil
}

func (w *witness) noteProblem(p problem) {
	kind, isError := strings.CutPrefix(p.Type, "urn:ietf:params:acme:error:")
	if !isError || kind == "badNonce" { // which is routine, and is tried again
		return
	}
	suspect, known := suspects[kind]
	switch {
	case strings.Contains(p.Detail, "resolve"): // some authorities count this as a failure to connect
		suspect = DNS
	case !known:
		suspect = Authority
	}
	w.note(Failure{Suspect: suspect, Detail: p.Detail})
}

func (w *witness) Put(ctx context.Context, name string, data []byte) error {
	err := w.Cache.Put(ctx, name, data)
	if err != nil {
		w.log.Error("a certificate or key cannot be stored; check the disk and --cert-dir", "error", err)
	}
	return err
}

func (w *witness) note(failure Failure) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.last = failure
}

func (w *witness) forget() { w.note(Failure{}) }

// explain returns the last thing that went wrong, or else the error itself.
func (w *witness) explain(err error) Failure {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.last.Suspect == "" {
		return Failure{Suspect: Authority, Detail: err.Error()}
	}
	return w.last
}
