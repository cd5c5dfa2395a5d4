// Package testkit holds what tests in several packages share.
package testkit

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Missing skips a test that needs a program this machine lacks. With
// WAR_TEST_STRICT set, as in CI, it fails the test instead.
func Missing(t testing.TB, program, advice string) {
	t.Helper()
	if os.Getenv("WAR_TEST_STRICT") != "" {
		t.Fatalf("%s is missing: %s", program, advice)
	}
	t.Skipf("skipped because %s is missing: %s", program, advice)
}

// Root returns the repository's folder.
func Root() string {
	_, thisFile, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(thisFile), "..", "..")
}

// Published returns the path of a file of games that others published. Those
// are not ours to ship, so the test is skipped unless they lie beside the checkout.
func Published(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(), "..", "shared", "cases", "outside", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("the published games are optional, and are not here: %v", err)
	}
	return path
}
