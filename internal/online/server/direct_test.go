package server

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"testing"

	"golang.org/x/net/nettest"

	"cardsofwar.example/war.git/internal/testkit"
)

func directPair(t *testing.T) (near, far net.Conn) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testkit.Must(t, err)
	defer listener.Close()
	near, err = net.Dial("tcp", listener.Addr().String())
	testkit.Must(t, err)
	far, err = listener.Accept()
	testkit.Must(t, err)
	near, far = direct(near), direct(far)
	t.Cleanup(func() { _, _ = near.Close(), far.Close() })
	return near, far
}

func TestADirectConnKeepsToNetConn(t *testing.T) {
	t.Parallel()
	nettest.TestConn(t, func() (near, far net.Conn, stop func(), err error) {
		near, far = directPair(t)
		return near, far, func() { _, _ = near.Close(), far.Close() }, nil
	})
}

func TestADirectConnSendsMoreThanItsSocketHoldsAndEnds(t *testing.T) {
	t.Parallel()
	near, far := directPair(t)
	sent := make([]byte, 16<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(sent)
	written := make(chan int)
	go func() {
		n, _ := near.Write(sent)
		_ = (&countedConn{Conn: near}).CloseWrite()
		written <- n
	}()
	got, err := io.ReadAll(far)
	if n := <-written; err != nil || n != len(sent) || !bytes.Equal(got, sent) {
		t.Fatalf("wrote %d of %d bytes, and read %d with error %v", n, len(sent), len(got), err)
	}

	testkit.Must(t, far.Close())
	_, err = far.Read(got)
	if failure, isUsual := errors.AsType[*net.OpError](err); !isUsual || failure.Op != "read" || !errors.Is(err, net.ErrClosed) {
		t.Errorf("net/http would not know this for a closed connection: %v", err)
	}
}
