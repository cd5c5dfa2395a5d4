package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"cardsofwar.example/war.git/internal/online/qrcode"
	"cardsofwar.example/war.git/internal/online/server"
	"cardsofwar.example/war.git/internal/words/story"
)

// greet tells a person where to play. named is the server's lasting address on the Wi-Fi, if it has one.
func (f *serveCommand) greet(local, named string, config server.Config) {
	out, lan, public := f.cmd.OutOrStdout(), config.LANURL, config.PublicURL
	fmt.Fprintf(out, "%s\n\n", f.T("serve.ready", "url", local+"/"))
	if public != "" && public != local {
		fmt.Fprintf(out, "%s\n", f.T("serve.public", "url", story.Escaped(public)+"/"))
	}
	switch {
	case lan != "":
		fmt.Fprintf(out, "%s\n\n", f.T("serve.lan", "url", lan+"/"))
		colour := writesToTerminal(out) && os.Getenv("NO_COLOR") == ""
		if code, err := qrcode.Blocks(cmp.Or(public, lan)+"/", colour); err == nil {
			fmt.Fprintln(out, code)
		}
		fmt.Fprintln(out, f.T("serve.lan-room"))
		if named != "" {
			fmt.Fprintln(out, f.T("serve.lan-name", "url", named+"/"))
		}
	case f.lan:
		fmt.Fprintln(out, f.T("serve.no-network"))
	case public == "":
		fmt.Fprintln(out, f.T("serve.lan-hint"))
	}
	fmt.Fprintln(out, f.T("serve.how-to-stop"))
}

func writesToTerminal(w io.Writer) bool { return columnsOf(w) > 0 }
