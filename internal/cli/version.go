package cli

import (
	"cmp"
	"runtime/debug"
)

// releaseVersion is set by the linker in release builds.
var releaseVersion string

// programVersion falls back on the version that go install or go build recorded.
func programVersion() string {
	var recorded string
	if info, ok := debug.ReadBuildInfo(); ok {
		recorded = info.Main.Version
	}
	return cmp.Or(releaseVersion, recorded, "(devel)")
}
