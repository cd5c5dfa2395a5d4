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

// Keeper holds one domain's certificate.
type Keeper struct {
	Config
	manager *autocert.Manager
	witness *witness
	tried   chan struct{} // closed once the first try is over
	has     atomic.Bool
}

// New asks the authority nothing yet. It fails if the folder cannot be written,
// since a certificate that is not stored would be asked for at every start.
func New(config Config) (*Keeper, error) {
	// A folder for each authority, so that a trial certificate is not taken for a real one.
	folder := autocert.DirCache(filepath.Join(config.Folder, strings.ReplaceAll(config.Directory.Host, ":", "-")))
	if err := folder.Put(context.Background(), "trial", nil); err != nil {
		return nil, err
	}
	k := &Keeper{Config: config, witness: &witness{Cache: folder, log: config.Log}, tried: make(chan struct{})}
	k.manager = &autocert.Manager{
		Prompt: autocert.AcceptTOS,
		Cache:  k.witness,
		Client: &acme.Client{
			DirectoryURL: config.Directory.String(),
			HTTPClient:   &http.Client{Transport: k.witness, Timeout: 30 * time.Second},
			RetryBackoff: retryBriefly,
			UserAgent:    "cards-of-war",
		},
	}
	return k, folder.Delete(context.Background(), "trial")
}

// retryBriefly gives up soon, where the default would keep a refusal quiet for minutes.
func retryBriefly(tries int, _ *http.Request, response *http.Response) time.Duration {
	if tries > 5 || response.StatusCode == http.StatusTooManyRequests {
		return 0
	}
	return time.Duration(tries) * 200 * time.Millisecond
}

// TLS serves the certificate, and answers the authority's checks on port 443.
func (k *Keeper) TLS() *tls.Config {
	config := k.manager.TLSConfig()
	config.GetCertificate = func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		if slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto}) {
			return k.manager.GetCertificate(hello)
		}
		select {
		case <-k.tried:
		case <-hello.Context().Done():
		}
		// Only Run asks for a certificate. If visitors did, they would use up the authority's patience.
		if !k.has.Load() {
			return nil, errors.New("there is no certificate yet")
		}
		return k.current()
	}
	return config
}

// Redirect answers the authority's checks on port 80, and sends everyone else to
// the same path under base. Call it before Run.
func (k *Keeper) Redirect(base string) http.Handler {
	return k.manager.HTTPHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, base+"/"+strings.TrimPrefix(r.URL.RequestURI(), "/"), http.StatusPermanentRedirect)
	}))
}

// current returns the stored certificate, or gets one. From then on autocert renews it.
func (k *Keeper) current() (*tls.Certificate, error) {
	return k.manager.GetCertificate(&tls.ClientHelloInfo{ServerName: k.Domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}})
}

// Run gets the certificate and watches over its renewals, until the context ends.
func (k *Keeper) Run(ctx context.Context) {
	held, err := k.current()
	k.has.Store(err == nil)
	close(k.tried)
	for err != nil {
		k.Report(k.witness.explain(err))
		if !sleep(ctx, retryAfter) {
			return
		}
		held, err = k.current()
	}
	k.has.Store(true)
	for leaf := held.Leaf; leaf != nil; leaf = k.awaitRenewal(ctx, leaf) {
		k.witness.forget()
		k.Log.Info("the certificate is ready", "domain", k.Domain, "expires", leaf.NotAfter)
	}
}

// awaitRenewal returns the next certificate, or nil once the context ends. It
// reports a renewal that is overdue, of which autocert says nothing.
func (k *Keeper) awaitRenewal(ctx context.Context, old *x509.Certificate) *x509.Certificate {
	margin := min(old.NotAfter.Sub(old.NotBefore)/3, 30*24*time.Hour) // autocert starts with this much left
	for sleep(ctx, margin/30) {
		if held, err := k.current(); err == nil && !held.Leaf.Equal(old) {
			return held.Leaf
		}
		if time.Until(old.NotAfter) < margin*5/6 {
			failure := k.witness.explain(errors.New("the renewal is overdue"))
			failure.Expires = old.NotAfter
			k.Report(failure)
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
