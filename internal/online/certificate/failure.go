package certificate

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme/autocert"
)

// Cause is what to check after a failure.
type Cause string

// The causes.
const (
	DNS         Cause = "dns"          // the name leads nowhere
	Ports       Cause = "ports"        // the authority cannot connect
	OtherServer Cause = "other-server" // it connects to something else
	Name        Cause = "name"         // it will not issue for the name
	RateLimit   Cause = "rate-limit"
	Authority   Cause = "authority" // it cannot be reached, or is failing
)

// causes are by the error types of RFC 8555, section 6.7.
var causes = map[string]Cause{
	"dns": DNS, "connection": Ports,
	"unauthorized": OtherServer, "incorrectResponse": OtherServer, "tls": OtherServer,
	"rejectedIdentifier": Name, "caa": Name,
	"rateLimited": RateLimit,
}

// Failure says why there is no certificate, or no new one.
type Failure struct {
	Cause   Cause
	Detail  string    // the authority's own words, or the network's
	Expires time.Time // of the certificate in use; zero if there is none
}

// failureLog wraps autocert's HTTP transport and cache, and remembers the last error.
// Autocert itself drops the reason for a failed check, renewal or write.
type failureLog struct {
	autocert.Cache
	log  *slog.Logger
	last atomic.Pointer[Failure]
}

// problem is an error as the authority sends it.
type problem struct{ Type, Detail string }

func (f *failureLog) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		f.last.Store(&Failure{Cause: Authority, Detail: err.Error()})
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
	f.noteProblem(answer.problem)
	for _, challenge := range answer.Challenges {
		f.noteProblem(challenge.Error)
	}
	return response, nil
}

func (f *failureLog) noteProblem(p problem) {
	kind, isError := strings.CutPrefix(p.Type, "urn:ietf:params:acme:error:")
	if !isError || kind == "badNonce" { // which is routine, and is tried again
		return
	}
	cause, known := causes[kind]
	switch {
	case strings.Contains(p.Detail, "resolve"): // some authorities count this as a failure to connect
		cause = DNS
	case !known:
		cause = Authority
	}
	f.last.Store(&Failure{Cause: cause, Detail: p.Detail})
}

func (f *failureLog) Put(ctx context.Context, name string, data []byte) error {
	err := f.Cache.Put(ctx, name, data)
	if err != nil {
		f.log.Error("a certificate or key cannot be stored; check the disk and --cert-dir", "error", err)
	}
	return err
}

// explain returns the last thing that went wrong, or else the error itself.
func (f *failureLog) explain(err error) Failure {
	if last := f.last.Load(); last != nil {
		return *last
	}
	return Failure{Cause: Authority, Detail: err.Error()}
}
