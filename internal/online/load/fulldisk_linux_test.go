package load

import (
	"testing"

	"cardsofwar.example/war.git/internal/testkit"
	"golang.org/x/sys/unix"
)

// A limit on the size of the server's files fails its writes as a full disk does.
func TestAFullDiskLosesNothingAndHeals(t *testing.T) {
	t.Parallel()
	server := serve(t, sqliteFile(t))
	var usual unix.Rlimit
	testkit.Must(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &usual))
	limitTo := func(bytes uint64) func() {
		return func() {
			testkit.Must(t, unix.Prlimit(server.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: usual.Max}, nil))
		}
	}
	checkOutage(t, limitTo(0), limitTo(usual.Cur), server)
}
