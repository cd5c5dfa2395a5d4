package testkit

import (
	"testing"
	"time"
)

// WaitFor polls until something has happened, with patience enough for a loaded machine.
func WaitFor(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
