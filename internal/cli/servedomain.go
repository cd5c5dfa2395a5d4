package cli

import (
	"cmp"
	"errors"
	"net"
	"net/url"
	"path/filepath"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"cardsofwar.example/war.git/internal/online/certificate"
	"cardsofwar.example/war.git/internal/online/server"
)

// domainFlags are the flags by which "war serve" gets a certificate of its own.
type domainFlags struct {
	name, httpAddr, folder, directory string
}

func (f *domainFlags) register(set *pflag.FlagSet) {
	set.StringVar(&f.name, "domain", "",
		"serve HTTPS for this `NAME` on port 443, with a certificate from Let's Encrypt, whose terms you accept")
	set.StringVar(&f.httpAddr, "http-addr", ":80",
		"with --domain, redirect plain HTTP from `HOST:PORT`, or \"off\"")
	set.StringVar(&f.folder, "cert-dir", "",
		"with --domain, keep certificates in this `FOLDER` (default: in your data folder)")
	set.StringVar(&f.directory, "acme-directory", certificate.LetsEncrypt,
		"with --domain, the certificate authority's `URL`")
}

// certificateManager checks the flags. It returns nil without --domain.
func (f *serveCommand) certificateManager(config server.Config) (*certificate.Manager, error) {
	if f.domain.name == "" {
		return nil, nil
	}
	domain, valid := certificate.ParseDomain(f.domain.name)
	directory, err := url.Parse(f.domain.directory)
	switch {
	case !valid:
		return nil, f.refuse("domain.bad-name", "name", strconv.Quote(f.domain.name))
	case f.lan:
		return nil, f.refuse("domain.with-lan")
	case err != nil || directory.Scheme != "https" || directory.Host == "":
		return nil, f.refuse("domain.bad-directory", "url", strconv.Quote(f.domain.directory))
	}
	folder := f.domain.folder
	if folder == "" {
		data, err := dataFolder()
		if err != nil {
			return nil, f.refuse("domain.no-folder", "cause", err)
		}
		folder = filepath.Join(data, "certificates")
	}
	report := func(failure certificate.Failure) {
		what := f.T("domain.none", "name", domain)
		if !failure.Expires.IsZero() {
			what = f.T("domain.not-renewed", "name", domain, "date", failure.Expires.Format(time.DateOnly))
		}
		config.Log.Error(what+" "+f.T("domain.check-"+string(failure.Cause)), "detail", failure.Detail)
	}
	certs, err := certificate.New(certificate.Config{
		Domain: domain, Directory: directory, Folder: folder, Log: config.Log, Report: report,
	})
	if err != nil {
		return nil, f.refuse("domain.no-folder", "cause", err)
	}
	return certs, nil
}

// listenSecurely opens the port for HTTPS and the one that redirects to it, and
// completes the server's settings.
func (f *serveCommand) listenSecurely(certs *certificate.Manager, config *server.Config) (*net.TCPListener, error) {
	listener, err := f.listen("--addr", f.addr, forDomain)
	if err != nil {
		return nil, err
	}
	own := "https://" + certs.Domain
	if port := listener.Addr().(*net.TCPAddr).Port; port != 443 {
		own += ":" + strconv.Itoa(port)
	}
	config.PublicURL, config.TLS = cmp.Or(config.PublicURL, own), certs.TLS()
	if f.domain.httpAddr == "off" {
		return listener, nil
	}
	plain, err := f.listen("--http-addr", f.domain.httpAddr, forDomain)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	config.Plain, config.PlainHandler = plain, certs.Redirect(config.PublicURL)
	return listener, nil
}
