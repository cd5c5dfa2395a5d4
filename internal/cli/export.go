package cli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cardsofwar.example/war.git/internal/web"
	"cardsofwar.example/war.git/internal/words/i18n"
)

func newExportCommand(p *i18n.Printer) *cobra.Command {
	var address string
	cmd := &cobra.Command{
		Use:   "export DIR",
		Short: "Write the offline web game as a static site",
		Long: `Write the web game into DIR as a static site that works under any path of any
file host. It has every mode but playing a friend by link, which needs a server.

Run it again to update the site. It replaces only the files that it wrote
itself, and writes nothing if another file is in the way.`,
		Example:           "  war export public/war --url https://example.org/war",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		RunE: func(cmd *cobra.Command, args []string) error {
			c, dir := command{p, cmd}, strconv.Quote(args[0])
			files, err := web.ExportSite(args[0], address)
			if errors.Is(err, web.ErrAddress) {
				return c.refuse("export.bad-url")
			}
			if foreign, ok := errors.AsType[web.ForeignFilesError](err); ok {
				return c.refuse("export.foreign", "dir", dir, "files", strings.Join(foreign.Names, ", "))
			}
			if err != nil {
				return err
			}
			return c.print(c.T("export.done", "n", files, "dir", dir) + "\n")
		},
	}
	cmd.Flags().StringVar(&address, "url", "",
		"the `URL` at which the site will be, so that its links show a picture in chat apps; remembered in DIR")
	complete(cmd, "url", cobra.NoFileCompletions)
	return cmd
}
