//go:build !windows

package cli

import "os"

// localeVariable needs no help on macOS, whose terminals set LANG from the system's language.
func localeVariable(name string) string { return os.Getenv(name) }
