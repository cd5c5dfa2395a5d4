//go:build unix

package server

import (
	"math"
	"syscall"
)

// openFileLimit returns 0 if it is not known. Go has already raised it as far as it may.
func openFileLimit() int {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit) != nil {
		return 0
	}
	return int(min(limit.Cur, math.MaxInt32))
}
