package i18n

import (
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestRussianPlurals(t *testing.T) {
	p, err := For("ru")
	if err != nil {
		t.Fatal(err)
	}
	for n, want := range map[int]string{0: "0 карт", 1: "1 карта", 2: "2 карты", 5: "5 карт", 11: "11 карт",
		21: "21 карта", 112: "112 карт", 10_000_001: "10000001 карта"} {
		if got := p.T("count.cards", "n", n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyOneIsSingularInEnglish(t *testing.T) {
	p, _ := For("en")
	for n, want := range map[int]string{1: "1 card", 21: "21 cards", 10_000_001: "10000001 cards"} {
		if got := p.T("count.cards", "n", n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestValuesAreNotReadAsPlaceholders(t *testing.T) {
	p, _ := For("en")
	if got := p.T("round.beats", "winner", "{loser}", "loser", "x"); got != "{loser} beats x" {
		t.Errorf("got %q", got)
	}
}

func TestLocaleLanguage(t *testing.T) {
	for _, c := range []struct{ all, lang, want string }{
		{"", "ru_RU.UTF-8", "ru"}, {"C", "ru_RU.UTF-8", "en"}, {"", "de_DE", "en"}, {"", "", "en"},
	} {
		env := map[string]string{"LC_ALL": c.all, "LANG": c.lang}
		if got := LocaleLanguage(func(name string) string { return env[name] }); got != c.want {
			t.Errorf("%v: got %s, want %s", env, got, c.want)
		}
	}
}

var placeholder = regexp.MustCompile(`\{\w+\}`)

// shapeOf returns a message's plural forms and placeholders.
func shapeOf(message any) (forms, placeholders []string) {
	text, _ := message.(string)
	if byForm, isPlural := message.(map[string]any); isPlural {
		forms = slices.Sorted(maps.Keys(byForm))
		for _, form := range byForm {
			text += form.(string)
		}
	}
	return forms, slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestLanguagesAgree(t *testing.T) {
	wantForms := map[string][]string{"en": {"one", "other"}, "ru": {"few", "many", "one"}}
	files, _ := fs.Glob(catalogue, "catalogue/*/*.json")
	topicOf := map[string]string{}
	for _, file := range files {
		lang, topic := path.Base(path.Dir(file)), strings.TrimSuffix(path.Base(file), ".json")
		messages, err := Messages(lang, topic)
		if err != nil {
			t.Fatal(err)
		}
		for _, otherLang := range Languages {
			others, _ := Messages(otherLang, topic)
			for key, message := range messages {
				forms, placeholders := shapeOf(message)
				if _, otherPlaceholders := shapeOf(others[key]); others[key] == nil ||
					!slices.Equal(placeholders, otherPlaceholders) {
					t.Errorf("%s: %s is missing in %s, or has other placeholders there", file, key, otherLang)
				}
				if forms != nil && !slices.Equal(forms, wantForms[lang]) {
					t.Errorf("%s: %s has the plural forms %v", file, key, forms)
				}
				if first, seen := topicOf[key]; seen && first != topic {
					t.Errorf("%s stands in both %s and %s", key, first, topic)
				}
				topicOf[key] = topic
			}
		}
	}
}

func TestGamesAgreeWithTheirNumber(t *testing.T) {
	for _, c := range []struct {
		lang  string
		games int64
		want  string
	}{
		{"en", 1, "1 game"}, {"en", 1001, "1,001 games"}, {"en", 10_000_001, "10,000,001 games"},
		{"ru", 1021, "1\u00a0021 партия"}, {"ru", 1e6, "1\u00a0000\u00a0000 партий"},
	} {
		p, _ := For(c.lang)
		if got := p.Games(c.games); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
