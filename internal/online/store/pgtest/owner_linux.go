package pgtest

import (
	"os"
	"syscall"
)

// ownerFor says how to run the cluster in a folder: so that it dies with a test
// that crashes, and never as root, which PostgreSQL refuses.
func ownerFor(folder string) (*syscall.SysProcAttr, error) {
	attributes := &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() != 0 {
		return attributes, nil
	}
	const nobody = 65534
	attributes.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	return attributes, os.Chown(folder, nobody, nobody)
}
