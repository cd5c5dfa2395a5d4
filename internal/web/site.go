// Package web holds the page: it serves it, and exports it as a static site.
package web

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"cardsofwar.example/war.git/internal/words/i18n"
	"cardsofwar.example/war.git/page"
)

// contentPolicy lets the page reach nothing but its own host. The page repeats it
// in a meta tag, so it holds on a file host too.
const contentPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"img-src 'self' blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"

// assetRoot holds a folder named after the site's content. Code is loaded only
// from there, so no cache can mix two versions.
const assetRoot = "app/"

// site maps each file's path under the page's address to its content.
type site map[string][]byte

// buildSite adds the catalogue to the static files and fills in the two templates.
// A site without a server tells players that it cannot offer online games.
func buildSite(static fs.FS, hasServer bool) (site, error) {
	sources, err := readSources(static)
	if err != nil {
		return nil, err
	}
	assets := assetRoot + sources.version(hasServer) + "/"
	built := site{}
	for name, content := range sources {
		if strings.Contains(name, "/") && !strings.HasPrefix(name, "icons/") {
			name = assets + name
		}
		built[name] = content
	}
	offline := slices.DeleteFunc(slices.Sorted(maps.Keys(built)), func(name string) bool {
		return name == "sw.js" || name == "index.html" || strings.HasSuffix(name, ".png")
	})
	values := map[string]any{
		"Assets": assets, "Policy": contentPolicy, "HasServer": hasServer,
		"Modules": sources.importsOf("js/main.js", nil), "Offline": strings.Join(offline, " "),
	}
	for _, name := range []string{"index.html", "sw.js"} {
		page, err := template.New(name).Parse(string(built[name]))
		var filled bytes.Buffer
		if err == nil {
			err = page.Execute(&filled, values)
		}
		if err != nil {
			return nil, err
		}
		built[name] = filled.Bytes()
	}
	return built, nil
}

func staticFiles() fs.FS { return page.Files }

func readSources(static fs.FS) (site, error) {
	sources := site{}
	for _, lang := range i18n.Languages {
		messages, err := i18n.Messages(lang, "game", "page*")
		if err == nil {
			sources["lang/"+lang+".json"], err = json.Marshal(messages)
		}
		if err != nil {
			return nil, err
		}
	}
	return sources, fs.WalkDir(static, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			sources[name], err = fs.ReadFile(static, name)
		}
		return err
	})
}

func (s site) version(hasServer bool) string {
	hash := sha256.New()
	fmt.Fprintln(hash, hasServer, contentPolicy)
	for _, name := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintln(hash, name, digestOf(s[name]))
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

func digestOf(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

var staticImport = regexp.MustCompile(`(?m)^(?:import|export|\}) .*from "(\.[^"]+)";`)

// importsOf appends a module and all it imports. The page preloads them, which
// saves a round trip for each level of imports.
func (s site) importsOf(module string, found []string) []string {
	if slices.Contains(found, module) {
		return found
	}
	found = append(found, module)
	for _, match := range staticImport.FindAllSubmatch(s[module], -1) {
		found = s.importsOf(path.Join(path.Dir(module), string(match[1])), found)
	}
	return found
}
