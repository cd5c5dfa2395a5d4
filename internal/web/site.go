// Package web holds the built page: it serves it, and exports it as a static site.
package web

//go:generate go run -C ../.. ./tools/page build

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"text/template"
)

//go:embed built
var embedded embed.FS

func committedFiles() fs.FS {
	files, _ := fs.Sub(embedded, "built") // the name is valid
	return files
}

// contentPolicy lets the page reach nothing but its own host. The page repeats it
// in a meta tag, so it holds on a file host too.
const contentPolicy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"img-src 'self' blob:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"

// assetRoot holds a folder named after the site's content. Code is loaded only
// from there, so no cache can mix two versions.
const assetRoot = "app/"

// site maps each file's path under the page's address to the file.
type site map[string]*file

// buildSite puts the built files in their places and fills in the two templates.
// A site without a server tells players that it cannot offer online games.
func buildSite(built fs.FS, hasServer bool) (site, error) {
	sources, err := readAll(built)
	if err != nil {
		return nil, err
	}
	assets := assetRoot + versionOf(sources, hasServer) + "/"
	words := string(sources["first-words.json"])
	delete(sources, "first-words.json")
	delete(sources, "engine.sum")

	s := site{}
	for name, content := range sources {
		if strings.Contains(name, "/") && !strings.HasPrefix(name, "icons/") {
			name = assets + name
		}
		if plainName, isPacked := strings.CutSuffix(name, ".br"); isPacked {
			s[plainName] = packedFile(content)
		} else {
			s[name] = plainFile(content)
		}
	}
	offline := slices.DeleteFunc(slices.Sorted(maps.Keys(s)), func(name string) bool {
		return name == "sw.js" || name == "index.html" || strings.HasSuffix(name, ".png")
	})
	values := map[string]any{
		"Assets": assets, "Policy": contentPolicy, "HasServer": hasServer, "Words": words, "Offline": strings.Join(offline, " "),
	}
	for _, name := range []string{"index.html", "sw.js"} {
		page, err := template.New(name).Parse(string(sources[name]))
		var filled bytes.Buffer
		if err == nil {
			err = page.Execute(&filled, values)
		}
		if err != nil {
			return nil, err
		}
		s[name] = plainFile(filled.Bytes())
	}
	return s, nil
}

func readAll(files fs.FS) (map[string][]byte, error) {
	contents := map[string][]byte{}
	return contents, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			contents[name], err = fs.ReadFile(files, name)
		}
		return err
	})
}

func versionOf(sources map[string][]byte, hasServer bool) string {
	hash := sha256.New()
	fmt.Fprintln(hash, hasServer, contentPolicy)
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		fmt.Fprintln(hash, name, digestOf(sources[name]))
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

func digestOf(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }
