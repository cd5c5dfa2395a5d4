package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"cardsofwar.example/war.git/internal/online/server"
)

// serveCommand holds the flags of "war serve". Each can also be set in the environment.
type serveCommand struct {
	command
	addr, db, publicURL string
	lan, noOpen         bool

	domain              domainFlags
	metricsAddr         string
	logFormat, logLevel string
	trustedProxies      []string
	keepDays            uint16
	limits              server.Limits

	set *pflag.FlagSet
}

// register adds the flags. Unless forHosts is set, help leaves out those that
// only someone who hosts a server needs.
func (f *serveCommand) register(forHosts bool) {
	f.limits = server.DefaultLimits
	hosting := pflag.NewFlagSet("", pflag.ContinueOnError)
	f.domain.register(hosting)
	hosting.StringVar(&f.metricsAddr, "metrics-addr", "",
		"serve Prometheus metrics and profiles on `HOST:PORT`; keep it private")
	hosting.StringVar(&f.logFormat, "log-format", "text", "write logs in this `FORMAT`: text or json")
	hosting.StringVar(&f.logLevel, "log-level", "",
		"log from this `LEVEL` up: debug, info, warn or error (default: warn on a terminal, else info)")
	hosting.StringSliceVar(&f.trustedProxies, "trusted-proxy", nil,
		"believe X-Forwarded-For from these `ADDRESSES` or networks")
	hosting.Uint16Var(&f.keepDays, "keep-days", 0,
		"delete a game or room `N` days after its last change (default: keep it for ever)")
	hosting.IntVar(&f.limits.Connections, "limit-connections", f.limits.Connections,
		"at most `N` WebSockets and held requests in all")
	hosting.IntVar(&f.limits.AddressConnections, "limit-address-connections", f.limits.AddressConnections,
		"at most `N` of those from one address")
	hosting.Var(&f.limits.Requests, "limit-requests", "API requests from one address")
	hosting.Var(&f.limits.Games, "limit-games", "new games from one address")
	hosting.Var(&f.limits.Rooms, "limit-rooms", "new rooms from one address")
	hosting.Var(&f.limits.Guesses, "limit-guesses", "wrong codes from one address")
	hosting.Var(&f.limits.Flips, "limit-flips", "flips from one seat")
	hosting.Var(&f.limits.Reactions, "limit-reactions", "reactions from one seat")
	hosting.Var(&f.limits.Copies, "limit-copies", "writes of sealed copies from one address")
	hosting.Var(&f.limits.CopyGrowth, "limit-copy-growth", "megabytes of sealed copies that one address adds")
	hosting.IntVar(&f.limits.CopyRoom, "limit-copy-room", f.limits.CopyRoom,
		"at most `N` megabytes of sealed copies in all")
	hosting.VisitAll(func(flag *pflag.Flag) { flag.Hidden = !forHosts })

	f.set = pflag.NewFlagSet("", pflag.ContinueOnError)
	f.set.StringVar(&f.addr, "addr", "",
		"listen on `HOST:PORT`; port 0 picks a free one (default: 127.0.0.1, at $PORT or 8080)")
	f.set.BoolVar(&f.lan, "lan", false, "let phones on the same Wi-Fi in, and print a QR code for them")
	f.set.StringVar(&f.db, "db", "",
		"keep online games in this SQLite `FILE` or postgres:// URL (default: in your data folder)")
	f.set.StringVar(&f.publicURL, "public-url", "", "the `URL` at which players reach the server, for invitation links")
	f.set.BoolVar(&f.noOpen, "no-open", false, "do not open a browser")
	f.set.AddFlagSet(hosting)
	f.cmd.Flags().AddFlagSet(f.set)
}

// readEnvironment fills each flag that was not given from its variable:
// --public-url from WAR_PUBLIC_URL.
func (f *serveCommand) readEnvironment() (err error) {
	f.set.VisitAll(func(flag *pflag.Flag) {
		name := "WAR_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := strings.TrimSpace(os.Getenv(name)); value != "" && !flag.Changed {
			if refused := flag.Value.Set(value); refused != nil {
				err = errors.Join(err, fmt.Errorf("%s cannot be %q: %w", name, value, refused))
			}
			flag.Changed = true
		}
	})
	return err
}

// config checks the flags and returns the server's settings that follow from them.
func (f *serveCommand) config(logs io.Writer) (config server.Config, err error) {
	if err := f.readEnvironment(); err != nil {
		return config, err
	}
	if err := f.completeAddress(); err != nil {
		return config, err
	}
	const centuryInDays = 36_500 // a Duration holds less than three
	config = server.Config{Limits: f.limits, Keep: time.Duration(min(f.keepDays, centuryInDays)) * 24 * time.Hour}
	if f.limits.Connections < 0 || f.limits.AddressConnections < 0 || f.limits.CopyRoom < 0 {
		return config, errors.New("a limit cannot be negative; 0 turns it off")
	}
	if config.PublicURL, err = parsePublicURL(f.publicURL); err != nil {
		return config, err
	}
	if config.TrustedProxies, err = parseNetworks(f.trustedProxies); err != nil {
		return config, err
	}
	config.Log, err = f.logger(logs)
	return config, err
}

// completeAddress fills in what --addr leaves out. Container platforms name the port in PORT.
func (f *serveCommand) completeAddress() error {
	if _, notBareIP := netip.ParseAddr(f.addr); notBareIP != nil && f.set.Changed("addr") {
		return nil
	}
	if f.domain.name != "" {
		f.addr = net.JoinHostPort(f.addr, "443")
		return nil
	}
	port := cmp.Or(strings.TrimSpace(os.Getenv("PORT")), "8080")
	if _, err := strconv.ParseUint(port, 10, 16); err != nil {
		return fmt.Errorf("PORT is a number up to 65535, not %q", port)
	}
	f.addr = net.JoinHostPort(cmp.Or(f.addr, "127.0.0.1"), port)
	return nil
}

func parsePublicURL(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	u, err := url.Parse(text)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" ||
		u.Hostname() == "" || u.User != nil || strings.ContainsAny(text, "?#") {
		return "", fmt.Errorf("--public-url takes an address such as https://war.example.org, not %q", text)
	}
	return u.Scheme + "://" + u.Host + strings.TrimRight(u.EscapedPath(), "/"), nil
}

func parseNetworks(texts []string) (networks []netip.Prefix, err error) {
	for _, text := range texts {
		text = strings.TrimSpace(text)
		network, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			network, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf(
				"--trusted-proxy takes addresses or networks, such as 127.0.0.1 or 10.0.0.0/8, not %q", text)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

func (f *serveCommand) logger(out io.Writer) (*slog.Logger, error) {
	level := slog.LevelInfo
	if writesToTerminal(out) {
		level = slog.LevelWarn // a person is reading the greeting there
	}
	if f.logLevel != "" && level.UnmarshalText([]byte(f.logLevel)) != nil {
		return nil, fmt.Errorf("--log-level is debug, info, warn or error, not %q", f.logLevel)
	}
	switch options := (&slog.HandlerOptions{Level: level}); f.logFormat {
	case "text":
		return slog.New(slog.NewTextHandler(out, options)), nil
	case "json":
		return slog.New(slog.NewJSONHandler(out, options)), nil
	}
	return nil, fmt.Errorf("--log-format is text or json, not %q", f.logFormat)
}
