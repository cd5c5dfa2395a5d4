package cli

import (
	"fmt"
	"io"
	"net"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"cardsofwar.example/war.git/internal/online/lan"
	"cardsofwar.example/war.git/internal/online/server"
	"cardsofwar.example/war.git/internal/web"
	"cardsofwar.example/war.git/internal/words/i18n"
)

// addServe adds "war serve", and makes the bare command do the same.
func addServe(root *cobra.Command, p *i18n.Printer) {
	serve := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web game, as plain \"war\" does",
		Long: `Serve the web game, and online games between friends.

Every flag can also be set in the environment: --public-url is WAR_PUBLIC_URL.
A RATE is COUNT/PERIOD: that many at once, and as many again over each period.
A limit of 0 is no limit.`,
		Example: `  war serve --lan
  war serve --domain war.example.org
  war serve --public-url https://war.example.org --trusted-proxy 127.0.0.1 --no-open
  war serve --db postgres://war@db.example.org/war`,
		Args: cobra.NoArgs,
	}
	for _, cmd := range []*cobra.Command{root, serve} {
		flags := &serveCommand{command: command{p, cmd}}
		flags.register(cmd == serve)
		cmd.RunE = flags.run
	}
	root.AddCommand(serve, newBackupCommand(p), newRestoreCommand(p))
}

func (f *serveCommand) run(cmd *cobra.Command, _ []string) error {
	config, err := f.config(cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	ctx, stop := f.untilInterrupted()
	defer stop()

	certs, err := f.certificateManager(config)
	if err != nil {
		return err
	}
	var listener net.Listener
	switch {
	case certs != nil:
		listener, err = f.listenSecurely(certs, &config)
	case f.lan:
		listener, err = f.listen("--addr", f.addr, forLAN)
	default:
		listener, err = f.listen("--addr", f.addr, forThisComputer)
	}
	if err != nil {
		return err
	}
	defer listener.Close()
	if f.metricsAddr != "" {
		private, err := f.listen("--metrics-addr", f.metricsAddr, forThisComputer)
		if err != nil {
			return err
		}
		config.Metrics = server.ServeMetrics(ctx, private, config.Log)
	}

	closeGames, err := f.openGames(ctx, f.db, &config)
	if err != nil {
		return err
	}
	defer closeGames()

	address := listener.Addr().(*net.TCPAddr)
	config.Page = web.Handler()
	local, named := localURL(address), ""
	if f.lan {
		listener = lan.LocalOnly(listener, config.Log)
		config.LANURL = lanURL(address)
		if config.LANURL != "" && config.PublicURL == "" {
			named = nameOnLAN(ctx, address.Port, &config)
		}
	}
	if certs != nil {
		local = config.PublicURL
		go certs.Run(ctx) // a stop does not wait for the authority
	} else if !f.noOpen && hasBrowser() {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go func() { _ = browser.OpenURL(local) }() // the address is on the screen either way
	}
	f.greet(local, named, config)
	config.Log.Info("serving", "address", address.String(), "version", programVersion())
	if err := server.Serve(ctx, listener, config); err != nil {
		return err
	}
	fmt.Fprintln(cmd.OutOrStdout(), f.T("serve.stopped"))
	return nil
}
