// Package certificate gets a domain's TLS certificate from an ACME authority, and keeps it renewed.
package certificate

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

// LetsEncrypt is the directory of the usual authority.
const LetsEncrypt = acme.LetsEncryptURL

// retryAfter keeps within Let's Encrypt's five failed checks an hour: each try makes two.
const retryAfter = 30 * time.Minute

// Config says which certificate to keep, and where.
type Config struct {
	Domain    string   // as ParseDomain returns it
	Directory *url.URL // of the authority, whose terms are accepted
	Folder    string
	Log       *slog.Logger
	Report    func(Failure)
}

// Manager holds one domain's certificate.
type Manager struct {
	Config
	autocert *autocert.Manager
	failures *failureLog
	tried    chan struct{} // closed once the first try is over
	has      atomic.Bool
}

// New asks the authority nothing yet. It fails if the folder cannot be written,
// since a certificate that is not stored would be asked for at every start.
func New(config Config) (*Manager, error) {
	// A folder for each authority, so that a trial certificate is not taken for a real one.
	folder := autocert.DirCache(filepath.Join(config.Folder, strings.ReplaceAll(config.Directory.Host, ":", "-")))
	if err := folder.Put(context.Background(), "trial", nil); err != nil {
		return nil, err
	}
	m := &Manager{Config: config, failures: &failureLog{Cache: folder, log: config.Log}, tried: make(chan struct{})}
	m.autocert = &autocert.Manager{
		Prompt: autocert.AcceptTOS,
		Cache:  m.failures,
		Client: &acme.Client{
			DirectoryURL: config.Directory.String(),
			HTTPClient:   &http.Client{Transport: m.failures, Timeout: 30 * time.Second},
			RetryBackoff: retryBriefly,
			UserAgent:    "cards-of-war",
		},
	}
	return m, folder.Delete(context.Background(), "trial")
}

// retryBriefly gives up soon, where the default would keep a refusal quiet for minutes.
func retryBriefly(tries int, _ *http.Request, response *http.Response) time.Duration {
	if tries > 5 || response.StatusCode == http.StatusTooManyRequests {
		return 0
	}
	return time.Duration(tries) * 200 * time.Millisecond
}

// TLS serves the certificate, and answers the authority's checks on port 443.
func (m *Manager) TLS() *tls.Config {
	config := m.autocert.TLSConfig()
	config.GetCertificate = func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		if slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto}) {
			return m.autocert.GetCertificate(hello)
		}
		select {
		case <-m.tried:
		case <-hello.Context().Done():
		}
		// Only Run asks for a certificate. If visitors did, they would use up the authority's rate limit.
		if !m.has.Load() {
			return nil, errors.New("there is no certificate yet")
		}
		return m.current()
	}
	return config
}

// Redirect answers the authority's checks on port 80, and sends everyone else to
// the same path under base. Call it before Run.
func (m *Manager) Redirect(base string) http.Handler {
	return m.autocert.HTTPHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, base+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusPermanentRedirect)
	}))
}

// current returns the stored certificate, or gets one. From then on autocert renews it.
func (m *Manager) current() (*tls.Certificate, error) {
	return m.autocert.GetCertificate(&tls.ClientHelloInfo{
		ServerName:   m.Domain,
		CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}, // asks for an ECDSA key
	})
}

// Run gets the certificate and monitors its renewals, until the context ends.
func (m *Manager) Run(ctx context.Context) {
	held, err := m.current()
	m.has.Store(err == nil)
	close(m.tried)
	for err != nil {
		m.Report(m.failures.explain(err))
		if !sleep(ctx, retryAfter) {
			return
		}
		held, err = m.current()
	}
	m.has.Store(true)
	for leaf := held.Leaf; leaf != nil; leaf = m.awaitRenewal(ctx, leaf) {
		m.failures.last.Store(nil)
		m.Log.Info("the certificate is ready", "domain", m.Domain, "expires", leaf.NotAfter)
	}
}

// awaitRenewal returns the next certificate, or nil once the context ends. It
// reports a renewal that is overdue, of which autocert says nothing.
func (m *Manager) awaitRenewal(ctx context.Context, old *x509.Certificate) *x509.Certificate {
	margin := min(old.NotAfter.Sub(old.NotBefore)/3, 30*24*time.Hour) // autocert starts with this much left
	for sleep(ctx, margin/30) {
		if held, err := m.current(); err == nil && !held.Leaf.Equal(old) {
			return held.Leaf
		}
		if time.Until(old.NotAfter) < margin*5/6 {
			failure := m.failures.explain(errors.New("the renewal is overdue"))
			failure.Expires = old.NotAfter
			m.Report(failure)
		}
	}
	return nil
}

func sleep(ctx context.Context, length time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(length):
		return true
	}
}
