package web

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"cardsofwar.example/war.git/internal/testkit"
)

func tinySite(css string) fstest.MapFS {
	return fstest.MapFS{
		"index.html": {Data: []byte("{{.Assets}}")},
		"sw.js":      {Data: []byte("{{.Offline}}")},
		"css/a.css":  {Data: []byte(css)},
	}
}

func contentsOf(t *testing.T, dir string) map[string]string {
	t.Helper()
	contents := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			text, _ := os.ReadFile(filepath.Join(dir, name))
			contents[name] = string(text)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

func mustExport(t *testing.T, static fs.FS, dir string) {
	t.Helper()
	_, err := export(static, dir, "")
	testkit.Must(t, err)
}

func TestExportReplacesOnlyItsOwnFiles(t *testing.T) {
	dir, fresh := t.TempDir(), t.TempDir()
	testkit.Must(t, os.CopyFS(dir, os.DirFS("testdata/export-v1")))
	for _, d := range []string{dir, fresh} {
		testkit.Must(t, os.WriteFile(filepath.Join(d, "notes.txt"), []byte("mine"), 0o644))
		mustExport(t, tinySite("new"), d)
	}
	if got, want := contentsOf(t, dir), contentsOf(t, fresh); !maps.Equal(got, want) || got["notes.txt"] != "mine" {
		t.Errorf("an update left %v, want %v", slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
}

func TestExportRefusesAndWritesNothing(t *testing.T) {
	index := func(dir string) string { return filepath.Join(dir, "index.html") }
	for name, prepare := range map[string]func(dir string){
		"someone's page": func(dir string) { testkit.Must(t, os.WriteFile(index(dir), []byte("mine"), 0o644)) },
		"a folder":       func(dir string) { testkit.Must(t, os.Mkdir(index(dir), 0o755)) },
		"an edited export": func(dir string) {
			mustExport(t, tinySite("old"), dir)
			testkit.Must(t, os.WriteFile(index(dir), []byte("edited"), 0o644))
		},
	} {
		dir := t.TempDir()
		prepare(dir)
		before := contentsOf(t, dir)
		_, err := export(tinySite("new"), dir, "")
		foreign, ok := errors.AsType[ForeignFilesError](err)
		if !ok || !slices.Equal(foreign.Names, []string{"index.html"}) {
			t.Errorf("%s: got %v", name, err)
		}
		if !maps.Equal(before, contentsOf(t, dir)) {
			t.Errorf("%s: the folder changed", name)
		}
	}
}

func TestExportLeavesANewerInventoryAlone(t *testing.T) {
	dir := t.TempDir()
	testkit.Must(t, os.WriteFile(filepath.Join(dir, inventoryName), []byte(`{"version":2,"files":{}}`), 0o644))
	_, err := export(tinySite(""), dir, "")
	if err == nil || !strings.Contains(err.Error(), "newer") || len(contentsOf(t, dir)) != 1 {
		t.Errorf("got %v", err)
	}
}

func TestExportedPreviewHasAnAbsoluteAddress(t *testing.T) {
	dir := t.TempDir()
	const want = `"og:image" content="https://example.org/my%20games/icons/preview.png"`
	for _, address := range []string{
		"https://example.org/my games/", "", " https://example.org/my%20games/index.html",
	} {
		testkit.OrPanic(ExportSite(dir, address))
		if !strings.Contains(contentsOf(t, dir)["index.html"], want) {
			t.Errorf("after an export for %q, the page lacks %s", address, want)
		}
	}
	for _, address := range []string{"example.org/war", "ftp://example.org", "https://"} {
		if _, err := ExportSite(dir, address); !errors.Is(err, ErrAddress) {
			t.Errorf("%q: got %v", address, err)
		}
	}
}
