package cli

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"cardsofwar.example/war.git/internal/server"
	"cardsofwar.example/war.git/internal/web"
)

// addServe adds "war serve", and makes the bare command do the same.
func addServe(root *cobra.Command) {
	serve := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web game (plain \"war\" does the same)",
		Args:  cobra.NoArgs,
	}
	for _, cmd := range []*cobra.Command{root, serve} {
		var addr, publicURL string
		var lan, noOpen bool
		cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:8080", "listen on `HOST:PORT`; port 0 picks a free one")
		cmd.Flags().BoolVar(&lan, "lan", false, "let phones on the same Wi-Fi in, and print a QR code for them")
		cmd.Flags().StringVar(&publicURL, "public-url", "", "the `URL` that players use, for invitation links")
		cmd.Flags().BoolVar(&noOpen, "no-open", false, "do not open a browser")
		cmd.RunE = func(cmd *cobra.Command, _ []string) error {
			p, err := printerFor(cmd)
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
			listener, err := listen(p, "--addr", addr, lan)
			if err != nil {
				return err
			}
			address := listener.Addr().(*net.TCPAddr)
			hello := greeting{local: localURL(address), public: strings.TrimRight(publicURL, "/"), wantsLAN: lan}
			if lan {
				hello.lan = lanURL(address)
			}
			hello.print(cmd.OutOrStdout(), p)
			if !noOpen && hasBrowser() {
				browser.Stdout, browser.Stderr = io.Discard, io.Discard
				go func() { _ = browser.OpenURL(hello.local) }() // the address is on the screen either way
			}
			defer fmt.Fprintln(cmd.OutOrStdout(), p.T("serve.stopped"))
			return server.Serve(ctx, listener, server.Config{Page: web.Handler()})
		}
	}
	root.AddCommand(serve)
}
