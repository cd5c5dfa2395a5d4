//go:build !amd64

package vector

// Available lists the instructions that this processor has, fastest first.
func Available() []Instructions { return nil }
