// Package fairness says how pledged secrets make an online game, and checks a
// finished one against them. The server, the page, the terminal and "war verify"
// all use it, so it stays light enough for WebAssembly.
package fairness

import (
	"strings"

	war "cardsofwar.example/war.git"
)

// Pledge returns the hash that binds its maker to a secret without giving it away.
func Pledge(secret string) string { return war.Fingerprint(secret) }

// IsHex64 reports whether the text has the form of a token, a secret or a pledge.
func IsHex64(text string) bool {
	return len(text) == 64 && strings.Trim(text, "0123456789abcdefABCDEF") == ""
}

// Opens reports whether the secret is the one that was pledged.
func Opens(secret, pledge string) bool { return IsHex64(secret) && Pledge(secret) == pledge }

// Seed makes the seed of the deal from the secrets, the server's first. More than
// three are hashed, since together they are too long for a seed.
func Seed(secrets []string) string {
	joined := strings.Join(secrets, ":")
	if len(secrets) > 3 {
		return war.Fingerprint(joined)
	}
	return joined
}

// Promise is what a server is bound to once a player has revealed a secret.
// Browsers store it, so its form never changes.
func Promise(rules string, pledges []string) string {
	return rules + "\n" + strings.Join(pledges, "\n")
}

// Fingerprint is the same for everyone who was given the same Promise.
func Fingerprint(rules string, pledges []string) string {
	return war.Fingerprint(Promise(rules, pledges))
}
