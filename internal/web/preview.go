package web

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"unicode"

	"cardsofwar.example/war.git/internal/words/i18n"
)

// Link is what a server knows of the address that the page was asked for by.
type Link struct {
	Base     string // where the site is, with no slash at the end
	IsGame   bool   // it names an online game that exists
	IsOpen   bool   // which has a free seat
	HostName string
}

type linkKey struct{}

// WithLink lets the page describe itself to the chat app that makes the request.
func WithLink(r *http.Request, link Link) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), linkKey{}, link))
}

// preview is what a chat app shows for a link, by the Open Graph protocol.
type preview struct{ Title, Description, Picture, Address string }

var printers = sync.OnceValue(func() map[string]*i18n.Printer {
	byLanguage := map[string]*i18n.Printer{}
	for _, lang := range i18n.Languages {
		byLanguage[lang], _ = i18n.For(lang) // the language is known
	}
	return byLanguage
})

// previewOf uses every language, unless the link or the host's name points to one:
// a chat app does not say who is reading.
func previewOf(link Link, lang string) preview {
	languages := i18n.Languages
	if printers()[lang] != nil {
		languages = []string{lang}
	} else if strings.ContainsFunc(link.HostName, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }) {
		languages = []string{"ru"}
	}
	say := func(key, separator string) string {
		var texts []string
		for _, lang := range languages {
			texts = append(texts, printers()[lang].T(key, "name", link.HostName))
		}
		return strings.Join(texts, separator)
	}
	title, description := "card.game", "card.game.text"
	switch {
	case link.IsOpen && link.HostName != "":
		title, description = "card.invitation", "card.invitation.text"
	case link.IsOpen:
		title, description = "card.unnamed", "card.invitation.text"
	case link.IsGame:
		title = "card.table"
	}
	picture := "icons/preview.png"
	if link.Base != "" {
		picture = link.Base + "/" + picture
	}
	return preview{say(title, " · "), say(description, " "), picture, link.Base}
}
