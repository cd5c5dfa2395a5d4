// Package build turns the page's source into the files that package web embeds.
// Only tools and tests import it, so the war binary links no bundler.
package build

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing/fstest"

	"github.com/evanw/esbuild/pkg/api"
)

// Folder is where the built page is committed, from the repository's root.
const Folder = "internal/web/built"

// Files maps each built file's path to its content.
type Files map[string][]byte

// FS returns the files as package web takes them.
func (f Files) FS() fs.FS {
	files := fstest.MapFS{}
	for name, content := range f {
		files[name] = &fstest.MapFile{Data: content}
	}
	return files
}

// Page builds everything but the engine from the repository at root.
func Page(root string) (Files, error) { return page(root, func(*api.BuildOptions) {}) }

// PageToDebug is Page with readable scripts and source maps. The main script also runs the given code.
func PageToDebug(root, code string) (Files, error) {
	files, err := page(root, func(o *api.BuildOptions) {
		o.MinifyWhitespace, o.MinifyIdentifiers, o.MinifySyntax = false, false, false
		o.Sourcemap = api.SourceMapInline
	})
	if err == nil {
		// On the first line, so that the source map's line numbers hold.
		files[mainScript] = append([]byte(strings.ReplaceAll(code, "\n", " ")), files[mainScript]...)
	}
	return files, err
}

func page(root string, adjustScripts func(*api.BuildOptions)) (Files, error) {
	source, err := filepath.Abs(filepath.Join(root, "page"))
	if err != nil {
		return nil, err
	}
	files := Files{}
	err = errors.Join(files.copyAsTheyAre(source), files.addScripts(source, adjustScripts), files.addBundles(source))
	if err != nil {
		return nil, err
	}
	return files, files.addWords(source)
}

// Current builds the page and the engine as their sources stand, for trying them out.
func Current(root string) (Files, error) {
	files, err := Page(root)
	if err == nil {
		files[EnginePath], err = Engine(root)
	}
	return files, err
}

// copied maps patterns of files that are served as they are to the folder that they are served from.
var copied = map[string]string{
	"index.html": ".", "manifest.webmanifest": ".", "icons/*": "icons", "vendor/*/*.woff2": "fonts",
}

func (f Files) copyAsTheyAre(source string) error {
	for pattern, folder := range copied {
		names, err := fs.Glob(os.DirFS(source), pattern)
		if err != nil {
			return err
		}
		for _, name := range names {
			if f[path.Join(folder, path.Base(name))], err = os.ReadFile(filepath.Join(source, name)); err != nil {
				return err
			}
		}
	}
	return nil
}

// Write replaces the committed page with a build of the current sources.
func Write(root string) error {
	files, err := Page(root)
	if err == nil {
		err = files.addPackedEngine(root)
	}
	if err == nil {
		err = os.RemoveAll(filepath.Join(root, Folder))
	}
	if err != nil {
		return err
	}
	return os.CopyFS(filepath.Join(root, Folder), files.FS())
}
