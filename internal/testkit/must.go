package testkit

import (
	"testing"

	war "cardsofwar.example/war.git"
)

// Must ends the test if there is an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// OrPanic unwraps a result in the middle of an expression, where Must cannot stand.
func OrPanic[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Rules parses rules, and ends the test if they are wrong.
func Rules(t testing.TB, text string) war.Rules {
	t.Helper()
	rules, err := war.ParseRules(text)
	Must(t, err)
	return rules
}
