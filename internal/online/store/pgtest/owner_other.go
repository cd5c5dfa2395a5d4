//go:build !linux

package pgtest

import "syscall"

func ownerFor(string) (*syscall.SysProcAttr, error) { return nil, nil }
