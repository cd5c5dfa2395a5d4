// Package i18n is the one Russian and English catalogue, for Go and the page.
//
// catalogue/LANG/TOPIC.json maps keys to messages. A message is a text with
// {name} placeholders, or an object of CLDR plural forms chosen by {n}.
package i18n

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed catalogue
var catalogue embed.FS

// Languages lists the catalogue's languages, the default first.
var Languages = []string{"en", "ru"}

// Printer writes messages in one language.
type Printer struct {
	lang     string
	tag      language.Tag
	messages map[string]any
}

// For returns the printer for "en" or "ru".
func For(lang string) (*Printer, error) {
	if !slices.Contains(Languages, lang) {
		return nil, fmt.Errorf("unknown language %q; the languages are %s", lang, strings.Join(Languages, ", "))
	}
	messages, err := Messages(lang, "*")
	return &Printer{lang: lang, tag: language.Make(lang), messages: messages}, err
}

// Messages returns a language's messages on a topic, which may be a pattern.
func Messages(lang, topic string) (map[string]any, error) {
	messages := map[string]any{}
	files, err := fs.Glob(catalogue, "catalogue/"+lang+"/"+topic+".json")
	for _, file := range files {
		text, _ := catalogue.ReadFile(file) // it is embedded, and has just been listed
		if err := json.Unmarshal(text, &messages); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return messages, err
}

// LocaleLanguage picks a language from the POSIX locale variables.
func LocaleLanguage(getenv func(string) string) string {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := strings.ToLower(getenv(name)); locale != "" {
			if len(locale) >= 2 && slices.Contains(Languages, locale[:2]) {
				return locale[:2]
			}
			break
		}
	}
	return Languages[0]
}

// Lang returns "en" or "ru".
func (p *Printer) Lang() string { return p.lang }

var pluralForms = map[plural.Form]string{
	plural.One: "one", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// T returns a message with its placeholders filled from name, value pairs:
// T("count.cards", "n", 5). An unknown key comes back as it is.
func (p *Printer) T(key string, pairs ...any) string {
	message := p.messages[key]
	if forms, isPlural := message.(map[string]any); isPlural {
		count, _ := valueOf("n", pairs).(int)
		message = forms[pluralForms[plural.Cardinal.MatchPlural(p.tag, max(count, -count), 0, 0, 0, 0)]]
	}
	text, found := message.(string)
	if !found {
		return key
	}
	var filled []byte
	for {
		before, rest, _ := strings.Cut(text, "{")
		name, after, isPlaceholder := strings.Cut(rest, "}")
		if !isPlaceholder {
			return string(append(filled, text...))
		}
		filled, text = fmt.Append(append(filled, before...), valueOf(name, pairs)), after
	}
}

// valueOf leaves a placeholder as it is if no value is given for it.
func valueOf(name string, pairs []any) any {
	for i := 0; i+1 < len(pairs); i += 2 {
		if pairs[i] == name {
			return pairs[i+1]
		}
	}
	return "{" + name + "}"
}
