package build

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"cardsofwar.example/war.git/internal/words/i18n"
)

// keyInCode finds "a.key", and the start of `a.${key}`.
var keyInCode = regexp.MustCompile("[\"'`]([\\w.-]+)(\\$\\{)?")

// addWords cuts the page's catalogue in two. The messages that the first script
// names go into the page itself, in every language; the rest follow in one.
func (f Files) addWords(source string) error {
	isNamed := keysNamedIn(slices.Concat(f[mainScript], f[gateScript]))
	first := map[string]map[string]any{}
	for _, lang := range i18n.Languages {
		rest, err := pageMessages(os.DirFS(filepath.Join(source, "../internal/words/i18n/catalogue", lang)))
		if err != nil {
			return fmt.Errorf("the %s catalogue: %w", lang, err)
		}
		first[lang] = maps.Clone(rest)
		maps.DeleteFunc(first[lang], func(key string, _ any) bool { return !isNamed(key) })
		maps.DeleteFunc(rest, func(key string, _ any) bool { return isNamed(key) })
		if f["lang/"+lang+".json"], err = json.Marshal(rest); err != nil {
			return err
		}
	}
	var err error
	f["first-words.json"], err = json.Marshal(first) // which escapes "<", so it can stand in a script element
	return err
}

func keysNamedIn(code []byte) func(key string) bool {
	whole, starts := map[string]bool{}, []string{}
	for _, match := range keyInCode.FindAllStringSubmatch(string(code), -1) {
		if match[2] == "" {
			whole[match[1]] = true
		} else if strings.Contains(match[1], ".") {
			starts = append(starts, match[1])
		}
	}
	return func(key string) bool {
		begins := func(start string) bool { return strings.HasPrefix(key, start) }
		return whole[key] || slices.ContainsFunc(starts, begins)
	}
}

// pageMessages reads the files and not package i18n's copy, so that a running tool sees each edit.
func pageMessages(catalogue fs.FS) (map[string]any, error) {
	topics, err := fs.Glob(catalogue, "page*.json")
	if err != nil {
		return nil, err
	}
	messages := map[string]any{}
	for _, topic := range append(topics, "game.json") {
		text, err := fs.ReadFile(catalogue, topic)
		if err == nil {
			err = json.Unmarshal(text, &messages)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", topic, err)
		}
	}
	return messages, nil
}
