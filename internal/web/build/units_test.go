package build_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"cardsofwar.example/war.git/internal/online/server/servertest"
	"cardsofwar.example/war.git/internal/testkit"
	"cardsofwar.example/war.git/internal/web/build"
)

func TestPageUnitsUnderNode(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		testkit.Missing(t, "Node.js", "install version 20 or later to run page/test")
	}
	engine := filepath.Join(t.TempDir(), "engine.wasm")
	testkit.Must(t, os.WriteFile(engine, testkit.OrPanic(build.Engine(testkit.Root())), 0o644))
	// Go runs a test again only when files that it opened itself have changed.
	for _, folder := range []string{"page/js", "page/test"} {
		testkit.Must(t, os.CopyFS(t.TempDir(), os.DirFS(filepath.Join(testkit.Root(), folder))))
	}

	tests := testkit.OrPanic(filepath.Glob(filepath.Join(testkit.Root(), "page/test/*.test.js")))
	node := exec.CommandContext(t.Context(), "node", append([]string{"--test", "--test-reporter=spec"}, tests...)...)
	node.Env = append(os.Environ(), "WAR_TEST_ENGINE="+engine, "WAR_TEST_SERVER="+servertest.Start(t).URL)
	if output, err := node.CombinedOutput(); err != nil || len(tests) == 0 {
		t.Fatalf("%d files: %v\n%s", len(tests), err, output)
	}
}
