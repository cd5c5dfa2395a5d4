//go:build !warpage

package war

import (
	"crypto/rand"
	"crypto/sha256"
)

func sha256Of(text []byte) [32]byte { return sha256.Sum256(text) }

func secureBits() (bits [32]byte) {
	_, _ = rand.Read(bits[:]) // documented never to fail
	return bits
}
