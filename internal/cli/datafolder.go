package cli

import (
	"os"
	"path/filepath"
	"runtime"
)

// dataFolder returns where this user's games are kept. It may not exist yet.
func dataFolder() (string, error) {
	const name = "cards-of-war"
	if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, name), nil
	}
	if base := os.Getenv("LocalAppData"); base != "" && runtime.GOOS == "windows" {
		return filepath.Join(base, name), nil
	}
	home, err := os.UserHomeDir()
	if runtime.GOOS == "darwin" {
		return filepath.Join(home, "Library", "Application Support", name), err
	}
	return filepath.Join(home, ".local", "share", name), err
}
