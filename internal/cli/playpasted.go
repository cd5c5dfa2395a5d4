package cli

import (
	"errors"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"cardsofwar.example/war.git/internal/online/protocol"
)

var (
	ourLink  = regexp.MustCompile(`(?i)(https?://)?[\pL\d\[][\pL\d.:\[\]/_~%-]*\?(\S*&)?(game|seed|rules?)=[^\s<>"«»]*`)
	gameCode = regexp.MustCompile(`(^|\D)(\d{4}[ -]?\d{4})($|\D)`)
)

// findLink returns one of our links from a message that holds it, even without its "http://".
func findLink(text string) *url.URL {
	found := strings.TrimRight(ourLink.FindString(text), ".,;:!?)'")
	link, err := url.Parse(found)
	if !strings.Contains(found, "://") {
		if link, err = url.Parse("https://" + found); err == nil && isHomeServer(link) {
			link.Scheme = "http"
		}
	}
	if found == "" || err != nil {
		return nil
	}
	return link
}

// isHomeServer recognises the addresses that "war" and "war --lan" print, which have no HTTPS.
func isHomeServer(link *url.URL) bool {
	return link.Port() != "" || link.Hostname() == "localhost" || net.ParseIP(link.Hostname()) != nil
}

// readPasted returns the link or code of the online game that a text names. A
// link to a deal names none: it is taken as the flags that describe that deal.
func (f *playCommand) readPasted(text string) (string, error) {
	if findLink(f.seed) != nil {
		f.warn(f.T("terminal.seed-is-link"))
	}
	link, narrow := findLink(text), width.Fold.String(text)
	switch _, isCode := protocol.ParseCode(narrow); {
	case link != nil && strings.HasPrefix(link.Fragment, "seat="):
		return "", f.refuse("terminal.online.seat-link")
	case link != nil && link.Query().Has("game"):
		return link.String(), nil
	case link != nil:
		return "", f.takeDeal(link.Query())
	case !isCode && gameCode.MatchString(narrow):
		return gameCode.FindStringSubmatch(narrow)[2], nil
	}
	return narrow, nil
}

func (f *playCommand) takeDeal(query url.Values) error {
	if flag, found := f.given("rules", "rule", "seed"); found {
		return f.refuse("terminal.flag.join", "flag", flag)
	}
	flags := f.cmd.Flags()
	err := flags.Set("rules", f.preset)
	for _, word := range listed(query.Get("rules") + "," + strings.Join(query["rule"], ",")) {
		name := "rules"
		if strings.Contains(word, "=") {
			name = "rule"
		}
		err = errors.Join(err, flags.Set(name, word))
	}
	if _, found := f.given("two", "people"); !found && slices.Contains(listed(query.Get("with")), "together") {
		f.together = true
	}
	if query.Has("seed") {
		refused := flags.Set("seed", norm.NFC.String(strings.TrimSpace(query.Get("seed"))))
		err = errors.Join(err, errors.Unwrap(refused)) // without pflag's English preface
	}
	return err
}
