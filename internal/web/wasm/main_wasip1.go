package main

import (
	"unsafe"

	"cardsofwar.example/war.git/internal/web/bridge"
)

var (
	engine bridge.Bridge
	buffer []byte // the request, and then its answer
)

// reserve makes room for a request of that many bytes.
//
//go:wasmexport reserve
func reserve(size int32) { buffer = make([]byte, size) }

// address returns where the buffer lies in the module's memory.
//
//go:wasmexport address
func address() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(buffer)) }

// answer replaces the request with its answer, and returns the answer's length.
//
//go:wasmexport answer
func answer() int32 {
	buffer = engine.Answer(string(buffer))
	return int32(len(buffer))
}
