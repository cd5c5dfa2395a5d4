package build

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cardsofwar.example/war.git/internal/testkit"
)

func TestCommittedPageIsCurrent(t *testing.T) {
	const advice = "run go generate ./internal/web"
	want, err := Page(testkit.Root())
	testkit.Must(t, err)
	want[sumPath], want[packedPath], err = committedEngine(testkit.Root())
	testkit.Must(t, err)

	committed := os.DirFS(filepath.Join(testkit.Root(), Folder))
	testkit.Must(t, fs.WalkDir(committed, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !bytes.Equal(testkit.OrPanic(fs.ReadFile(committed, name)), want[name]) {
			t.Errorf("%s is stale: %s", name, advice)
		}
		delete(want, name)
		return err
	}))
	for name := range want {
		t.Errorf("%s is missing: %s", name, advice)
	}
}

func TestEngineImportsNothingHeavy(t *testing.T) {
	packages := strings.Fields(string(testkit.OrPanic(goForBrowser(testkit.Root(), "list", pageTag, "-deps", enginePackage))))
	for _, heavy := range []string{"fmt", "reflect", "os", "crypto"} {
		if slices.Contains(packages, heavy) {
			t.Errorf("the browser's engine imports %s, which every player would have to download", heavy)
		}
	}
}
